//! Go: points, positions, counting, SGF's properties as values, and a builder for new records.

pub(crate) mod board;
pub(crate) mod counting;
pub(crate) mod import;
pub(crate) mod lookout;
pub(crate) mod markup;
pub(crate) mod point;
pub(crate) mod point_set;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod sgf;
pub(crate) mod size;
pub(crate) mod symmetry;
mod terms;
pub(crate) mod window;
mod wording;

pub use counting::{Count, CountOptions, Tally};
pub use markup::{Figure, Markup, Numbering, Shape, VariationStyle};
pub use point::{Move, Point};
pub use point_set::PointSet;
pub use position::Position;
pub use rules::Rules;
pub use sgf::builder::Builder;
pub use sgf::edit::BoardEdit;
pub use sgf::property::Property;
pub use size::Size;

pub use crate::record::tree::NodeId;
pub use crate::search::pattern::{Occurrence, Pattern};

//! Games, nodes and findings as JSON, for `--json` and the app alike. The keys are released: add some, but never rename or
//! remove one.

pub mod info;
mod nodes;
mod problem;
mod score;
mod values;

pub use nodes::{GungiMoves, Listed, Shown};
pub use problem::ProblemLines;
pub use score::{Score, ScoreParts};
pub use values::{Both, Clock, Finding, Side, Valuation, Winner};

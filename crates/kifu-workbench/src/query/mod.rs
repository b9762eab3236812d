//! What `kifu find` and the app look for in games.

mod continuations;
mod criteria;
mod facts;
mod filters;
mod names;
mod position;
mod ranges;
mod shown;
mod table_filter;
mod text;

pub use continuations::{Continuation, Continuations, Tally};
pub use criteria::{Criteria, Hit};
pub use facts::{Facts, KeptFacts};
pub use filters::{AnnotationFilter, AnnotationKind, BoardSize, InfoFilter, ValuationQuery};
pub use names::{Aliases, NameQuery};
pub use position::{Next, Occurrence, PositionQuery, RegionPlace, Search};
pub use ranges::{Day, Range, RankQuery};
pub use table_filter::{GameFilter, TableFilter, WantedResult};
pub use text::{TextQuery, folded};

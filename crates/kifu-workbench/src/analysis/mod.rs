//! An engine's opinion of a game, as standard annotations.

mod engine;
mod evaluation;
mod go;
mod gungi;
mod hotspots;
mod policy;
mod review;
mod scale;
mod sentences;
mod signature;
mod summary;
mod verdict;
pub mod writing;

pub use engine::{Answer, Engine, EngineName, Question, SteppedGungi};
pub use evaluation::{EngineMove, Evaluation};
pub use go::GoQuestion;
pub use gungi::{GungiQuestion, USUAL_POSITIONS};
pub use review::{Review, Reviewing, has_same_play, shared_nodes};
pub use scale::Thresholds;
pub use summary::{PlayerSummary, Summary, TurningPoint};

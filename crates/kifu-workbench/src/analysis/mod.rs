//! What an engine thinks: of one position, of its own next move, and of a whole game as standard annotations.

mod engine;
mod evaluation;
mod go;
mod gungi;
mod gungi_queue;
mod handicap;
mod hotspots;
mod inquiry;
mod misses;
mod opponent;
mod policy;
mod purpose;
mod review;
mod scale;
mod sentences;
mod signature;
mod summary;
mod verdict;
pub mod writing;

pub use engine::{Answer, Engine, EngineName, Question};
pub use evaluation::{Candidate, EngineMove, Evaluation};
pub use go::{GoQuestion, assumed_komi};
pub use gungi::{GungiQuestion, USUAL_POSITIONS};
pub use gungi_queue::{GungiQueue, SteppedGungi};
pub use inquiry::{Analysis, AnalyzedMove, Inquiry, Way};
pub use opponent::Level;
pub use purpose::Purpose;
pub use review::{Review, Reviewing, has_same_play, shared_nodes};
pub use scale::Thresholds;
pub use summary::{PlayerSummary, Summary, TurningPoint};

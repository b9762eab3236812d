//! One record that several writers edit at once: whose each edit is, and how one is taken back among the others.

mod activity;
mod differences;
mod merging;
mod node_ids;
mod operation;
mod shared_record;
mod steps;
mod undoing;

pub use activity::Changed;
pub use differences::Differences;
pub use node_ids::{NodeId, NodeIds, place_of};
pub use operation::{Wish, node_gone};
pub use shared_record::{Place, SharedRecord};
pub use undoing::History;

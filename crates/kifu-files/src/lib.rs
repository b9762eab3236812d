//! Folders, safe saving and drafts: the workbench's store on a real disk. Internal to kifu: any release may change
//! this crate.
//!
//! It prints nothing. What a user should be told is returned.
#![allow(missing_docs, unreachable_pub, reason = "internal: a comment stands where a name does not say enough")]

mod collection;
mod destination;
mod drafts;
pub mod engine_choices;
pub mod fonts;
mod lock;
pub mod new_names;
mod opened;
mod outputs;
pub mod platform;
pub mod progress;
pub mod random;
mod recent;
pub mod review;
pub mod save;
pub mod sources;
mod store;
mod stored_path;
mod temporary;
mod user_files;
mod watch;

pub use collection::{Collection, Progress, Unreadable, Unwatched};
pub use destination::{Destination, Saved};
pub use kifu_archives::{Contents, PassedOver};
pub use lock::FileLock;
pub use opened::Opened;
pub use outputs::ensure_apart;
pub use store::DiskStore;
pub use temporary::clean_up_when_interrupted;
pub use watch::Watch;

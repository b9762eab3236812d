//! Where records and drafts are kept, and in which form.

mod draft;
mod interface;
pub(crate) mod journal;
mod memory;
mod reading;
pub mod saved_form;

pub use draft::{Draft, DraftForm, DraftHeading, DraftId, Fingerprint};
pub use interface::{Lock, Source, Stamp, Store, display_name, file_name, without_compression_ending};
pub use memory::MemoryStore;
pub use reading::{ReadSettings, ensure_has_game};

//! The records that are open: their edits, their drafts, and saving them.

mod drafts;
mod file_slot;
mod file_table;
mod journaling;
mod naming;
mod open_file;
mod outcome;
mod restoring;
mod storage;

pub use file_table::FileTable;
pub use open_file::OpenFile;
pub use restoring::drafted_record;

//! The records that someone may want to go on with.

use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shelf {
    /// Those with edits that are open here, and those with a draft from an earlier time.
    pub unsaved: Vec<ShelfEntry>,
    /// The latest first.
    pub recent: Vec<ShelfEntry>,
    /// Those of the folder that kifu was started in.
    pub nearby: Vec<ShelfEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShelfEntry {
    /// The id of its file.
    pub place: usize,
    /// The game to show, or 0 for the first.
    pub game: usize,
    pub name: String,
    /// Where its file is, or was.
    pub folder: Option<String>,
    /// Of an open game with unsaved edits, since new games all have one name.
    pub moves: Option<usize>,
    /// When its draft was written, in seconds since 1970.
    pub written: Option<u64>,
    /// The draft's file has been moved or deleted, so it opens as a record of its own.
    pub is_file_gone: bool,
}

//! What a tab follows: the state of its file, and of a review.

use kifu_messages::Message;
use serde::Serialize;

use crate::analysis::Summary;

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FileState {
    /// Grows whenever the record changes.
    pub revision: u64,
    pub name: String,
    /// Where a new file would go.
    pub folder: String,
    pub has_file: bool,
    pub origin: Origin,
    pub game_count: usize,
    pub is_edited: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The ids of the writers who have something to redo.
    pub redoers: Vec<String>,
    pub has_changed_on_disk: bool,
    /// Its file has been moved or deleted.
    pub is_gone_from_disk: bool,
    /// The user's choice.
    pub encoding: Option<String>,
    pub draft: Option<DraftOffer>,
    pub draft_failure: Option<String>,
    /// The ids and names of the other files that have unsaved edits.
    pub other_unsaved: Vec<(usize, String)>,
}

/// Where a record has come from.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    File,
    Archive,
    /// It is a copy of what a browser has sent.
    Upload,
    /// It is new, or came from a pipe or a draft.
    Nowhere,
}

/// Unsaved edits from an earlier time.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DraftOffer {
    /// In seconds since 1970.
    pub written: u64,
    pub is_of_this_version: bool,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewState {
    pub is_running: bool,
    pub done: usize,
    pub total: usize,
    /// Once it has been written.
    pub summary: Option<Summary>,
    /// The record had all that the review says already, so there is nothing to undo.
    pub has_changed_nothing: bool,
    pub failure: Option<String>,
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub failure_message: Option<Message>,
    /// While the engine is starting, the last thing that it has said.
    pub starting: Option<String>,
    /// It has ended with a summary or a failure, and no tab has said that it is `seen`.
    pub is_unseen: bool,
    /// The review that is running, if that is of another game.
    pub other: Option<OtherReview>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OtherReview {
    pub place: usize,
    pub number: usize,
    /// Of its file.
    pub name: String,
}

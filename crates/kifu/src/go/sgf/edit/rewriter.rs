use crate::error::Error;
use crate::go::sgf::collection;
use crate::go::sgf::record::Record;
use crate::go::sgf::write::{self, DEFAULT_LAYOUT};
use crate::record::edited;
use crate::record::layout::Layout;

/// A game, and how the lines of its file end.
#[derive(Clone, Copy)]
pub(crate) struct Rewriter<'a> {
    pub(crate) record: &'a Record,
    pub(crate) newline: &'a str,
}

pub(crate) type Edited = Result<edited::Edited<Record>, Error>;

impl Rewriter<'_> {
    /// The same for another version of the game.
    pub(super) fn of<'b>(&'b self, record: &'b Record) -> Rewriter<'b> {
        Rewriter { record, newline: self.newline }
    }

    pub(super) fn standard_form(&self) -> Option<Record> {
        let mut text = String::new();
        write::format(self.record, Layout { newline: self.newline, ..DEFAULT_LAYOUT }, &mut text);
        collection::read_one(text.trim_end().to_owned())
    }
}

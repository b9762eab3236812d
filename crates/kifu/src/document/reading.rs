//! Telling the format from the content, and handing the file to its reader.

use super::game::Body;
use crate::go::sgf;
use crate::gungi::{Position, pgn};
use crate::record::code::Code;
use crate::record::diagnostic::Diagnostic;
use crate::record::piece::Piece;
use crate::text::{Place, Whole};

/// What [`Document::read`](super::Document::read) should take as given.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    gungi_start: Option<Position>,
}

impl ReadOptions {
    /// Everything is told from the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// The start of the Gungi games whose tags name none. Otherwise it is inferred from their moves.
    #[must_use]
    pub fn gungi_start(self, start: Position) -> Self {
        Self { gungi_start: Some(start) }
    }
}

pub(super) fn read(file: &Whole, options: &ReadOptions, mut take: impl FnMut(Piece<Body>)) {
    let bytes = file.scannable();
    // Either format may quote the other in a comment, so what comes first decides.
    let sgf_start = sgf::collection::first_game(bytes);
    let before_sgf = sgf_start.map(|start| Whole::new(bytes[..start].to_vec(), None));
    if before_sgf.is_none_or(|before| is_pgn_so_far(&pgn::collection::Decoded::new(&before))) {
        let pgn = pgn::collection::Decoded::new(file);
        if pgn.is_gungi() {
            return pgn
                .read(options.gungi_start.as_ref(), |piece| take(piece.map(|record| Body::Pgn(Box::new(record)))));
        }
    }
    if sgf_start.is_some() {
        return sgf::collection::read(file, |piece| take(piece.map(Body::Sgf)));
    }
    take(Piece::Notice(Diagnostic::about_text(Code::NoRecord, "the file holds no game".into(), "", Place::START)));
}

fn is_pgn_so_far(before: &pgn::collection::Decoded) -> bool {
    before.text().trim_start_matches('\u{feff}').trim_start().starts_with(['{', '[']) || before.is_gungi()
}

//! Edits of one game, which its document then gets all or none of.

use std::borrow::Cow;

use super::change::Change;
use super::edit::{Edit, Sweep};
use super::illegal::newly_illegal;
use super::steps::{Cursor, Edited, numbered};
use crate::document::Document;
use crate::document::game::Game;
use crate::error::{Error, MAX_GAME_BYTES};
use crate::go::BoardEdit;
use crate::record::annotations::Annotations;
use crate::record::diagnostic::Diagnostic;
use crate::record::edited::Reach;
use crate::record::info::InfoKey;
use crate::record::tree::NodeId;
use crate::refusal::Refusal;
use crate::text::splice::line_end;

/// The reader of PGN needs to see a little beyond a game, and saving may add a tag or a `CA`.
const LARGEST_EDITED: usize = MAX_GAME_BYTES - 1024;

/// A game with the edits so far. Its document is still as it was.
#[derive(Debug)]
pub struct Rewrite<'a> {
    document: &'a Document,
    original: &'a Game,
    edited: Option<Game>,
    newline: &'static str,
    /// Where the latest edit has led.
    node: NodeId,
    may_break_moves: bool,
}

/// What one edit has done.
#[derive(Debug)]
pub struct Made {
    /// The number of the node that it leads to.
    pub node: usize,
    /// What it may have changed.
    pub reach: Reach,
}

/// Edits that have been read back, and are ready for their document.
#[derive(Debug)]
pub struct Rewritten {
    result: Option<NewVersion>,
    /// The moves that they have made illegal.
    pub now_illegal: Vec<Diagnostic>,
}

#[derive(Debug)]
enum NewVersion {
    Game(Game),
    File(Box<Document>),
}

impl<'a> Rewrite<'a> {
    /// # Errors
    ///
    /// If the document has no game with this number.
    pub fn start(document: &'a Document, game: usize) -> Result<Self, Error> {
        let absent = || Error::refused(Refusal::NoSuchGame { game }, format!("there is no game {game} to edit"));
        let original = document.game(game).ok_or_else(absent)?;
        let newline = original.body.line_end().or_else(|| line_end(document.file.scannable())).unwrap_or("\n");
        Ok(Self { document, original, edited: None, newline, node: NodeId::ROOT, may_break_moves: false })
    }

    /// The game as it is by now.
    pub fn game(&self) -> &Game {
        self.edited.as_ref().unwrap_or(self.original)
    }

    /// Makes an edit at the node with this number.
    ///
    /// # Errors
    ///
    /// If there is no such node, or the format or the rules forbid the edit. The earlier edits then stay.
    pub fn make(&mut self, node: usize, edit: &Edit) -> Result<Made, Error> {
        let old = self.game();
        let edited = Cursor::new(&old.body, numbered(&old.body, node)?, self.newline).make(edit);
        self.take(edited, changes_later_positions(edit))
    }

    /// Changes all of the game's nodes.
    ///
    /// # Errors
    ///
    /// As for [`make`](Self::make).
    pub fn sweep(&mut self, sweep: Sweep) -> Result<Made, Error> {
        self.take(Cursor::new(&self.game().body, NodeId::ROOT, self.newline).sweep(sweep), false)
    }

    /// Gives the nodes with these numbers all their annotations, in a time that follows the game's length and not its square.
    ///
    /// # Errors
    ///
    /// As for [`make`](Self::make).
    pub fn annotate_all(&mut self, wanted: &[(usize, &Annotations)]) -> Result<(), Error> {
        let body = &self.game().body;
        let by_id = wanted.iter().map(|&(number, annotations)| Ok((numbered(body, number)?, annotations)));
        let by_id = by_id.collect::<Result<Vec<_>, Error>>()?;
        let edited = match by_id[..] {
            [] => return Ok(()),
            [(node, annotations)] => Cursor::new(body, node, self.newline).annotate(|all| all.clone_from(annotations)),
            _ => Cursor::new(body, NodeId::ROOT, self.newline).annotate_all(&by_id),
        };
        if edited.is_err() && wanted.len() > 1 {
            // A damaged node needs the care of a single edit. Halving finds it.
            let (first, second) = wanted.split_at(wanted.len() / 2);
            return self.annotate_all(first).and_then(|()| self.annotate_all(second));
        }
        self.take(edited, false).map(drop)
    }

    fn take(&mut self, edited: Edited, may_break_moves: bool) -> Result<Made, Error> {
        let edited = edited?;
        let old = self.game();
        let mut reach = Reach::Nothing;
        if let Some(body) = edited.record {
            let text = body.source().text();
            if text.len() > LARGEST_EDITED && text.len() > old.text().len() {
                return Err(Error::too_large());
            }
            // Two alike variations can change places without changing the text.
            if text != old.text() {
                reach = edited.reach;
                self.edited = Some(old.with_body(body));
                self.may_break_moves |= may_break_moves;
            }
        }
        self.node = edited.node;
        Ok(Made { node: self.game().tree().number(self.node), reach })
    }

    /// # Errors
    ///
    /// If the game would be misread in its file.
    pub fn finish(self) -> Result<Rewritten, Error> {
        let Self { document, original, node, .. } = self;
        let Some(edited) = self.edited.filter(|edited| edited.text() != original.text()) else {
            return Ok(Rewritten { result: None, now_illegal: Vec::new() });
        };
        let text = Cursor::new(&edited.body, node, self.newline).text_to_save();
        let is_ready = matches!(text, Cow::Borrowed(_)) && document.fits(original, &edited.body);
        let result = if is_ready && document.can_hold_apart(original) {
            NewVersion::Game(edited)
        } else {
            let result = NewVersion::read(document, original, &text).ok_or_else(Error::unwritable)?;
            ensure_reads_back(&edited, node, result.game(original.number))?;
            result
        };
        let new = result.game(original.number).filter(|_| self.may_break_moves);
        let now_illegal = new.map(|new| newly_illegal(original, new)).unwrap_or_default();
        Ok(Rewritten { result: Some(result), now_illegal })
    }
}

impl NewVersion {
    /// Reads a game's new text, with as much of its file as that takes.
    fn read(document: &Document, original: &Game, text: &str) -> Option<Self> {
        if document.can_hold_apart(original)
            && let Some(body) = document.read_apart(original, text)
        {
            return Some(Self::Game(original.with_body(body)));
        }
        let other = document.with_game_replaced(original.number, text)?;
        other.game(original.number).is_some().then(|| Self::File(other.into()))
    }

    fn game(&self, number: usize) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::File(document) => document.game(number),
        }
    }
}

impl Rewritten {
    /// A game with a text that it once had, as a draft keeps it. `None` if that is no game in this place.
    pub fn of_text(document: &Document, number: usize, text: &str) -> Option<Self> {
        let original = document.game(number)?;
        let result = if text == original.text() { None } else { Some(NewVersion::read(document, original, text)?) };
        Some(Self { result, now_illegal: Vec::new() })
    }

    /// `document` must be the one that they were made for, and unchanged since.
    pub fn put_into(self, document: &mut Document) -> Change {
        match self.result {
            None => Change::default(),
            Some(NewVersion::Game(game)) => Change::of_game(document, game.number, game.body),
            Some(NewVersion::File(other)) => Change::of_file(document, *other),
        }
    }
}

fn ensure_reads_back(edited: &Game, node: NodeId, read: Option<&Game>) -> Result<(), Error> {
    let read = read.filter(|read| read.node_count() == edited.node_count());
    let found = read.and_then(|read| read.node(edited.tree().number(node)));
    let is_same = found.is_some_and(|found| found.scene().annotations() == edited.body.scene(node).annotations());
    if is_same { Ok(()) } else { Err(Error::unwritable()) }
}

fn changes_later_positions(edit: &Edit) -> bool {
    let is_of_stones = matches!(edit, Edit::Board(BoardEdit::Stones(..)) | Edit::Info(InfoKey::Handicap, _));
    is_of_stones || matches!(edit, Edit::Correct(_) | Edit::Insert(_) | Edit::Mend(_) | Edit::DeleteNode)
}

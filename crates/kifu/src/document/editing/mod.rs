//! Edits and undo. An edit rewrites a game's text and reads it back, so what is shown is always what the saved bytes will
//! give; a step of the history is the bytes that changed.

mod assembly;
mod change;
mod edit;
mod foreseeing;
mod illegal;
mod rewrite;
mod steps;

pub use change::Change;
pub use edit::{Edit, NewMove, Sweep};
pub use foreseeing::foreseen_annotations;
pub use rewrite::{Made, Rewrite, Rewritten};

use self::steps::Cursor;
use super::body::Body;
use super::game::Game;
use super::{Document, Node};
use crate::error::Error;
use crate::record::diagnostic::Diagnostic;
use crate::record::rearrange::Rearrangement;
use crate::record::tree::NodeId;

/// Changes a [`Document`], with undo and redo without limit.
///
/// Only what is edited is respelled. A file in another encoding becomes UTF-8, and GIB, NGF and UGF become SGF.
///
/// ```
/// use kifu::go::{Move, Point};
/// use kifu::{Color, Document, Edit, Editor, MoveValuation, NewMove};
///
/// let original = "(;SZ[9]XX[kept] ;B[ee];W[aa])";
/// let mut editor = Editor::new(Document::from_bytes(original));
/// editor.apply(1, 2, [Edit::MoveValuation(Some(MoveValuation::Doubtful))])?;
///
/// let better = NewMove::go(Color::White, Move::Play(Point::from_sgf("cc").unwrap()));
/// let applied = editor.apply(1, 1, [Edit::Play(better), Edit::Comment("Better.".into())])?;
/// assert_eq!(applied.node(), 3);
/// assert_eq!(editor.document().as_bytes(), b"(;SZ[9]XX[kept] ;B[ee](;W[aa]DO[])\n(;W[cc]C[Better.]))");
///
/// while editor.undo().is_some() {}
/// assert_eq!(editor.document().as_bytes(), original.as_bytes());
/// # Ok::<(), kifu::Error>(())
/// ```
#[derive(Debug)]
pub struct Editor {
    document: Document,
    done: Vec<Step>,
    undone: Vec<Step>,
}

/// Where an edit, an undo or a redo leads.
#[derive(Clone, Debug)]
pub struct Applied {
    game: usize,
    node: usize,
    now_illegal: Vec<Diagnostic>,
}

impl Applied {
    /// The number of the game.
    pub fn game(&self) -> usize {
        self.game
    }

    /// The number of the node.
    pub fn node(&self) -> usize {
        self.node
    }

    /// The later moves that the edit has made illegal. They stay in the record. In Gungi they leave the tree, with
    /// the rest of their lines.
    pub fn now_illegal(&self) -> &[Diagnostic] {
        &self.now_illegal
    }
}

#[derive(Debug)]
struct Step {
    change: Change,
    game: usize,
    /// Where the next exchange leads, and the one after it.
    nodes: [usize; 2],
}

impl Step {
    fn exchange(&mut self, document: &mut Document) -> Applied {
        self.change.exchange(document);
        self.nodes.reverse();
        Applied { game: self.game, node: self.nodes[1], now_illegal: Vec::new() }
    }
}

impl Editor {
    /// Starts with nothing to undo.
    pub fn new(document: Document) -> Self {
        Self { document, done: Vec::new(), undone: Vec::new() }
    }

    /// The document as it is now. Its [bytes](Document::as_bytes) are what is to be saved.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Makes some edits as one step, starting at a node of a game, both by their numbers. Each edit is made where the
    /// one before it led. Edits that change nothing make no step. The other games of the file are not read again,
    /// unless it has to be [converted](Document::needs_conversion).
    ///
    /// # Errors
    ///
    /// If there is no such game or node, or the format or the rules forbid an edit. None of them is then made.
    pub fn apply(&mut self, game: usize, node: usize, edits: impl IntoIterator<Item = Edit>) -> Result<Applied, Error> {
        let mut rewrite = Rewrite::start(&self.document, game)?;
        let mut at = rewrite.make(node, &Edit::GoTo(node))?.node;
        for edit in edits {
            at = rewrite.make(at, &edit)?.node;
        }
        let mut rewritten = rewrite.finish()?;
        let now_illegal = std::mem::take(&mut rewritten.now_illegal);
        let change = rewritten.put_into(&mut self.document);
        self.record(Step { change, game, nodes: [node, at] });
        Ok(Applied { game, node: at, now_illegal })
    }

    /// Like [`apply`](Self::apply), but the edits become part of the last step, as when a sentence is typed.
    ///
    /// # Errors
    ///
    /// Those of `apply`.
    pub fn amend(&mut self, game: usize, node: usize, edits: impl IntoIterator<Item = Edit>) -> Result<Applied, Error> {
        let steps = self.done.len();
        let applied = self.apply(game, node, edits)?;
        if self.done.len() > steps.max(1)
            && let Some(later) = self.done.pop()
            && let Some(earlier) = self.done.last_mut()
        {
            earlier.change.absorb(later.change, &self.document);
            earlier.game = game;
            earlier.nodes[1] = later.nodes[1];
        }
        Ok(applied)
    }

    /// Takes another version of the whole file, such as a draft that was kept, as one step.
    pub fn replace(&mut self, bytes: impl Into<Vec<u8>>) {
        let document = Document::read(bytes, &self.document.options.after_conversion());
        let game = self.document.games.first().map_or(1, Game::number);
        let change = Change::of_file(&mut self.document, document);
        self.record(Step { change, game, nodes: [0, 0] });
    }

    /// Whether there is a step to [`undo`](Self::undo).
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is a step to [`redo`](Self::redo).
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) -> Option<Applied> {
        let mut step = self.done.pop()?;
        let applied = step.exchange(&mut self.document);
        self.undone.push(step);
        Some(applied)
    }

    /// Makes the step again that was last taken back, if nothing has been edited since.
    pub fn redo(&mut self) -> Option<Applied> {
        let mut step = self.undone.pop()?;
        let applied = step.exchange(&mut self.document);
        self.done.push(step);
        Some(applied)
    }

    fn record(&mut self, step: Step) {
        if !step.change.is_nothing() {
            self.done.push(step);
            self.undone.clear();
        }
    }
}

pub(super) fn text_to_save(body: &Body) -> String {
    let newline = body.line_end().unwrap_or("\n");
    Cursor::new(body, NodeId::ROOT, newline).text_to_save().into_owned() + newline
}

impl Node<'_> {
    /// A record of this node's branch alone, in UTF-8: the line that leads here and all that follows, with their
    /// annotations and the game's information. It is SGF for Go and PGN for Gungi.
    ///
    /// # Errors
    ///
    /// If the game's text is too damaged to be rearranged.
    pub fn to_record(self) -> Result<String, Error> {
        let newline = self.body.line_end().unwrap_or("\n");
        let branch = Cursor::new(self.body, self.id, newline).rearrange(Rearrangement::Isolate)?;
        let body = branch.record.as_ref().unwrap_or(self.body);
        Ok(Cursor::new(body, branch.node, newline).text_to_save().into_owned() + newline)
    }
}

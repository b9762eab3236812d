//! What can be done to a game.

use crate::go::symmetry::Symmetry;
use crate::go::{self, BoardEdit};
use crate::gungi;
use crate::record::annotations::{Emphasis, MoveValuation, PositionValuation};
use crate::record::color::Color;
use crate::record::info::InfoKey;
use crate::record::stripped::Stripped;

/// One change, made at a node. Most leave the editor at that node; the others say where they lead.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    /// Sets the name, with blanks for any line breaks. Empty text removes it.
    Name(String),
    /// Sets the comment. Empty text removes it.
    Comment(String),
    /// Sets or removes the opinion of the position.
    PositionValuation(Option<PositionValuation>),
    /// Sets or removes the opinion of the move, which the node must have.
    MoveValuation(Option<MoveValuation>),
    /// Sets or removes the estimated score, positive for Black.
    Value(Option<f64>),
    /// Sets or removes the hotspot.
    Hotspot(Option<Emphasis>),
    /// Sets the [review's signature](crate::Node::review_signature), of ASCII letters, digits and blanks. Empty text
    /// removes it.
    ReviewSignature(String),
    /// Changes the setup or the marks, in Go.
    Board(BoardEdit),

    /// Leads to the node that has this number by now, and changes nothing.
    GoTo(usize),
    /// Leads to the child with this move, which is added as the last one if there is none.
    Play(NewMove),
    /// Replaces the node's move, and keeps all that follows. It is refused if a sibling has that move.
    Correct(NewMove),
    /// Puts a move between the node and all that follows it, and leads there.
    Insert(NewMove),
    /// Replaces the Gungi move that is written after the node but cannot be played, and leads there. The moves after
    /// it come back into the tree as far as they are legal.
    Mend(NewMove),
    /// Removes the node and all that follows it, and leads to its parent.
    DeleteBranch,
    /// Removes the node, lets its children take its place, and leads to its parent. It is refused if one of them has
    /// the move of a sibling.
    DeleteNode,
    /// Moves the node to this place among its siblings, from 0.
    Reorder(usize),
    /// Makes the line that leads to the node the main line.
    MakeMainLine,

    /// Sets an item of the game's information, which is checked and written in its standard form if it is more than
    /// text. Empty text removes it. In a game of Go without moves or other setup, a handicap brings its stones.
    Info(InfoKey, String),
    /// Sets a PGN tag by its name and value. An empty value removes it.
    Tag(String, String),
}

/// A move for an [`Edit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewMove(pub(super) Played);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Played {
    Go { color: Color, mv: go::Move, forced: bool },
    Gungi(gungi::Move),
}

impl Played {
    pub(super) fn unforced(self) -> Self {
        match self {
            Self::Go { color, mv, .. } => Self::Go { color, mv, forced: false },
            Self::Gungi(_) => self,
        }
    }
}

impl NewMove {
    /// A move of Go, by either player. If the rules forbid it, the edit [fails](crate::Error::is_illegal_move).
    pub fn go(color: Color, mv: go::Move) -> Self {
        Self(Played::Go { color, mv, forced: false })
    }

    /// A move of Go that is played even if the rules forbid it, and is then written with `KO`.
    pub fn forced_go(color: Color, mv: go::Move) -> Self {
        Self(Played::Go { color, mv, forced: true })
    }

    /// A move of Gungi, which must be legal.
    pub fn gungi(mv: gungi::Move) -> Self {
        Self(Played::Gungi(mv))
    }
}

/// A change to all the nodes of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sweep {
    /// Takes one kind of annotation out.
    Strip(Stripped),
    /// Turns or mirrors a game of Go.
    Turn(Symmetry),
    /// Brings the first move of a game of Go to the upper right.
    TurnToStandard,
}

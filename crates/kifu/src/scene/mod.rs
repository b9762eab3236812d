//! One node as plain data, alike for every game but for the board.

pub(crate) mod glance;
mod go;
pub(crate) mod grid;
mod gungi;
mod replaying;

pub use go::GoScene;
pub use gungi::GungiScene;

use crate::record::annotations::Annotations;
use crate::record::clock::Clock;
use crate::record::color::Color;
use crate::record::info::GameInfo;

/// All that there is to show at one node.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    node: usize,
    move_number: i64,
    to_play: Color,
    mover: Option<Color>,
    annotations: Annotations,
    info: Option<Box<GameInfo>>,
    clocks: [Clock; 2],
    board: Board,
}

#[derive(Clone, Debug, PartialEq)]
enum Board {
    Go(Box<GoScene>),
    Gungi(Box<GungiScene>),
}

impl Scene {
    /// The node's [number](crate::Node::number).
    pub fn node_number(&self) -> usize {
        self.node
    }

    /// The number of the latest move: 0 before the first, and otherwise as counted or as the record sets it.
    pub fn move_number(&self) -> i64 {
        self.move_number
    }

    /// Whose turn it is.
    pub fn to_play(&self) -> Color {
        self.to_play
    }

    /// Who moved in this node, if it has a move.
    pub fn mover(&self) -> Option<Color> {
        self.mover
    }

    /// The node's move as its format writes it: an SGF point such as `pd`, `pass`, or Gungi's SAN. SAN ends in 勝
    /// for a marshal's capture, `#` for checkmate, 停 for a repetition and `=` for another draw.
    pub fn move_text(&self) -> Option<String> {
        match &self.board {
            Board::Go(go) => go.played().map(|mv| mv.to_string()),
            Board::Gungi(gungi) => gungi.san(),
        }
    }

    /// The node's move as players say it, such as `Q16`.
    pub fn move_label(&self) -> Option<String> {
        match &self.board {
            Board::Go(go) => go.move_label(),
            Board::Gungi(gungi) => gungi.san(),
        }
    }

    /// What the annotator wrote here.
    pub fn annotations(&self) -> &Annotations {
        &self.annotations
    }

    /// The game information that stands in this very node. Where several games are merged into one tree, each has
    /// its own in the node where it parts from the others.
    pub fn info(&self) -> Option<&GameInfo> {
        self.info.as_deref()
    }

    /// A player's clock.
    pub fn clock(&self, color: Color) -> Clock {
        self.clocks[color.index()]
    }

    /// The board and its marks, in a game of Go.
    pub fn go(&self) -> Option<&GoScene> {
        match &self.board {
            Board::Go(go) => Some(go),
            Board::Gungi(_) => None,
        }
    }

    /// The board and the hands, in a game of Gungi.
    pub fn gungi(&self) -> Option<&GungiScene> {
        match &self.board {
            Board::Gungi(gungi) => Some(gungi),
            Board::Go(_) => None,
        }
    }
}

//! A look at each node of a game for work on millions, which copies no board.

use super::Scene;
use crate::go::sgf::record::Record;
use crate::go::sgf::replay::{Entered, Replay};
use crate::go::{Move, Position};
use crate::record::annotations::Annotations;
use crate::record::color::Color;
use crate::record::report::Report;

/// Which nodes to show, and what of them.
#[derive(Clone, Copy)]
pub struct GlanceOptions {
    /// Otherwise all are shown.
    pub is_main_line_only: bool,
    /// Whether the positions of Go are wanted, which take a third of the time.
    pub has_positions: bool,
}

/// Part of what a [`Scene`] has, under the same names.
#[allow(missing_docs)]
pub struct Glance<'a> {
    pub node_number: usize,
    pub move_number: i64,
    pub to_play: Color,
    pub mover: Option<Color>,
    pub annotations: &'a Annotations,
    pub board: GlancedBoard<'a>,
}

/// The part of a [`Glance`] that depends on the game.
#[derive(Clone, Copy)]
pub enum GlancedBoard<'a> {
    /// The position, if it was asked for, and the node's move.
    Go(Option<&'a Position>, Option<Move>),
    /// Its whole scene, which is cheap enough.
    Gungi(&'a Scene),
}

impl<'a> Glance<'a> {
    pub(crate) fn of_gungi(scene: &'a Scene) -> Self {
        Self {
            node_number: scene.node,
            move_number: scene.move_number,
            to_play: scene.to_play,
            mover: scene.mover,
            annotations: &scene.annotations,
            board: GlancedBoard::Gungi(scene),
        }
    }

    #[inline]
    pub(crate) fn each_of_go(record: &Record, count: usize, has_positions: bool, mut show: impl FnMut(&Glance<'_>)) {
        let mut replay = Replay::new(record);
        let nothing = Annotations::default();
        for (node_number, visit) in record.tree.walk().take(count).enumerate() {
            replay.approach(visit);
            let counted = if has_positions { None } else { replay.count_plain_move(visit.node) };
            let written;
            let (played, annotations) =
                match counted.or_else(|| replay.enter_unless_quiet(visit.node, &mut Report::silent())) {
                    None => (None, &nothing),
                    Some(Entered::PlainMove(color, mv)) => (Some((color, mv)), &nothing),
                    Some(Entered::Other(decoded)) => {
                        let played = decoded.played();
                        written = decoded.annotations();
                        (played, &written)
                    }
                };
            let (mover, played) = played.unzip();
            let position = &replay.position;
            show(&Glance {
                node_number,
                move_number: position.carried.move_number,
                to_play: position.carried.to_play,
                mover,
                annotations,
                board: GlancedBoard::Go(has_positions.then_some(position), played),
            });
        }
    }
}

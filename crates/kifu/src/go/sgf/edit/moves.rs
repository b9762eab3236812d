//! New moves, which the rules must allow.

use super::board::ensure_on_board;
use super::rewriter::{Edited, Rewriter};
use crate::error::Error;
use crate::go::point::Move;
use crate::go::position::Position;
use crate::go::sgf::property::Property;
use crate::go::sgf::replay::Replay;
use crate::record::color::Color;
use crate::record::report::Report;
use crate::record::tree::NodeId;

impl Rewriter<'_> {
    /// A node with a move that follows `parent`. An illegal move is refused, unless it is forced and so gets `KO`.
    pub(crate) fn move_node(
        &self,
        parent: NodeId,
        color: Color,
        mv: Move,
        forced: bool,
    ) -> Result<Vec<Property>, Error> {
        let mut replay = Replay::before(self.record, parent);
        replay.enter(parent, &mut Report::silent());
        judge(replay, color, mv, forced)
    }

    /// Puts another move in a node's own place.
    pub(crate) fn correct(&self, node: NodeId, color: Color, mv: Move, forced: bool) -> Edited {
        let mut replay = Replay::before(self.record, node);
        replay.set_up(&self.record.decode(node, &mut Report::silent()));
        let played = judge(replay, color, mv, forced)?;
        let explicit = self.with_handicap_written()?;
        self.of(explicit.as_ref().unwrap_or(self.record)).change(node, |properties| {
            properties.retain(|held| !matches!(held, Property::Move(..) | Property::KnowinglyIllegal));
            properties.extend(played);
        })
    }
}

/// The properties of a node with this move, if it may be played.
fn judge(mut before: Replay<'_>, color: Color, mv: Move, forced: bool) -> Result<Vec<Property>, Error> {
    let played = Property::Move(color, mv);
    match play_by_the_rules(&mut before.position, color, mv) {
        Ok(()) => Ok(vec![played]),
        Err(error) if forced && error.is_illegal_move() => Ok(vec![played, Property::KnowinglyIllegal]),
        Err(error) => Err(error),
    }
}

/// After an error the position is of no further use.
pub(crate) fn play_by_the_rules(position: &mut Position, color: Color, mv: Move) -> Result<(), Error> {
    let size = position.size();
    let Move::Play(point) = mv else {
        position.play(color, mv);
        return Ok(());
    };
    ensure_on_board(size, [point])?;
    let Some(illegal) = position.play(color, mv) else { return Ok(()) };
    let label = size.label(point);
    let message = format!("{color} {label} {}", illegal.fault());
    Err(Error::illegal_move(illegal.refusal(color, label), message))
}

//! Plays the verified moves of a record again, along one path or over the whole tree.

use super::record::Record;
use crate::gungi::endings::Outcome;
use crate::gungi::moves::Move;
use crate::gungi::position::{Position, Undo};
use crate::record::annotations::Annotations;
use crate::record::color::Color;
use crate::record::tree::{NodeId, Visit};

/// For each colour, how many pieces of each kind it has lost.
pub(crate) type Losses = [[u8; 14]; 2];

pub(crate) struct Replay<'a> {
    record: &'a Record,
    pub(crate) position: Position,
    pub(crate) losses: Losses,
    undos: Vec<Undo>,
    forks: Vec<(usize, Losses)>,
}

/// The node that was just applied.
pub(crate) struct Entered {
    /// The move, who made it, and the number that the notation gives it.
    pub(crate) played: Option<(Move, Color, u32)>,
    pub(crate) outcome: Option<Outcome>,
}

impl<'a> Replay<'a> {
    /// A replay that stands before the root.
    pub(crate) fn new(record: &'a Record) -> Self {
        Self { record, position: record.start.clone(), losses: Losses::default(), undos: Vec::new(), forks: Vec::new() }
    }

    /// A replay that stands at the parent of a node.
    pub(crate) fn before(record: &'a Record, node: NodeId) -> Self {
        let mut replay = Self::new(record);
        for ancestor in record.tree.ancestors(node) {
            replay.enter(ancestor);
        }
        replay
    }

    /// Goes to the parent of the next node in a walk over the whole tree.
    pub(crate) fn approach(&mut self, visit: Visit) -> &mut Self {
        if let Some((depth, losses)) = self.forks.pop_if(|_| visit.restore) {
            self.undos.drain(depth..).rev().for_each(|undo| self.position.unmake(undo));
            self.losses = losses;
        }
        self.forks.extend(visit.save.then_some((self.undos.len(), self.losses)));
        self
    }

    /// Applies a child of the node that was applied last.
    pub(crate) fn enter(&mut self, node: NodeId) -> Entered {
        let step = self.record.steps[node.index()];
        Entered { played: step.mv.map(|mv| self.play(mv)), outcome: step.outcome }
    }

    /// Plays a verified move, and returns it with who made it and its number.
    pub(super) fn play(&mut self, mv: Move) -> (Move, Color, u32) {
        let color = self.position.to_play();
        let number = self.position.move_number();
        for piece in self.position.tower(mv.to).filter(|piece| mv.is_capture() && piece.color != color) {
            let lost = &mut self.losses[piece.color.index()][piece.kind.index()];
            *lost = lost.saturating_add(1);
        }
        self.undos.push(self.position.apply(mv));
        (mv, color, number)
    }

    /// How many moves have been played.
    pub(crate) fn depth(&self) -> usize {
        self.undos.len()
    }

    pub(crate) fn annotations(&self, node: NodeId) -> Annotations {
        self.record.annotations(node)
    }
}

//! Plays on from a node of a record, without changing the record.

use std::collections::HashMap;

use super::record::Record;
use super::replay::{Entered, Replay};
use crate::error::Error;
use crate::gungi::endings::Outcome;
use crate::gungi::moves::Move;
use crate::record::tree::NodeId;

pub(crate) struct Trial<'a> {
    record: &'a Record,
    pub(crate) replay: Replay<'a>,
    /// Where the moves have led, as long as they are all in the record.
    node: Option<NodeId>,
    outcome: Option<Outcome>,
    /// How often each placement has appeared since the start of the game.
    seen: HashMap<u64, u8>,
}

impl<'a> Trial<'a> {
    pub(crate) fn at(record: &'a Record, node: NodeId) -> Self {
        let replay = Replay::new(record);
        let mut trial = Self { record, replay, node: Some(node), outcome: None, seen: HashMap::new() };
        for passed in record.tree.ancestors(node).into_iter().chain([node]) {
            trial.outcome = trial.replay.enter(passed).outcome;
            trial.count_placement();
        }
        trial
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<Entered, Error> {
        let mv = self.replay.position.verify_new_move(mv, self.outcome)?;
        // An edit would follow a recorded move too, which an old rule may give another effect.
        self.node = self.node.and_then(|node| self.record.child_with(node, mv));
        let recorded = self.node.and_then(|node| self.record.played(node));
        let played = self.replay.play(recorded.unwrap_or(mv));
        let times = self.count_placement();
        self.outcome = self.replay.position.outcome_seen(times);
        Ok(Entered { played: Some(played), outcome: self.outcome })
    }

    /// Returns how often the present placement has now appeared.
    fn count_placement(&mut self) -> u8 {
        let times = self.seen.entry(self.replay.position.board.hash()).or_default();
        *times = times.saturating_add(1);
        *times
    }
}

//! Replays a main line as fast as it can be read, for work on many games.

use std::ops::ControlFlow;

use super::property::Property;
use super::replay::{Entered, Replay};
use super::runs;
use crate::go::board::Removed;
use crate::go::point::{Move, Point};
use crate::go::position::Position;
use crate::record::color::Color;
use crate::record::report::Report;
use crate::record::tree::NodeId;

/// What a node did to the board.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    Nothing,
    Stone(Color, Point, Removed),
    /// Setup, and perhaps a move after it.
    Anything,
}

impl Replay<'_> {
    /// Applies each node of the main line, from before the root, and shows the result.
    #[inline(always)]
    pub(crate) fn follow_main_line<B>(
        &mut self,
        report: &mut Report,
        mut visit: impl FnMut(NodeId, &Position, Change) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let record = self.record;
        for stretch in record.tree.main_stretches() {
            let Some(moves) = record.run(stretch) else {
                for node in stretch.nodes() {
                    let change = self.enter_for_change(node, report);
                    visit(node, &self.position, change)?;
                }
                continue;
            };
            for (node, written) in stretch.nodes().zip(moves) {
                let (color, point) = runs::read(written);
                let (illegal, removed) = self.position.play_stone(color, point);
                if let Some(illegal) = illegal {
                    self.report_illegal_node(illegal, (color, Move::Play(point)), node, report);
                }
                visit(node, &self.position, Change::Stone(color, point, removed))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn enter_for_change(&mut self, node: NodeId, report: &mut Report) -> Change {
        let prisoners = |position: &Position| Color::BOTH.map(|color| position.captures(color));
        let before = prisoners(&self.position);
        let played = match self.enter_unless_quiet(node, report) {
            None => None,
            Some(Entered::PlainMove(color, mv)) => Some((color, mv)),
            Some(Entered::Other(decoded)) if decoded.iter().any(Property::is_setup) => return Change::Anything,
            Some(Entered::Other(decoded)) => decoded.played(),
        };
        match played {
            Some((color, Move::Play(point))) if prisoners(&self.position) == before => {
                Change::Stone(color, point, Removed::default())
            }
            Some((color, Move::Play(point))) => Change::Stone(color, point, Removed::anywhere_on(&self.position.board)),
            _ => Change::Nothing,
        }
    }
}

//! Replays a main line as fast as it can be read, for work on many games.

use std::ops::ControlFlow;

use super::property::Property;
use super::replay::{Entered, Replay};
use super::runs;
use crate::go::board::Removed;
use crate::go::lookout::Lookout;
use crate::go::point::{Move, Point};
use crate::go::position::{Position, Stone};
use crate::go::window::Window;
use crate::record::color::Color;
use crate::record::report::Report;
use crate::record::tree::NodeId;

/// What a node did to the board.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    Nothing,
    /// With what stands around it afterwards.
    Stone(Color, Point, Removed, Window),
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
            let run = record.run(stretch).and_then(|moves| Some((moves, Lookout::of(&self.position.board)?)));
            let Some((moves, mut lookout)) = run else {
                for node in stretch.nodes() {
                    let change = self.enter_for_change(node, report);
                    visit(node, &self.position, change)?;
                }
                continue;
            };
            for (node, written) in stretch.nodes().zip(moves) {
                let (color, point) = runs::read(written);
                let Stone { illegal, removed, window } =
                    self.position.play_stone(color, point, lookout.add(color, point));
                lookout.copy_rows(&self.position.board, removed.rows());
                if let Some(illegal) = illegal {
                    // It may have taken another stone's place.
                    lookout.copy_rows(&self.position.board, [point.row]);
                    self.report_illegal_node(illegal, (color, Move::Play(point)), node, report);
                }
                visit(node, &self.position, Change::Stone(color, point, removed, window))?;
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
        let Some((color, Move::Play(point))) = played else { return Change::Nothing };
        let board = &self.position.board;
        let removed =
            if prisoners(&self.position) == before { Removed::default() } else { Removed::anywhere_on(board) };
        Change::Stone(color, point, removed, board.window(point))
    }
}

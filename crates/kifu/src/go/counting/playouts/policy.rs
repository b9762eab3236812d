//! Which moves a playout considers, and in what order: answers to the last move, and then all others.

use super::board::Board;
use super::features::Motive;
use super::random::Random;
use super::shapes::{eye_space, vital_point};
use crate::go::counting::grid::Cell;

pub(super) struct Turn<'a> {
    pub(super) board: &'a Board,
    pub(super) color: Cell,
    pub(super) random: &'a mut Random,
    /// Decides whether a move to an empty point is played.
    pub(super) accepts: &'a mut dyn FnMut(usize, Motive, &mut Random) -> bool,
}

impl Turn<'_> {
    /// The first move that is accepted. `None` is a pass.
    pub(super) fn choose(&mut self, last: Option<usize>) -> Option<usize> {
        match last {
            Some(last) => self.answer(last).or_else(|| self.any_move(Motive::Random)),
            None => self.any_move(Motive::AfterPass),
        }
    }

    fn consider(&mut self, at: usize, motive: Motive) -> Option<usize> {
        (self.board.grid.cells[at] == Cell::Empty && (self.accepts)(at, motive, self.random)).then_some(at)
    }

    fn answer(&mut self, last: usize) -> Option<usize> {
        let board = self.board;
        for &head in board.chains_beside(last).iter() {
            if board.grid.cells[head] == self.color
                && let Some(at) = self.rescue(head)
            {
                return Some(at);
            }
        }
        self.capture(last, Motive::CapturingLastStone)
            .or_else(|| self.take_vital_point(last))
            .or_else(|| self.play_near(last))
    }

    fn capture(&mut self, stone: usize, motive: Motive) -> Option<usize> {
        self.consider(self.board.chain(stone).last_liberty()?, motive)
    }

    /// Saves a chain that is in atari.
    fn rescue(&mut self, head: usize) -> Option<usize> {
        let board = self.board;
        let liberty = board.chain(head).last_liberty()?;
        for stone in board.stones(head) {
            for next in board.grid.neighbours(stone) {
                if board.grid.cells[next] == self.color.opponent()
                    && let Some(at) = self.capture(next, Motive::CapturingAttacker)
                {
                    return Some(at);
                }
            }
        }
        self.consider(liberty, Motive::Escaping)
    }

    fn take_vital_point(&mut self, last: usize) -> Option<usize> {
        let grid = &self.board.grid;
        for next in grid.neighbours(last) {
            if grid.cells[next] == Cell::Empty
                && let Some(space) = eye_space(grid, next, self.color.opponent())
                && space.len() > 2
                && let Some(at) = vital_point(grid, &space).and_then(|at| self.consider(at, Motive::VitalPoint))
            {
                return Some(at);
            }
        }
        None
    }

    fn play_near(&mut self, last: usize) -> Option<usize> {
        let grid = &self.board.grid;
        let start = self.random.below(8);
        (start..start + 8).find_map(|step| match step % 2 {
            0 => self.consider(grid.neighbours(last)[step / 2 % 4], Motive::BesideLastStone),
            _ => self.consider(grid.diagonals(last)[step / 2 % 4], Motive::DiagonalToLastStone),
        })
    }

    fn any_move(&mut self, motive: Motive) -> Option<usize> {
        let empty = &self.board.empty;
        let (before, after) = empty.split_at(self.random.below(empty.len()));
        after.iter().chain(before).find_map(|&at| self.consider(at.into(), motive))
    }
}

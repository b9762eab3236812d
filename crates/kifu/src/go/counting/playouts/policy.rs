//! How a playout chooses its moves: it answers the last move if that is urgent, and otherwise plays at random.

use super::board::Board;
use super::random::Random;
use super::shapes::{makes_dead_shape, vital_point};
use crate::go::counting::grid::Cell;

pub(super) struct Player<'a> {
    pub(super) board: &'a Board,
    pub(super) color: Cell,
    pub(super) random: &'a mut Random,
    /// Whether it gives up stones to reduce an eye space.
    pub(super) sacrifices: bool,
}

impl Player<'_> {
    /// `None` is a pass.
    pub(super) fn choose(&mut self, last: Option<usize>) -> Option<usize> {
        last.and_then(|last| self.answer(last)).or_else(|| self.any_move())
    }

    fn answer(&mut self, last: usize) -> Option<usize> {
        if self.random.chance(95)
            && let Some(at) = self.rescue(last).or_else(|| self.capture(last))
        {
            return Some(at);
        }
        if self.random.chance(95)
            && let Some(at) = self.take_vital_point(last)
        {
            return Some(at);
        }
        if self.random.chance(80) { self.block(last) } else { None }
    }

    fn capture(&self, stone: usize) -> Option<usize> {
        self.board.chain(stone).liberties.only().filter(|&at| self.board.ko != Some(at))
    }

    /// Saves a chain that the last move has put in atari, by capturing or by extending.
    fn rescue(&self, last: usize) -> Option<usize> {
        let board = self.board;
        for stone in board.grid.neighbours(last) {
            if board.grid.cells[stone] != self.color {
                continue;
            }
            let Some(liberty) = board.chain(stone).liberties.only() else { continue };
            for member in board.stones(stone) {
                for next in board.grid.neighbours(member) {
                    if board.grid.cells[next] == self.color.opponent()
                        && let Some(at) = self.capture(next)
                    {
                        return Some(at);
                    }
                }
            }
            if !board.chain_after(liberty, self.color).liberties.are_fewer_than_two() {
                return Some(liberty);
            }
        }
        None
    }

    fn take_vital_point(&mut self, last: usize) -> Option<usize> {
        let grid = &self.board.grid;
        for next in grid.neighbours(last) {
            if grid.cells[next] == Cell::Empty
                && let Some(at) = vital_point(grid, next, self.color.opponent())
                && self.is_sensible(at)
            {
                return Some(at);
            }
        }
        None
    }

    /// Plays beside the last move, where that is safe.
    fn block(&mut self, last: usize) -> Option<usize> {
        let grid = &self.board.grid;
        let mut best = None;
        let mut best_score = 0;
        for at in [grid.neighbours(last), grid.diagonals(last)].into_iter().flatten() {
            if grid.cells[at] != Cell::Empty {
                continue;
            }
            let sides = grid.neighbours(at);
            let own = grid.count(sides, self.color);
            let theirs = grid.count(sides, self.color.opponent());
            let own_diagonals = grid.count(grid.diagonals(at), self.color);
            if theirs == 0 || own + own_diagonals == 0 {
                continue;
            }
            let score = 1 + self.random.below(16) + own * 2 + grid.count(sides, Cell::Empty) * 2;
            if score > best_score && !self.board.chain_after(at, self.color).liberties.are_fewer_than_two() {
                best = Some(at);
                best_score = score;
            }
        }
        best
    }

    fn any_move(&mut self) -> Option<usize> {
        let empty = &self.board.empty;
        let (before, after) = empty.split_at(self.random.below(empty.len()));
        let at = after.iter().chain(before).map(|&at| usize::from(at)).find(|&at| self.is_sensible(at))?;
        let grid = &self.board.grid;
        if !grid.touches(at, self.color.opponent()) {
            return vital_point(grid, at, self.color).filter(|&at| self.is_sensible(at)).or(Some(at));
        }
        vital_point(grid, at, self.color.opponent()).filter(|&at| self.is_sensible(at)).or(Some(at))
    }

    /// Whether a move is legal, fills no eye, and gives up no stones for nothing.
    fn is_sensible(&self, at: usize) -> bool {
        let board = self.board;
        let grid = &board.grid;
        let opponent = self.color.opponent();
        if grid.count(grid.neighbours(at), Cell::Empty) >= 2 {
            return true;
        }
        if board.is_last_liberty(at, opponent) {
            return board.ko != Some(at);
        }
        let is_enclosed = !grid.touches(at, Cell::Empty) && !grid.touches(at, opponent);
        if is_enclosed && !grid.is_false_eye(at, self.color) && !board.is_last_liberty(at, self.color) {
            return false;
        }
        let chain = board.chain_after(at, self.color);
        if !chain.liberties.are_fewer_than_two() {
            return true;
        }
        if chain.liberties.are_none() || is_enclosed {
            return false;
        }
        chain.size == 1 || self.sacrifices && makes_dead_shape(board, at, self.color)
    }
}

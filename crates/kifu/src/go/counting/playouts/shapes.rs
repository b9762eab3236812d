//! The small eye spaces that one stone makes or spoils.

use super::board::Board;
use super::few::Few;
use crate::go::counting::grid::{Cell, Grid};

/// Up to seven points, one more than the largest space that can be reduced to one eye.
pub(super) type Shape = Few<7>;

/// The empty points and opposing stones that `owner` encloses together with `start`, if they are few.
pub(super) fn eye_space(grid: &Grid, start: usize, owner: Cell) -> Option<Shape> {
    let mut space = Shape::new();
    space.insert(start);
    let mut visited = 0;
    while let Some(&at) = space.get(visited) {
        visited += 1;
        for next in grid.neighbours(at) {
            let cell = grid.cells[next];
            if cell != owner && cell != Cell::Edge && !space.insert(next) {
                return None;
            }
        }
    }
    Some(space)
}

/// How many neighbours a point has in a shape.
pub(super) fn degree(grid: &Grid, shape: &Shape, at: usize) -> usize {
    grid.neighbours(at).into_iter().filter(|&next| shape.has(next)).count()
}

/// The point of a shape that leaves it only one eye, if there is one.
pub(super) fn vital_point(grid: &Grid, shape: &Shape) -> Option<usize> {
    let centre = shape.iter().copied().max_by_key(|&at| degree(grid, shape, at))?;
    // All points touch the centre, but for one that may complete a square with it.
    let mut distant = shape.iter().filter(|&&at| at != centre && !grid.neighbours(centre).contains(&at));
    let completes_square = |&at: &usize| degree(grid, shape, at) == 2 && grid.diagonals(centre).contains(&at);
    (distant.next().is_none_or(completes_square) && distant.next().is_none()).then_some(centre)
}

/// The chain that a stone at `at` makes, if capturing that would give the opponent only one eye.
pub(super) fn dead_shape(board: &Board, at: usize, color: Cell) -> Option<Shape> {
    let mut shape = Shape::new();
    shape.insert(at);
    for next in board.grid.neighbours(at) {
        if board.grid.cells[next] == color && !board.stones(next).all(|stone| shape.insert(stone)) {
            return None;
        }
    }
    vital_point(&board.grid, &shape).map(|_| shape)
}

/// Whether the chain that a stone at `at` makes touches an opposing one with which it shares no liberty.
/// It then lies in no eye, and giving it up is more likely to lose a seki than to kill.
pub(super) fn touches_outer_wall(board: &Board, shape: &Shape, at: usize, color: Cell) -> bool {
    let grid = &board.grid;
    let around = || shape.iter().flat_map(|&stone| grid.neighbours(stone));
    let liberty = around().find(|&next| next != at && grid.cells[next] == Cell::Empty).unwrap_or(at);
    let shares_liberty = |head| board.is_liberty(at, head) || board.is_liberty(liberty, head);
    around().any(|next| grid.cells[next] == color.opponent() && !shares_liberty(board.head(next)))
}

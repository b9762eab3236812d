//! The small eye spaces that one stone makes or spoils.

use super::board::Board;
use crate::go::counting::grid::{Cell, Grid};

/// The rabbity six is the largest space that can be reduced to one eye.
pub(super) const LARGEST_DEAD_SHAPE: usize = 6;

/// The point of a connected shape that leaves it only one eye, if there is one.
fn centre(grid: &Grid, shape: &[usize]) -> Option<usize> {
    let degree = |at: usize| grid.neighbours(at).iter().filter(|next| shape.contains(next)).count();
    let centre = shape.iter().copied().max_by_key(|&at| degree(at))?;
    // All points touch the centre, but for one that may complete a square with it.
    let mut distant = shape.iter().filter(|&&at| at != centre && !grid.neighbours(centre).contains(&at));
    let completes_square = |&at: &usize| degree(at) == 2 && grid.diagonals(centre).contains(&at);
    (distant.next().is_none_or(completes_square) && distant.next().is_none()).then_some(centre)
}

/// The vital point of the empty region around `start`, if that is small and one colour encloses it.
pub(super) fn vital_point(grid: &Grid, start: usize, owner: Cell) -> Option<usize> {
    let mut region = [start; LARGEST_DEAD_SHAPE];
    let mut size = 1;
    let mut visited = 0;
    while visited < size {
        for next in grid.neighbours(region[visited]) {
            let cell = grid.cells[next];
            if cell == owner.opponent() {
                return None;
            }
            if cell == Cell::Empty && !region[..size].contains(&next) {
                *region.get_mut(size)? = next;
                size += 1;
            }
        }
        visited += 1;
    }
    if size < 3 { None } else { centre(grid, &region[..size]) }
}

/// Whether capturing the chain that a stone at `at` makes would give the opponent only one eye.
pub(super) fn makes_dead_shape(board: &Board, at: usize, color: Cell) -> bool {
    let mut shape = [at; LARGEST_DEAD_SHAPE];
    let mut size = 1;
    for next in board.grid.neighbours(at) {
        if board.grid.cells[next] == color && !shape.contains(&next) {
            for stone in board.stones(next) {
                let Some(free) = shape.get_mut(size) else { return false };
                *free = stone;
                size += 1;
            }
        }
    }
    centre(&board.grid, &shape[..size]).is_some()
}

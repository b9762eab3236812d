//! Plays a position out many times, to see who ends up with each point.

mod board;
mod features;
mod few;
#[cfg(test)]
pub(super) mod fitting;
mod playout;
mod policy;
mod random;
mod shapes;
pub(super) mod weights;

use self::board::Board;
use self::playout::Playouts;
use self::random::Random;
use super::grid::{Cell, Grid};

/// The playouts that a position may get, times the square of its empty points.
const EFFORT: usize = 2_500_000;

/// The most playouts to spend on a position. An open one gets few: each takes long, and none would settle it.
pub(super) fn affordable_playouts(grid: &Grid) -> usize {
    let empty = grid.all(Cell::Empty).len();
    // An even number lets both colours move first equally often.
    (EFFORT / (empty * empty + 1)).clamp(4, 256) / 2 * 2
}

/// Who has got each point in the playouts so far.
pub(super) struct Ownership {
    playouts: Playouts<'static>,
    played: i32,
    /// For each index of the grid, how much more often Black got it than White.
    sums: Vec<i32>,
}

impl Ownership {
    pub(super) fn new(grid: &Grid) -> Self {
        let playouts = Playouts {
            start: Board::new(grid),
            enclosed: grid.enclosed(),
            weights: &weights::WEIGHTS,
            random: Random::default(),
        };
        Self { playouts, played: 0, sums: vec![0; grid.cells.len()] }
    }

    /// With stones that cannot be captured.
    pub(super) fn around_living(living: &Grid) -> Self {
        let mut ownership = Self::new(living);
        ownership.playouts.start.protect_stones();
        ownership
    }

    /// Adds playouts, in which the colours take turns to move first.
    pub(super) fn play(&mut self, playouts: usize) {
        for _ in 0..playouts {
            let first = if self.played % 2 == 0 { Cell::Black } else { Cell::White };
            let end = self.playouts.play(first, &mut |_| {});
            for (at, sum) in self.sums.iter_mut().enumerate() {
                *sum += end.black_lead(at);
            }
            self.played += 1;
        }
    }

    /// Starts the sums again, with other random numbers.
    #[cfg(test)]
    pub(super) fn forget(&mut self) {
        self.played = 0;
        self.sums.fill(0);
    }

    /// How much more often this colour got the points than the other, on average, from -100 to 100.
    pub(super) fn lead(&self, points: &[usize], color: Cell) -> i32 {
        let for_black = points.iter().map(|&at| 100 * self.sums[at] / self.played).sum::<i32>() / points.len() as i32;
        if color == Cell::Black { for_black } else { -for_black }
    }
}

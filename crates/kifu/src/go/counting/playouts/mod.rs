//! Plays a position out many times, to see who ends up with each point.

mod board;
mod policy;
mod random;
mod shapes;

use self::board::Board;
use self::policy::Player;
use self::random::Random;
use super::grid::{Cell, Grid};

/// For each index of a grid, how much more often Black got the point than White, from -100 to 100.
pub(super) struct Ownership(Vec<i32>);

impl Ownership {
    /// With every stone at risk.
    pub(super) fn of(grid: &Grid) -> Self {
        Self::measure(&Board::new(grid), 300)
    }

    /// With stones that cannot be captured.
    pub(super) fn around_living(living: &Grid) -> Self {
        let mut board = Board::new(living);
        for color in [Cell::Black, Cell::White] {
            living.all(color).into_iter().for_each(|stone| board.protect(stone));
        }
        Self::measure(&board, 128)
    }

    fn measure(start: &Board, playouts: usize) -> Self {
        let mut random = Random::default();
        let mut sums = vec![0; start.grid.cells.len()];
        for playout in 0..playouts {
            let first = if playout % 2 == 0 { Cell::Black } else { Cell::White };
            let end = play_out(start.clone(), first, &mut random);
            for (at, sum) in sums.iter_mut().enumerate() {
                *sum += match end.cells[at] {
                    Cell::Black => 1,
                    Cell::White => -1,
                    Cell::Empty => i32::from(end.touches(at, Cell::Black)) - i32::from(end.touches(at, Cell::White)),
                    Cell::Edge => 0,
                };
            }
        }
        Self(sums.into_iter().map(|sum| sum * 100 / playouts as i32).collect())
    }

    /// How much more often this colour got the points than the other, on average, from -100 to 100.
    pub(super) fn lead(&self, points: &[usize], color: Cell) -> i32 {
        let for_black = points.iter().map(|&at| self.0[at]).sum::<i32>() / points.len() as i32;
        if color == Cell::Black { for_black } else { -for_black }
    }
}

fn play_out(mut board: Board, mut color: Cell, random: &mut Random) -> Grid {
    let mut last = None;
    // The limit ends cycles of captures, which the ko rule allows.
    for turn in 0..3 * board.empty.len() + 100 {
        let chosen = Player { board: &board, color, random, sacrifices: true }.choose(last);
        match chosen {
            Some(at) => board.play(at, color),
            None if turn > 0 && last.is_none() && board.ko.is_none() => break,
            None => board.ko = None,
        }
        last = chosen;
        color = color.opponent();
    }
    board.grid
}

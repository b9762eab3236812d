//! Which stones are dead.

use super::grid::{Cell, Grid};
use super::playouts::Ownership;

/// The board without its dead stones.
pub(super) fn living_stones(grid: &Grid) -> Grid {
    let ownership = Ownership::of(grid);
    let mut living = grid.clone();
    for color in [Cell::Black, Cell::White] {
        for chain in grid.blocks(color) {
            if ownership.lead(&chain, color) < 0 {
                living.fill(&chain, Cell::Empty);
            }
        }
    }
    living
}

//! Whose the empty points are, once the dead stones are off the board.
//!
//! A territory is a grid with the owner's colour on each point that has one.

use super::grid::{Cell, Grid};
use super::playouts::Ownership;

/// In an estimate, a point is territory if the playouts give it to one side twice as often as to the other.
const LEAD_FOR_TERRITORY: i32 = 33;
/// A position is unfinished if this many neutral points touch no stone. Dame lie between stones.
const OPEN_POINTS: usize = 4;
/// A region of over half the board is open, too, if it has more points than this for each of its owner's stones.
const POINTS_FOR_A_STONE: usize = 6;

/// The regions that only one colour borders.
pub(super) fn enclosed(living: &Grid) -> Grid {
    let mut territory = living.cleared();
    for region in living.blocks(Cell::Empty) {
        let borders = |color| region.iter().any(|&at| living.touches(at, color));
        match (borders(Cell::Black), borders(Cell::White)) {
            (true, false) => territory.fill(&region, Cell::Black),
            (false, true) => territory.fill(&region, Cell::White),
            _ => {}
        }
    }
    territory
}

/// Whether the borders are plainly not drawn yet.
pub(super) fn is_unfinished(living: &Grid) -> bool {
    let territory = enclosed(living);
    let points = living.cleared().all(Cell::Empty).len();
    let mut open_points = 0;
    for region in living.blocks(Cell::Empty) {
        let owner = territory.cells[region[0]];
        if owner == Cell::Empty {
            let is_open = |&&at: &&usize| !living.touches(at, Cell::Black) && !living.touches(at, Cell::White);
            open_points += region.iter().filter(is_open).count();
        } else if region.len() > (points / 2).max(POINTS_FOR_A_STONE * living.all(owner).len()) {
            return true;
        }
    }
    open_points >= OPEN_POINTS.min(points)
}

/// The points that each side is likely to get. Those under dead stones go to their captor.
pub(super) fn estimated(grid: &Grid, living: &Grid) -> Grid {
    let ownership = Ownership::around_living(living);
    let mut territory = living.cleared();
    for at in living.all(Cell::Empty) {
        let lead = ownership.lead(&[at], Cell::Black);
        if grid.cells[at].is_stone() {
            territory.cells[at] = grid.cells[at].opponent();
        } else if lead.abs() >= LEAD_FOR_TERRITORY {
            territory.cells[at] = if lead > 0 { Cell::Black } else { Cell::White };
        }
    }
    territory
}

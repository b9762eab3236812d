//! Whether a position is finished, and the territory of one that is not.
//!
//! A territory is a grid with the owner's colour on each point that has one.

use super::grid::{Cell, Grid};
use super::playouts::{Ownership, affordable_playouts};

/// A position with this many open points is unfinished.
const OPEN_POINTS: usize = 2;
/// So is one with a region of over half the board that has more points than this for each of its owner's stones.
const POINTS_FOR_A_STONE: usize = 6;

const ESTIMATE_PLAYOUTS: usize = 24;
/// The lead in the playouts that makes a point territory in an estimate.
const LEAD_FOR_TERRITORY: i32 = 60;
/// How many steps from a stone its estimated territory reaches, unless that is enclosed.
const REACH: usize = 3;

/// Whether the borders are plainly not drawn yet.
pub(super) fn is_unfinished(living: &Grid) -> bool {
    let territory = living.enclosed();
    let points = living.cleared().all(Cell::Empty).len();
    let is_too_large = |region: &Vec<usize>| {
        let owner = territory.cells[region[0]];
        let stones = if owner.is_stone() { living.all(owner).len() } else { 0 };
        region.len() > points / 2 && region.len() > POINTS_FOR_A_STONE * stones
    };
    open_points(living, &territory) >= OPEN_POINTS || living.blocks(Cell::Empty).iter().any(is_too_large)
}

/// How many neutral points touch no stone. Dame do, since they lie between stones.
pub(super) fn open_points(living: &Grid, territory: &Grid) -> usize {
    let is_open = |&at: &usize| {
        territory.cells[at] == Cell::Empty && !living.touches(at, Cell::Black) && !living.touches(at, Cell::White)
    };
    living.all(Cell::Empty).into_iter().filter(is_open).count()
}

/// The points that each side is likely to get. Those under dead stones go to their captor.
pub(super) fn estimated(grid: &Grid, living: &Grid) -> Grid {
    let mut ownership = Ownership::around_living(living);
    ownership.play(affordable_playouts(living).min(ESTIMATE_PLAYOUTS));
    let enclosed = living.enclosed();
    let mut territory = living.cleared();
    for color in [Cell::Black, Cell::White] {
        let mut likely = living.around(living.all(color), REACH);
        // The neighbours' leads even out the luck of few playouts.
        likely.retain(|&at| {
            living.cells[at] == Cell::Empty
                && ownership.lead(&[at], color) >= LEAD_FOR_TERRITORY
                && ownership.lead(&living.neighbours(at), color) >= LEAD_FOR_TERRITORY / 2
        });
        territory.fill(&likely, color);
    }
    for region in living.blocks(Cell::Empty) {
        let owner = enclosed.cells[region[0]];
        if owner.is_stone() && region.len() <= living.all(owner).len() {
            territory.fill(&region, owner);
        }
    }
    for at in living.all(Cell::Empty) {
        if grid.cells[at].is_stone() {
            territory.cells[at] = grid.cells[at].opponent();
        }
    }
    territory
}

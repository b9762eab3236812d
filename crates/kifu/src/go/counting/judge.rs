//! Which stones are dead.

use super::grid::{Cell, Grid};
use super::playouts::{Ownership, affordable_playouts};
use super::territory::{is_unfinished, open_points};

/// Most finished games need no more playouts.
const FIRST_PLAYOUTS: usize = 32;
/// Playouts are added while a chain's lead is nearer to 0 than this.
const CLEAR_LEAD: i32 = 50;
/// The verdict on a chain whose lead is nearer to 0 than this yields to the shape of the borders.
const CERTAIN_LEAD: i32 = 75;
/// In an unfinished position, a chain that still has a fair chance is not called dead.
const HOPELESS_LEAD: i32 = -30;

/// The board without its dead stones.
pub(super) fn living_stones(grid: &Grid) -> Grid {
    let grid = &without_suffocated_stones(grid);
    let chains = grid.chains();
    let leads = leads(grid, &chains);
    let replacing = |is_replaced: &dyn Fn(i32) -> bool, cell| {
        let mut changed = grid.clone();
        for (chain, _) in chains.iter().zip(&leads).filter(|&(_, &lead)| is_replaced(lead)) {
            changed.fill(chain, cell);
        }
        changed
    };
    let likely = replacing(&|lead| lead < 0, Cell::Empty);
    let doubtful = replacing(&|lead| lead.abs() >= CERTAIN_LEAD, Cell::Edge);
    let closed = with_closed_borders(grid, likely, &doubtful);
    if is_unfinished(&closed) { replacing(&|lead| lead < HOPELESS_LEAD, Cell::Empty) } else { closed }
}

/// Removes the chains that setup has left without a liberty beside an opposing chain that has one.
fn without_suffocated_stones(grid: &Grid) -> Grid {
    let mut breathing = grid.clone();
    let mut suffocated = grid.chains();
    suffocated.retain(|chain| !chain.iter().any(|&at| grid.touches(at, Cell::Empty)));
    for chain in &suffocated {
        breathing.fill(chain, Cell::Edge);
    }
    let mut rest = grid.clone();
    for chain in &suffocated {
        if chain.iter().any(|&at| breathing.touches(at, grid.cells[at].opponent())) {
            rest.fill(chain, Cell::Empty);
        }
    }
    rest
}

/// For each chain, how much more often its owner ends up with its points than the opponent, from -100 to 100.
fn leads(grid: &Grid, chains: &[Vec<usize>]) -> Vec<i32> {
    let mut ownership = Ownership::new(grid);
    let mut left = affordable_playouts(grid);
    let mut playouts = FIRST_PLAYOUTS.min(left);
    loop {
        ownership.play(playouts);
        left -= playouts;
        let leads: Vec<_> = chains.iter().map(|chain| ownership.lead(chain, grid.cells[chain[0]])).collect();
        if left == 0 || leads.iter().all(|lead| lead.abs() >= CLEAR_LEAD) {
            return leads;
        }
        playouts = left.min(FIRST_PLAYOUTS / 2);
    }
}

/// Reverses the verdict on each doubtful group where that makes the position more like a finished game.
/// In `doubtful`, all other stones are edge.
fn with_closed_borders(grid: &Grid, mut living: Grid, doubtful: &Grid) -> Grid {
    let mut fewest = loose_ends(grid, &living);
    let mut untried = doubtful.clone();
    for (start, &color) in doubtful.cells.iter().enumerate() {
        if fewest == 0 || !untried.cells[start].is_stone() {
            continue;
        }
        let mut group = doubtful.flood(start, &|at| doubtful.cells[at] != color.opponent());
        group.retain(|&at| doubtful.cells[at] == color);
        untried.fill(&group, Cell::Edge);
        for verdict in [color, Cell::Empty] {
            let mut trial = living.clone();
            trial.fill(&group, verdict);
            let left = loose_ends(grid, &trial);
            if left < fewest {
                living = trial;
                fewest = left;
            }
        }
    }
    living
}

/// Counts what a finished game does not have: open points, and dead stones outside the opponent's territory.
fn loose_ends(grid: &Grid, living: &Grid) -> usize {
    let territory = living.enclosed();
    let is_stray = |&at: &usize| grid.cells[at].is_stone() && territory.cells[at] != grid.cells[at].opponent();
    open_points(living, &territory) + living.all(Cell::Empty).into_iter().filter(is_stray).count()
}

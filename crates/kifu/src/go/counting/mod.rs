//! Counts a position: judges the dead stones, finds the territory, and adds up what the rules count.

mod count;
mod grid;
mod judge;
mod passes;
mod playouts;
#[cfg(test)]
mod refit;
mod seki;
mod tallying;
mod territory;
#[cfg(test)]
mod textbook;

pub use count::{Count, CountOptions, Tally};

use self::grid::{Cell, Grid};
use self::tallying::Ending;
use super::point::Move;
use super::point_set::PointSet;
use super::position::Position;
use super::rules::{RecordedRules, counts_prisoners};
use crate::error::Error;
use crate::record::color::Color;
use crate::record::info::GameInfo;

/// `moves` are those that have led to the position.
pub(crate) fn count(
    position: &Position,
    moves: &[(Color, Move)],
    info: &GameInfo,
    options: &CountOptions,
) -> Result<Count, Error> {
    let recorded = RecordedRules::of(info);
    let rules = options.rules.unwrap_or(recorded.rules);
    let komi = options.komi.unwrap_or(recorded.komi);
    if !komi.is_finite() {
        return Err(Error::new("the komi must be a finite number"));
    }

    let grid = Grid::new(position);
    let living = match &options.dead {
        Some(dead) => without_chains(&grid, position, dead)?,
        None => judge::living_stones(&grid),
    };
    // Calling a dead stone alive spoils the territory around it, but does not make a finished game unfinished.
    let is_estimate = territory::is_unfinished(&living)
        && (options.dead.is_none() || territory::is_unfinished(&judge::living_stones(&grid)));
    let mut owners = if is_estimate { territory::estimated(&grid, &living) } else { living.enclosed() };
    if counts_prisoners(rules) && !is_estimate {
        let in_seki = seki::groups_in_seki(&owners, &grid, &living);
        owners.fill(&in_seki, Cell::Empty);
    }

    let territory = Color::BOTH.map(|color| owners.point_set(Cell::of(color)));
    let ending = Ending { position, moves, handicap: info.handicap(), grid: &grid, living: &living, owners: &owners };
    let tallies = ending.tallies(rules, komi);
    Ok(Count { rules, dead: removed_stones(&grid, &living), territory, tallies, is_estimate })
}

fn without_chains(grid: &Grid, position: &Position, stones: &PointSet) -> Result<Grid, Error> {
    let size = position.size();
    let mut living = grid.clone();
    for point in stones.iter() {
        if !size.contains(point) {
            return Err(Error::new(format!("the dead stone {point} is off the {size} board")));
        }
        if position.stone(point).is_none() {
            return Err(Error::new(format!("there is no stone at {} that could be dead", size.label(point))));
        }
        let at = grid.index(point);
        if living.cells[at].is_stone() {
            living.fill(&grid.block(at), Cell::Empty);
        }
    }
    Ok(living)
}

fn removed_stones(grid: &Grid, living: &Grid) -> PointSet {
    let mut empty_since = living.clone();
    empty_since.fill(&grid.all(Cell::Empty), Cell::Edge);
    empty_since.point_set(Cell::Empty)
}

//! Adds up what each rule set counts.

use super::count::Tally;
use super::grid::{Cell, Grid};
use super::passes::passes;
use crate::go::point::Move;
use crate::go::position::Position;
use crate::go::rules::{Rules, counts_prisoners, handicap_compensation};
use crate::record::color::Color;

/// A game whose dead stones and territory are known.
pub(super) struct Ending<'a> {
    pub(super) position: &'a Position,
    pub(super) moves: &'a [(Color, Move)],
    pub(super) handicap: u32,
    /// All stones.
    pub(super) grid: &'a Grid,
    pub(super) living: &'a Grid,
    /// The territory.
    pub(super) owners: &'a Grid,
}

impl Ending<'_> {
    /// Black's and White's.
    pub(super) fn tallies(&self, rules: Rules, komi: f64) -> [Tally; 2] {
        let mut by_territory = Color::BOTH.map(|color| self.by_territory(color, komi));
        if counts_prisoners(rules) {
            return by_territory;
        }
        let by_area = Color::BOTH.map(|color| self.by_area(color, rules, komi));
        if rules != Rules::Aga {
            return by_area;
        }
        let passes = passes(self.moves, self.handicap);
        for color in Color::BOTH {
            by_territory[color.index()].pass_stones = passes[color.opponent().index()];
        }
        // The two counts agree if each turn has cost its player one stone, which setup can upset.
        let lead = |[black, white]: [Tally; 2]| black.points() as i64 - white.points() as i64;
        if lead(by_territory) == lead(by_area) { by_territory } else { by_area }
    }

    fn by_territory(&self, color: Color, komi: f64) -> Tally {
        let dead = points_of(self.grid, color.opponent()) - points_of(self.living, color.opponent());
        Tally { prisoners: self.position.captures(color) + dead, ..self.territory_and_komi(color, komi) }
    }

    fn by_area(&self, color: Color, rules: Rules, komi: f64) -> Tally {
        let compensation = color.pick(0, handicap_compensation(rules, self.handicap)).into();
        Tally { stones: points_of(self.living, color), compensation, ..self.territory_and_komi(color, komi) }
    }

    fn territory_and_komi(&self, color: Color, komi: f64) -> Tally {
        Tally {
            territory: points_of(self.owners, color),
            stones: 0,
            prisoners: 0,
            pass_stones: 0,
            compensation: 0,
            komi: color.pick(0.0, komi),
        }
    }
}

fn points_of(grid: &Grid, color: Color) -> u64 {
    grid.all(Cell::of(color)).len() as u64
}

//! What a count is asked for, and what it gives.

use crate::go::point_set::PointSet;
use crate::go::rules::Rules;
use crate::record::color::Color;
use crate::record::result::{GameResult, Victory};

/// How [`Node::count`](crate::Node::count) counts.
#[derive(Clone, Debug, Default)]
pub struct CountOptions {
    pub(super) rules: Option<Rules>,
    pub(super) komi: Option<f64>,
    pub(super) dead: Option<PointSet>,
}

impl CountOptions {
    /// The record's rules and komi, and the dead stones as kifu judges them.
    pub fn new() -> Self {
        Self::default()
    }

    /// The rule set. The default is the record's. If that names none that is known, it is Chinese where the record's
    /// komi is 7.5, and otherwise Japanese.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// The komi in points. The default is the record's, or else 0.
    #[must_use]
    pub fn komi(self, komi: f64) -> Self {
        Self { komi: Some(komi), ..self }
    }

    /// The dead stones, of which one stands for its chain. All others are alive.
    #[must_use]
    pub fn dead(self, stones: PointSet) -> Self {
        Self { dead: Some(stones), ..self }
    }
}

/// The result of [`Node::count`](crate::Node::count).
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    pub(super) rules: Rules,
    pub(super) dead: PointSet,
    pub(super) territory: [PointSet; 2],
    pub(super) tallies: [Tally; 2],
    pub(super) is_estimate: bool,
}

impl Count {
    /// The rules that it follows.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every dead stone, of both colours.
    pub fn dead(&self) -> &PointSet {
        &self.dead
    }

    /// The points that count as a player's territory, with those under dead stones.
    pub fn territory(&self, color: Color) -> &PointSet {
        &self.territory[color.index()]
    }

    /// What a player's score is made of.
    pub fn tally(&self, color: Color) -> Tally {
        self.tallies[color.index()]
    }

    /// A win by points, or a draw. Under Ing's rules a tie is a win for Black, with no margin.
    pub fn result(&self) -> GameResult {
        let [black, white] = self.tallies;
        let lead = black.points() as f64 - white.points() as f64 - white.komi;
        // A komi such as 6.4 leaves a binary rounding error in the difference.
        let margin = if lead.abs() < 1e9 { (lead.abs() * 1e6).round() / 1e6 } else { lead.abs() };
        if margin > 0.0 {
            GameResult::Win(if lead > 0.0 { Color::Black } else { Color::White }, Victory::Points(margin))
        } else if self.rules == Rules::Ing {
            GameResult::Win(Color::Black, Victory::Unstated)
        } else {
            GameResult::Draw
        }
    }

    /// Whether the position is plainly unfinished, so that the territory is only what each side is likely to get.
    pub fn is_estimate(&self) -> bool {
        self.is_estimate
    }
}

/// One player's score in a [`Count`]. What the rules do not count is 0, so the total is the sum of the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub(super) territory: u64,
    pub(super) stones: u64,
    pub(super) prisoners: u64,
    pub(super) pass_stones: u64,
    pub(super) compensation: u64,
    pub(super) komi: f64,
}

impl Tally {
    /// The points of [territory](Count::territory).
    pub fn territory(self) -> u64 {
        self.territory
    }

    /// The player's living stones, in a count by area.
    pub fn stones(self) -> u64 {
        self.stones
    }

    /// The opponent's captured and dead stones, in a count by territory.
    pub fn prisoners(self) -> u64 {
        self.prisoners
    }

    /// The stones that the opponent has handed over for passing, under the AGA rules.
    pub fn pass_stones(self) -> u64 {
        self.pass_stones
    }

    /// What White gets for Black's handicap stones, in a count by area.
    pub fn compensation(self) -> u64 {
        self.compensation
    }

    /// White's komi, which may be negative. Black's is 0.
    pub fn komi(self) -> f64 {
        self.komi
    }

    /// The score.
    pub fn total(self) -> f64 {
        self.points() as f64 + self.komi
    }

    /// The score without the komi.
    pub(super) fn points(self) -> u64 {
        self.territory + self.stones + self.prisoners + self.pass_stones + self.compensation
    }
}

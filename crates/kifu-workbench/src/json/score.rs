//! A count as `score` gives it.

use kifu::go::{Count, Tally};
use kifu::{Color, GameInfo};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    /// SGF points, sorted.
    dead: Vec<String>,
    result: String,
    /// The record's own result.
    recorded: Option<String>,
    rules: &'static str,
    /// The position is plainly unfinished.
    is_estimate: bool,
    black: ScoreParts,
    white: ScoreParts,
}

/// What the rules do not count is 0.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreParts {
    territory: u64,
    stones: u64,
    prisoners: u64,
    pass_stones: u64,
    compensation: u64,
    komi: f64,
    total: f64,
}

impl Score {
    pub fn new(count: &Count, info: &GameInfo) -> Self {
        let mut dead: Vec<_> = count.dead().iter().map(|point| point.to_string()).collect();
        dead.sort();
        Self {
            dead,
            result: count.result().to_string(),
            recorded: info.result().map(|result| result.to_string()),
            rules: count.rules().name(),
            is_estimate: count.is_estimate(),
            black: count.tally(Color::Black).into(),
            white: count.tally(Color::White).into(),
        }
    }
}

impl From<Tally> for ScoreParts {
    fn from(tally: Tally) -> Self {
        Self {
            territory: tally.territory(),
            stones: tally.stones(),
            prisoners: tally.prisoners(),
            pass_stones: tally.pass_stones(),
            compensation: tally.compensation(),
            komi: tally.komi(),
            total: tally.total(),
        }
    }
}

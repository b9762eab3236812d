//! What was played next, how often, and how those games ended.

use std::collections::{BTreeMap, HashMap};

use kifu::Color;
use kifu::internal::AnyMove;
use serde::Serialize;

use super::position::Next;
use crate::json::Side;

#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub games: usize,
    /// Those in which no move elsewhere came first.
    pub at_once: usize,
    /// For the player who made the move.
    pub wins: usize,
    pub losses: usize,
}

impl Tally {
    /// Among the games with a winner, from 0 to 1.
    pub fn win_rate(self) -> Option<f64> {
        let decided = self.wins + self.losses;
        (decided > 0).then(|| self.wins as f64 / decided as f64)
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            at_once: self.at_once + other.at_once,
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Continuation {
    pub color: Side,
    /// An SGF point, `pass`, or Gungi's SAN.
    pub text: String,
    #[serde(flatten)]
    pub tally: Tally,
    /// Among the games with a winner, from 0 to 1.
    pub win_rate: Option<f64>,
    #[serde(skip)]
    pub mv: AnyMove,
    /// The games without a date come first.
    #[serde(skip)]
    pub years: Vec<(Option<u16>, Tally)>,
}

#[derive(Default)]
pub struct Continuations(HashMap<(Color, AnyMove), BTreeMap<Option<u16>, Tally>>);

impl Continuations {
    /// Counts so many games that went on alike, in one year and with one winner.
    pub fn add(&mut self, next: &Next, winner: Option<Color>, year: Option<u16>, games: usize) {
        let all_if = |holds: bool| if holds { games } else { 0 };
        let tally = self.0.entry((next.color, next.mv)).or_default().entry(year).or_default();
        *tally = tally.plus(Tally {
            games,
            at_once: all_if(next.is_at_once),
            wins: all_if(winner == Some(next.mover)),
            losses: all_if(winner == Some(next.mover.opponent())),
        });
    }

    /// The most frequent first.
    pub fn ranked(self) -> Vec<Continuation> {
        let row = |((color, mv), years): ((Color, AnyMove), BTreeMap<Option<u16>, Tally>)| {
            let tally = years.values().copied().fold(Tally::default(), Tally::plus);
            let years = years.into_iter().collect();
            Continuation { color: color.into(), text: mv.text(), tally, win_rate: tally.win_rate(), mv, years }
        };
        let mut rows: Vec<_> = self.0.into_iter().map(row).collect();
        rows.sort_by(|a, b| {
            b.tally.games.cmp(&a.tally.games).then_with(|| (&a.text, a.color as u8).cmp(&(&b.text, b.color as u8)))
        });
        rows
    }
}

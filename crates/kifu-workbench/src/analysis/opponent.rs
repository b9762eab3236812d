//! The engine as an opponent. In both games a weaker level errs as people do: it overlooks moves, and plays the best of the rest.

use kifu::go::{Move, Size};
use serde::Deserialize;

use super::evaluation::{EngineMove, Evaluation};
use super::go::points;

/// A point whose owner is as sure as this is not worth a move that the engine does not ask for.
const SETTLED: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Casual,
    Club,
    Full,
}

impl Level {
    /// Says for one move after another whether it is noticed.
    pub(super) fn noticing(self, seed: u32) -> impl FnMut() -> bool {
        let share = match self {
            Self::Beginner => 0.1,
            Self::Casual => 0.3,
            Self::Club => 0.7,
            Self::Full => 1.0,
        };
        let mut random = fastrand::Rng::with_seed(seed.into());
        move || random.f32() < share
    }

    /// A move of Go that is as likely as this at first sight is never overlooked.
    fn obvious(self) -> f32 {
        match self {
            Self::Beginner => 0.95,
            Self::Casual => 0.8,
            Self::Club | Self::Full => 0.6,
        }
    }

    /// Below full strength, the search only tells when to pass.
    pub fn go_visits(self, usual: u32) -> u32 {
        if self == Self::Full { usual.saturating_mul(4) } else { usual.min(8) }
    }

    pub(super) fn gungi_positions(self, usual: u64) -> u64 {
        match self {
            Self::Beginner => usual.min(300),
            Self::Casual => usual.min(3_000),
            Self::Club => usual.min(30_000),
            Self::Full => usual.saturating_mul(2),
        }
    }
}

pub fn go_move(level: Level, seed: u32, size: Size, evaluation: &Evaluation) -> Move {
    let Some(&EngineMove::Go(_, best @ Move::Play(_))) = evaluation.line.first() else { return Move::Pass };
    let Some((&prior_of_pass, priors)) = evaluation.priors.split_last().filter(|_| level != Level::Full) else {
        return best;
    };
    let mut notices = level.noticing(seed);
    let moves = points(size).map(Move::Play).zip(priors).zip(&evaluation.ownership);
    let of_some_use =
        moves.filter(|&((mv, &prior), owner)| mv == best || (prior > prior_of_pass && owner.abs() < SETTLED));
    let noticed = of_some_use.map(|(weighed, _)| weighed).filter(|&(_, &prior)| notices() || prior >= level.obvious());
    noticed.max_by(|first, second| first.1.total_cmp(second.1)).map_or(best, |(mv, _)| mv)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use kifu::Color;
    use kifu::go::Point;

    use super::*;

    /// The moves of many seeds on a board of five points in a row, where the search likes `best`.
    fn moves(level: Level, best: &str, priors: [f32; 6]) -> Vec<String> {
        let best = Point::from_sgf(best).map_or(Move::Pass, Move::Play);
        let evaluation = Evaluation {
            line: vec![EngineMove::Go(Color::Black, best)],
            priors: priors.into(),
            ownership: vec![0.0, 0.0, 0.0, 0.0, -0.99],
            ..Evaluation::default()
        };
        let chosen = (0..200).map(|seed| go_move(level, seed, Size::new(5, 1).unwrap(), &evaluation).to_string());
        chosen.collect::<BTreeSet<_>>().into_iter().collect()
    }

    #[test]
    fn a_weak_level_overlooks_moves_but_plays_none_that_is_illegal_or_pointless() {
        let priors = [0.5, 0.2, -1.0, 0.01, 0.24, 0.05];
        assert_eq!(moves(Level::Beginner, "aa", priors), ["aa", "ba"]);
        assert_eq!(moves(Level::Full, "ba", priors), ["ba"]);
        assert_eq!(moves(Level::Beginner, "pass", priors), ["pass"]);
        assert_eq!(moves(Level::Beginner, "aa", [0.96, 0.04, 0.0, 0.0, 0.0, 0.0]), ["aa"]);
    }
}

//! What the built-in engine is asked about a position of Gungi, and how it answers.

use std::hash::{Hash, Hasher};

use kifu::gungi::{Move, Position};
use kifu::internal::Ranking;
use kifu::{Color, GungiScene, Scene};

use super::evaluation::{Candidate, EngineMove, Evaluation, Gain};
use super::purpose::Purpose;

/// How many positions the engine searches for each move, unless it is told otherwise.
pub const USUAL_POSITIONS: u64 = 300_000;
/// The value of a forced win, which no lead in pieces reaches.
pub const WON: f64 = 50.0;

/// Live analysis searches so many times the usual positions.
const LIVE_EFFORT: u64 = 10;
const CANDIDATES: usize = 5;
/// A lead of so many soldiers is called a win rate of 73%. It is a guess, and only puts the value on another scale.
const CLEAR_LEAD: f64 = 4.0;

#[derive(Clone)]
pub struct GungiQuestion {
    scene: GungiScene,
    /// The move that the record goes on with.
    next: Option<Move>,
    /// Every position so far, for the repetitions. A review leaves it empty.
    game: Vec<Position>,
}

impl Hash for GungiQuestion {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game.iter().for_each(|position| position.to_string().hash(state));
    }
}

/// One for each scene of a line.
pub fn questions(scenes: &[Scene]) -> Vec<GungiQuestion> {
    let question = |(index, scene): (usize, &Scene)| {
        let next = scenes.get(index + 1).and_then(|next| next.gungi()?.played());
        Some(GungiQuestion { scene: scene.gungi()?.clone(), next, game: Vec::new() })
    };
    scenes.iter().enumerate().filter_map(question).collect()
}

/// About the last scene of a line from the root.
pub fn last_question(scenes: &[Scene]) -> Option<GungiQuestion> {
    let game = scenes.iter().filter_map(|scene| Some(scene.gungi()?.position().clone())).collect();
    Some(GungiQuestion { scene: scenes.last()?.gungi()?.clone(), next: None, game })
}

impl GungiQuestion {
    /// `None` unless the game is over.
    pub(super) fn of_ending(&self) -> Option<Evaluation> {
        let value = match self.scene.winner() {
            Some(Color::Black) => WON,
            Some(Color::White) => -WON,
            None => 0.0,
        };
        self.scene.outcome().map(|_| Evaluation { value, win_rate: win_rate(value), ..Evaluation::default() })
    }

    /// The search for any purpose but a review. `positions` is the usual effort.
    pub(super) fn ranking(&self, purpose: Purpose, positions: u64) -> Ranking {
        let position = self.scene.position();
        match purpose {
            Purpose::Move { level, seed } => {
                let mut notices = level.noticing(seed);
                Ranking::new(position, &self.game, 1, level.gungi_positions(positions), |_| notices())
            }
            Purpose::Live => {
                Ranking::new(position, &self.game, CANDIDATES, positions.saturating_mul(LIVE_EFFORT), |_| true)
            }
            Purpose::Once | Purpose::Review => Ranking::new(position, &self.game, CANDIDATES, positions, |_| true),
        }
    }

    /// For a review. It searches about so many positions, on this thread.
    pub(super) fn evaluate(&self, positions: u64) -> Evaluation {
        let position = self.scene.position();
        let best = position.assess(positions, &[]);
        let best_move = best.line().first().copied();
        // Only a move that was played can be praised, so no other is worth a second search.
        let is_hidden = |mv: &Move| Some(*mv) == self.next && !mv.is_capture() && !position.is_check();
        Evaluation {
            value: finite(best.value()),
            line: best.line().iter().copied().map(EngineMove::Gungi).collect(),
            gain: best_move.and_then(|mv| gain(position, mv)),
            lead_of_hidden_best: best_move.filter(is_hidden).map(|mv| {
                let lead = finite(best.value()) - finite(position.assess(positions, &[mv]).value());
                if position.to_play() == Color::Black { lead } else { -lead }
            }),
            ..Evaluation::default()
        }
    }
}

/// `None` until every move has had a first look.
pub fn found_so_far(ranking: &Ranking) -> Option<Evaluation> {
    let candidate = |(assessment, visits): (kifu::gungi::Assessment, u64)| {
        let value = finite(assessment.value());
        let line = assessment.line().iter().copied().map(EngineMove::Gungi).collect();
        Candidate { line, value, win_rate: win_rate(value), visits }
    };
    let candidates: Vec<_> = ranking.best().into_iter().map(candidate).collect();
    let Candidate { line, value, win_rate, .. } = candidates.first()?.clone();
    Some(Evaluation { value, line, win_rate, visits: ranking.positions(), candidates, ..Evaluation::default() })
}

fn win_rate(value: f64) -> f64 {
    1.0 / (1.0 + (-value / CLEAR_LEAD).exp())
}

/// The search gives a forced win an infinite value, which no record can hold.
fn finite(value: f64) -> f64 {
    if value.is_finite() { value.clamp(1.0 - WON, WON - 1.0) } else { value.signum() * WON }
}

fn gain(position: &Position, mv: Move) -> Option<Gain> {
    if mv.is_capture() {
        let taken = position.tower(mv.to()).filter(|piece| piece.color() != position.to_play());
        return Some(Gain::Takes(taken.map(|piece| piece.kind()).collect()));
    }
    let turned: Vec<_> = mv.converted().collect();
    (!turned.is_empty()).then_some(Gain::Turns(turned))
}

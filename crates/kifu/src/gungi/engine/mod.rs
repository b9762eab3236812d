//! A small engine, bounded by nodes so that its results repeat.

mod draft;
mod evaluation;
mod ranking;
mod search;

pub use self::ranking::Ranking;
use self::search::{Search, WIN, is_decided};
use super::moves::Move;
use super::position::Position;
use crate::record::color::Color;

const DEEPEST: u8 = 20;

/// What the engine thinks of a position. Later releases may think differently.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// For Black.
    score: i32,
    line: Vec<Move>,
}

impl Assessment {
    /// Of what a search has found: a score for the player to move, and a line with its last move first.
    fn found(root: &Position, score: i32, mut line: Vec<Move>) -> Self {
        line.reverse();
        // The search plays on past a checkmate, to the capture.
        let mut position = root.clone();
        line.truncate(line.iter().take_while(|&&mv| position.make(mv).is_ok()).count());
        Self { score: score * root.to_play().pick(1, -1), line }
    }

    /// Black's lead in soldiers; infinite if a player has won, or can force the capture of the marshal.
    pub fn value(&self) -> f64 {
        f64::from(self.score) * if is_decided(self.score) { f64::INFINITY } else { 0.01 }
    }

    /// The best play for both sides. It is empty during the draft, and once the game is over.
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}

impl Position {
    /// Searches at most this many positions for the best move that is not `barred`. The draft is not searched. The
    /// engine knows nothing of earlier positions, and so of no repetition that has begun.
    ///
    /// ```
    /// use kifu::gungi::{Mode, Position};
    ///
    /// let start = Position::start(Mode::Intro);
    /// let assessment = start.assess(5_000, &[]);
    /// assert!(start.legal_moves().contains(&assessment.line()[0]));
    /// assert!(assessment.value().abs() < 1.0);
    /// ```
    pub fn assess(&self, nodes: u64, barred: &[Move]) -> Assessment {
        let sign = |color: Color| color.pick(1, -1);
        if let Some(outcome) = self.outcome() {
            return Assessment { score: self.winner(outcome).map_or(0, sign) * WIN, line: Vec::new() };
        }
        let (mut score, mut line) = (evaluation::evaluate(self), Vec::new());
        let mut search = Search::new(self, barred);
        search.nodes_left = nodes;
        for depth in (1..=DEEPEST).take_while(|_| !self.in_draft()) {
            let Some(deeper) = search.best(depth, -WIN, WIN) else { break };
            (score, line) = deeper;
            if is_decided(score) {
                break;
            }
        }
        Assessment::found(self, score, line)
    }
}

//! One game from a position to its end.

use super::board::Board;
use super::features::{FEATURES, Features, Motive, features};
use super::policy::Turn;
use super::random::Random;
use crate::go::counting::grid::{Cell, Grid};

/// For random moves and for answers, what each feature adds to a move's score.
pub(in crate::go::counting) type Weights = [[i8; FEATURES]; 2];

/// Chances are given as so many in this number.
pub(super) const CERTAIN: usize = 1 << 16;

/// A move that was considered.
#[cfg_attr(not(test), expect(dead_code, reason = "only the fitting of the weights reads it"))]
pub(super) struct Decision<'a> {
    pub(super) at: usize,
    pub(super) is_answer: bool,
    pub(super) features: &'a Features,
    pub(super) chance: usize,
    pub(super) is_played: bool,
}

pub(super) struct Playouts<'a> {
    pub(super) start: Board,
    /// The territory at the start, with all stones taken as alive.
    pub(super) enclosed: Grid,
    pub(super) weights: &'a Weights,
    pub(super) random: Random,
}

impl Playouts<'_> {
    /// The final position of another playout.
    pub(super) fn play(&mut self, mut color: Cell, observe: &mut impl FnMut(Decision)) -> Grid {
        let mut board = self.start.clone();
        let mut last = None;
        let mut passes = 0;
        // The limit ends cycles of captures, which the ko rule allows.
        for _ in 0..3 * board.empty.len() + 100 {
            let mut accepts = |at, motive, random: &mut Random| {
                let Some(features) = &features(&board, &self.enclosed, at, color, motive) else { return false };
                let is_answer = !matches!(motive, Motive::Random | Motive::AfterPass);
                let weights = &self.weights[usize::from(is_answer)];
                let chance = chance(features.iter().map(|&feature| i32::from(weights[feature])).sum());
                let is_played = random.below(CERTAIN) < chance;
                observe(Decision { at, is_answer, features, chance, is_played });
                is_played
            };
            last = Turn { board: &board, color, random: &mut self.random, accepts: &mut accepts }.choose(last);
            if let Some(at) = last {
                board.play(at, color);
                passes = 0;
            } else {
                board.ko = None;
                passes += 1;
            }
            // A pass may only be bad luck, so each side gets a second turn.
            if passes == 4 {
                break;
            }
            color = color.opponent();
        }
        board.grid
    }
}

/// The chance that a move is played. It is even at a score of 0, and the odds double with every 8.
#[inline]
fn chance(score: i32) -> usize {
    let magnitude = score.unsigned_abs().min(8 * 14);
    let odds_in_eighths = (8 + magnitude % 8) << (magnitude / 8);
    let lesser = (8 * CERTAIN as u32 / (8 + odds_in_eighths)) as usize;
    if score < 0 { lesser } else { CERTAIN - lesser }
}

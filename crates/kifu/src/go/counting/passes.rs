//! The passes for which the AGA rules hand over a stone.

use crate::go::point::Move;
use crate::record::color::Color;

/// How often Black and White have passed, with the passes that the record omits: one between two moves of a colour,
/// and those that end the game, of which White makes the last.
pub(super) fn passes(moves: &[(Color, Move)], handicap: u32) -> [u64; 2] {
    let mut passes = [0; 2];
    let mut in_a_row = 0;
    let mut to_play = if handicap >= 2 { Color::White } else { Color::Black };
    for &(color, mv) in after_handicap(moves, handicap) {
        if color != to_play {
            passes[to_play.index()] += 1;
            in_a_row += 1;
        }
        if mv == Move::Pass {
            passes[color.index()] += 1;
            in_a_row += 1;
        } else {
            in_a_row = 0;
        }
        to_play = color.opponent();
    }
    while in_a_row < 2 || to_play == Color::White {
        passes[to_play.index()] += 1;
        in_a_row += 1;
        to_play = to_play.opponent();
    }
    passes
}

/// Skips handicap stones that are played as moves, and White's passes between them, which are no turns.
fn after_handicap(moves: &[(Color, Move)], handicap: u32) -> &[(Color, Move)] {
    let mut stones = 0;
    for (index, &played) in moves.iter().enumerate() {
        match played {
            (Color::Black, Move::Play(_)) => stones += 1,
            (Color::White, Move::Pass) => {}
            _ => break,
        }
        if handicap >= 2 && stones == handicap {
            return &moves[index + 1..];
        }
    }
    moves
}

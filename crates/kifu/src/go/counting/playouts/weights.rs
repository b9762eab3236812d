//! What each feature adds to a move's score. `refit.rs` rewrites the numbers; one that no move has stays near 0.

use super::features::FEATURES;
use super::playout::Weights;

pub(in crate::go::counting) static WEIGHTS: Weights = [ANY_MOVE, ANSWER];

/// For a move anywhere on the board.
#[rustfmt::skip]
const ANY_MOVE: [i8; FEATURES] = [
    // The motive, in the order of `Motive`.
     -17,   71,    0,    0,    0,    0,    0,    0,
    // The point was at first enclosed by the mover, by the opponent, or by neither.
      40,   -7,  -12,
    // Rows: 0 to 4 own neighbours. Columns: 0 to 4 opposing ones.
     -25,   -8,   12,  -13,   -2,
       0,   -4,    7,   -2,    0,
      11,  -16,   20,    0,    0,
      -5,    3,    0,    0,    0,
      -2,    0,    0,    0,    0,
    // Each of the four corners, as `corner` numbers them.
       2,  -15,   19,   -4,    3,   -5,   -6,   15,    4,    4,   -4,   -8,    3,   -9,   -1,
       1,   -3,   -1,   15,    0,    0,   -9,    0,    0,  -13,    0,    0,   -5,    0,    0,
    // Rows: the weakest own neighbour's liberties, 0 for none. Columns: the stone's liberties. Both stop at 5.
      13,    0,   -6,   -2,  -22,    0,
      -6,   38,  -10,   -2,  -15,  -33,
       0,  -29,  -13,  -18,    6,   22,
       0,    0,   -9,   15,    0,   10,
       0,    0,    0,  -14,   15,    9,
       0,    0,    0,    0,    0,   32,
    // The same for the weakest opposing neighbour.
       0,   19,  -39,   -7,   -2,   17,
      15,   28,   60,   22,   28,   27,
       0,  -17,    1,    5,   16,    0,
       0,   -1,  -32,   -3,   -3,    0,
       0,   -8,  -57,  -15,   -6,   24,
       0,   -5,    9,  -10,   -7,   11,
    // Rows: the weakest opposing neighbour's liberties. Columns: its `size_class`.
      -6,    0,    0,    0,
      34,   44,   60,    4,
      18,    9,   -3,  -23,
     -26,   -1,  -35,   14,
      -3,  -28,    5,  -22,
       0,  -42,  -13,   11,
    // The same for the weakest own neighbour.
     -10,    0,    0,    0,
     -13,  -17,   -1,   49,
     -16,   10,  -28,    9,
      -4,  -17,    0,   21,
      44,    5,    3,  -16,
       0,  -27,   27,   21,
    // Rows: 0, 1, or more own chains beside the point. Columns: opposing ones.
     -20,    6,  -19,
     -14,    7,  -22,
      16,   11,    3,
    // No self-atari; one of 1 to 6 stones; the same beside an outer wall.
       9,
       4,   -9,  -26,  -29,   -4,    8,
       1,    4,  -10,  -89,  -31,  -35,
    // In the mover's eye space, as `place_in_eye` numbers it.
      19,
      -8,    0,    0,    9,    0,    0,
     -41,   -5,    0,   -5,   14,    0,
    -119,   -8,    3,   -8,   -9,    0,
     -48,   10,    5,  -40,   33,   13,
       4,   15,   12,  -26,   19,   13,
    // The same in the opponent's.
     -19,
      27,    0,    0,  -10,    0,    0,
      15,  -23,    0,   20,   -6,    0,
      22,  -60,   -6,   37,   26,  -13,
      31,   23,   -3,    5,   -5,  -12,
      17,    3,  -30,   -6,   -8,  -36,
];

/// For an answer to the last move.
#[rustfmt::skip]
const ANSWER: [i8; FEATURES] = [
    // The motive, in the order of `Motive`.
       0,    0,   30,   15,   14,   59,  -18,  -12,
    // The point was at first enclosed by the mover, by the opponent, or by neither.
      23,  -60,   16,
    // Rows: 0 to 4 own neighbours. Columns: 0 to 4 opposing ones.
       6,    2,   -3,  -32,   -3,
       9,    6,   -1,  -13,    0,
     -28,   -6,   14,    0,    0,
      14,   34,    0,    0,    0,
       2,    0,    0,    0,    0,
    // Each of the four corners, as `corner` numbers them.
      -6,   59,   25,   21,   -2,    9,    0,  -29,    5,   -8,   -4,   -2,   36,   -4,  -10,
       0,   16,  -16,   25,    0,    0,  -25,    0,    0,    0,    0,    0,  -19,    0,    0,
    // Rows: the weakest own neighbour's liberties, 0 for none. Columns: the stone's liberties. Both stop at 5.
      -1,  -10,  -11,    5,    4,    0,
     -19,   10,   -2,   -1,   12,   48,
       0,  -32,   11,  -27,   32,   28,
       0,    0,  -24,   27,  -23,   14,
       0,    0,    0,   -5,   10,   25,
       0,    0,    0,    0,  -32,   20,
    // The same for the weakest opposing neighbour.
       0,  -13,    4,    5,  -10,   20,
     -10,   17,    2,    8,   13,   30,
       0,   -8,  -28,   12,    2,   39,
       0,  -34,    8,  -12,    4,   44,
       0,   25,   -9,    9,    6,    1,
       0,  -22,  -13,    2,  -13,  -14,
    // Rows: the weakest opposing neighbour's liberties. Columns: its `size_class`.
       2,    0,    0,    0,
      39,    6,   27,  -56,
      17,   14,  -14,  -42,
      23,   -5,   -8,   -3,
      18,   11,    5,  -16,
       0,    5,  -16,  -29,
    // The same for the weakest own neighbour.
      -4,    0,    0,    0,
      -5,    8,    9,    4,
      -1,   -9,    1,   -2,
       4,  -27,   -6,   17,
      11,   -5,    6,   11,
       0,   -1,  -13,    7,
    // Rows: 0, 1, or more own chains beside the point. Columns: opposing ones.
       9,   -1,   -8,
      -6,  -10,    2,
      -8,   27,   43,
    // No self-atari; one of 1 to 6 stones; the same beside an outer wall.
      15,
     -48,   10,    9,  -21,   17,  -14,
     -14,  -29,  -15,   -9,  -33,  -35,
    // In the mover's eye space, as `place_in_eye` numbers it.
      -7,
       4,    0,    0,   24,    0,    0,
       2,    0,    0,   11,    0,    0,
       3,    2,    0,    8,   28,   -1,
      -4,    3,    0,  -13,   35,    2,
     -10,   -7,    0,   34,   -5,   16,
    // The same in the opponent's.
     -17,
      -2,    0,    0,    8,    0,    0,
       3,   59,    0,   13,   37,    0,
      -4,   22,   -7,   -3,   37,  -14,
       4,  -14,    3,   -6,    7,  -39,
     -17,  -35,   -8,  -10,    7,  -26,
];

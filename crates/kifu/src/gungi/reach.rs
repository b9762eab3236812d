//! Which squares a piece reaches.

use super::piece::{Piece, PieceKind};
use super::position::Board;
use super::square::{Square, Squares};
use super::tower::Tower;
use crate::record::color::Color;

/// Whose lines to follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    Current,
    /// Up to gungi.js 3.4.8, leaping pieces flew on all their lines, and an archer's wings had one gate.
    Early,
    /// As if no tower were in the way, to explain a refusal.
    Unobstructed,
}

/// How far a piece goes on an ordinary line: not at all, its tier, one more, or any distance.
#[derive(Clone, Copy, PartialEq)]
enum Range {
    No,
    T,
    T1,
    Any,
}

/// Forward, diagonally forward, sideways, diagonally back and back.
const RANGES: [[Range; 5]; 14] = {
    use Range::{Any, No, T, T1};
    [
        [T, T, T, T, T],       // marshal
        [Any, T, Any, T, Any], // general
        [T, Any, T, Any, T],   // lieutenant general
        [T, T, T, No, T],      // major general
        [T, T, No, No, T],     // warrior
        [T1, T, No, No, T],    // lancer
        [T1, No, T, No, T1],   // rider
        [No, T1, No, T1, No],  // spy
        [T, No, T, T, No],     // fortress
        [T, No, No, No, T],    // soldier
        [No, No, T, No, T],    // cannon
        [No, No, No, No, T],   // archer
        [No, No, No, T, No],   // musketeer
        [No, T, No, No, T],    // tactician
    ]
};

/// Ranks ahead, files aside, and the column of `RANGES`.
const DIRECTIONS: [(i8, i8, usize); 8] =
    [(1, 0, 0), (1, 1, 1), (1, -1, 1), (0, 1, 2), (0, -1, 2), (-1, 1, 3), (-1, -1, 3), (-1, 0, 4)];

/// A leap's gates, and the files that each further landing square lies aside. All are relative to the piece.
struct Leap {
    gates: &'static [(i8, i8)],
    first_landing: (i8, i8),
    aside: i8,
}

fn leaps(kind: PieceKind) -> &'static [Leap] {
    const STRAIGHT: Leap = Leap { gates: &[(1, 0)], first_landing: (2, 0), aside: 0 };
    match kind {
        PieceKind::Cannon => &[Leap { gates: &[(1, 0), (2, 0)], first_landing: (3, 0), aside: 0 }],
        PieceKind::Musketeer => &[STRAIGHT],
        PieceKind::Archer => &[
            STRAIGHT,
            Leap { gates: &[(1, 0), (1, 1)], first_landing: (2, 1), aside: 1 },
            Leap { gates: &[(1, 0), (1, -1)], first_landing: (2, -1), aside: -1 },
        ],
        _ => &[],
    }
}

impl Board {
    /// The squares that the top piece of a tower reaches, whoever holds them.
    #[inline]
    pub(super) fn reach(&self, from: Square, lines: Lines) -> Squares {
        let Some(piece) = self.at(from).top() else { return 0 };
        let tier = self.at(from).height();
        let relative = |(ahead, aside): (i8, i8)| from.offset(piece.color.pick(ahead, -ahead), aside);
        let height = |square| if lines == Lines::Unobstructed { 0 } else { self.at(square).height() };
        let mut reached = 0;
        let mut follow = |(ahead, aside): (i8, i8), step: (i8, i8), length: u8, flies: bool| {
            for square in (0..length as i8).map_while(|n| relative((ahead + n * step.0, aside + n * step.1))) {
                if height(square) > tier {
                    break;
                }
                reached |= square.bit();
                if height(square) > 0 && !flies {
                    break;
                }
            }
        };

        let leaps = leaps(piece.kind);
        for (ahead, aside, column) in DIRECTIONS {
            let length = match RANGES[piece.kind.index()][column] {
                Range::No => continue,
                Range::T => tier,
                Range::T1 => tier + 1,
                Range::Any => 8,
            };
            follow((ahead, aside), (ahead, aside), length, lines == Lines::Early && !leaps.is_empty());
        }
        for leap in leaps {
            let mut gates = leap.gates.iter().filter(|(_, aside)| *aside == 0 || lines != Lines::Early);
            if gates.all(|&gate| relative(gate).is_none_or(|square| height(square) <= tier)) {
                follow(leap.first_landing, (1, leap.aside), tier, true);
            }
        }
        reached
    }

    pub(super) fn is_in_check(&self, color: Color) -> bool {
        let Some(marshal) = self.marshal(color) else { return false };
        Square::each(self.tops(color.opponent())).any(|from| {
            let (ranks, files) = (from.rank().abs_diff(marshal.rank()), from.file().abs_diff(marshal.file()));
            // Every line and leap is straight, diagonal, or one file short of diagonal.
            let is_aligned = ranks == 0 || files == 0 || ranks == files || ranks == files + 1;
            is_aligned && self.reach(from, Lines::Current) & marshal.bit() != 0
        })
    }
}

/// The squares that a piece reaches from tiers 1, 2 and 3, as ranks forward and files to the right from its owner's seat.
/// A line of any length is cut after four squares.
pub fn reach_on_empty_board(kind: PieceKind) -> [Vec<(i8, i8)>; 3] {
    const MIDDLE: u8 = 5;
    let slides = RANGES[kind.index()].contains(&Range::Any);
    // The middle is four squares from each edge. A leap may be longer, and has room from White's back rank.
    let ranks: &[u8] = if slides { &[MIDDLE] } else { &[MIDDLE, 9] };
    let mut tower = Tower::default();
    std::array::from_fn(|_| {
        tower = tower.with(Piece { color: Color::White, kind });
        let mut offsets = Vec::new();
        for from in ranks.iter().filter_map(|&rank| Square::new(rank, MIDDLE)) {
            let mut board = Board::new();
            board.set(from, tower);
            let offset = |to: Square| (from.rank() as i8 - to.rank() as i8, from.file() as i8 - to.file() as i8);
            offsets.extend(Square::each(board.reach(from, Lines::Current)).map(offset));
        }
        offsets.sort_unstable();
        offsets.dedup();
        offsets
    })
}

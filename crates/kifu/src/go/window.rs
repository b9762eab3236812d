//! The five by five points around one, as a single word. Most questions about a move are answered within it, without a branch.

use super::point::Point;
use super::point_set::set_bits;
use crate::record::color::Color;

pub(super) const SIDE: usize = 5;
/// How many lines lie on each side of the middle one.
pub(super) const REACH: usize = SIDE / 2;
/// The bits of a row. The spare one keeps a shift from joining two rows.
pub(super) const ROW: u32 = SIDE as u32 + 1;
/// Black's stones are in the lower half of the word, and White's in the upper.
pub(super) const TO_WHITE: u32 = 32;
const LINE: u64 = (1 << SIDE) - 1;
pub(super) const TOP_ROW: u64 = of_either_color(LINE);
const CENTRE: u64 = 1 << (REACH as u32 * ROW + REACH as u32);

/// The five bits of a line of the board that lie around one of them. No board is so wide that the turn brings in others.
#[inline(always)]
const fn near(line: u64, at: u8) -> u64 {
    line.rotate_right((at as u32).wrapping_sub(REACH as u32)) & LINE
}

const fn beside(points: u64) -> u64 {
    points << 1 | points >> 1 | points << ROW | points >> ROW
}

const fn of_either_color(points: u64) -> u64 {
    points | points << TO_WHITE
}

const fn of_color(points: u64, color: Color) -> u64 {
    points << (TO_WHITE * color.index() as u32)
}

/// Which points of a window are on the board.
#[derive(Clone, Copy)]
pub(crate) struct OnBoard(u32);

impl OnBoard {
    pub(super) const NONE: Self = Self(0);

    /// The board has these `lines`: a bit for each column, and for each row.
    #[inline(always)]
    pub(super) const fn new(lines: [u64; 2], centre: Point) -> Self {
        /// Each bit of the index becomes the lowest of a row.
        static BITS_AS_ROWS: [u32; 1 << SIDE] = {
            let (mut table, mut bits) = ([0; 1 << SIDE], 1);
            while bits < table.len() {
                table[bits] = table[bits >> 1] << ROW | bits as u32 & 1;
                bits += 1;
            }
            table
        };
        Self(BITS_AS_ROWS[near(lines[1], centre.row) as usize] * near(lines[0], centre.column) as u32)
    }
}

/// Some of the stones around a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Window(pub(super) u64);

impl Window {
    /// From the black and the white stones of five rows.
    #[inline(always)]
    pub(super) fn new(rows: [[u64; 2]; SIDE], column: u8) -> Self {
        let mut stones = [0; 2];
        for (down, row) in (0..).zip(rows) {
            stones = [0, 1].map(|color| stones[color] | near(row[color], column) << (ROW * down));
        }
        Self(stones[0] | stones[1] << TO_WHITE)
    }

    /// With a stone so far to the right of the centre, and so far below it.
    #[inline(always)]
    pub(crate) const fn with(self, color: Color, right: i8, down: i8) -> Self {
        let place = CENTRE.trailing_zeros() as i8 + ROW as i8 * down + right;
        Self(self.0 | of_color(1 << place, color))
    }

    #[inline(always)]
    pub(super) fn has_centre(self) -> bool {
        self.0 & of_either_color(CENTRE) != 0
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The stones that are in both.
    #[inline(always)]
    pub(crate) fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// A hash, of so many bits, of the nine points in the middle.
    #[inline(always)]
    pub(crate) fn hash_of_middle(self, bits: u32) -> usize {
        const THREE: u64 = CENTRE | CENTRE << 1 | CENTRE >> 1;
        const MIDDLE: u64 = of_either_color(THREE | THREE << ROW | THREE >> ROW);
        ((self.0 & MIDDLE).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
    }

    /// Of the stones at the centre and next to it, those that reach no liberty within three steps.
    ///
    /// Whether a group breathes cannot be predicted, so this has no branch. It clears about nine moves in ten.
    #[inline(always)]
    pub(super) fn without_near_liberty(self, OnBoard(on_board): OnBoard) -> Self {
        // A step up from the top row, or down from the bottom one, lands in the other colour's outer rows.
        const INNER_ROWS: u64 = TOP_ROW << ROW | TOP_ROW << (2 * ROW) | TOP_ROW << (3 * ROW);
        let stones = self.0;
        let empty = of_either_color(on_board.into()) & !(stones | stones.rotate_left(TO_WHITE));
        let breathing = (empty << 1 | empty >> 1) & stones | (empty << ROW | empty >> ROW) & (stones & INNER_ROWS);
        let alive = (breathing | beside(breathing)) & (stones & INNER_ROWS);
        Self(stones & of_either_color(CENTRE | beside(CENTRE)) & !(alive | beside(alive)))
    }

    /// The stones of one colour.
    #[inline(always)]
    pub(super) fn of(self, color: Color) -> Self {
        Self(self.0 & of_color(u32::MAX.into(), color))
    }

    /// Whether this is one stone, next to the centre, which touches no other of its colour among `all`.
    #[inline(always)]
    pub(super) fn is_lone_stone(self, all: Self) -> bool {
        let others = self.0 & self.0.wrapping_sub(1);
        (self.0 != 0) & (others | beside(self.0) & all.0 == 0)
    }

    #[inline(always)]
    pub(super) fn points(self, centre: Point) -> impl Iterator<Item = Point> {
        set_bits(self.0).map(|place| place % TO_WHITE as u8).map(move |place| Point {
            column: centre.column + place % ROW as u8 - REACH as u8,
            row: centre.row + place / ROW as u8 - REACH as u8,
        })
    }
}

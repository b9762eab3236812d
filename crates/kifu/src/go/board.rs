//! Stones on a board, and what a move does to them. Each row is a word with a bit for each column.

use super::point::Point;
use super::point_set::{PointSet, set_bits};
use super::size::Size;
use crate::record::color::Color;

/// Row `r` is at index `r + 1`, so that every row has a neighbour on both sides. With a power of two, an index that is
/// taken modulo it needs no check.
const ROWS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    /// Black's and White's stones.
    rows: [[u64; 2]; ROWS],
}

/// What a move did besides adding a stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) was_occupied: bool,
    pub(crate) captured: u32,
    /// The captured stone, if there was exactly one.
    pub(crate) lone_capture: Option<Point>,
    /// The mover's own stones that a suicide removed.
    pub(crate) lost: u32,
    pub(crate) removed: Removed,
}

/// The rows and the columns in which a move removed stones, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Removed {
    rows: u64,
    columns: u64,
}

impl Removed {
    pub(crate) fn is_empty(self) -> bool {
        self.rows == 0
    }

    /// The removed stones, and perhaps other points.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        set_bits(self.rows).flat_map(move |row| set_bits(self.columns).map(move |column| Point { column, row }))
    }
}

/// The earlier contents of a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SavedRow {
    index: u8,
    stones: [u64; 2],
}

impl Board {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, rows: [[0; 2]; ROWS] }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn stone(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|color| self.row(point.row)[color.index()] >> point.column & 1 == 1)
    }

    pub(crate) fn is_empty(&self) -> bool {
        (0..self.size.rows).all(|row| self.row(row) == [0; 2])
    }

    /// The black and the white stones of a row.
    #[inline(always)]
    pub(crate) fn row(&self, row: u8) -> [u64; 2] {
        self.rows[(usize::from(row) + 1) % ROWS]
    }

    /// The nine points around one, row by row: a bit for each black stone, and nine places higher for each white one.
    #[inline(always)]
    pub(crate) fn around(&self, point: Point) -> u32 {
        let three = |row: u64| (row << 1 >> point.column & 7) as u32;
        (0..3).fold(0, |bits, down| {
            let [black, white] = self.rows[(usize::from(point.row) + down) % ROWS];
            bits | (three(black) | three(white) << 9) << (3 * down)
        })
    }

    /// Overwrites points. Nothing is captured.
    pub(crate) fn set(&mut self, points: &PointSet, stone: Option<Color>) {
        for (row, &bits) in self.rows[1..].iter_mut().zip(points.rows()) {
            *row = Color::BOTH.map(|color| row[color.index()] & !bits | if stone == Some(color) { bits } else { 0 });
        }
    }

    /// Executes a move on the board, whether or not the rules allow it.
    #[inline(always)]
    pub(crate) fn play(&mut self, color: Color, point: Point) -> Played {
        let (own, other) = (color.index(), color.opponent().index());
        let (at, bit) = ((usize::from(point.row) + 1) % ROWS, 1 << point.column);
        let mut played = Played { was_occupied: (self.rows[at][0] | self.rows[at][1]) & bit != 0, ..Played::default() };
        self.rows[at][own] |= bit;
        self.rows[at][other] &= !bit;

        // Which neighbours are hemmed in cannot be predicted, so all are tested at once, without a branch.
        let near = |rows: usize| (at + ROWS - 2 + rows) % ROWS;
        let empty = [0, 1, 2, 3, 4].map(|rows| self.empty(near(rows)));
        let airless = |rows: usize| !(empty[rows] << 1 | empty[rows] >> 1 | empty[rows - 1] | empty[rows + 1]);
        let hemmed = |rows: usize, bits: u64| self.rows[near(rows)][other] & bits & airless(rows);
        let suspects = [hemmed(1, bit), hemmed(2, bit << 1 | bit >> 1), hemmed(3, bit)];
        let is_airless = bit & airless(2);
        if suspects[0] | suspects[1] | suspects[2] | is_airless != 0 {
            self.settle(color, (at, bit), suspects, &mut played);
        }
        played
    }

    /// Removes the groups without a liberty: of the opponent's stones beside a move, in three rows, and then its own.
    #[inline(never)]
    fn settle(&mut self, color: Color, (at, bit): (usize, u64), suspects: [u64; 3], played: &mut Played) {
        let other = color.opponent().index();
        let sides =
            [(at - 1, suspects[0]), (at + 1, suspects[2]), (at, suspects[1] & bit << 1), (at, suspects[1] & bit >> 1)];
        let waiting = sides.iter().rev().fold(0, |waiting, &(_, bit)| waiting << 1 | u64::from(bit != 0));
        for (at, bit) in set_bits(waiting).map(|side| sides[usize::from(side) % 4]) {
            let removed = self.remove_if_dead(other, at, bit & self.rows[at % ROWS][other], &mut played.removed);
            played.captured += removed;
            if removed > 0 {
                let point = Point { column: bit.trailing_zeros() as u8, row: at as u8 - 1 };
                played.lone_capture = (played.captured == 1).then_some(point);
            }
        }
        if !self.breathes(at, bit) {
            played.lost = self.remove_if_dead(color.index(), at, bit, &mut played.removed);
        }
    }

    /// The empty points of a row; none if it is off the board.
    #[inline(always)]
    fn empty(&self, at: usize) -> u64 {
        let is_on_board = at.wrapping_sub(1) < self.size.rows.into();
        let [black, white] = self.rows[at % ROWS];
        !(black | white) & ((1 << self.size.columns) - 1) & u64::from(is_on_board).wrapping_neg()
    }

    /// Whether one of these stones of a row touches an empty point.
    #[inline(always)]
    fn breathes(&self, at: usize, bits: u64) -> bool {
        (bits << 1 | bits >> 1) & self.empty(at) | bits & (self.empty(at - 1) | self.empty(at + 1)) != 0
    }

    /// Removes the group of a stone if it has no liberty, and returns its size.
    #[inline(always)]
    fn remove_if_dead(&mut self, color: usize, at: usize, bit: u64, removed: &mut Removed) -> u32 {
        let stones = |at: usize| self.rows[at % ROWS][color];
        // Nearly always the stone's own row, or the next, shows a liberty.
        let run = spread(bit, stones(at));
        let breathes_beside = |next: usize| self.breathes(next.max(1), spread(run & stones(next), stones(next)));
        if self.breathes(at, run) | breathes_beside(at - 1) | breathes_beside(at + 1) {
            return 0;
        }
        let mut group = [0; ROWS];
        group[at % ROWS] = run;
        let (mut grown_rows, mut rows) = (u64::from(run != 0) << at, 0);
        while grown_rows != 0 {
            let at = grown_rows.trailing_zeros() as usize % ROWS;
            (grown_rows, rows) = (grown_rows & (grown_rows - 1), rows | 1 << at);
            group[at] = spread(group[at], stones(at));
            if self.breathes(at, group[at]) {
                return 0;
            }
            for next in [at - 1, at + 1].map(|next| next % ROWS) {
                let joined = group[at] & stones(next) & !group[next];
                group[next] |= joined;
                grown_rows |= u64::from(joined != 0) << next;
            }
        }
        removed.rows |= rows >> 1;
        let remove = |at: usize| {
            self.rows[at][color] &= !group[at];
            removed.columns |= group[at];
            group[at].count_ones()
        };
        set_bits(rows).map(usize::from).map(remove).sum()
    }

    /// The points that hold `stone` now but did not on the earlier board.
    pub(crate) fn became(&self, stone: Option<Color>, earlier: &Self) -> PointSet {
        let holding = |board: &Self, at: usize| match stone {
            Some(color) => board.rows[at][color.index()],
            None => !(board.rows[at][0] | board.rows[at][1]),
        };
        PointSet::from_rows((1..=self.size.rows.into()).map(|at| holding(self, at) & !holding(earlier, at)))
    }

    /// Becomes equal to `other`, and logs the rows that this overwrites.
    pub(crate) fn follow(&mut self, other: &Self, log: &mut Vec<SavedRow>) {
        for index in 1..=self.size.rows {
            let row = |board: &Self| board.rows[usize::from(index)];
            if row(self) != row(other) {
                log.push(SavedRow { index, stones: row(self) });
                self.restore(SavedRow { index, stones: row(other) });
            }
        }
    }

    pub(crate) fn restore(&mut self, saved: SavedRow) {
        self.rows[usize::from(saved.index)] = saved.stones;
    }
}

/// Widens some stones of a row to the whole runs that they belong to.
#[inline(always)]
fn spread(bits: u64, stones: u64) -> u64 {
    // An addition carries upwards through a run. Downwards it takes steps that double.
    let (mut bits, mut stones) = (bits | (stones.wrapping_add(bits) ^ stones) & stones, stones);
    for step in [1, 2, 4, 8, 16, 32] {
        bits |= bits >> step & stones;
        stones &= stones >> step;
    }
    bits
}

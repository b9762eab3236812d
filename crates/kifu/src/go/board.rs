//! Stones on a board, and what a move does to them. Each row is a word with a bit for each column.

use super::point::Point;
use super::point_set::{PointSet, set_bits};
use super::size::Size;
use crate::record::color::Color;

/// Row `r` is at index `r + 1`, so that every row has a neighbour on both sides. With a power of two, an index that is
/// taken modulo it needs no check.
const ROWS: usize = 64;
/// The middle of a window, which has a byte for each row.
const CENTRE: u64 = 1 << (3 * 8 + 3);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    /// A bit for each column, and for each row.
    lines: [u64; 2],
    /// Black's and White's stones.
    rows: [[u64; 2]; ROWS],
}

/// Each bit of the index becomes the lowest of a byte.
static BITS_AS_BYTES: [u64; 128] = {
    let (mut table, mut bits) = ([0; 128], 1);
    while bits < 128 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

/// A stone that may capture or be captured.
#[derive(Clone, Copy)]
pub(crate) struct Unsettled {
    was_occupied: bool,
    suspects: u64,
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
    /// For a move whose captures are not known.
    pub(crate) fn anywhere_on(board: &Board) -> Self {
        Self { rows: board.lines[1], columns: board.lines[0] }
    }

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
        Self { size, lines: [size.columns, size.rows].map(|count| (1 << count) - 1), rows: [[0; 2]; ROWS] }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn stone(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|color| self.row(point.row)[color.index()] >> point.column & 1 == 1)
    }

    /// Row by row.
    pub(crate) fn stones(&self) -> impl Iterator<Item = (Color, Point)> {
        (0..self.size.rows).flat_map(move |row| {
            let [black, white] = self.row(row);
            let color = move |column: u8| if black >> column & 1 == 1 { Color::Black } else { Color::White };
            set_bits(black | white).map(move |column| (color(column), Point { column, row }))
        })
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

    /// Puts a stone on a point, whatever is there. `None` if the point was empty and nothing else can happen.
    #[inline(always)]
    pub(crate) fn place(&mut self, color: Color, point: Point) -> Option<Unsettled> {
        let (at, bit) = ((usize::from(point.row) + 1) % ROWS, 1 << point.column);
        let ([black, white], as_black) = (self.rows[at], bit * color.pick(1, 0));
        self.rows[at] = [black & !bit | as_black, white & !bit | (bit ^ as_black)];
        let (occupied, suspects) = ((black | white) & bit, self.without_near_liberty(point));
        (occupied | suspects != 0).then_some(Unsettled { was_occupied: occupied != 0, suspects })
    }

    /// Of a point and its neighbours, the stones that reach no liberty within a few steps, as bits of a window of 7 by 7.
    ///
    /// Whether a group breathes cannot be predicted, so this has no branch, and does the same for both colours at once so
    /// that the compiler makes vector instructions of it. It clears about nine moves in ten.
    #[inline(always)]
    fn without_near_liberty(&self, point: Point) -> u64 {
        let near = |line: u64, at: u8| line << 3 >> at & 0x7f;
        let mut stones = [0; 2];
        for down in 0..7 {
            let row = self.rows[(usize::from(point.row) + ROWS - 2 + down) % ROWS];
            stones = [0, 1].map(|color| stones[color] | near(row[color], point.column) << (8 * down));
        }
        let on_board = BITS_AS_BYTES[near(self.lines[1], point.row) as usize] * near(self.lines[0], point.column);

        let beside = |points: u64| points << 1 | points >> 1 | points << 8 | points >> 8;
        let mut alive = [beside(on_board & !(stones[0] | stones[1])); 2];
        for _ in 0..2 {
            alive = [0, 1].map(|color| alive[color] | beside(alive[color] & stones[color]));
        }
        (stones[0] & !alive[0] | stones[1] & !alive[1]) & (CENTRE | beside(CENTRE))
    }

    /// Removes the groups without a liberty: of the opponent's stones among the suspects, and then the mover's own.
    pub(crate) fn settle(
        &mut self,
        color: Color,
        point: Point,
        Unsettled { was_occupied, suspects }: Unsettled,
    ) -> Played {
        let mut played = Played { was_occupied, ..Played::default() };
        for place in set_bits(suspects & !CENTRE) {
            let stone = Point { column: point.column + place % 8 - 3, row: point.row + place / 8 - 3 };
            let removed = self.remove_if_dead(color.opponent(), stone, &mut played.removed);
            played.captured += removed;
            if removed > 0 {
                played.lone_capture = (played.captured == 1).then_some(stone);
            }
        }
        if suspects & CENTRE != 0 && played.captured == 0 {
            played.lost = self.remove_if_dead(color, point, &mut played.removed);
        }
        played
    }

    /// The empty points of a row; none if it is off the board.
    #[inline(always)]
    fn empty(&self, at: usize) -> u64 {
        let is_on_board = at.wrapping_sub(1) < self.size.rows.into();
        let [black, white] = self.rows[at % ROWS];
        !(black | white) & self.lines[0] & u64::from(is_on_board).wrapping_neg()
    }

    /// Whether one of these stones of a row touches an empty point.
    #[inline(always)]
    fn breathes(&self, at: usize, bits: u64) -> bool {
        (bits << 1 | bits >> 1) & self.empty(at) | bits & (self.empty(at - 1) | self.empty(at + 1)) != 0
    }

    /// Removes the group of a stone if it has no liberty, and returns its size.
    #[inline(always)]
    fn remove_if_dead(&mut self, color: Color, point: Point, removed: &mut Removed) -> u32 {
        let (color, at) = (color.index(), (usize::from(point.row) + 1) % ROWS);
        let stones = |at: usize| self.rows[at % ROWS][color];
        let mut group = [0; ROWS];
        group[at] = stones(at) & 1 << point.column;
        let (mut grown_rows, mut rows) = (u64::from(group[at] != 0) << at, 0);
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

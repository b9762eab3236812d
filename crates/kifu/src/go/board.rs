//! Stones on a board, and what a move does to them. Each row is a word with a bit for each column.

use super::point::Point;
use super::point_set::{PointSet, set_bits};
use super::size::Size;
use super::window::{self, OnBoard, Window};
use crate::record::color::Color;

/// Row `r` is at index `r + 1`, so that every row has a neighbour on both sides. With a power of two, an index that is
/// taken modulo it needs no check.
const ROWS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    /// A bit for each column, and for each row.
    lines: [u64; 2],
    /// Black's and White's stones.
    rows: [[u64; 2]; ROWS],
}

/// A stone that is being put down.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub(crate) window: Window,
    was_occupied: bool,
    suspects: Window,
}

impl Placed {
    /// At a point with these [`surroundings`](Board::surroundings).
    #[inline(always)]
    pub(crate) fn new(color: Color, (before, on_board): (Window, OnBoard)) -> Self {
        let window = before.with(color, 0, 0);
        Self { window, was_occupied: before.has_centre(), suspects: window.without_near_liberty(on_board) }
    }

    /// Whether the point was empty, and nothing can capture or be captured.
    #[inline(always)]
    pub(crate) fn is_settled(self) -> bool {
        !self.was_occupied & self.suspects.is_empty()
    }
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

    pub(crate) fn is_one_stone(self) -> bool {
        self.rows.is_power_of_two() && self.columns.is_power_of_two()
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = u8> {
        set_bits(self.rows)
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

    pub(crate) fn stone_count(&self) -> usize {
        (0..self.size.rows).map(|row| self.row(row)).map(|[black, white]| (black | white).count_ones() as usize).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        (0..self.size.rows).all(|row| self.row(row) == [0; 2])
    }

    /// The black and the white stones of a row.
    #[inline(always)]
    pub(crate) fn row(&self, row: u8) -> [u64; 2] {
        self.rows[(usize::from(row) + 1) % ROWS]
    }

    #[inline(always)]
    pub(crate) fn window(&self, centre: Point) -> Window {
        let top = usize::from(centre.row) + 1 + ROWS - window::REACH;
        Window::new(std::array::from_fn(|down| self.rows[(top + down) % ROWS]), centre.column)
    }

    #[inline(always)]
    pub(crate) fn surroundings(&self, centre: Point) -> (Window, OnBoard) {
        (self.window(centre), OnBoard::new(self.lines, centre))
    }

    /// Overwrites points. Nothing is captured.
    pub(crate) fn set(&mut self, points: &PointSet, stone: Option<Color>) {
        for (row, &bits) in self.rows[1..].iter_mut().zip(points.rows()) {
            *row = Color::BOTH.map(|color| row[color.index()] & !bits | if stone == Some(color) { bits } else { 0 });
        }
    }

    /// Unless the stone is [settled](Placed::is_settled), [`settle`](Self::settle) must follow.
    #[inline(always)]
    pub(crate) fn put(&mut self, color: Color, point: Point) {
        self.rows[(usize::from(point.row) + 1) % ROWS][color.index()] |= 1 << point.column;
    }

    /// Removes the groups without a liberty: of the opponent's stones among the suspects, and then the mover's own.
    #[inline(always)]
    pub(crate) fn settle(&mut self, color: Color, point: Point, placed: Placed) -> Played {
        let threatened = placed.suspects.of(color.opponent());
        // Four captures in five are of one stone.
        if !placed.was_occupied
            && threatened.is_lone_stone(placed.window)
            && let Some(stone) = threatened.points(point).next()
        {
            self.take(color.opponent(), stone);
            let removed = Removed { rows: 1 << stone.row, columns: 1 << stone.column };
            return Played { captured: 1, lone_capture: Some(stone), removed, ..Played::default() };
        }
        self.settle_groups(color, point, placed.was_occupied, placed.suspects)
    }

    #[inline(never)]
    fn settle_groups(&mut self, color: Color, point: Point, was_occupied: bool, mut suspects: Window) -> Played {
        if was_occupied {
            self.take(color.opponent(), point);
            suspects = self.window(point).without_near_liberty(OnBoard::new(self.lines, point));
        }
        let mut played = Played { was_occupied, ..Played::default() };
        for stone in suspects.of(color.opponent()).points(point) {
            let removed = self.remove_if_dead(color.opponent(), stone, &mut played.removed);
            played.captured += removed;
            if removed > 0 {
                played.lone_capture = (played.captured == 1).then_some(stone);
            }
        }
        if suspects.has_centre() && played.captured == 0 {
            played.lost = self.remove_if_dead(color, point, &mut played.removed);
        }
        played
    }

    #[inline(always)]
    fn take(&mut self, color: Color, point: Point) {
        self.rows[(usize::from(point.row) + 1) % ROWS][color.index()] &= !(1 << point.column);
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
        let mut count = 0;
        for at in set_bits(rows).map(usize::from) {
            self.rows[at][color] &= !group[at];
            removed.columns |= group[at];
            count += group[at].count_ones();
        }
        count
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

//! Stones on a board, and what a move does to them. Each row is a word with a bit for each column.

use super::point::{MAX_SIDE, Point};
use super::point_set::PointSet;
use super::size::Size;
use crate::record::color::Color;

/// Row `r` is at index `r + 1`, so that every row has a neighbour on both sides.
type Rows = [u64; MAX_SIDE as usize + 2];
const NO_ROWS: Rows = [0; MAX_SIDE as usize + 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    stones: [Rows; 2],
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
}

/// The earlier contents of a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SavedRow {
    index: u8,
    stones: [u64; 2],
}

impl Board {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, stones: [NO_ROWS; 2] }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn stone(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|color| self.stones[color.index()][index(point)] >> point.column & 1 == 1)
    }

    /// Overwrites points. Nothing is captured.
    pub(crate) fn set(&mut self, points: &PointSet, stone: Option<Color>) {
        for color in Color::BOTH {
            for (row, &bits) in self.stones[color.index()][1..].iter_mut().zip(points.rows()) {
                *row = if stone == Some(color) { *row | bits } else { *row & !bits };
            }
        }
    }

    /// Executes a move on the board, whether or not the rules allow it.
    pub(crate) fn play(&mut self, color: Color, point: Point) -> Played {
        let (own, other) = (color.index(), color.opponent().index());
        let (at, bit) = (index(point), 1 << point.column);
        let was_occupied = (self.stones[own][at] | self.stones[other][at]) & bit != 0;
        self.stones[own][at] |= bit;
        self.stones[other][at] &= !bit;

        let mut played = Played { was_occupied, ..Played::default() };
        for (at, bit) in [(at - 1, bit), (at + 1, bit), (at, bit << 1), (at, bit >> 1)] {
            if self.stones[other][at] & bit != 0 && !self.breathes(at, bit) {
                let removed = self.remove_if_dead(other, at, bit);
                played.captured += removed;
                if removed > 0 {
                    let point = Point { column: bit.trailing_zeros() as u8, row: at as u8 - 1 };
                    played.lone_capture = (played.captured == 1).then_some(point);
                }
            }
        }
        if !self.breathes(at, bit) {
            played.lost = self.remove_if_dead(own, at, bit);
        }
        played
    }

    /// Whether one of these stones of a row touches an empty point.
    #[inline]
    fn breathes(&self, at: usize, bits: u64) -> bool {
        let empty = |at: usize| !(self.stones[0][at] | self.stones[1][at]);
        let beside = (bits << 1 | bits >> 1) & empty(at) & ((1 << self.size.columns) - 1);
        let above = if at > 1 { bits & empty(at - 1) } else { 0 };
        let below = if at < self.size.rows.into() { bits & empty(at + 1) } else { 0 };
        beside | above | below != 0
    }

    /// Removes the group of a stone if it has no liberty, and returns its size.
    fn remove_if_dead(&mut self, color: usize, at: usize, bit: u64) -> u32 {
        let stones = &self.stones[color];
        let mut group = NO_ROWS;
        group[at] = bit;
        let mut grown_rows = 1_u64 << at;
        while grown_rows != 0 {
            let at = grown_rows.trailing_zeros() as usize;
            grown_rows &= grown_rows - 1;
            group[at] = spread(group[at], stones[at]);
            if self.breathes(at, group[at]) {
                return 0;
            }
            for next in [at - 1, at + 1] {
                let joined = group[at] & stones[next] & !group[next];
                group[next] |= joined;
                grown_rows |= u64::from(joined != 0) << next;
            }
        }
        self.stones[color].iter_mut().zip(&group).for_each(|(row, dead)| *row &= !dead);
        group.iter().filter(|&&row| row != 0).map(|row| row.count_ones()).sum()
    }

    /// The points that hold `stone` now but did not on the earlier board.
    pub(crate) fn became(&self, stone: Option<Color>, earlier: &Self) -> PointSet {
        let holding = |board: &Self, at: usize| match stone {
            Some(color) => board.stones[color.index()][at],
            None => !(board.stones[0][at] | board.stones[1][at]),
        };
        PointSet::from_rows((1..=self.size.rows.into()).map(|at| holding(self, at) & !holding(earlier, at)))
    }

    /// Becomes equal to `other`, and logs the rows that this overwrites.
    pub(crate) fn follow(&mut self, other: &Self, log: &mut Vec<SavedRow>) {
        for index in 1..=self.size.rows {
            let row = |board: &Self| board.stones.each_ref().map(|rows| rows[usize::from(index)]);
            if row(self) != row(other) {
                log.push(SavedRow { index, stones: row(self) });
                self.restore(SavedRow { index, stones: row(other) });
            }
        }
    }

    pub(crate) fn restore(&mut self, saved: SavedRow) {
        self.stones.iter_mut().zip(saved.stones).for_each(|(rows, bits)| rows[usize::from(saved.index)] = bits);
    }
}

fn index(point: Point) -> usize {
    usize::from(point.row) + 1
}

/// Widens some stones of a row to the whole runs that they belong to.
fn spread(mut bits: u64, stones: u64) -> u64 {
    loop {
        let wider = (bits | bits << 1 | bits >> 1) & stones;
        if wider == bits {
            return bits;
        }
        bits = wider;
    }
}

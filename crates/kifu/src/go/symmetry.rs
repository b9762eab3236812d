use crate::go::point::{Move, Point};
use crate::go::size::Size;

/// One of the eight ways to turn or mirror a rectangle. Its bits swap left and right, then top and bottom, then the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

/// For a board as it is, and for one with left and right swapped: those that then turn it clockwise by 0 to 3 quarters.
const BY_TURNS: [[u8; 4]; 2] = [[0, 6, 3, 5], [1, 7, 2, 4]];

/// A column and a row, or a width and a height.
pub(crate) type Pair = (u8, u8);

impl Symmetry {
    /// The one that changes nothing comes first.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Swaps left and right if it is mirrored, and then turns clockwise by so many quarters.
    pub fn new(is_mirrored: bool, turns: u8) -> Self {
        Self(BY_TURNS[usize::from(is_mirrored)][usize::from(turns % 4)])
    }

    /// As for [`new`](Self::new).
    pub fn is_mirrored(self) -> bool {
        BY_TURNS[1].contains(&self.0)
    }

    /// As for [`new`](Self::new).
    pub fn turns(self) -> u8 {
        (0..4).find(|&turns| Self::new(self.is_mirrored(), turns) == self).unwrap_or(0)
    }

    /// Its place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// This one first, and then another.
    #[must_use]
    pub fn then(self, other: Self) -> Self {
        let other = if self.0 & 4 != 0 { other.with_mirrors_swapped() } else { other };
        Self(self.0 ^ other.0)
    }

    /// The one that undoes it.
    #[must_use]
    pub fn inverse(self) -> Self {
        if self.0 & 4 != 0 { self.with_mirrors_swapped() } else { self }
    }

    fn with_mirrors_swapped(self) -> Self {
        Self(self.0 & 4 | (self.0 & 1) << 1 | (self.0 & 2) >> 1)
    }

    /// What becomes of a board of this size.
    pub fn of_size(self, size: Size) -> Size {
        let (columns, rows) = self.size((size.columns, size.rows));
        Size { columns, rows }
    }

    /// Where a point of a board of this size goes.
    #[inline]
    pub(crate) fn of_point(self, point: Point, size: Size) -> Point {
        let (column, row) = self.apply((point.column, point.row), (size.columns, size.rows));
        Point { column, row }
    }

    /// Where a move on a board of this size goes.
    #[inline]
    pub fn of_move(self, mv: Move, size: Size) -> Move {
        match mv {
            Move::Play(point) => Move::Play(self.of_point(point, size)),
            Move::Pass => Move::Pass,
        }
    }

    pub(crate) fn size(self, size: Pair) -> Pair {
        self.transposed(size)
    }

    /// Where a cell of a rectangle of this size goes.
    #[inline]
    pub(crate) fn apply(self, cell: Pair, size: Pair) -> Pair {
        self.transposed(self.mirrored(cell, size))
    }

    /// Where a cell came from, in a rectangle that had this size.
    pub(crate) fn undo(self, cell: Pair, size: Pair) -> Pair {
        self.mirrored(self.transposed(cell), size)
    }

    /// Where things that belong to the two ends of each axis go.
    pub(crate) fn sides<T>(self, [mut across, mut down]: [[T; 2]; 2]) -> [[T; 2]; 2] {
        for (bit, ends) in [(1, &mut across), (2, &mut down)] {
            if self.0 & bit != 0 {
                ends.reverse();
            }
        }
        self.transposed((across, down)).into()
    }

    #[inline]
    fn mirrored(self, (x, y): Pair, (width, height): Pair) -> Pair {
        (if self.0 & 1 != 0 { width - 1 - x } else { x }, if self.0 & 2 != 0 { height - 1 - y } else { y })
    }

    #[inline]
    fn transposed<T>(self, (first, second): (T, T)) -> (T, T) {
        if self.0 & 4 != 0 { (second, first) } else { (first, second) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_joining_and_undoing_agree_on_every_point() {
        let (cell, size) = ((1, 0), (5, 3));
        assert_eq!(Symmetry::new(false, 1).apply(cell, size), (2, 1));
        assert_eq!(Symmetry::new(true, 0).apply(cell, size), (3, 0));
        for first in Symmetry::ALL {
            assert_eq!(first.then(Symmetry::new(false, 1)), Symmetry::new(first.is_mirrored(), first.turns() + 1));
            assert_eq!(first.then(first.inverse()), Symmetry::default());
            for second in Symmetry::ALL {
                let in_turn = second.apply(first.apply(cell, size), first.size(size));
                assert_eq!(first.then(second).apply(cell, size), in_turn);
            }
        }
    }
}

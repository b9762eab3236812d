/// One of the eight ways to turn or mirror a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry(u8);

/// A column and a row, or a width and a height.
pub(super) type Pair = (u8, u8);

impl Symmetry {
    /// The one that changes nothing comes first.
    pub(super) const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub(super) fn size(self, size: Pair) -> Pair {
        self.transposed(size)
    }

    /// Where a cell of a rectangle of this size goes.
    #[inline]
    pub(super) fn apply(self, cell: Pair, size: Pair) -> Pair {
        self.transposed(self.mirrored(cell, size))
    }

    /// Where a cell came from, in a rectangle that had this size.
    pub(super) fn undo(self, cell: Pair, size: Pair) -> Pair {
        self.mirrored(self.transposed(cell), size)
    }

    /// Where things that belong to the two ends of each axis go.
    pub(super) fn sides<T>(self, [mut across, mut down]: [[T; 2]; 2]) -> [[T; 2]; 2] {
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

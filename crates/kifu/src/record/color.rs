use std::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Color {
    /// Black, who moves first in Go.
    Black,
    /// White, who moves first in Gungi.
    White,
}

impl Color {
    pub(crate) const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other player.
    pub const fn opponent(self) -> Self {
        self.pick(Self::White, Self::Black)
    }

    pub(crate) const fn pick<T: Copy>(self, black: T, white: T) -> T {
        match self {
            Self::Black => black,
            Self::White => white,
        }
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

/// `Black` or `White`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("Black", "White"))
    }
}

use std::fmt;

/// A square of the board. Rank 1 is Black's back rank, and file 1 is on White's right.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u8);

/// A bit for each square, in the order of a FEN.
pub(super) type Squares = u128;

impl Square {
    /// The square, if the rank and the file are 1 to 9.
    pub fn new(rank: u8, file: u8) -> Option<Self> {
        ((1..=9).contains(&rank) && (1..=9).contains(&file)).then(|| Self((rank - 1) * 9 + 9 - file))
    }

    /// The rank, from 1.
    pub fn rank(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The file, from 1.
    pub fn file(self) -> u8 {
        9 - self.0 % 9
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn bit(self) -> Squares {
        1 << self.0
    }

    pub(super) fn offset(self, ranks: i8, files: i8) -> Option<Self> {
        Self::new(self.rank().wrapping_add_signed(ranks), self.file().wrapping_add_signed(files))
    }

    pub(super) fn each(mut squares: Squares) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let square = (squares != 0).then(|| Self(squares.trailing_zeros() as u8))?;
            squares &= squares - 1;
            Some(square)
        })
    }
}

/// All the squares from one rank to another.
pub(super) fn ranks(first: u8, last: u8) -> Squares {
    (1 << (9 * last)) - (1 << (9 * (first - 1)))
}

/// Rank and file, such as `7-5`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.rank(), self.file())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

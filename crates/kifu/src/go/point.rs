use std::fmt;

/// The most lines that a board may have on a side.
pub(crate) const MAX_SIDE: u8 = 52;

/// An intersection, counted from 0 at the top left corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub(crate) column: u8,
    pub(crate) row: u8,
}

impl Point {
    /// The point, if a board of the largest size (52 a side) has it.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < MAX_SIDE && row < MAX_SIDE).then_some(Self { column, row })
    }

    /// Reads SGF's two letters, such as `pd`.
    pub fn from_sgf(letters: &str) -> Option<Self> {
        let line = |letter: u8| match letter {
            b'a'..=b'z' => Some(letter - b'a'),
            b'A'..=b'Z' => Some(letter - b'A' + 26),
            _ => None,
        };
        let &[column, row] = letters.as_bytes() else { return None };
        Some(Self { column: line(column)?, row: line(row)? })
    }

    /// The column, from the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// The row, from the top.
    pub fn row(self) -> u8 {
        self.row
    }
}

/// SGF's two letters.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |line: u8| char::from(if line < 26 { b'a' + line } else { b'A' + line - 26 });
        write!(f, "{}{}", letter(self.column), letter(self.row))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a player does in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a stone on the board.
    Play(Point),
    /// Passes.
    Pass,
}

/// SGF's two letters, or `pass`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

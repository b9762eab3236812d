//! What is too much for one file, and the failures that another choice would avoid.

use std::fmt;

/// Of one game. Nobody would print a whole dictionary of joseki.
pub const MOST_FIGURES: usize = 2000;
/// Of a booklet or a worksheet.
pub const MOST_GAMES: usize = 1000;
/// Of all the records of a booklet or a worksheet.
pub const MOST_RECORD_BYTES: usize = 64_000_000;

/// Its words name no remedy, since the app and the command line each have their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrawError {
    /// Over [`MOST_FIGURES`].
    TooManyFigures,
    /// For one booklet or worksheet.
    TooManyGames,
    /// The width and height of a PNG.
    TooManyPixels(f64, f64),
    /// The first move of a text diagram has a number that the format lacks.
    BadFirstNumber,
    /// PDF cannot hold one of the fonts.
    FontNotEmbeddable,
}

impl fmt::Display for DrawError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyFigures => write!(f, "the booklet would have over {MOST_FIGURES} figures"),
            Self::TooManyGames => write!(f, "there are over {MOST_GAMES} games or problems"),
            Self::TooManyPixels(width, height) => write!(f, "{width} by {height} pixels are too many"),
            Self::BadFirstNumber => f.write_str("a text diagram cannot start at that number"),
            Self::FontNotEmbeddable => f.write_str("a font cannot be embedded in a PDF"),
        }
    }
}

impl std::error::Error for DrawError {}

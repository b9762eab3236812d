use std::fmt;

use super::color::Color;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum GameResult {
    /// The winner, and how the game was won.
    Win(Color, Victory),
    /// Neither side won.
    Draw,
    /// There is no result, or play was suspended.
    Void,
    /// The record says that the result is not known.
    Unknown,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Victory {
    /// By this many points.
    Points(f64),
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited.
    Forfeit,
    /// The record does not say.
    Unstated,
}

impl GameResult {
    /// Who won, if anyone did.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Win(color, _) => Some(color),
            _ => None,
        }
    }
}

/// SGF's short form: `B+2.5`, `W+R`, `B+T`, `W+F`, `B+`, `0`, `Void` or `?`.
impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("0"),
            Self::Void => f.write_str("Void"),
            Self::Unknown => f.write_str("?"),
            Self::Win(color, victory) => {
                f.write_str(color.pick("B+", "W+"))?;
                match victory {
                    Victory::Points(points) => write!(f, "{points}"),
                    Victory::Resignation => f.write_str("R"),
                    Victory::Time => f.write_str("T"),
                    Victory::Forfeit => f.write_str("F"),
                    Victory::Unstated => Ok(()),
                }
            }
        }
    }
}

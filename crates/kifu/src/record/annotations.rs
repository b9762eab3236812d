//! The one vocabulary of annotations, of which SGF and PGN are two spellings.

use std::fmt;
use std::str::FromStr;

use super::color::Color;
use crate::error::Error;

/// How strongly an annotation is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Emphasis {
    /// Plainly: "good".
    Normal,
    /// Emphasised: "very good".
    Strong,
}

impl Emphasis {
    /// The emphasis of this [level](Self::level).
    pub fn from_level(level: u8) -> Option<Self> {
        [Self::Normal, Self::Strong].into_iter().find(|emphasis| emphasis.level() == level)
    }

    /// 1 or 2, as SGF writes it.
    pub const fn level(self) -> u8 {
        self as u8 + 1
    }
}

/// The annotator's opinion of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionValuation {
    /// One side is better (`GB`, `GW`).
    GoodFor(Color, Emphasis),
    /// Neither is better (`DM`). Emphasis marks a main line of an opening.
    Even(Emphasis),
    /// The annotator cannot tell (`UC`).
    Unclear(Emphasis),
}

impl PositionValuation {
    /// A stable name: `good_for_black`, `good_for_white`, `even` or `unclear`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::GoodFor(color, _) => color.pick("good_for_black", "good_for_white"),
            Self::Even(_) => "even",
            Self::Unclear(_) => "unclear",
        }
    }

    /// How strongly it is meant.
    pub fn emphasis(self) -> Emphasis {
        match self {
            Self::GoodFor(_, emphasis) | Self::Even(emphasis) | Self::Unclear(emphasis) => emphasis,
        }
    }
}

/// In words, such as `Very good for Black`.
impl fmt::Display for PositionValuation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::GoodFor(color, Emphasis::Normal) => color.pick("Good for Black", "Good for White"),
            Self::GoodFor(color, Emphasis::Strong) => color.pick("Very good for Black", "Very good for White"),
            Self::Even(Emphasis::Normal) => "Even",
            Self::Even(Emphasis::Strong) => "Even, main line",
            Self::Unclear(Emphasis::Normal) => "Unclear",
            Self::Unclear(Emphasis::Strong) => "Very unclear",
        })
    }
}

/// The annotator's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveValuation {
    /// `BM`, `?` or `??`.
    Bad(Emphasis),
    /// `DO` or `?!`.
    Doubtful,
    /// `IT` or `!?`.
    Interesting,
    /// `TE`, `!` or `!!`.
    Good(Emphasis),
}

impl MoveValuation {
    /// A stable name: `bad`, `doubtful`, `interesting` or `good`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Bad(_) => "bad",
            Self::Doubtful => "doubtful",
            Self::Interesting => "interesting",
            Self::Good(_) => "good",
        }
    }

    /// How strongly it is meant. Doubtful and interesting moves are never emphasised.
    pub fn emphasis(self) -> Emphasis {
        match self {
            Self::Bad(emphasis) | Self::Good(emphasis) => emphasis,
            Self::Doubtful | Self::Interesting => Emphasis::Normal,
        }
    }

    /// The sign that books print after the move: `??`, `?`, `?!`, `!?`, `!` or `!!`.
    pub fn glyph(self) -> &'static str {
        match self {
            Self::Bad(Emphasis::Strong) => "??",
            Self::Bad(Emphasis::Normal) => "?",
            Self::Doubtful => "?!",
            Self::Interesting => "!?",
            Self::Good(Emphasis::Normal) => "!",
            Self::Good(Emphasis::Strong) => "!!",
        }
    }
}

/// In words, such as `Very bad move`.
impl fmt::Display for MoveValuation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Bad(Emphasis::Strong) => "Very bad move",
            Self::Bad(Emphasis::Normal) => "Bad move",
            Self::Doubtful => "Doubtful move",
            Self::Interesting => "Interesting move",
            Self::Good(Emphasis::Normal) => "Good move",
            Self::Good(Emphasis::Strong) => "Very good move",
        })
    }
}

/// Reads a [kind](Self::kind), with `:2` after it for emphasis.
impl FromStr for PositionValuation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let all = |level| {
            [
                Self::GoodFor(Color::Black, level),
                Self::GoodFor(Color::White, level),
                Self::Even(level),
                Self::Unclear(level),
            ]
        };
        let found =
            kind_and_level(text).and_then(|(kind, level)| all(level).into_iter().find(|known| known.kind() == kind));
        found.ok_or_else(|| Error::new("give good_for_black, good_for_white, even or unclear, with :2 for emphasis"))
    }
}

/// Reads a [kind](Self::kind), with `:2` after `bad` or `good` for emphasis.
impl FromStr for MoveValuation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = kind_and_level(text).and_then(|(kind, level)| {
            let all = [Self::Bad(level), Self::Doubtful, Self::Interesting, Self::Good(level)];
            all.into_iter().find(|known| (known.kind(), known.emphasis()) == (kind, level))
        });
        found.ok_or_else(|| Error::new("give bad:2, bad, doubtful, interesting, good or good:2"))
    }
}

fn kind_and_level(text: &str) -> Option<(&str, Emphasis)> {
    let (kind, level) = text.split_once(':').unwrap_or((text, "1"));
    Some((kind, Emphasis::from_level(level.parse().ok()?)?))
}

/// Everything that an annotator wrote about one node, apart from marks on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    pub(crate) name: String,
    pub(crate) comment: String,
    pub(crate) position_valuation: Option<PositionValuation>,
    pub(crate) move_valuation: Option<MoveValuation>,
    pub(crate) value: Option<f64>,
    pub(crate) hotspot: Option<Emphasis>,
}

impl Annotations {
    /// The node's title, on one line.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The comment, with `\n` for each line break.
    pub fn comment(&self) -> Option<&str> {
        Some(self.comment.as_str()).filter(|comment| !comment.is_empty())
    }

    /// The opinion of the position.
    pub fn position_valuation(&self) -> Option<PositionValuation> {
        self.position_valuation
    }

    /// The opinion of the node's move.
    pub fn move_valuation(&self) -> Option<MoveValuation> {
        self.move_valuation
    }

    /// The estimated score, positive when Black leads, in either game.
    pub fn value(&self) -> Option<f64> {
        self.value
    }

    /// Whether something notable happens here, such as the deciding move.
    pub fn hotspot(&self) -> Option<Emphasis> {
        self.hotspot
    }
}

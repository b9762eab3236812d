//! The criteria that need no replay: game information and annotations.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use kifu::{Annotations, Color, Game, GameInfo, InfoKey, MoveValuation, PositionValuation};

use super::spans::{Day, Span};
use super::words::{self, Words};
use crate::labels;

#[derive(Args)]
#[command(next_help_heading = "By game information")]
pub struct InfoFilter {
    /// Part of either player's name; give it twice for both
    #[arg(long, value_name = "TEXT")]
    player: Vec<Words>,
    /// Part of Black's name
    #[arg(long, value_name = "TEXT")]
    black: Option<Words>,
    /// Part of White's name
    #[arg(long, value_name = "TEXT")]
    white: Option<Words>,
    /// Which side won
    #[arg(long, value_parser = ["black", "white", "draw"])]
    winner: Option<String>,
    /// Part of the winner's name
    #[arg(long, value_name = "TEXT")]
    won_by: Option<Words>,
    /// YYYY, YYYY-MM or YYYY-MM-DD, or a range such as 2011..2012-06
    #[arg(long, value_name = "RANGE")]
    date: Option<Span<Day>>,
    /// Part of the event's or the game's name
    #[arg(long, value_name = "TEXT")]
    event: Option<Words>,
    /// Either player's rank, such as 9d, 3p or 12k
    #[arg(long, value_parser = |text: &str| anyhow::Ok(words::rank(text)))]
    rank: Option<String>,
    /// The board, such as 19 or 9x13
    #[arg(long, value_parser = board_size)]
    size: Option<(u8, u8)>,
    /// The komi, such as 6.5 or ..0.5
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    komi: Option<Span<f64>>,
    /// The handicap, such as 0 or 2..
    #[arg(long, value_name = "RANGE")]
    handicap: Option<Span<f64>>,
    /// The number of moves on the main line, such as 100..200
    #[arg(long, value_name = "RANGE")]
    length: Option<Span<f64>>,
}

fn board_size(text: &str) -> Result<(u8, u8)> {
    let (columns, rows) = text.split_once(['x', 'X', '×', ':']).unwrap_or((text, text));
    columns.parse().ok().zip(rows.parse().ok()).context("give a size such as 19 or 9x13")
}

impl InfoFilter {
    pub fn admits(&self, game: &Game) -> bool {
        const BOTH: [Color; 2] = [Color::Black, Color::White];
        let info = std::cell::LazyCell::new(|| game.info());
        let plays = |words: &Words, color| words.are_in(info.text(InfoKey::Player(color)));
        let has_rank =
            |rank: &String, color| info.text(InfoKey::Rank(color)).is_some_and(|its| words::rank(its) == *rank);
        let result = || GameInfo::result(&info);
        self.size.is_none_or(|size| game.size() == size)
            && self.length.is_none_or(|span| span.contains(game.move_count() as f64))
            && self.player.iter().all(|words| BOTH.into_iter().any(|color| plays(words, color)))
            && self.black.as_ref().is_none_or(|words| plays(words, Color::Black))
            && self.white.as_ref().is_none_or(|words| plays(words, Color::White))
            && self.winner.as_ref().is_none_or(|side| result().and_then(labels::winner) == Some(side))
            && self.won_by.as_ref().is_none_or(|words| {
                result().and_then(|result| result.winner()).is_some_and(|color| plays(words, color))
            })
            && self.date.is_none_or(|span| info.dates().iter().any(|&date| span.holds(date)))
            && self
                .event
                .as_ref()
                .is_none_or(|words| [InfoKey::Event, InfoKey::Name].into_iter().any(|key| words.are_in(info.text(key))))
            && self.rank.as_ref().is_none_or(|rank| BOTH.into_iter().any(|color| has_rank(rank, color)))
            && self.komi.is_none_or(|span| info.komi().is_some_and(|komi| span.contains(komi)))
            && self.handicap.is_none_or(|span| span.contains(info.handicap().into()))
    }
}

/// A kind of annotation.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Kind {
    /// A hotspot
    Hotspot,
    /// A comment
    Comment,
    /// A name
    Name,
    /// A valuation of the position
    Position,
    /// A valuation of the move
    Move,
    /// A doubtful, bad or very bad move
    Mistake,
    /// An estimated score
    Value,
}

impl Kind {
    pub fn is_in(self, annotations: &Annotations) -> bool {
        match self {
            Self::Hotspot => annotations.hotspot().is_some(),
            Self::Comment => annotations.comment().is_some(),
            Self::Name => annotations.name().is_some(),
            Self::Position => annotations.position_valuation().is_some(),
            Self::Move => annotations.move_valuation().is_some(),
            Self::Mistake => {
                matches!(annotations.move_valuation(), Some(MoveValuation::Bad(_) | MoveValuation::Doubtful))
            }
            Self::Value => annotations.value().is_some(),
        }
    }
}

/// A valuation's kind, and its emphasis if that is to count.
#[derive(Clone)]
struct Valuation(&'static str, Option<u8>);

fn valuation(text: &str) -> Result<Valuation> {
    let of_move = text.parse().map(|it: MoveValuation| (it.kind(), it.emphasis()));
    let (kind, emphasis) = (of_move
        .or_else(|_| text.parse().map(|it: PositionValuation| (it.kind(), it.emphasis())))
        .ok())
    .context(
        "give bad, doubtful, interesting, good, good_for_black, good_for_white, even or unclear, perhaps with :1 or :2",
    )?;
    Ok(Valuation(kind, text.contains(':').then_some(emphasis.level())))
}

#[derive(Args)]
#[command(next_help_heading = "By annotation, in any variation")]
pub struct AnnotationFilter {
    /// A node with any of these
    #[arg(long, value_name = "KIND,...", value_delimiter = ',')]
    has: Vec<Kind>,
    /// A node with any of these valuations of its move or position, such as bad:2 or unclear
    #[arg(long, value_name = "KIND[:N],...", value_delimiter = ',', value_parser = valuation)]
    valuation: Vec<Valuation>,
    /// A node with this in its name or comment
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    text: Option<Words>,
}

impl AnnotationFilter {
    pub fn is_on(&self) -> bool {
        !self.has.is_empty() || !self.valuation.is_empty() || self.text.is_some()
    }

    pub fn admits(&self, said: &Annotations) -> bool {
        let held = [
            said.move_valuation().map(|it| (it.kind(), it.emphasis())),
            said.position_valuation().map(|it| (it.kind(), it.emphasis())),
        ];
        let is_held = |Valuation(kind, level): &Valuation| {
            held.iter()
                .flatten()
                .any(|(its, emphasis)| its == kind && level.is_none_or(|level| level == emphasis.level()))
        };
        (self.has.is_empty() || self.has.iter().any(|kind| kind.is_in(said)))
            && (self.valuation.is_empty() || self.valuation.iter().any(is_held))
            && self.text.as_ref().is_none_or(|words| words.are_in(said.name()) || words.are_in(said.comment()))
    }
}

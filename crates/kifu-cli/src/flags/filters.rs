//! The flags that choose games by their information and annotations.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum, ValueHint};
use kifu_workbench::json::Winner;
use kifu_workbench::query::{
    Aliases, AnnotationFilter, AnnotationKind, BoardSize, Day, InfoFilter, NameQuery, Range, RankQuery, TextQuery,
    ValuationQuery,
};

#[derive(Args, Clone)]
#[command(next_help_heading = "By game information")]
pub struct InfoFlags {
    /// Part of either player's name; give it twice for both
    #[arg(long, value_name = "TEXT")]
    player: Vec<String>,
    /// Part of Black's name
    #[arg(long, value_name = "TEXT")]
    black: Option<String>,
    /// Part of White's name
    #[arg(long, value_name = "TEXT")]
    white: Option<String>,
    /// Which side won
    #[arg(long)]
    winner: Option<WinnerFlag>,
    /// Part of the winner's name
    #[arg(long, value_name = "TEXT")]
    won_by: Option<String>,
    /// YYYY, YYYY-MM or YYYY-MM-DD, or a range such as 2011..2012-06
    #[arg(long, value_name = "RANGE")]
    date: Option<Range<Day>>,
    /// Part of the event's or the game's name
    #[arg(long, value_name = "TEXT")]
    event: Option<TextQuery>,
    /// Either player's rank, such as 9d, 3p or 12k, or a range such as 5k..1d
    #[arg(long)]
    rank: Option<RankQuery>,
    /// The board, such as 19 or 9x13
    #[arg(long)]
    pub size: Option<BoardSize>,
    /// The komi, such as 6.5 or ..0.5
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    komi: Option<Range<f64>>,
    /// The handicap, such as 0 or 2..
    #[arg(long, value_name = "RANGE")]
    handicap: Option<Range<f64>>,
    /// The number of moves on the main line, such as 100..200
    #[arg(long, value_name = "RANGE")]
    length: Option<Range<f64>>,
    #[command(flatten)]
    aliases: AliasFlag,
}

impl InfoFlags {
    pub fn filter(self) -> Result<InfoFilter> {
        let Self { player, black, white, winner, won_by, date, event, rank, size, komi, handicap, length, aliases } =
            self;
        let aliases = aliases.read()?;
        let named = |name: String| NameQuery::new(&name, &aliases);
        Ok(InfoFilter {
            players: player.into_iter().map(named).collect(),
            black: black.map(named),
            white: white.map(named),
            winner: winner.map(Winner::from),
            won_by: won_by.map(named),
            lost_by: None,
            date,
            event,
            rank,
            size,
            komi,
            handicap,
            length,
        })
    }
}

#[derive(Args, Clone)]
pub struct AliasFlag {
    /// A text file with a line for each player, of names and handles between commas
    #[arg(long, value_name = "FILE", env = "KIFU_ALIASES", value_hint = ValueHint::FilePath)]
    aliases: Option<std::ffi::OsString>,
}

impl AliasFlag {
    /// An empty variable counts as none.
    pub fn read(&self) -> Result<Aliases> {
        let Some(path) = self.aliases.as_ref().filter(|path| !path.is_empty()).map(PathBuf::from) else {
            return Ok(Aliases::default());
        };
        let bytes = std::fs::read(&path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Aliases::read(&kifu::guess_text(&bytes)))
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum WinnerFlag {
    Black,
    White,
    Draw,
}

impl From<WinnerFlag> for Winner {
    fn from(flag: WinnerFlag) -> Self {
        match flag {
            WinnerFlag::Black => Self::Black,
            WinnerFlag::White => Self::White,
            WinnerFlag::Draw => Self::Draw,
        }
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "By annotation, in any variation")]
pub struct AnnotationFlags {
    /// A node with any of these
    #[arg(long, value_name = "KIND,...", value_delimiter = ',')]
    has: Vec<KindFlag>,
    /// A node with any of these valuations of its move or position, such as bad:2 or unclear
    #[arg(long, value_name = "KIND[:N],...", value_delimiter = ',')]
    valuation: Vec<ValuationQuery>,
    /// A node with this in its name or comment
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    text: Option<TextQuery>,
}

impl From<AnnotationFlags> for AnnotationFilter {
    fn from(flags: AnnotationFlags) -> Self {
        let kinds = flags.has.into_iter().map(AnnotationKind::from).collect();
        Self { kinds, valuations: flags.valuation, text: flags.text }
    }
}

/// A kind of annotation.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum KindFlag {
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

impl From<KindFlag> for AnnotationKind {
    fn from(flag: KindFlag) -> Self {
        match flag {
            KindFlag::Hotspot => Self::Hotspot,
            KindFlag::Comment => Self::Comment,
            KindFlag::Name => Self::Name,
            KindFlag::Position => Self::Position,
            KindFlag::Move => Self::Move,
            KindFlag::Mistake => Self::Mistake,
            KindFlag::Value => Self::Value,
        }
    }
}

//! Game information: who played, where, when, and how it ended.

use super::color::Color;
use super::date::Date;
use super::result::GameResult;

/// An item of game information.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InfoKey {
    /// A player's name (`PB`, `PW`).
    Player(Color),
    /// A player's rank (`BR`, `WR`).
    Rank(Color),
    /// A player's team (`BT`, `WT`).
    Team(Color),
    /// The game's own name (`GN`).
    Name,
    /// The event (`EV`).
    Event,
    /// The round (`RO`).
    Round,
    /// Where it was played (`PC`).
    Place,
    /// When it was played (`DT`).
    Date,
    /// How it ended (`RE`).
    Result,
    /// The rule set (`RU`).
    Rules,
    /// The komi (`KM`).
    Komi,
    /// The number of handicap stones (`HA`).
    Handicap,
    /// The time limit (`TM`).
    TimeLimit,
    /// The overtime method (`OT`).
    Overtime,
    /// The opening played (`ON`).
    Opening,
    /// Who wrote the annotations (`AN`).
    Annotator,
    /// The book or journal that the record comes from (`SO`).
    Source,
    /// Who or what entered the record (`US`).
    EnteredBy,
    /// The copyright notice (`CP`).
    Copyright,
    /// Background or a summary (`GC`); the one item that may have several lines.
    Comment,
}

/// The information about one game.
///
/// A value that is absent, ambiguous or not understood is `None`; [`text`](Self::text) still has it as written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameInfo {
    texts: Vec<(InfoKey, String)>,
    pub(crate) dates: Vec<Date>,
    pub(crate) result: Option<GameResult>,
    pub(crate) komi: Option<f64>,
    pub(crate) handicap: u32,
    pub(crate) time_limit: Option<f64>,
    pub(crate) tags: Vec<(String, String)>,
}

impl GameInfo {
    /// An item as the record words it, without escapes. An empty item counts as absent.
    pub fn text(&self, key: InfoKey) -> Option<&str> {
        self.texts.iter().find(|(held, _)| *held == key).map(|(_, text)| text.as_str())
    }

    /// The days of play, in the record's order.
    pub fn dates(&self) -> &[Date] {
        &self.dates
    }

    /// How the game ended.
    pub fn result(&self) -> Option<GameResult> {
        self.result
    }

    /// The komi in points.
    pub fn komi(&self) -> Option<f64> {
        self.komi
    }

    /// The handicap, or 0.
    pub fn handicap(&self) -> u32 {
        self.handicap
    }

    /// Each player's main time in seconds.
    pub fn time_limit(&self) -> Option<f64> {
        self.time_limit
    }

    /// The names and values of the PGN tags that are no [`InfoKey`], such as `Mode`, in the record's order.
    pub fn other_tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// Stores the text of an item that has none yet, and says whether it did.
    pub(crate) fn offer(&mut self, key: InfoKey, text: &str) -> bool {
        let wanted = !text.is_empty() && self.text(key).is_none();
        if wanted {
            self.texts.push((key, text.to_owned()));
        }
        wanted
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }
}

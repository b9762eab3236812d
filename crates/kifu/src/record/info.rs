//! Game information: who played, where, when, and how it ended.

use super::color::Color;
use super::date::Date;
use super::result::GameResult;
use crate::text::Span;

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

impl InfoKey {
    const COUNT: usize = 23;

    #[inline]
    fn index(self) -> usize {
        match self {
            Self::Player(color) => color.index(),
            Self::Rank(color) => 2 + color.index(),
            Self::Team(color) => 4 + color.index(),
            Self::Name => 6,
            Self::Event => 7,
            Self::Round => 8,
            Self::Place => 9,
            Self::Date => 10,
            Self::Result => 11,
            Self::Rules => 12,
            Self::Komi => 13,
            Self::Handicap => 14,
            Self::TimeLimit => 15,
            Self::Overtime => 16,
            Self::Opening => 17,
            Self::Annotator => 18,
            Self::Source => 19,
            Self::EnteredBy => 20,
            Self::Copyright => 21,
            Self::Comment => 22,
        }
    }
}

/// The information about one game.
///
/// A value that is absent, ambiguous or not understood is `None`; [`text`](Self::text) still has it as written.
#[derive(Clone, Debug, Default)]
pub struct GameInfo {
    /// A text, and where in it each item starts and ends.
    texts: String,
    places: [(u32, u32); InfoKey::COUNT],
    pub(crate) dates: Vec<Date>,
    pub(crate) result: Option<GameResult>,
    pub(crate) komi: Option<f64>,
    pub(crate) handicap: u32,
    pub(crate) time_limit: Option<f64>,
    pub(crate) tags: Vec<(String, String)>,
}

impl GameInfo {
    /// An item as the record words it, without escapes. An empty item counts as absent.
    #[inline]
    pub fn text(&self, key: InfoKey) -> Option<&str> {
        let (start, end) = self.places[key.index()];
        (start < end).then(|| &self.texts[start as usize..end as usize])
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

    /// Information whose items are all to be parts of this text.
    pub(crate) fn quoting(text: &str) -> Self {
        Self { texts: text.to_owned(), ..Self::default() }
    }

    /// Like `offer`, for a part of the text that is being quoted.
    #[inline(always)]
    pub(crate) fn offer_quoted(&mut self, key: InfoKey, text: Span) -> bool {
        let place = &mut self.places[key.index()];
        let wanted = text.start < text.end && place.0 == place.1;
        if wanted {
            *place = (text.start, text.end);
        }
        wanted
    }

    /// Stores the text of an item that has none yet, and says whether it did.
    #[inline]
    pub(crate) fn offer(&mut self, key: InfoKey, text: &str) -> bool {
        let wanted = !text.is_empty() && self.text(key).is_none();
        if wanted {
            let start = self.texts.len() as u32;
            self.texts.push_str(text);
            self.places[key.index()] = (start, self.texts.len() as u32);
        }
        wanted
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.places.iter().all(|(start, end)| start == end)
    }

    fn items(&self) -> [&str; InfoKey::COUNT] {
        self.places.map(|(start, end)| &self.texts[start as usize..end as usize])
    }
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        let values = |it: &Self| (it.result, it.komi, it.handicap, it.time_limit);
        (self.items(), &self.dates, &self.tags, values(self))
            == (other.items(), &other.dates, &other.tags, values(other))
    }
}

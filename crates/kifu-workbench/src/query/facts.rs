//! The game information that games are chosen by.

use kifu::Color::{Black, White};
use kifu::{Date, GameInfo, GameResult, InfoKey};

/// What a filter reads, from a game or from its row in a list.
pub trait Facts {
    fn text(&self, key: InfoKey) -> Option<&str>;
    fn dates(&self) -> &[Date];
    fn result(&self) -> Option<GameResult>;

    fn year(&self) -> Option<u16> {
        self.dates().first().map(|date| date.year())
    }
}

impl Facts for GameInfo {
    fn text(&self, key: InfoKey) -> Option<&str> {
        self.text(key)
    }

    fn dates(&self) -> &[Date] {
        self.dates()
    }

    fn result(&self) -> Option<GameResult> {
        self.result()
    }
}

const KEPT: [InfoKey; 6] = [
    InfoKey::Player(Black),
    InfoKey::Player(White),
    InfoKey::Rank(Black),
    InfoKey::Rank(White),
    InfoKey::Name,
    InfoKey::Event,
];

/// A copy that is small enough to keep for each of a million games.
pub struct KeptFacts {
    texts: Box<str>,
    /// Where in those each of [`KEPT`] ends.
    ends: [u32; KEPT.len()],
    dates: Box<[Date]>,
    result: Option<GameResult>,
}

impl KeptFacts {
    pub fn of(info: &GameInfo) -> Self {
        let items = KEPT.map(|key| info.text(key).unwrap_or_default());
        let mut end = 0;
        let ends = items.map(|text| {
            end += text.len() as u32;
            end
        });
        Self { texts: items.concat().into(), ends, dates: info.dates().into(), result: info.result() }
    }
}

impl Facts for KeptFacts {
    fn text(&self, key: InfoKey) -> Option<&str> {
        let index = KEPT.iter().position(|&kept| kept == key)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        Some(&self.texts[start as usize..self.ends[index] as usize]).filter(|text| !text.is_empty())
    }

    fn dates(&self) -> &[Date] {
        &self.dates
    }

    fn result(&self) -> Option<GameResult> {
        self.result
    }
}

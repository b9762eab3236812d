//! The filter of the app's table, which its explorer follows.

use anyhow::{Context, Result};
use kifu::{Color, GameResult, InfoKey};
use kifu_messages::message;
use serde::Deserialize;

use super::facts::Facts;
use super::filters::InfoFilter;
use super::names::{Aliases, NameQuery};
use super::shown::{date_notation, ranks_said, results_with};
use super::text::{Rank, TextQuery};
use crate::json::{Side, Winner};

/// A game must meet each criterion that is given.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GameFilter {
    /// Words that its row shows.
    pub text: Option<String>,
    /// As `kifu find --player` takes it.
    pub player: Option<String>,
    /// That player's.
    pub color: Option<Side>,
    /// As `--date`, `--rank` and `--event` take them.
    pub date: Option<String>,
    pub rank: Option<String>,
    pub event: Option<String>,
    pub result: Option<WantedResult>,
    /// The folder or the archive that its file is in.
    pub folder: Option<String>,
}

/// `won` and `lost` are said of the filter's player.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum WantedResult {
    Black,
    White,
    Draw,
    Won,
    Lost,
}

/// The same, ready to be tried on many games.
pub struct TableFilter {
    pub asked: GameFilter,
    words: Vec<Word>,
    info: InfoFilter,
}

impl TableFilter {
    pub fn new(asked: GameFilter, aliases: &Aliases) -> Result<Self> {
        let player = asked.player.as_deref().map(|name| NameQuery::new(name, aliases));
        let player_if = |is_meant: bool| player.clone().filter(|_| is_meant);
        let info = InfoFilter {
            players: player.iter().cloned().collect(),
            black: player_if(asked.color.map(Color::from) == Some(Color::Black)),
            white: player_if(asked.color.map(Color::from) == Some(Color::White)),
            winner: match asked.result {
                Some(WantedResult::Black) => Some(Winner::Black),
                Some(WantedResult::White) => Some(Winner::White),
                Some(WantedResult::Draw) => Some(Winner::Draw),
                _ => None,
            },
            won_by: player_if(asked.result == Some(WantedResult::Won)),
            lost_by: player_if(asked.result == Some(WantedResult::Lost)),
            date: asked
                .date
                .as_deref()
                .map(|text| text.parse().ok().context(message!("refusal.filter-date")))
                .transpose()?,
            rank: asked
                .rank
                .as_deref()
                .map(|text| text.parse().ok().context(message!("refusal.filter-rank")))
                .transpose()?,
            event: asked.event.as_deref().map(TextQuery::from),
            ..InfoFilter::default()
        };
        let words = asked.text.iter().flat_map(|text| text.split_whitespace()).map(Word::new).collect();
        Ok(Self { asked, words, info })
    }

    pub fn admits(&self, facts: &impl Facts, file: &str) -> bool {
        let is_within = |folder: &str| {
            let rest = file.strip_prefix(folder.trim_end_matches('/'));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '\\']))
        };
        self.asked.folder.as_deref().is_none_or(is_within)
            && self.info.admits_facts(|| facts)
            && self.words.iter().all(|word| is_shown(word, facts, file))
    }
}

/// One word of the search box, and what it may mean in a row that is not in English.
struct Word {
    text: TextQuery,
    date: TextQuery,
    results: Vec<GameResult>,
    ranks: Vec<Rank>,
}

impl Word {
    fn new(word: &str) -> Self {
        if word.is_ascii() {
            return Self { text: word.into(), date: word.into(), results: Vec::new(), ranks: Vec::new() };
        }
        Self {
            text: word.into(),
            date: date_notation(word).as_str().into(),
            results: results_with(word),
            ranks: ranks_said(|words| words.contains(word)),
        }
    }

    fn means_rank(&self, written: Option<&str>) -> bool {
        !self.ranks.is_empty() && written.is_some_and(|written| self.ranks.contains(&written.into()))
    }
}

/// A row shows the file's own name, and not its folders.
fn is_shown(word: &Word, facts: &impl Facts, file: &str) -> bool {
    let of_player = |color| [InfoKey::Player(color), InfoKey::Rank(color)].map(|key| facts.text(key));
    let title = facts.text(InfoKey::Name).or_else(|| facts.text(InfoKey::Event));
    let texts = [of_player(Color::Black), of_player(Color::White), [title, file.rsplit(['/', '\\']).next()]];
    texts.into_iter().flatten().any(|text| word.text.is_in(text))
        || [Color::Black, Color::White].into_iter().any(|color| word.means_rank(facts.text(InfoKey::Rank(color))))
        || facts.dates().first().is_some_and(|date| word.date.is_in(Some(&date.to_string())))
        || facts
            .result()
            .is_some_and(|result| word.results.contains(&result) || word.text.is_in(Some(&result.to_string())))
}

#[cfg(test)]
mod tests {
    use kifu::Document;

    use super::*;

    #[test]
    fn the_search_box_takes_what_a_translated_row_shows() {
        let info = Document::from_bytes("(;BR[9p]WR[12k]DT[2016-03-09]RE[W+R])").games()[0].info();
        let admits = |text: &str| {
            let asked = GameFilter { text: Some(text.to_owned()), ..GameFilter::default() };
            TableFilter::new(asked, &Aliases::default()).unwrap().admits(&info, "game.sgf")
        };
        for shown in ["九段", "프로 9단", "12级", "2016年3月9日", "白中押し"] {
            assert!(admits(shown), "{shown}");
        }
        for other in ["八段", "9段", "2016年4月", "黒中押し"] {
            assert!(!admits(other), "{other}");
        }
    }
}

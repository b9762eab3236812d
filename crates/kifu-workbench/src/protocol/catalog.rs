//! The list of games.

use std::sync::Arc;

use kifu::{Game, InfoKey};
use kifu_messages::Catalogue;
use kifu_messages::info::with_rank;
use serde::Serialize;

use super::problems::key;
use crate::json::Both;
use crate::query::{Facts, KeptFacts};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalog {
    pub games: Vec<CatalogEntry>,
    /// No more games follow these.
    pub is_complete: bool,
    /// The first of the files that could not be read, and why.
    pub problems: Vec<String>,
    /// Changes when games that were listed have changed, and must be asked for again.
    pub version: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CatalogEntry {
    /// The id of its file.
    #[serde(rename = "place")]
    file_id: usize,
    pub(super) file: String,
    number: usize,
    title: Option<String>,
    players: Both<Option<String>>,
    date: Option<String>,
    result: Option<String>,
    moves: usize,
    /// For each problem, the node at which it starts and its key.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<(usize, String)>>", optional))]
    problems: Vec<(usize, String)>,
}

impl CatalogEntry {
    pub fn new(file_id: usize, file: &str, game: &Game) -> Self {
        Row::new(file_id, file.into(), game).entry()
    }
}

/// Which games of the catalog a filter admits.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Admitted {
    /// A `1` or a `0` for each game that has been listed.
    pub games: String,
    /// That of the catalog.
    pub version: u64,
}

/// What is kept of a game in a list.
pub struct Row {
    pub file_id: usize,
    pub file: Arc<str>,
    pub number: usize,
    pub facts: KeptFacts,
    moves: usize,
    problems: Box<[(usize, String)]>,
}

impl Row {
    pub fn new(file_id: usize, file: Arc<str>, game: &Game) -> Self {
        Self {
            file_id,
            file,
            number: game.number(),
            facts: KeptFacts::of(&game.info()),
            moves: game.move_count(),
            problems: game.problems().iter().map(|problem| (problem.start().number(), key(problem))).collect(),
        }
    }

    pub fn entry(&self) -> CatalogEntry {
        let facts = &self.facts;
        let written = |key| facts.text(key).map(str::trim).filter(|text| !text.is_empty());
        let player = |color| {
            with_rank(facts.text(InfoKey::Player(color)), facts.text(InfoKey::Rank(color)), color, Catalogue::english())
        };
        CatalogEntry {
            file_id: self.file_id,
            file: (*self.file).to_owned(),
            number: self.number,
            title: written(InfoKey::Name).or_else(|| written(InfoKey::Event)).map(str::to_owned),
            players: Both::of(player),
            date: facts.dates().first().map(ToString::to_string),
            result: facts.result().map(|result| result.to_string()),
            moves: self.moves,
            problems: self.problems.to_vec(),
        }
    }
}

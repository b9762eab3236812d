//! The list of games.

use kifu::Game;
use kifu_messages::Catalogue;
use kifu_messages::info::{player, title};
use serde::Serialize;
use serde_json::value::RawValue;

use super::problems::key;
use crate::json::Both;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalog {
    #[cfg_attr(test, ts(as = "Vec<CatalogEntry>"))]
    pub games: Vec<Box<RawValue>>,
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
        let info = game.info();
        Self {
            file_id,
            file: file.to_owned(),
            number: game.number(),
            title: title(&info).map(str::to_owned),
            players: Both::of(|color| player(&info, color, Catalogue::english())),
            date: info.dates().first().map(ToString::to_string),
            result: info.result().map(|result| result.to_string()),
            moves: game.move_count(),
            problems: game.problems().iter().map(|problem| (problem.start().number(), key(problem))).collect(),
        }
    }

    pub fn of_file(self, file_id: usize, file: &str) -> Self {
        Self { file_id, file: file.to_owned(), ..self }
    }
}

//! The module of `<kifu-board>`: a record as the app's panels need it. All that leaves it is JSON.

use anyhow::Context;
use kifu::Document;
use kifu::internal::lines;
use kifu_draw::{Excerpt, Region};
use kifu_wasm::{Result, numbered_game, numbered_node};
use kifu_workbench::protocol::{CatalogEntry, CountData};
use kifu_workbench::store::{ReadSettings, ensure_has_game};
use kifu_workbench::{export, trial};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

fn main() {}

/// What the attributes of a board ask for.
#[derive(Deserialize)]
struct Wanted {
    node: Option<usize>,
    r#move: Option<i64>,
    crop: Option<String>,
    figure: Option<String>,
}

/// One file. Its games are asked for by their numbers.
#[wasm_bindgen]
pub struct Record {
    name: String,
    document: Document,
}

impl Record {
    fn game(&self, number: usize) -> Result<&kifu::Game> {
        numbered_game(&self.name, &self.document, number)
    }
}

#[wasm_bindgen]
impl Record {
    /// The name is only shown. Without an encoding, that is told from the content. A file that has no game is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Vec<u8>, encoding: Option<String>) -> Result<Self> {
        let document = ReadSettings::new(encoding.as_deref(), None)?.read(bytes);
        ensure_has_game(&name, &document)?;
        Ok(Self { name, document })
    }

    /// That of the first game that can be replayed.
    #[wasm_bindgen(js_name = firstNumber)]
    pub fn first_number(&self) -> usize {
        self.document.games().first().map_or(1, kifu::Game::number)
    }

    /// The app's `CatalogEntry` of each game.
    pub fn entries(&self) -> Result<String> {
        let entries = self.document.games().iter().map(|game| CatalogEntry::new(0, &self.name, game));
        Ok(serde_json::to_string(&entries.collect::<Vec<_>>())?)
    }

    /// The app's `GameData`.
    #[wasm_bindgen(js_name = gameData)]
    pub fn game_data(&self, game: usize) -> Result<String> {
        Ok(String::from_utf8(export::game_data(0, (&self.name, &self.document), self.game(game)?)?)?)
    }

    /// An `Excerpt`, for the attributes of a board.
    pub fn excerpt(&self, number: usize, wanted: &str) -> Result<String> {
        let Wanted { node, r#move, crop, figure } = serde_json::from_str(wanted)?;
        let game = self.game(number)?;
        let of_move = |wanted| {
            let found = lines::main_scenes(game).find(|scene| scene.move_number() == wanted);
            found.map(|scene| scene.node_number()).with_context(|| format!("the main line has no move {wanted}"))
        };
        let node = node.map(Ok).or(r#move.map(of_move)).transpose()?.unwrap_or(0);
        let region = crop.as_deref().map_or(Region::Usual, Region::from);
        Ok(serde_json::to_string(&Excerpt::new(game, numbered_node(game, node)?, region, figure.as_deref())?)?)
    }

    /// The app's `CountData`, for a `CountQuery`.
    pub fn count(&self, number: usize, node: usize, query: &str) -> Result<String> {
        let game = self.game(number)?;
        Ok(serde_json::to_string(&CountData::new(game, numbered_node(game, node)?, &serde_json::from_str(query)?)?)?)
    }

    /// The app's `Trial`.
    pub fn trial(&self, game: usize, node: usize, moves: &str) -> Result<String> {
        Ok(serde_json::to_string(&trial::of_gungi(numbered_node(self.game(game)?, node)?, Some(moves))?)?)
    }
}

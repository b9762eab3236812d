//! The module of the npm package's `parse`. What is no bytes leaves it as JSON.

use kifu::{Editor, Game, Node};
use kifu_wasm::{Result, numbered_game, numbered_node};
use kifu_workbench::json::{self, Finding, GungiMoves, Listed, Shown};
use kifu_workbench::protocol::EditRequest;
use kifu_workbench::store::{ReadSettings, ensure_has_game};
use wasm_bindgen::prelude::*;

fn main() {}

/// One file. Its games are asked for by their numbers.
#[wasm_bindgen]
pub struct Record {
    name: String,
    editor: Editor,
}

impl Record {
    fn game(&self, number: usize) -> Result<&Game> {
        numbered_game(&self.name, self.editor.document(), number)
    }

    fn node(&self, game: usize, number: usize) -> Result<Node<'_>> {
        numbered_node(self.game(game)?, number)
    }
}

#[wasm_bindgen]
impl Record {
    /// The name is only shown. Without an encoding, that is told from the content.
    #[wasm_bindgen(constructor)]
    pub fn new(name: String, bytes: Vec<u8>, encoding: Option<String>) -> Result<Self> {
        let document = ReadSettings::new(encoding.as_deref(), None)?.read(bytes);
        Ok(Self { name, editor: Editor::new(document) })
    }

    /// Refuses a file that has no game, and says why.
    #[wasm_bindgen(js_name = ensureGame)]
    pub fn ensure_game(&self) -> Result<()> {
        Ok(ensure_has_game(&self.name, self.editor.document())?)
    }

    /// Those of the games that can be replayed.
    pub fn numbers(&self) -> Vec<usize> {
        self.editor.document().games().iter().map(Game::number).collect()
    }

    /// As it was read, with the edits.
    pub fn bytes(&self) -> Vec<u8> {
        self.editor.document().as_bytes().to_vec()
    }

    /// The encoding to read those bytes with, unless it is told from them.
    pub fn encoding(&self) -> Option<String> {
        kifu::internal::chosen_encoding(self.editor.document()).map(str::to_owned)
    }

    /// All of it if that is UTF-8, and else its games, each in the encoding that it was read in.
    pub fn text(&self) -> String {
        let document = self.editor.document();
        let games = || document.games().iter().map(kifu::internal::game_text).collect::<Vec<_>>().join("\n");
        let is_utf8 = document.games().iter().all(|game| game.encoding() == "UTF-8");
        str::from_utf8(document.as_bytes()).ok().filter(|_| is_utf8).map_or_else(games, str::to_owned)
    }

    /// The lines of `check --json`.
    pub fn findings(&self) -> Result<String> {
        let findings = self.editor.document().check().map(|finding| Finding::new(&self.name, &finding));
        Ok(serde_json::to_string(&findings.collect::<Vec<_>>())?)
    }

    /// The line of `info --json`.
    pub fn info(&self, game: usize) -> Result<String> {
        let mut line = Vec::new();
        json::info::write_line(&mut line, &json::info::opening(&self.name), self.game(game)?);
        Ok(String::from_utf8(line)?)
    }

    /// For each node, its parent's number and its line of `list --json`.
    pub fn nodes(&self, game: usize) -> Result<String> {
        let game = self.game(game)?;
        let mut rows = Vec::new();
        for (node, scene) in game.nodes().zip(game.scenes()) {
            rows.push(serde_json::to_string(&(node.parent().map(Node::number), Listed::new(&scene)))?);
        }
        Ok(format!("[{}]", rows.join(",")))
    }

    /// The answer of `show --json`.
    pub fn show(&self, game: usize, node: usize) -> Result<String> {
        Ok(serde_json::to_string(&Shown::new(&self.node(game, node)?.scene()))?)
    }

    /// The answer of `gungi moves --json`, or `null` in Go.
    pub fn moves(&self, game: usize, node: usize) -> Result<String> {
        let scene = self.node(game, node)?.scene();
        Ok(serde_json::to_string(&scene.gungi().map(|gungi| GungiMoves::new(gungi.position())))?)
    }

    /// Takes an `EditRequest`.
    pub fn edit(&mut self, game: usize, node: usize, edit: &str) -> Result<()> {
        let edit = serde_json::from_str::<EditRequest>(edit)?.into_edit(self.node(game, node)?)?;
        self.editor.apply(game, node, [edit])?;
        Ok(())
    }
}

//! The app and some records as one HTML file.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::data::{Catalog, CatalogEntry, GameData};
use super::{assets, guard};
use crate::files::Opened;

/// Each block of data has the route that the server would answer with it as its id.
pub fn page(files: &[&Opened]) -> Result<String> {
    let (mut blocks, mut entries) = (String::new(), Vec::new());
    for file in files {
        let (first, original) = (entries.len(), BASE64_STANDARD.encode(file.document.as_bytes()));
        blocks += &format!("<script type=\"text/plain\" data-first-game=\"{first}\">{original}</script>\n");
        for game in file.document.games() {
            blocks += &block(&format!("games/{}", entries.len()), &GameData::new(file, game))?;
            entries.push(CatalogEntry::new(file, game));
        }
    }
    blocks += &block("games", &Catalog { games: entries })?;
    Ok(assets::self_contained_page(&guard::secret()?, &blocks))
}

fn block(id: &str, data: &impl Serialize) -> Result<String> {
    // Without a `<`, no text of a record can end the element or start a comment in it.
    let json = serde_json::to_string(data)?.replace('<', r"\u003c");
    Ok(format!("<script type=\"application/json\" id=\"{id}\">{json}</script>\n"))
}

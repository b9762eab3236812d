//! A position as a picture, and a game as the reader.

use anyhow::{Context, Result, ensure};
use kifu::{Document, Game, Node};
use kifu_draw::{Drawer, Drawing, Fonts, Options, Region, move_range};
use kifu_files::fonts::SystemFonts;
use kifu_workbench::export::{self, Opening};
use kifu_workbench::store::file_name;
use pyo3::FromPyObject;

const WIDTHS: std::ops::RangeInclusive<i64> = 16..=8192;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Choices {
    format: String,
    moves: Option<String>,
    style: String,
    region: Option<String>,
    width: Option<i64>,
    coordinates: bool,
}

pub fn draw(game: &Game, node: Node<'_>, choices: Choices) -> Result<Drawing> {
    let format =
        serde_json::from_value(choices.format.into()).ok().context("give svg, png, pdf or txt as the format")?;
    ensure!(
        choices.width.is_none_or(|width| WIDTHS.contains(&width)),
        "give a width of {} to {} pixels",
        WIDTHS.start(),
        WIDTHS.end()
    );
    let options = Options {
        style: Some(serde_json::from_value(choices.style.into()).ok().context("give color or print as the style")?),
        region: choices.region.as_deref().map_or(Region::Usual, Region::from),
        width: choices.width.map(u16::try_from).transpose()?,
        has_coordinates: choices.coordinates,
        ..Options::default()
    };
    let drawer = Drawer::new(options, Fonts::new(Vec::new(), Box::<SystemFonts>::default()));
    match choices.moves {
        Some(moves) => drawer.figure(game, node, move_range(&moves)?, format),
        None => drawer.position(game, node, &[], format),
    }
}

pub fn page(name: &str, game_text: String) -> Result<String> {
    ensure!(game_text.len() <= export::MOST_RECORD_BYTES, "the game is too large for a page");
    let document = Document::from_bytes(game_text);
    let opening =
        Opening { mode: export::Mode::Read, node: None, title: None, language: export::PageLanguage::default() };
    export::page(&[(&file_name(name.as_ref()), &document)], opening, &kifu_files::random::token()?)
}

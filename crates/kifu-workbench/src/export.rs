//! The app and some records as one HTML file.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use kifu::{Color, Document, Game, InfoKey};
use kifu_draw::{Drawer, Fonts, Format, NoFonts, Options};
use kifu_messages::{Language, info, message};
use kifu_web::Preview;

use crate::protocol::{Catalog, CatalogEntry, NodesJson, Overview};

/// A page is several times as large as its records, and a browser has to hold all of it.
pub const MOST_RECORD_BYTES: usize = 32_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Read,
    Solve,
    Guess,
}

/// Every page has all the languages, and its reader can choose one in its settings. This is the one that it starts in.
#[derive(Clone, Copy)]
pub enum PageLanguage {
    /// The browser's. Where no script runs, nothing can ask for that.
    OfReader {
        preview: Language,
    },
    Given(Language),
}

impl Default for PageLanguage {
    fn default() -> Self {
        Self::OfReader { preview: Language::default() }
    }
}

/// What a page shows when its address names nothing.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub mode: Mode,
    /// Of the first game.
    pub node: Option<usize>,
    /// That of a set of problems. Without one, the page's file names it.
    pub title: Option<&'a str>,
    pub language: PageLanguage,
}

impl Opening<'_> {
    pub fn usual_mode<'a>(documents: impl Iterator<Item = &'a Document>) -> Mode {
        let mut games = documents.flat_map(Document::games);
        if games.all(|game| !game.problems().is_empty()) { Mode::Solve } else { Mode::Read }
    }

    /// As the app's addresses are spelled.
    fn address(self) -> String {
        let mode = match self.mode {
            Mode::Read => "read",
            Mode::Solve => "solve",
            Mode::Guess => "guess",
        };
        format!("#mode={mode}{}", self.node.map(|node| format!("&amp;node={node}")).unwrap_or_default())
    }
}

/// Takes each file's name and contents. Each block of data has the route that the server would answer with it as its id.
/// The nonce must be random.
pub fn page(files: &[(&str, &Document)], opening: Opening<'_>, nonce: &str) -> Result<String> {
    let mut blocks = format!("<meta name=\"kifu-opening\" content=\"{}\">\n", opening.address());
    if let PageLanguage::Given(language) = opening.language {
        blocks += &format!("<meta name=\"kifu-language\" content=\"{}\">\n", language.tag());
    }
    blocks += &block("kifu-title", &serde_json::to_string(&opening.title)?);
    let mut games = Vec::new();
    for (file_id, &(name, document)) in files.iter().enumerate() {
        let original = BASE64_STANDARD.encode(document.as_bytes());
        blocks += &format!("<script type=\"text/plain\" id=\"files/{file_id}\">{original}</script>\n");
        for game in document.games() {
            let json = game_data(file_id, (name, document), game)?;
            blocks += &block(&format!("files/{file_id}/games/{}", game.number()), str::from_utf8(&json)?);
            games.push(CatalogEntry::new(file_id, name, game));
        }
    }
    let first = files.iter().find_map(|&(name, document)| Some((name, document.games().first()?)));
    let preview = first.map(|(name, game)| preview(name, game, opening, games.len() - 1)).unwrap_or_default();
    blocks += &block(
        "files",
        &serde_json::to_string(&Catalog { games, is_complete: true, problems: Vec::new(), version: 0 })?,
    );
    Ok(kifu_web::self_contained_page(nonce, &blocks, &preview)?)
}

/// `GameData` as JSON, for a reader that cannot edit.
pub fn game_data(file_id: usize, (name, document): (&str, &Document), game: &Game) -> Result<Vec<u8>> {
    Ok(NodesJson::new(game, 0)?.with_overview(&Overview::new(file_id, name, document, game, &game.check()))?)
}

/// The players and the final position, unless that would give something away. The result is left out, as a reader may hide it.
fn preview(file: &str, game: &Game, opening: Opening<'_>, other_games: usize) -> Preview {
    let (PageLanguage::OfReader { preview: language } | PageLanguage::Given(language)) = opening.language;
    let catalogue = language.catalogue();
    let game_info = game.info();
    let players = [Color::Black, Color::White].map(|color| info::player(&game_info, color, catalogue));
    let players: Vec<_> = players.into_iter().flatten().collect();
    let name = info::title(&game_info);
    let (title, name) =
        if players.is_empty() { (name.unwrap_or(file).to_owned(), None) } else { (players.join(" – "), name) };
    let date = info::value(&game_info, InfoKey::Date).map(|date| catalogue.say_argument(&date));
    let details = name.map(str::to_owned).into_iter().chain(date).collect();

    let usual = || if opening.mode == Mode::Read { game.main_line().last() } else { Some(game.root()) };
    let node =
        opening.node.and_then(|number| game.node(number)).or_else(|| kifu_draw::problem_start(game)).or_else(usual);
    let drawer = Drawer::new(Options { catalogue, ..Options::default() }, Fonts::new(Vec::new(), Box::new(NoFonts)));
    let drawing = node.and_then(|node| drawer.position(game, node, &[], Format::Svg).ok());
    let picture =
        drawing.map(|svg| (String::from_utf8_lossy(&svg.bytes).into_owned(), catalogue.say(&message!("page.picture"))));

    let mut advice = vec![catalogue.say(&message!("page.no-script"))];
    if other_games > 0 {
        advice.push(catalogue.say(&message!("page.more-games", count = other_games)));
    }
    Preview { language, title, details, picture, advice }
}

fn block(id: &str, json: &str) -> String {
    // Without a `<`, no text of a record can end the element or start a comment in it.
    format!("<script type=\"application/json\" id=\"{id}\">{}</script>\n", json.replace('<', r"\u003c"))
}

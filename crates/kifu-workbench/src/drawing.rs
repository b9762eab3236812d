//! The pictures, booklets and worksheets that the app offers.

use anyhow::{bail, ensure};
use kifu::{Document, Game, Node};
use kifu_draw::{
    Drawer, Drawing, FontLibrary, Fonts, Format, MOST_RECORD_BYTES, Options, Region, move_range, problems_of,
};
use kifu_messages::{Language, message};

use crate::protocol::{Content, DrawingQuery, Media, Reason, Result, Worksheet};
use crate::trial;

pub fn draw(
    (name, document): (&str, &Document),
    number: usize,
    query: &DrawingQuery,
    fonts: Box<dyn FontLibrary>,
) -> Result<Content> {
    let drawer = Drawer::new(options(query)?, Fonts::new(Vec::new(), fonts));
    let game = document.game(number).ok_or(message!("refusal.no-such-game"))?;
    let is_one_board = query.node.is_some() || query.moves.is_some() || has_tried_moves(query);
    let drawing = if is_one_board {
        let node =
            game.node(query.node.unwrap_or(0)).ok_or(Reason::Absent.because(message!("refusal.no-such-node")))?;
        board(drawer, game, node, query)?
    } else {
        pages(drawer, (name, document), game, query)?
    };
    // Only a picture that cannot hold a script may be shown, as the preview is.
    let media = if query.format == Format::Png { Media::Png } else { Media::Download };
    Ok(Content { media, bytes: drawing.bytes, advice: drawing.advice })
}

fn has_tried_moves(query: &DrawingQuery) -> bool {
    query.after.as_ref().is_some_and(|moves| !moves.is_empty())
}

fn options(query: &DrawingQuery) -> anyhow::Result<Options> {
    let usual = Options::default();
    let turns = query.turns.unwrap_or(usual.turns);
    ensure!(turns < 4, "a board is turned by 0, 1, 2 or 3 quarters");
    Ok(Options {
        style: query.style,
        has_coordinates: query.coordinates.unwrap_or(usual.has_coordinates),
        region: query.region.as_deref().map_or(Region::Usual, Region::from),
        paper: query.paper.unwrap_or(usual.paper),
        has_variations: query.variations.unwrap_or(usual.has_variations),
        is_renumbered: query.renumber.unwrap_or(usual.is_renumbered),
        numbers: query.numbers,
        has_valuation: query.sign.unwrap_or(usual.has_valuation),
        seat: query.seat.map_or(usual.seat, Into::into),
        turns,
        catalogue: query.language.catalogue(),
        ..usual
    })
}

fn board(drawer: Drawer, game: &Game, node: Node<'_>, query: &DrawingQuery) -> anyhow::Result<Drawing> {
    ensure!(query.worksheet.is_none(), "a worksheet is of the whole file, and not of a node or some moves");
    match &query.moves {
        Some(_) if has_tried_moves(query) => bail!("a figure has only recorded moves, and none that are tried"),
        Some(moves) => drawer.figure(game, node, move_range(moves)?, query.format),
        None => drawer.position(game, node, &trial::scenes(node, query.after.as_deref())?, query.format),
    }
}

fn pages(
    drawer: Drawer,
    (name, document): (&str, &Document),
    game: &Game,
    query: &DrawingQuery,
) -> anyhow::Result<Drawing> {
    ensure!(query.format == Format::Pdf, "without a node it is a booklet, which is a PDF");
    match &query.worksheet {
        Some(title) => worksheet(drawer, document, &title_or_usual(title, query.language)),
        None => drawer.booklet(&[(name.to_owned(), game)]),
    }
}

fn worksheet(drawer: Drawer, document: &Document, title: &str) -> anyhow::Result<Drawing> {
    let megabytes = MOST_RECORD_BYTES / 1_000_000;
    ensure!(kifu::internal::length(document) <= MOST_RECORD_BYTES, "the file has over {megabytes} MB");
    drawer.worksheet(&problems_of(document.games()), title)
}

/// A worksheet of all the problems in some records.
pub fn set(
    documents: &[Document],
    title: &str,
    worksheet: &Worksheet,
    language: Language,
    fonts: Box<dyn FontLibrary>,
) -> Result<Content> {
    let &Worksheet { paper, has_answers, has_name_line } = worksheet;
    let options = Options { paper, has_answers, has_name_line, catalogue: language.catalogue(), ..Options::default() };
    let problems = problems_of(documents.iter().flat_map(Document::games));
    let drawer = Drawer::new(options, Fonts::new(Vec::new(), fonts));
    let drawing = drawer.worksheet(&problems, &title_or_usual(title, language))?;
    Ok(Content { media: Media::Download, bytes: drawing.bytes, advice: drawing.advice })
}

fn title_or_usual(title: &str, language: Language) -> String {
    if title.trim().is_empty() { language.catalogue().say(&message!("worksheet.title")) } else { title.to_owned() }
}

//! What work on a whole collection needs to know of one game.

use super::body::Body;
use super::{Document, Game, Part};
use crate::go::sgf;
use crate::go::symmetry::Symmetry;
use crate::scene::Scene;
use crate::scene::glance::{Glance, GlanceOptions};
use crate::scene::grid::{self, PointSigns};
use crate::search::keys::{self, KeyedNode, PositionKey};
use crate::search::opening::{self, Opening};
use crate::text::splice::{line_end, splice};

/// In the order of the file, with those that cannot be replayed.
pub fn all_games(document: &Document) -> impl Iterator<Item = &Game> {
    document.parts().filter_map(|part| if let Part::Game(game) = part { Some(game) } else { None })
}

/// A game of a document that has not been edited, as it stands in its file and with the line end that follows it.
/// GIB, NGF and UGF are the whole file. `None` if the file's encoding allows no cut.
pub fn game_bytes<'a>(document: &'a Document, game: &Game) -> Option<&'a [u8]> {
    let bytes = document.file.original();
    if game.origin.is_some() {
        return (document.game_count == 1).then_some(bytes);
    }
    if !std::ptr::eq(document.file.scannable(), bytes) {
        return None;
    }
    let extent = game.body.source().extent.clone();
    let rest = &bytes[extent.end..];
    let ending = line_end(&rest[..rest.len().min(2)]).filter(|ending| rest.starts_with(ending.as_bytes()));
    Some(&bytes[extent.start..extent.end + ending.map_or(0, str::len)])
}

/// A game's text in UTF-8, with what a reader needs to read it so. It need not be one that can be replayed.
pub fn game_in_utf8(game: &Game) -> String {
    super::editing::text_to_save(&game.body)
}

/// Reads text that was decoded elsewhere. A game of SGF that is more than ASCII is made to say that it is UTF-8 now, or
/// other programs would misread its bytes.
pub fn document_of_text(text: &str) -> Document {
    let document = Document::from_bytes(text);
    let mut changes = Vec::new();
    for game in document.games().iter().filter(|game| matches!(game.body, Body::Sgf(_))) {
        let source = game.body.source();
        // An import's text is not the one that was given.
        let is_as_given = text.get(source.extent.clone()) == Some(source.text());
        if is_as_given && !source.text().is_ascii() {
            changes.push((source.extent.clone(), sgf::edit::declaring_utf8(source.text()).into_owned()));
        }
    }
    if changes.is_empty() { document } else { Document::from_bytes(splice(text, changes)) }
}

/// A copy that holds on to nothing of the rest of its file.
pub fn game_apart(game: &Game) -> Game {
    let mut body = game.body.clone();
    body.source_mut().set_apart();
    Game { number: game.number, body, origin: game.origin.clone(), line_shifts: game.line_shifts.clone() }
}

/// Writes the board of each node of the main line of a game of Go, row by row. `out` has room for all.
pub fn write_main_boards(game: &Game, signs: PointSigns, out: &mut [u8]) {
    if let Body::Sgf(record) = &game.body {
        grid::write_main_line(record, signs, out);
    }
}

/// Shows nodes in the order of their numbers, several times as fast as [`Game::scenes`] gives them.
#[inline]
pub fn glance_at_nodes(game: &Game, options: GlanceOptions, mut show: impl FnMut(&Glance<'_>)) {
    let count = if options.is_main_line_only { game.main_line().count() } else { game.node_count() };
    match &game.body {
        Body::Sgf(record) => Glance::each_of_go(record, count, options.has_positions, show),
        Body::Pgn(_) => game.scenes().take(count).for_each(|scene| show(&Glance::of_gungi(&scene))),
    }
}

/// Up to so many moves of the main line, with the board turned as by custom.
pub fn opening(game: &Game, depth: usize) -> Opening {
    match &game.body {
        Body::Sgf(record) => opening::of_go(record, depth),
        Body::Pgn(record) => opening::of_gungi(record, depth),
    }
}

/// Each position of the main line that has a key, in any order.
pub fn keyed_nodes(game: &Game) -> Vec<KeyedNode> {
    match &game.body {
        Body::Sgf(record) => keys::keyed_nodes_of_go(record),
        Body::Pgn(record) => keys::keyed_nodes_of_gungi(record),
    }
}

/// With every symmetry that gives the board the key's own orientation. `None` for a position of Go with many stones.
pub fn position_key(scene: &Scene) -> Option<(PositionKey, Vec<Symmetry>)> {
    match scene.gungi() {
        Some(gungi) => Some((keys::key_of_gungi(gungi.position()), vec![Symmetry::default()])),
        None => keys::key_of_go(scene.go()?.position()),
    }
}

/// The names of the private properties that seem to hold points, which turning cannot know to move.
pub fn private_with_points(game: &Game) -> Vec<String> {
    let Body::Sgf(record) = &game.body else { return Vec::new() };
    let properties = record.unusual(record.tree.stretches()).flat_map(|node| record.properties(node));
    let doubtful = properties.filter(|property| sgf::edit::may_hold_points(property, record.size()));
    let mut names: Vec<_> = doubtful.map(|property| property.name().to_owned()).collect();
    names.sort();
    names.dedup();
    names
}

/// A text as it stands between the braces of a comment in PGN.
pub fn pgn_comment(text: &str) -> String {
    let mut escaped = String::new();
    crate::gungi::pgn::comments::escape(text, false, &mut escaped);
    escaped
}

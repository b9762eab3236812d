//! What a record is saved as, in the app and on the command line alike.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use kifu::internal::{all_games, game_bytes, game_text};
use kifu::{Document, Error, Format, FormatOptions, Game, GameKind};

fn is_import(document: &Document) -> bool {
    document.games().first().is_some_and(|game| !matches!(game.format(), Format::Sgf | Format::Pgn))
}

/// A document's bytes or, if it is still GIB, NGF or UGF, the SGF that it stands for.
pub fn bytes(document: &Document) -> Result<Cow<'_, [u8]>, Error> {
    if is_import(document) {
        return Ok(document.format(&FormatOptions::new())?.text().as_bytes().to_vec().into());
    }
    Ok(document.as_bytes().into())
}

/// One game as part of a collection. PGN needs its tags and result to be told from its neighbours, which the standard form
/// gives it.
pub fn for_collection(game: &Game) -> Result<String, Error> {
    let record = game.root().to_record()?;
    if game.kind() == GameKind::Go {
        return Ok(record);
    }
    Ok(format!("{}\n", Document::from_bytes(record).format(&FormatOptions::new())?.text()))
}

/// A game's bytes as they stand in its file, unless they would be read otherwise without the rest of it.
pub fn own_bytes<'a>(document: &'a Document, game: &Game) -> Option<&'a [u8]> {
    let start = |game: &Game| game.root().scene().gungi().map(|gungi| gungi.position().to_string());
    let is_same =
        |read: &Game| game_text(read) == game_text(game) && (game.kind() == GameKind::Go || start(read) == start(game));
    let reads_alike = |bytes: &&[u8]| all_games(&Document::from_bytes(*bytes)).next().is_some_and(is_same);
    game_bytes(document, game).filter(reads_alike)
}

/// The ending that goes with what a document is saved as.
pub fn ending(document: &Document) -> &'static str {
    let is_pgn = document.games().first().is_some_and(|game| game.format() == Format::Pgn);
    if is_pgn { Format::Pgn.name() } else { Format::Sgf.name() }
}

/// The `.sgf` file that a GIB, NGF or UGF record is saved as, since other programs would go by its old name.
pub fn name_of_import(path: &Path, original: &Document) -> Option<PathBuf> {
    let renamed = with_added_ending(&path.with_extension(""), "sgf");
    (is_import(original) && renamed != path).then_some(renamed)
}

/// Whether saving over a record would lose bytes that kifu converts or cannot read.
pub fn deserves_copy(original: &Document) -> bool {
    original.needs_conversion() || original.errors().next().is_some()
}

/// `NAME.orig` beside a file, or the first of `NAME.2.orig` and so on that is free.
pub fn name_of_original(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let mut copy = with_added_ending(path, "orig");
    let mut number = 1;
    while !is_free(&copy) {
        number += 1;
        copy = with_added_ending(path, &format!("{number}.orig"));
    }
    copy
}

/// The name is cut short if it would be longer than file systems allow.
pub fn with_added_ending(path: &Path, ending: &str) -> PathBuf {
    const MOST_NAME_BYTES: usize = 255;
    let name = path.file_name().unwrap_or_default();
    let room = MOST_NAME_BYTES - ".".len() - ending.len();
    if name.len() <= room {
        return path.with_added_extension(ending);
    }
    let name = name.to_string_lossy();
    path.with_file_name(format!("{}.{ending}", &name[..name.floor_char_boundary(room)]))
}

//! Finds the records that someone may want to go on with, and gives each an id to open it by.

use std::path::Path;

use kifu::Game;

use crate::editing::FileTable;
use crate::protocol::{Shelf, ShelfEntry};
use crate::store::{Source, Store, display_name};

const MOST_RECENT: usize = 10;
const MOST_NEARBY: usize = 200;

/// How much beyond the records that it was started with a workbench shows. Whatever it shows, a request can open.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Scope {
    OpenFiles,
    /// Also every draft that waits.
    Drafts,
    /// Also the recent records, and those of the folder.
    Everything,
}

pub fn shelf(store: &dyn Store, files: &mut FileTable, scope: Scope) -> Shelf {
    let mut shelf = Shelf::default();
    for (place, file) in files.open_files().filter(|(_, file)| file.is_edited()) {
        let game = file.edited_game().unwrap_or(0);
        let moves = file.game(game).ok().map(Game::move_count);
        shelf.unsaved.push(ShelfEntry { game, moves, ..entry(place, file.name(), file.path()) });
    }
    if scope >= Scope::Drafts {
        for draft in store.drafts().into_iter().rev() {
            let heading = &draft.heading;
            let source = heading.file.as_deref().and_then(|key| store.source(key));
            let is_file_gone = heading.file.is_some() && source.is_none();
            let (place, game) = match source {
                Some(source) => (files.id_of_any(store, source), heading.game.unwrap_or(0)),
                None => (files.id_of_draft(&draft), 0),
            };
            let written = Some(draft.written);
            shelf.unsaved.push(ShelfEntry {
                game,
                written,
                is_file_gone,
                ..entry(place, &heading.name, heading.file.as_deref())
            });
        }
    }
    if scope == Scope::Everything {
        let mut of_source = |source: Source| {
            let (name, path) = (source.file_name(), store.full_path(&source.path));
            entry(files.id_of_any(store, source), &name, Some(&path))
        };
        let recent = store.recent().into_iter().filter_map(|path| store.source(&path));
        shelf.recent = recent.take(MOST_RECENT).map(&mut of_source).collect();
        shelf.nearby = store.nearby().into_iter().take(MOST_NEARBY).map(of_source).collect();
    }
    shelf
}

fn entry(place: usize, name: &str, path: Option<&Path>) -> ShelfEntry {
    let folder = path.and_then(Path::parent).map(display_name);
    ShelfEntry { place, game: 0, name: name.to_owned(), folder, moves: None, written: None, is_file_gone: false }
}

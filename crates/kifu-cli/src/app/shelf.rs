//! The records that were opened, which are all that the server can read.

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use kifu::{Document, Game, ReadOptions};

use super::data::{Catalog, CatalogEntry, GameData};
use crate::files::Opened;

/// The records as they were opened, and as they read in the encoding that the user chose last.
pub struct Shelves {
    options: ReadOptions,
    opened: Arc<Shelf>,
    reread: Mutex<Option<(String, Arc<Shelf>)>>,
}

impl Shelves {
    pub fn new(files: Vec<Opened>, options: ReadOptions) -> Self {
        Self { options, opened: Arc::new(Shelf::new(files)), reread: Mutex::new(None) }
    }

    /// `None` if there is no such encoding.
    pub fn read_as(&self, encoding: Option<String>) -> Option<Arc<Shelf>> {
        let Some(encoding) = encoding else { return Some(Arc::clone(&self.opened)) };
        let mut reread = self.reread.lock().ok()?;
        if reread.as_ref().is_none_or(|(latest, _)| *latest != encoding) {
            let options = self.options.clone().encoding(&encoding).ok()?;
            let read = |file: &Opened| Opened {
                name: file.name.clone(),
                document: Document::read(file.document.as_bytes(), &options),
            };
            *reread = Some((encoding, Arc::new(Shelf::new(self.opened.files.iter().map(read).collect()))));
        }
        reread.as_ref().map(|(_, shelf)| Arc::clone(shelf))
    }
}

pub struct Shelf {
    files: Vec<Opened>,
    /// The game that was asked for last, and its data.
    latest: Mutex<Option<(usize, Bytes)>>,
}

impl Shelf {
    fn new(files: Vec<Opened>) -> Self {
        Self { files, latest: Mutex::new(None) }
    }

    fn games(&self) -> impl Iterator<Item = (&Opened, &Game)> {
        self.files.iter().flat_map(|file| file.document.games().iter().map(move |game| (file, game)))
    }

    pub fn catalog(&self) -> Catalog {
        Catalog { games: self.games().map(|(file, game)| CatalogEntry::new(file, game)).collect() }
    }

    pub fn file_of(&self, index: usize) -> Option<&Opened> {
        self.games().nth(index).map(|(file, _)| file)
    }

    /// The game at this place in the catalog.
    pub fn game_json(&self, index: usize) -> Option<Bytes> {
        let mut latest = self.latest.lock().ok()?;
        if latest.as_ref().is_none_or(|(held, _)| *held != index) {
            let (file, game) = self.games().nth(index)?;
            *latest = Some((index, serde_json::to_vec(&GameData::new(file, game)).ok()?.into()));
        }
        latest.as_ref().map(|(_, json)| json.clone())
    }
}

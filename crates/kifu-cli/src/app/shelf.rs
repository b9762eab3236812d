//! The records that were opened, which are all that the server can read.

use kifu::Game;

use super::data::{Catalog, CatalogEntry, GameData};
use crate::files::Opened;

pub struct Shelf {
    files: Vec<Opened>,
}

impl Shelf {
    pub fn new(files: Vec<Opened>) -> Self {
        Self { files }
    }

    fn games(&self) -> impl Iterator<Item = (&Opened, &Game)> {
        self.files.iter().flat_map(|file| file.document.games().iter().map(move |game| (file, game)))
    }

    pub fn catalog(&self) -> Catalog {
        Catalog { games: self.games().map(|(file, game)| CatalogEntry::new(file, game)).collect() }
    }

    /// The game at this place in the catalog.
    pub fn game(&self, index: usize) -> Option<GameData> {
        self.games().nth(index).map(|(file, game)| GameData::new(file, game))
    }
}

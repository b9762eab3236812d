//! The records that were opened, which are all that the server can read or replace.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::anyhow;
use kifu::{Document, ReadOptions};

use super::data::{Catalog, CatalogEntry};
use super::open_file::OpenFile;
use super::refusal::{Answer, Reason};
use super::storage::Storage;
use crate::files::{Opened, drafts, is_standard_stream};

pub struct Shelf {
    files: Mutex<Vec<Arc<Mutex<OpenFile>>>>,
    /// Where a record that has no file yet is saved.
    folder: PathBuf,
    starts_empty: bool,
}

/// A file's edits are whole or not made, so they outlive a failure in another request.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shelf {
    /// With no files, it takes up the records that were never saved.
    pub fn new(opened: Vec<Opened>, options: &ReadOptions) -> Self {
        let paths = opened.iter().map(|file| &file.path).filter(|path| !is_standard_stream(path));
        let folder = paths.filter_map(|path| path.parent()).next().map(PathBuf::from).unwrap_or_default();
        let shelf = Self { files: Mutex::default(), folder, starts_empty: opened.is_empty() };
        for file in opened {
            shelf.push(Storage::of_file(&file), file.document, options.clone());
        }
        for draft in if shelf.starts_empty { drafts::of(None) } else { Vec::new() } {
            if let Ok(document) = draft.record().map(Document::from_bytes) {
                shelf.push(Storage::of_draft(draft, &shelf.folder), document, ReadOptions::new());
            }
        }
        shelf
    }

    fn push(&self, storage: Storage, document: Document, options: ReadOptions) -> usize {
        let mut files = lock(&self.files);
        let place = files.len();
        files.push(Arc::new(Mutex::new(OpenFile::new(place, storage, document, options))));
        place
    }

    /// What the page shows when its address names no game.
    pub fn home(&self) -> &'static str {
        if self.starts_empty { "start" } else { "game" }
    }

    /// Opens a record that has no file, and returns its place.
    pub fn add(&self, name: &str, record: Vec<u8>) -> Answer<usize> {
        let document = Document::from_bytes(record);
        if document.games().is_empty() {
            let cause = document.errors().next().map(|error| error.message().to_owned()).unwrap_or_default();
            return Err(anyhow!("{name} cannot be opened: {cause}").into());
        }
        Ok(self.push(Storage::unsaved(name, &self.folder, &document), document, ReadOptions::new()))
    }

    pub fn with<T>(&self, place: usize, work: impl FnOnce(&mut OpenFile) -> Answer<T>) -> Answer<T> {
        let file =
            lock(&self.files).get(place).cloned().ok_or_else(|| Reason::Absent.because("there is no such file"))?;
        work(&mut lock(&file))
    }

    pub fn catalog(&self) -> Catalog {
        let mut games = Vec::new();
        for (place, file) in lock(&self.files).clone().iter().enumerate() {
            let file = lock(file);
            games.extend(file.document().games().iter().map(|game| CatalogEntry::new(place, file.name(), game)));
        }
        Catalog { games }
    }
}

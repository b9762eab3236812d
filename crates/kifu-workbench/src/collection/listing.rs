//! The rows of the table of games.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use kifu::Document;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::protocol::{Catalog, CatalogEntry};

const MOST_PROBLEMS: usize = 200;

/// A stretch of one file, as rows that do not know their file yet.
pub struct ListedGames {
    entries: Vec<CatalogEntry>,
    /// Why there are none.
    problem: Option<String>,
}

impl ListedGames {
    pub fn of(stretch: &Document) -> Self {
        let entries: Vec<_> = stretch.games().iter().map(|game| CatalogEntry::new(0, "", game)).collect();
        let problem = if entries.is_empty() { stretch.errors().next() } else { None };
        Self { entries, problem: problem.map(|problem| problem.message().to_owned()) }
    }
}

/// The rows of one file in the store, which may be an archive of many records.
#[derive(Default)]
struct ListedFile {
    /// As JSON, which is smaller than an entry and is what is sent.
    rows: Vec<Box<RawValue>>,
    problems: Vec<String>,
}

#[derive(Default)]
pub struct Listing {
    files: Vec<ListedFile>,
    /// Each file's place in that list.
    places: HashMap<PathBuf, usize>,
    count: usize,
    is_complete: bool,
    version: u64,
}

impl Listing {
    fn file(&mut self, path: &Path) -> &mut ListedFile {
        let place = *self.places.entry(path.to_owned()).or_insert(self.files.len());
        // Rows that come at the end of a list that is still growing leave the earlier ones as they are.
        self.version += u64::from(self.is_complete || place + 1 < self.files.len());
        if place == self.files.len() {
            self.files.push(ListedFile::default());
        }
        &mut self.files[place]
    }

    pub fn add(&mut self, path: &Path, file_id: usize, name: &str, games: ListedGames) {
        let rows: Vec<_> =
            games.entries.into_iter().filter_map(|entry| to_raw_value(&entry.of_file(file_id, name)).ok()).collect();
        self.count += rows.len();
        self.file(path).rows.extend(rows);
        if let Some(problem) = games.problem {
            self.add_problem(path, format!("{name}: {problem}"));
        }
    }

    pub fn add_problem(&mut self, path: &Path, problem: String) {
        let problems = &mut self.file(path).problems;
        if problems.len() < MOST_PROBLEMS {
            problems.push(problem);
        }
    }

    /// Makes the rows of a record in this file lead to another id.
    pub fn change_id(&mut self, path: &Path, old_id: usize, new_id: usize) {
        for row in &mut self.file(path).rows {
            let Ok(mut entry) = serde_json::from_str::<Value>(row.get()) else { continue };
            if entry["place"] == old_id {
                entry["place"] = new_id.into();
                *row = to_raw_value(&entry).unwrap_or_else(|_| row.clone());
            }
        }
    }

    pub fn remove(&mut self, path: &Path) {
        self.count -= std::mem::take(self.file(path)).rows.len();
    }

    pub fn set_complete(&mut self, is_complete: bool) {
        self.is_complete = is_complete;
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// At most so many games from this one on, as far as they have been read.
    pub fn catalog(&self, from: usize, most: usize) -> Catalog {
        let games: Vec<_> = self.files.iter().flat_map(|file| &file.rows).skip(from).take(most).cloned().collect();
        let is_complete = self.is_complete && from + games.len() >= self.count;
        let problems =
            self.files.iter().flat_map(|file| &file.problems).take(if is_complete { MOST_PROBLEMS } else { 0 });
        Catalog { games, is_complete, problems: problems.cloned().collect(), version: self.version }
    }
}

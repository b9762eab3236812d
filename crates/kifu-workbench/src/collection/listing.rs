//! The rows of the table of games.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kifu::{Color, Document, GameResult};

use super::positions::Positions;
use crate::protocol::{Admitted, Catalog, Row};
use crate::query::{Facts, GameFilter, TableFilter};

const MOST_PROBLEMS: usize = 200;

/// A stretch of one file, as rows that do not know their file yet.
pub struct ListedGames {
    rows: Vec<Row>,
    positions: Positions,
    /// Why there are none.
    problem: Option<String>,
}

impl ListedGames {
    pub fn of(stretch: &Document) -> Self {
        Self { positions: Positions::of(stretch.games()), ..Self::without_positions(stretch) }
    }

    /// For a list that will not be searched.
    pub(crate) fn without_positions(stretch: &Document) -> Self {
        let unnamed: Arc<str> = "".into();
        let rows: Vec<_> = stretch.games().iter().map(|game| Row::new(0, Arc::clone(&unnamed), game)).collect();
        let problem = if rows.is_empty() { stretch.errors().next() } else { None };
        Self { rows, positions: Positions::default(), problem: problem.map(|problem| problem.message().to_owned()) }
    }
}

/// One file in the store, which may be an archive of many records.
#[derive(Default)]
struct ListedFile {
    /// The places of its games.
    games: Vec<Range<usize>>,
    problems: Vec<String>,
}

/// What counting needs of a row: four times its year, or 0, and 1 or 2 if Black or White has won. As one small number that
/// lies apart from the rows, half a million of them are counted in a few milliseconds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Outcome(u16);

impl Outcome {
    fn of(facts: &impl Facts) -> Self {
        let winner = match facts.result().and_then(GameResult::winner) {
            None => 0,
            Some(Color::Black) => 1,
            Some(Color::White) => 2,
        };
        Self(4 * facts.year().unwrap_or(0) + winner)
    }

    pub(super) fn year(self) -> Option<u16> {
        Some(self.0 / 4).filter(|&year| year > 0)
    }

    pub(super) fn winner(self) -> Option<Color> {
        match self.0 % 4 {
            1 => Some(Color::Black),
            2 => Some(Color::White),
            _ => None,
        }
    }
}

/// A game has one place for good. When its file changes it leaves that empty, and comes again at the end.
#[derive(Default)]
pub struct Listing {
    files: Vec<ListedFile>,
    /// Each file's place in that list.
    places: HashMap<PathBuf, usize>,
    pub(super) rows: Vec<Option<Row>>,
    pub(super) outcomes: Vec<Outcome>,
    pub(super) positions: Positions,
    /// For each of the first places, whether it has a game that the latest filter admits.
    pub(super) admitted: Vec<bool>,
    filter: GameFilter,
    count: usize,
    /// How many games have gone whose positions are still there.
    stale: usize,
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
        let places = self.rows.len()..self.rows.len() + games.rows.len();
        let file: Arc<str> = name.into();
        if self.admitted.len() == places.start && self.filter == GameFilter::default() {
            self.admitted.resize(places.end, true);
        }
        self.count += places.len();
        self.positions.append(&games.positions, places.start as u32);
        for mut row in games.rows {
            row.file_id = file_id;
            row.file = Arc::clone(&file);
            self.outcomes.push(Outcome::of(&row.facts));
            self.rows.push(Some(row));
        }
        self.file(path).games.push(places);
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
        for places in self.file(path).games.clone() {
            let rows = self.rows[places].iter_mut().flatten();
            rows.filter(|row| row.file_id == old_id).for_each(|row| row.file_id = new_id);
        }
    }

    pub fn remove(&mut self, path: &Path) {
        for place in std::mem::take(self.file(path)).games.into_iter().flatten() {
            self.rows[place] = None;
            self.count -= 1;
            self.stale += 1;
            if let Some(is_admitted) = self.admitted.get_mut(place) {
                *is_admitted = false;
            }
        }
        // Taking positions out goes through all of them, so it waits until that is worth it.
        if self.stale > self.count / 4 {
            self.positions.retain(|game| self.rows[game as usize].is_some());
            self.stale = 0;
        }
    }

    pub fn set_complete(&mut self, is_complete: bool) {
        self.is_complete = is_complete;
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// In the order of the catalog.
    fn listed_places(&self) -> impl Iterator<Item = usize> {
        self.files.iter().flat_map(|file| file.games.iter().cloned().flatten())
    }

    /// At most so many games from this one on, as far as they have been read.
    pub fn catalog(&self, from: usize, most: usize) -> Catalog {
        let rows = self.listed_places().skip(from).take(most).flat_map(|place| &self.rows[place]);
        let games: Vec<_> = rows.map(Row::entry).collect();
        let is_complete = self.is_complete && from + games.len() >= self.count;
        let problems =
            self.files.iter().flat_map(|file| &file.problems).take(if is_complete { MOST_PROBLEMS } else { 0 });
        Catalog { games, is_complete, problems: problems.cloned().collect(), version: self.version }
    }

    /// Each game is tried once for as long as the filter stays the same.
    pub(super) fn apply(&mut self, filter: &TableFilter) {
        if filter.asked != self.filter {
            self.filter = filter.asked.clone();
            self.admitted.clear();
        }
        let admits = |row: &Option<Row>| row.as_ref().is_some_and(|row| filter.admits(&row.facts, &row.file));
        self.admitted.extend(self.rows[self.admitted.len()..].iter().map(admits));
    }

    /// For a filter that has come to mean something else.
    pub fn forget_filter(&mut self) {
        self.admitted.clear();
        self.version += 1;
    }

    pub fn admitted_by(&mut self, filter: &TableFilter) -> Admitted {
        self.apply(filter);
        let games = self.listed_places().map(|place| if self.admitted[place] { '1' } else { '0' });
        Admitted { games: games.collect(), version: self.version }
    }
}

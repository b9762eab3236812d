//! The games that have a position, and what was played next in them, by reading each.

use kifu::{Document, Game, GameResult};

use crate::protocol::{Content, Match, Matches, NextRow, Result, Row};
use crate::query::{Continuations, Facts, Occurrence, Search};

/// What a search finds in a stretch of one file.
pub struct FoundGames(Vec<(Row, Occurrence)>);

impl FoundGames {
    pub fn of(stretch: &Document, file: &str, search: &Search) -> Self {
        let find = |game: &Game| {
            let occurrence = search.position.find(game)?;
            let row = Row::new(0, file.into(), game);
            search.filter.admits(&row.facts, file).then_some((row, occurrence))
        };
        Self(stretch.games().iter().filter_map(find).collect())
    }
}

#[derive(Default)]
pub struct SearchResults {
    count: usize,
    continuations: Continuations,
    hits: Vec<Match>,
}

impl SearchResults {
    pub fn add(&mut self, file_id: usize, games: FoundGames, search: &Search) {
        for (mut row, occurrence) in games.0 {
            self.count += 1;
            if let Some(next) = &occurrence.next {
                self.continuations.add(next, row.facts.result().and_then(GameResult::winner), row.facts.year(), 1);
            }
            if self.hits.len() < search.most_listed && search.lists(occurrence.next.as_ref()) {
                row.file_id = file_id;
                self.hits.push(Match::new(&row, &occurrence));
            }
        }
    }

    /// The answer to the request.
    pub fn finish(self, search: &Search) -> Result<Content> {
        let Self { count, continuations, hits } = self;
        let next = continuations.ranked().into_iter().map(NextRow::from).collect();
        Content::json(&Matches { count, next, hits, region_place: search.region_place, is_partial: false })
    }
}

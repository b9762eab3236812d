//! What a search of the collection has found.

use kifu::internal::AnyMove;
use serde::Serialize;

use super::catalog::{CatalogEntry, Row};
use crate::query::{Continuation, Occurrence, RegionPlace};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Matches {
    pub count: usize,
    pub next: Vec<NextRow>,
    /// The first of those with the next move that was asked for.
    pub hits: Vec<Match>,
    /// Where a region has been looked for.
    pub region_place: Option<RegionPlace>,
    /// More games are still being listed.
    pub is_partial: bool,
}

/// Where a line leaves the collection.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Novelty {
    /// That of the first move after which no other game has the position. Without one, `shared` is as far as can be told.
    pub node: Option<usize>,
    /// The last node with a move before it.
    pub shared: Option<usize>,
    /// More games are still being listed.
    pub is_partial: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NextRow {
    #[serde(flatten)]
    continuation: Continuation,
    /// The rank and file that a Gungi move goes to.
    to: Option<(u8, u8)>,
    /// Each year that has any of its games, with their number.
    years: Vec<(u16, usize)>,
}

impl From<Continuation> for NextRow {
    fn from(continuation: Continuation) -> Self {
        let to = match continuation.mv {
            AnyMove::Gungi(mv) => Some((mv.to().rank(), mv.to().file())),
            AnyMove::Go(_) => None,
        };
        let years = continuation.years.iter().filter_map(|&(year, tally)| Some((year?, tally.games))).collect();
        Self { continuation, to, years }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Match {
    pub entry: CatalogEntry,
    pub node: usize,
    /// The corners of the pattern in that game.
    pub region: Option<String>,
    /// That game's board looks like the one that was searched from if its left and right are swapped, or not, and it is
    /// then turned clockwise by so many quarters.
    pub is_mirrored: bool,
    pub turns: u8,
}

impl Match {
    pub fn new(row: &Row, occurrence: &Occurrence) -> Self {
        Self {
            entry: row.entry(),
            node: occurrence.node,
            region: occurrence.region.map(|(from, to)| format!("{from}{to}")),
            is_mirrored: occurrence.symmetry.is_mirrored(),
            turns: occurrence.symmetry.turns(),
        }
    }
}

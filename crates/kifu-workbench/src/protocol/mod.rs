//! What the app asks, and what it is told. The JSON is released: add keys, but never rename or remove one.
//!
//! English text stands beside a key that ends in `_message`, which has the same as an id and arguments.

mod analysis;
mod catalog;
mod counting;
mod edits;
mod go;
mod gungi;
mod matches;
mod new_game;
mod nodes;
mod overview;
mod patch;
mod problems;
mod refusal;
mod request;
mod response;
mod shelf;
mod state;
#[cfg(test)]
mod typescript;
mod update;

pub use analysis::{AnalysisQuery, AnalysisReport, EngineChoices, EngineSetup, Network};
pub use catalog::CatalogEntry;
pub(crate) use catalog::{Admitted, Catalog, Row};
pub use counting::{CountData, CountQuery, is_by_record, is_counted, is_final, missing_komi};
pub(crate) use edits::{Action, Field, corners};
pub use edits::{ChangeRequest, EditRequest, Writer};
pub use gungi::Trial;
pub(crate) use gungi::legal_moves;
pub(crate) use matches::{Match, Matches, NextRow, Novelty};
pub use new_game::NewGame;
pub(crate) use overview::Overview;
pub(crate) use patch::{NodesJson, Patch};
pub use problems::{SetQuery, Worksheet, mistakes};
pub(crate) use refusal::OthersWork;
pub use refusal::{Reason, Refusal, Result};
pub use request::{
    AtNode, DrawingQuery, GameAddress, GameRequest, MatchQuery, NoveltyQuery, Request, ReviewOrder, TrialQuery,
};
pub use response::{Content, Media, Print, Response};
pub(crate) use shelf::{Shelf, ShelfEntry};
pub(crate) use state::{DraftOffer, FileState, Origin, OtherReview, ReviewState};
pub(crate) use update::{News, Update};

//! The list of all games, and searching them.
//!
//! Folders and archives are never held, so the host reads them for either, a stretch of games at a time. It makes each
//! stretch a [`ListedGames`] or a [`FoundGames`] on any thread, and hands those over in order. The list keeps a table of
//! the openings' positions, so that a search for one of those reads nothing.

mod exploring;
mod listing;
mod opening_tree;
mod positions;
mod search;

pub use listing::ListedGames;
pub(crate) use listing::Listing;
pub use opening_tree::{OpenedGame, OpeningTree};
pub use search::{FoundGames, SearchResults};

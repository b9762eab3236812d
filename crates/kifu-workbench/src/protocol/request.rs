//! Everything that can be asked of a workbench.

use kifu_draw::{Format, Numbers, Paper, Style};
use kifu_messages::Language;
use serde::{Deserialize, Serialize};

use super::analysis::AnalysisQuery;
use super::counting::CountQuery;
use super::edits::{ChangeRequest, Writer};
use super::new_game::NewGame;
use super::problems::SetQuery;
use crate::json::Side;
use crate::query::GameFilter;

/// As JSON, it is how a page asks its worker.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The list of games from this one on, counted from 0.
    Catalog {
        from: usize,
    },
    /// Which games of the catalog meet a filter.
    Admitted(GameFilter),
    Shelf,
    /// Opens a record that has no file, and answers with its id. The name is only shown.
    #[serde(skip)]
    Upload {
        name: String,
        record: Vec<u8>,
    },
    /// Answers with the new file's id.
    NewGame(NewGame),
    /// The nonce is as for a [`GameRequest::Page`].
    Set {
        query: SetQuery,
        nonce: String,
    },
    /// Starts KataGo anew, and has it look at an empty board.
    EngineTest,
    Game(GameAddress, GameRequest),
}

impl Request {
    /// Whether the host should first look for files that have changed.
    pub fn is_about_all_games(&self) -> bool {
        matches!(self, Self::Catalog { .. } | Self::Game(_, GameRequest::Matches(_) | GameRequest::Novelty(_)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub struct GameAddress {
    /// The `place` of a catalog's entry.
    pub file_id: usize,
    /// The game's number in its file, or 0 for the first.
    pub number: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameRequest {
    /// The overview and all nodes.
    Data,
    /// The catalog of this game's file alone.
    Siblings,
    Change(ChangeRequest),
    /// Whether the file is saved, and what else a tab must follow.
    State,
    /// The state, and what has changed since a revision.
    News {
        since: u64,
    },
    /// A name like this one that a new file could have.
    FreeName(String),
    /// Of Gungi.
    LegalMoves(AtNode),
    /// Of Gungi. It changes nothing.
    Trial(TrialQuery),
    /// Of Go. It changes nothing.
    Count(CountQuery),
    /// It changes nothing.
    Analysis(AnalysisQuery),
    /// The line up to a position, as a record for a game that goes on from there.
    Opening(TrialQuery),
    /// The whole file as it would be saved, or the branch of a node.
    Record(AtNode),
    /// The file as one web page. Its script and styles carry the nonce, which must be random.
    Page {
        /// That of its preview.
        #[serde(default)]
        language: Language,
        nonce: String,
    },
    Matches(MatchQuery),
    Novelty(NoveltyQuery),
    Drawing(DrawingQuery),
    /// Answers with the review's state, after any order.
    Review(Option<ReviewOrder>),
}

/// A node by its id or else by its number in the latest revision, or none.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct AtNode {
    pub node: Option<usize>,
    pub node_id: Option<u64>,
}

/// Moves that are tried from a node, or without one from the start.
#[derive(Deserialize)]
pub struct TrialQuery {
    pub node: Option<usize>,
    /// Counts instead of `node`.
    pub node_id: Option<u64>,
    /// With a space between two moves.
    pub after: Option<String>,
}

/// A search of the collection for the position at a node.
#[derive(Deserialize)]
pub struct MatchQuery {
    pub node: usize,
    /// Counts instead of `node`.
    pub node_id: Option<u64>,
    /// Moves that are tried from the node, with a space between two.
    pub after: Option<String>,
    /// Two corners; without them, the whole position.
    pub region: Option<String>,
    /// Lists only the games with this continuation, by its colour and text.
    pub next: Option<String>,
    /// How many games are listed.
    pub most: Option<usize>,
    /// While the games are still being listed, those so far will do.
    #[serde(default)]
    pub partial: bool,
    /// The board is shown mirrored and turned, as a `Match` has it. That chooses among next moves that are alike.
    #[serde(default)]
    pub is_mirrored: bool,
    #[serde(default)]
    pub turns: u8,
    #[serde(flatten)]
    pub filter: GameFilter,
}

/// Asks where the line through a node leaves the collection.
#[derive(Deserialize)]
pub struct NoveltyQuery {
    pub node: Option<usize>,
    /// Counts instead of `node`.
    pub node_id: Option<u64>,
    #[serde(flatten)]
    pub filter: GameFilter,
}

#[derive(Serialize, Deserialize)]
pub struct DrawingQuery {
    /// Without one, and without `moves` or `after`, it is pages: a booklet or a worksheet.
    pub node: Option<usize>,
    /// Counts instead of `node`.
    pub node_id: Option<u64>,
    pub format: Format,
    pub style: Option<Style>,
    pub coordinates: Option<bool>,
    pub paper: Option<Paper>,
    pub numbers: Option<Numbers>,
    /// Whether the last move's valuation is shown.
    pub sign: Option<bool>,
    /// Of Gungi.
    pub seat: Option<Side>,
    /// Of Go: quarter turns clockwise.
    pub turns: Option<u8>,
    /// Moves that are tried from the node, with a space between two.
    pub after: Option<String>,
    /// A figure, such as `51-100`, on the line through the node.
    pub moves: Option<String>,
    pub renumber: Option<bool>,
    /// Two corners such as `K10-T19`, or `auto` or `whole`.
    pub region: Option<String>,
    /// Whether a booklet has more than the main line.
    pub variations: Option<bool>,
    /// The title of a worksheet of the whole file.
    pub worksheet: Option<String>,
    /// That of titles and captions.
    #[serde(default)]
    pub language: Language,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReviewOrder {
    Start,
    /// The review is then this writer's to undo.
    StartFor(Writer),
    Cancel,
    /// The user has been told how it ended.
    Seen,
}

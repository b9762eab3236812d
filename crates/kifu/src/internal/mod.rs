//! For kifu's own crates only, which pin this crate's exact version. Nothing here is part of the promised interface:
//! any release may change or remove it.

pub mod lines;

pub use crate::document::collecting::{
    all_games, document_of_text, game_apart, game_bytes, game_in_utf8, glance_at_nodes, keyed_nodes, opening,
    pgn_comment, position_key, private_with_points, write_main_boards,
};
pub use crate::document::{
    Change, Made, Rewrite, Rewritten, Sweep, annotations, chosen_encoding, foreseen_annotations, game_text, length,
    tried_scenes, written_properties,
};
pub use crate::error::refusal;
pub use crate::go::rules::{ALL_RULES, RecordedRules, counts_prisoners, handicap_compensation};
pub use crate::go::symmetry::Symmetry;
pub use crate::gungi::endings::ending_of;
pub use crate::gungi::engine::Ranking;
pub use crate::gungi::movegen::waiting_moves;
pub use crate::gungi::reach::reach_on_empty_board;
pub use crate::record::edited::Reach;
pub use crate::record::stripped::Stripped;
pub use crate::refusal::REFUSAL_IDS;
pub use crate::scene::glance::{Glance, GlanceOptions, GlancedBoard};
pub use crate::scene::grid::PointSigns;
pub use crate::search::keys::{KEY_GROUPS, KeyedNode, PositionKey};
pub use crate::search::opening::{AnyMove, Opening, Start};
pub use crate::search::pattern::{corner_pattern, symmetry_of};
pub use crate::text::numerals::arabic_numerals;
pub use crate::text::splice::shared_ends;

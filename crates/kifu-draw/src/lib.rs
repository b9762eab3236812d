//! Positions, figures, booklets and worksheets, as SVG, PNG and PDF. Internal to kifu: any release may change this crate.
//!
//! It reads no file: any font but its own small one is handed in. PNG and PDF are features.
#![allow(unreachable_pub, reason = "the interface is what this file exports")]
#![cfg_attr(not(all(feature = "png", feature = "pdf")), allow(dead_code, reason = "some code serves one format alone"))]

mod book;
mod drawer;
mod excerpt;
mod geometry;
mod go;
mod gungi;
mod limits;
mod numbers;
mod options;
mod output;
mod picture;
mod position;
mod stretch;
mod style;
mod subject;
mod text;
mod valuation;

pub use drawer::{Drawer, Drawing, problem_corners, problem_start, problems_of};
pub use excerpt::Excerpt;
pub use go::stretch::move_range;
pub use limits::{DrawError, MOST_FIGURES, MOST_GAMES, MOST_RECORD_BYTES};
pub use numbers::Numbers;
pub use options::{Options, Paper, Region};
pub use output::Format;
pub use style::Style;
pub use text::font::FontFile;
pub use text::fonts::{FontLibrary, Fonts, NoFonts, WantedFont};

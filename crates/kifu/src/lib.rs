//! Reads, checks, replays, edits and writes board-game records: Go in SGF (and GIB, NGF, UGF and `$$` diagrams), and Gungi in PGN.
//!
//! A [`Document`] is the contents of one file. It opens whatever it is given, keeps every byte, and reports what it
//! had to assume as [`Diagnostic`]s. Each of its [`Game`]s is a tree of [`Node`]s, and a node's [`Scene`] is all that
//! there is to show at that point: the position, the marks and the [`Annotations`].
//!
//! ```
//! use kifu::{Color, Document, InfoKey};
//!
//! let sgf = "(;FF[4]SZ[9]PB[Ada]RE[B+R];B[ee];W[cc]BM[1]C[Too small.](;B[gc])(;B[cg]))";
//! let document = Document::from_bytes(sgf);
//! let game = &document.games()[0];
//! assert_eq!(game.info().text(InfoKey::Player(Color::Black)), Some("Ada"));
//!
//! // Every node of every variation, main line first.
//! for scene in game.scenes() {
//!     if let Some(valuation) = scene.annotations().move_valuation() {
//!         assert_eq!(format!("{}{}", scene.move_label().unwrap(), valuation.glyph()), "C7?");
//!         assert_eq!(scene.annotations().comment(), Some("Too small."));
//!     }
//! }
//! assert_eq!(document.as_bytes(), sgf.as_bytes());
//! ```
//!
//! Faults do not stop the reading:
//!
//! ```
//! let document = kifu::Document::from_bytes("(;FF[4]SZ[9]\n;B[ee];W[ee]");
//! let findings: Vec<_> = document.check().map(|found| (found.code(), found.line(), found.column())).collect();
//! assert_eq!(findings, [("illegal-occupied", 2, 8), ("missing-delimiter", 2, 13)]);
//!
//! let repaired = document.format(&kifu::FormatOptions::new())?;
//! assert_eq!(repaired.text(), "(;FF[4]GM[1]CA[UTF-8]SZ[9]\n;B[ee];W[ee])\n");
//! # Ok::<(), kifu::Error>(())
//! ```
//!
//! An [`Editor`] changes a document, a [`Scanner`] reads collections of any size,
//! [`go::Builder`] makes a record from nothing, and [`gungi::Position`] has that game's rules.
//! The library does no input or output: callers read and write the files.

mod document;
mod error;
pub mod go;
pub mod gungi;
#[doc(hidden)]
pub mod internal;
mod problem;
mod record;
mod refusal;
mod scene;
mod search;
mod text;

pub use document::{
    Applied, Document, Edit, Editor, Feed, Format, FormatOptions, Formatted, Game, GameKind, NewMove, Node,
    ReadOptions, Scanner,
};
pub use error::Error;
pub use problem::Problem;
pub use record::annotations::{Annotations, Emphasis, MoveValuation, PositionValuation};
pub use record::clock::Clock;
pub use record::code::Severity;
pub use record::color::Color;
pub use record::date::Date;
pub use record::diagnostic::Diagnostic;
pub use record::info::{GameInfo, InfoKey};
pub use record::result::{GameResult, Victory};
pub use scene::{GoScene, GungiScene, Scene};
pub use text::charset::guess_text;

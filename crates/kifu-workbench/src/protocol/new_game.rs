//! A record that has no file yet: a game that has not begun, one that goes on from another, or a sample.

use anyhow::{Context, Result};
use kifu::go::{Builder, NodeId, Property, Size};
use kifu::gungi::Mode;
use kifu::{Document, GameKind};
use kifu_messages::message;
use serde::Deserialize;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum NewGame {
    Go {
        columns: u8,
        rows: u8,
        handicap: u32,
        komi: f64,
    },
    Gungi {
        mode: String,
    },
    Sample(Sample),
    /// It goes on from this record, which is what a game's `opening` gives.
    Opening(String),
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Sample {
    Tour,
    Reviewed,
    Gungi,
    Problems,
}

impl Sample {
    /// Its name and its text. A package holds nothing from outside its crate, so these are copies of the repository's.
    fn file(self) -> (&'static str, &'static str) {
        match self {
            Self::Tour => ("tour.sgf", include_str!("../../samples/tour.sgf")),
            Self::Reviewed => ("reviewed.sgf", include_str!("../../samples/reviewed.sgf")),
            Self::Gungi => ("gungi.pgn", include_str!("../../samples/gungi.pgn")),
            Self::Problems => ("problems.sgf", include_str!("../../samples/problems.sgf")),
        }
    }
}

impl NewGame {
    /// A name for the file, and its text.
    pub fn record(&self) -> Result<(&'static str, String)> {
        match *self {
            Self::Go { columns, rows, handicap, komi } => {
                let mut game = Builder::new(Size::new(columns, rows).context(message!("refusal.board-size"))?);
                game.set(NodeId::ROOT, Property::Application("kifu".into(), env!("CARGO_PKG_VERSION").into()))?;
                game.set(NodeId::ROOT, Property::Komi(komi))?;
                if handicap >= 2 {
                    game.place_handicap(handicap)?;
                }
                Ok(("new-game.sgf", game.to_sgf()))
            }
            Self::Gungi { ref mode } => {
                let mode = Mode::from_name(mode).context("Gungi has no such mode")?;
                Ok(("new-game.pgn", format!("[Mode \"{}\"]\n\n*\n", mode.name())))
            }
            Self::Opening(ref text) => {
                let is_gungi =
                    Document::from_bytes(text.as_str()).games().iter().any(|game| game.kind() == GameKind::Gungi);
                Ok((if is_gungi { "new-game.pgn" } else { "new-game.sgf" }, text.clone()))
            }
            Self::Sample(sample) => {
                let (name, text) = sample.file();
                Ok((name, text.to_owned()))
            }
        }
    }
}

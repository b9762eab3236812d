//! Writes games into one new file, and says on standard error what that lacks.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kifu::{Game, GameKind};
use kifu_files::save::Replacement;
use kifu_workbench::store::saved_form;

use super::labels::counted;
use super::note;

/// The game that a file of this name can hold.
pub fn kind_for(path: &Path) -> Result<GameKind> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("sgf") => Ok(GameKind::Go),
        Some("pgn") => Ok(GameKind::Gungi),
        _ => bail!("cannot tell what to write as {}: the name must end in .sgf or .pgn", path.display()),
    }
}

/// Says how many games of the other kind a file has had to leave out.
pub fn note_other_games(path: &Path, kind: GameKind, count: usize) {
    let other = if kind == GameKind::Go { "Gungi, which needs .pgn" } else { "Go, which needs .sgf" };
    if count > 0 {
        note(&format!("{} lacks {} of {other}", path.display(), counted(count, "game")));
    }
}

/// A game on its way into the file.
pub enum Collected {
    Text(String),
    Unwritable(kifu::Error),
    OfOtherGame,
}

impl Collected {
    pub fn of(game: &Game, kind: GameKind) -> Self {
        if game.kind() != kind {
            return Self::OfOtherGame;
        }
        saved_form::for_collection(game).map_or_else(Self::Unwritable, Self::Text)
    }
}

pub struct CollectionFile {
    path: PathBuf,
    pub kind: GameKind,
    /// A dry run has none.
    file: Option<Replacement>,
    written: usize,
    of_other_game: usize,
    unwritable: usize,
}

impl CollectionFile {
    pub fn create(path: &Path) -> Result<Self> {
        let unwritten = Self::dry(path)?;
        Ok(Self { file: Some(Replacement::new(path)?), ..unwritten })
    }

    /// It only counts.
    pub fn dry(path: &Path) -> Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            kind: kind_for(path)?,
            file: None,
            written: 0,
            of_other_game: 0,
            unwritable: 0,
        })
    }

    /// The game has this number in the file of this name.
    pub fn add(&mut self, name: &str, number: usize, game: Collected) -> Result<()> {
        match game {
            Collected::Text(text) => {
                self.file.as_mut().map(|file| file.write_all(text.as_bytes())).transpose()?;
                self.written += 1;
            }
            Collected::Unwritable(error) => {
                note(&format!("{name}, game {number} is left out: {error}"));
                self.unwritable += 1;
            }
            Collected::OfOtherGame => self.of_other_game += 1,
        }
        Ok(())
    }

    pub fn lacks_games(&self) -> bool {
        self.of_other_game + self.unwritable > 0
    }

    /// Returns how many games it has. Without any, no file is made.
    pub fn finish(self) -> Result<usize> {
        note_other_games(&self.path, self.kind, self.of_other_game);
        if self.written > 0 {
            let verb = if self.file.is_some() { "wrote" } else { "would write" };
            self.file.map(Replacement::commit).transpose()?;
            note(&format!("{verb} {} to {}", counted(self.written, "game"), self.path.display()));
        }
        Ok(self.written)
    }
}

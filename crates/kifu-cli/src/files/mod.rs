//! Opening and saving files.

pub mod destination;
pub mod drafts;
pub mod save;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use kifu::gungi::{Mode, Position};
use kifu::{Document, FormatOptions, Game, ReadOptions};

use crate::labels::counted;
use crate::{Status, terminal};

/// A file is read whole, so something must stop an endless stream.
const MAX_FILE_BYTES: u64 = 1 << 30;

/// A document, and the name to call it by in messages.
pub struct Opened {
    pub path: PathBuf,
    pub name: String,
    pub document: Document,
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The flags of every command that reads records.
#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct Opener {
    /// Read the text in this encoding, such as gbk, big5, sjis or euc-kr [default: detected]
    #[arg(long, value_name = "NAME", value_parser = |name: &str| ReadOptions::new().encoding(name))]
    encoding: Option<ReadOptions>,
    /// The start of a Gungi record that has no tags [default: inferred from its moves]
    #[arg(long, value_name = "MODE|FEN", value_parser = gungi_position)]
    start: Option<Position>,
}

pub fn gungi_position(text: &str) -> Result<Position> {
    match Mode::from_name(text) {
        Some(mode) => Ok(Position::start(mode)),
        None if !text.contains('/') => {
            bail!("give a FEN, or one of the modes intro, beginner, intermediate and advanced")
        }
        None => Ok(text.parse()?),
    }
}

impl Opener {
    pub fn open(&self, path: &Path) -> Result<Opened> {
        let name = path.display().to_string();
        let bytes = read(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Opened { path: path.into(), name, document: Document::read(bytes, &self.options()) })
    }

    /// Opens the files that have a game to show, and reports the others.
    pub fn open_playable(&self, paths: &[PathBuf]) -> (Vec<Opened>, Status) {
        let (mut files, mut status) = (Vec::new(), Status::Done);
        for path in paths {
            match self.open(path) {
                Ok(opened) if opened.document.games().is_empty() => status = status.max(opened.report_errors()),
                Ok(opened) => files.push(opened),
                Err(error) => status = terminal::fail(&error),
            }
        }
        (files, status)
    }

    pub fn options(&self) -> ReadOptions {
        self.start.iter().cloned().fold(self.encoding.clone().unwrap_or_default(), ReadOptions::gungi_start)
    }
}

impl Opened {
    /// The name without its folders, which are the user's own business.
    pub fn file_name(&self) -> String {
        if is_standard_stream(&self.path) { "standard input".to_owned() } else { file_name(&self.path) }
    }

    /// The game with this number, or else the first that can be replayed. `None` means that the file's errors say why
    /// there is none.
    pub fn game(&self, number: Option<usize>) -> Result<Option<&Game>> {
        let count = self.document.game_count();
        match number {
            Some(0) => bail!("games count from 1, so there is no game 0"),
            Some(number) if count > 0 && number > count => {
                bail!("{} has {}, so there is no game {number}", self.name, counted(count, "game"))
            }
            Some(number) => Ok(self.document.game(number)),
            None => Ok(self.document.games().first()),
        }
    }

    /// Prints the file's errors, briefly, on standard error.
    pub fn report_errors(&self) -> Status {
        terminal::findings::summarize_errors(&self.name, self.document.errors())
    }
}

/// A document's bytes or, if it is still GIB, NGF or UGF, the SGF that it stands for.
pub fn bytes_to_save(document: &Document) -> Result<Cow<'_, [u8]>> {
    Ok(match save::is_import(document) {
        true => document.format(&FormatOptions::new())?.text().as_bytes().to_vec().into(),
        false => document.as_bytes().into(),
    })
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = if is_standard_stream(path) {
        io::stdin().take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64
    } else if path.is_dir() {
        bail!("it is a folder; name the files in it")
    } else {
        let file = File::open(path)?;
        match file.metadata()?.len() {
            length @ ..=MAX_FILE_BYTES => {
                bytes.reserve_exact(length as usize);
                file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64
            }
            length => length,
        }
    };
    if length > MAX_FILE_BYTES {
        bail!("it is larger than the limit of {} GiB", MAX_FILE_BYTES >> 30);
    }
    Ok(bytes)
}

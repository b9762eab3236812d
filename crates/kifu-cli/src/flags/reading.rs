//! The flags that say which records to read, and how.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use kifu::ReadOptions;
use kifu::gungi::{Mode, Position};
use kifu_files::{Collection, Opened};
use kifu_workbench::store::ReadSettings;

/// The flags of every command that reads records.
#[derive(Args, Clone)]
#[command(next_help_heading = "Reading")]
pub struct ReadFlags {
    /// Read the text in this encoding, such as gbk, big5, sjis or euc-kr [default: detected]
    #[arg(long, value_name = "NAME", value_parser = encoding_name)]
    encoding: Option<String>,
    /// The start of a Gungi record that has no tags [default: inferred from its moves]
    #[arg(long, value_name = "MODE|FEN", value_parser = gungi_position)]
    pub start: Option<Position>,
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

fn encoding_name(name: &str) -> Result<String> {
    ReadOptions::new().encoding(name)?;
    Ok(name.to_owned())
}

impl ReadFlags {
    pub fn settings(&self) -> Result<ReadSettings> {
        Ok(ReadSettings::new(self.encoding.as_deref(), self.start.clone())?)
    }

    /// The one record that a path names.
    pub fn open(&self, path: &Path) -> Result<Opened> {
        Opened::read(path, &self.settings()?)
    }
}

/// The arguments of the commands that read many files.
#[derive(Args)]
pub struct Inputs {
    /// Records, folders of them, and archives: zip, 7z, tar, gzip, bzip2, xz or zstd
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: ReadFlags,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Reading")]
    threads: Option<NonZero<usize>>,
}

impl Inputs {
    pub fn collection(&self) -> Result<Collection> {
        Ok(Collection { paths: self.paths.clone(), settings: self.reading.settings()?, threads: self.threads })
    }
}

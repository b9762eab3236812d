//! Unsaved edits, kept where the next `kifu view` finds them.
//!
//! A draft is one line of JSON and then the whole edited record, so it can be recovered even without kifu, and
//! whatever has become of the file.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::save;

const VERSION: u32 = 1;
const EXTENSION: &str = "draft";

/// Tells one version of a file from another.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: usize,
    crc32: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), crc32: crc32fast::hash(bytes) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Heading {
    version: u32,
    /// The file's full path; `None` for a record that was never saved.
    pub file: Option<String>,
    pub name: String,
    /// The file as it was when the edits began.
    pub base: Option<Fingerprint>,
}

impl Heading {
    pub fn new(file: Option<&Path>, name: &str, base: Option<Fingerprint>) -> Self {
        Self { version: VERSION, file: file.map(full_name), name: name.to_owned(), base }
    }
}

fn full_name(file: &Path) -> String {
    let full = fs::canonicalize(file).or_else(|_| std::path::absolute(file));
    full.as_deref().unwrap_or(file).to_string_lossy().into_owned()
}

pub struct Draft {
    pub path: PathBuf,
    pub heading: Heading,
    pub written: SystemTime,
}

impl Draft {
    fn open(path: &Path) -> Option<(Heading, BufReader<File>)> {
        let (mut reader, mut line) = (BufReader::new(File::open(path).ok()?), String::new());
        reader.read_line(&mut line).ok()?;
        // A later version's draft is left for that version.
        Some((serde_json::from_str(&line).ok().filter(|heading: &Heading| heading.version == VERSION)?, reader))
    }

    pub fn record(&self) -> Result<Vec<u8>> {
        let (mut bytes, gone) = (Vec::new(), "those edits are no longer there");
        Self::open(&self.path).context(gone)?.1.read_to_end(&mut bytes).context(gone)?;
        Ok(bytes)
    }
}

fn folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("KIFU_DRAFTS").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("kifu").join("drafts")))
}

/// The drafts of a file, or with `None` those of the records that were never saved, the newest last.
pub fn of(file: Option<&Path>) -> Vec<Draft> {
    let (wanted, entries) = (file.map(full_name), folder().and_then(|folder| folder.read_dir().ok()));
    let read = |entry: fs::DirEntry| {
        let path = Some(entry.path()).filter(|path| path.extension().is_some_and(|ending| ending == EXTENSION))?;
        let (heading, _) = Draft::open(&path).filter(|(heading, _)| heading.file == wanted)?;
        Some(Draft { path, heading, written: entry.metadata().ok()?.modified().ok()? })
    };
    let mut drafts: Vec<_> = entries.into_iter().flatten().flatten().filter_map(read).collect();
    drafts.sort_by_key(|draft| draft.written);
    drafts
}

/// A place for a new draft, in a folder that only its user can enter.
pub fn new_path(unique: &str) -> Result<PathBuf> {
    let folder = folder().context("there is no home folder; name one for drafts with KIFU_DRAFTS")?;
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder.join(unique).with_extension(EXTENSION))
}

pub fn write(path: &Path, heading: &Heading, record: &[u8]) -> Result<()> {
    save::replace(path, &[&serde_json::to_vec(heading)?[..], b"\n", record].concat())
}

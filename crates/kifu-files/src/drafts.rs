//! Unsaved edits, kept where the next `kifu view` finds them. docs/stored-forms.md describes the files.
//!
//! A program holds a lock on each draft that is its own, which the system lets go when the program ends.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, Write};
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use kifu_workbench::store::{Draft, DraftForm, DraftHeading, DraftId, Fingerprint};
use serde::{Deserialize, Serialize};

use crate::stored_path::StoredPath;
use crate::temporary::Temporary;
use crate::{platform, random, user_files};

const VERSION: u32 = 2;
const EXTENSION: &str = "draft";

#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u32,
    /// `None` for a record that was never saved.
    file: Option<StoredPath>,
    name: String,
    base: Option<Fingerprint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    encoding: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
}

fn folder() -> Option<PathBuf> {
    user_files::path("KIFU_DRAFTS", "drafts")
}

/// Leaves the reader after the first line. A later version's draft is left for that version.
fn read_heading(reader: &mut impl BufRead) -> Option<(DraftHeading, DraftForm)> {
    let mut line = String::new();
    reader.read_line(&mut line).ok()?;
    let FirstLine { version, file, name, base, encoding, game } = serde_json::from_str(&line).ok()?;
    let form = match version {
        1 => DraftForm::Record,
        VERSION => DraftForm::Journal,
        _ => return None,
    };
    Some((DraftHeading { file: file.map(Into::into), name, base, encoding, game }, form))
}

/// With its exact time, since several may be written within a second.
fn unclaimed(entry: &DirEntry) -> Option<(SystemTime, Draft)> {
    let path = entry.path();
    if path.extension()? != EXTENSION {
        return None;
    }
    let file = File::open(&path).ok()?;
    if matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)) {
        return None;
    }
    let (heading, form) = read_heading(&mut BufReader::new(&file))?;
    let time = file.metadata().ok()?.modified().ok()?;
    let written = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    Some((time, Draft { id: DraftId(path), heading, form, written }))
}

/// On a disk that has no locks, every draft seems to be abandoned.
fn claim(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

/// The drafts folder, as one program uses it.
#[derive(Default)]
pub struct Drafts {
    claimed: BTreeMap<DraftId, File>,
}

impl Drafts {
    /// The newest last.
    pub fn unclaimed() -> Vec<Draft> {
        let Some(entries) = folder().and_then(|folder| folder.read_dir().ok()) else { return Vec::new() };
        let mut drafts: Vec<_> = entries.flatten().filter_map(|entry| unclaimed(&entry)).collect();
        drafts.sort_by_key(|(written, _)| *written);
        drafts.into_iter().map(|(_, draft)| draft).collect()
    }

    pub fn new_id() -> Result<DraftId> {
        let folder = folder().context("there is no home folder; name one for drafts with KIFU_DRAFTS")?;
        Ok(DraftId(folder.join(random::token()?).with_extension(EXTENSION)))
    }

    pub fn claim(&mut self, id: &DraftId) -> io::Result<()> {
        if !self.claimed.contains_key(id) {
            let file = OpenOptions::new().read(true).write(true).open(&id.0)?;
            claim(&file)?;
            self.claimed.insert(id.clone(), file);
        }
        Ok(())
    }

    /// What follows the first line.
    pub fn read(&self, id: &DraftId) -> io::Result<Vec<u8>> {
        // On Windows, a file that is locked can be read only through the handle that holds the lock.
        let mut file = self.claimed.get(id).map_or_else(|| File::open(&id.0), File::try_clone)?;
        file.rewind()?;
        let mut reader = BufReader::new(file);
        read_heading(&mut reader).ok_or(ErrorKind::InvalidData)?;
        let mut contents = Vec::new();
        reader.read_to_end(&mut contents)?;
        Ok(contents)
    }

    /// The new file is claimed before it gets its name, so that no other program ever finds it abandoned.
    pub fn write(&mut self, id: &DraftId, heading: &DraftHeading, journal: &[u8]) -> Result<()> {
        let DraftId(path) = id;
        let folder = path.parent().context("a draft needs a folder")?;
        platform::make_private_folder(folder).with_context(|| format!("cannot create {}", folder.display()))?;

        let DraftHeading { file, name, base, encoding, game } = heading.clone();
        let first_line =
            FirstLine { version: VERSION, file: file.as_deref().map(Into::into), name, base, encoding, game };
        let first_line = serde_json::to_string(&first_line)? + "\n";
        let write = || -> io::Result<File> {
            let (mut new, temporary) = Temporary::private_in(folder)?;
            claim(&new)?;
            new.write_all(first_line.as_bytes())?;
            new.write_all(journal)?;
            platform::sync(&new)?;
            temporary.replace(path)?;
            Ok(new)
        };
        self.claimed.insert(id.clone(), write().with_context(|| format!("cannot write {}", path.display()))?);
        Ok(())
    }

    pub fn add(&mut self, id: &DraftId, entries: &[u8]) -> io::Result<()> {
        let file = self.claimed.get_mut(id).ok_or(ErrorKind::NotFound)?;
        file.seek(io::SeekFrom::End(0))?;
        file.write_all(entries)?;
        platform::sync(file)
    }

    pub fn remove(&mut self, id: &DraftId) -> io::Result<()> {
        self.claim(id)?;
        let removed = fs::remove_file(&id.0);
        self.claimed.remove(id);
        removed
    }
}

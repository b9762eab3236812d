//! The records that were opened last. docs/stored-forms.md describes the file.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::stored_path::StoredPath;
use crate::user_files;

const VERSION: u32 = 1;
const MOST_KEPT: usize = 30;

#[derive(Serialize, Deserialize)]
struct List {
    version: u32,
    #[serde(default)]
    files: Vec<StoredPath>,
}

fn path() -> Option<PathBuf> {
    user_files::path("KIFU_RECENT", "recent.json")
}

/// `None` for a later version's list, which is left for that version.
fn read(path: &Path) -> Option<Vec<PathBuf>> {
    let list = fs::read(path).ok().and_then(|json| serde_json::from_slice::<List>(&json).ok());
    list.map_or(Some(Vec::new()), |list| {
        (list.version == VERSION).then(|| list.files.into_iter().map(Into::into).collect())
    })
}

/// The latest first.
pub fn files() -> Vec<PathBuf> {
    path().and_then(|path| read(&path)).unwrap_or_default()
}

/// The list is only a convenience, so it is not flushed, and a failure is not told.
pub fn add(file: PathBuf) -> Option<()> {
    let path = path()?;
    let mut files = read(&path)?;
    files.retain(|other| *other != file);
    files.insert(0, file);
    let list =
        List { version: VERSION, files: files.iter().take(MOST_KEPT).map(|file| file.as_path().into()).collect() };
    crate::platform::make_private_folder(path.parent()?).ok()?;
    fs::write(path, serde_json::to_vec(&list).ok()?).ok()
}

//! Which problems the user has solved. The app reads and writes the contents, which docs/stored-forms.md describes.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result};

use crate::{platform, save, user_files};

fn path() -> Result<PathBuf> {
    user_files::path("KIFU_PROGRESS", "progress.json").context("there is no folder for the user's files")
}

/// JSON's `null` if nothing has been stored yet.
pub fn read() -> Result<Vec<u8>> {
    let path = path()?;
    match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(b"null".to_vec()),
        read => read.with_context(|| format!("cannot open {}", path.display())),
    }
}

pub fn write(json: &[u8]) -> Result<()> {
    let path = path()?;
    if let Some(folder) = path.parent() {
        platform::make_private_folder(folder)?;
    }
    save::replace(&path, json)
}

//! Saving that leaves either the whole old file or the whole new one.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Replaces or creates a file. A symbolic link is followed, and the permissions stay.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    try_replace(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn try_replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe is written to, not replaced.
        return fs::write(path, contents);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);

    // Opened like any new file, so that the umask decides its permissions.
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut new = tempfile::Builder::new().prefix(".kifu-").make_in(folder, create)?;
    if let Some(existing) = existing {
        new.as_file().set_permissions(existing.permissions())?;
    }
    new.as_file_mut().write_all(contents)?;
    new.as_file().sync_all()?;
    new.persist(&target)?;
    // The rename is durable once the folder is flushed. Not every system can do that, and the save has happened.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Copies a file to `NAME.orig` beside it, or to the next such name that is free.
pub fn keep_original(path: &Path) -> Result<PathBuf> {
    let named = |attempt: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(if attempt == 1 { ".orig".to_owned() } else { format!(".{attempt}.orig") });
        PathBuf::from(name)
    };
    let copy = (1..).map(named).find(|name| fs::symlink_metadata(name).is_err()).context("no name is free")?;
    fs::copy(path, &copy)
        .and_then(|_| File::open(&copy)?.sync_all())
        .with_context(|| format!("cannot keep the original as {}", copy.display()))?;
    Ok(copy)
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!((fs::canonicalize(first), fs::canonicalize(second)), (Ok(first), Ok(second)) if first == second)
}

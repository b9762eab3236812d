//! Saving that leaves either the whole old file or the whole new one.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kifu::{Document, Format};
use tempfile::NamedTempFile;

/// Replaces or creates a file. A symbolic link is followed, and the permissions stay.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    try_replace(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn try_replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        if !existing.is_file() {
            // A device or a pipe is written to, not replaced.
            return fs::write(path, contents);
        }
        // A rename asks only the folder for permission.
        if existing.permissions().readonly() || OpenOptions::new().write(true).open(path).is_err_and(is_denied) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
    }
    let target = followed(path)?;
    write_beside(&target, contents, existing.as_ref())?.persist(&target)?;
    flush_folder(&target);
    Ok(())
}

fn is_denied(error: io::Error) -> bool {
    error.kind() == io::ErrorKind::PermissionDenied
}

/// Where a path leads, also through a link to a file that does not exist yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (fs::canonicalize(&path), fs::read_link(&path)) {
        (Ok(target), _) => Ok(target),
        (Err(error), Ok(link)) if error.kind() == io::ErrorKind::NotFound => followed(&path.with_file_name(link)),
        (Err(error), Ok(_)) => Err(error),
        (Err(_), Err(_)) => Ok(path),
    }
}

/// Creates a file, unless anything at all has its name. `like` gives its permissions.
pub fn create(path: &Path, contents: &[u8], like: Option<&Metadata>) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    write_beside(&path, contents, like)?.persist_noclobber(&path)?;
    flush_folder(&path);
    Ok(())
}

fn write_beside(target: &Path, contents: &[u8], like: Option<&Metadata>) -> io::Result<NamedTempFile> {
    // Opened like any new file, so that the umask decides its permissions.
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut new = tempfile::Builder::new().prefix(".kifu-").make_in(target.parent().unwrap_or(target), create)?;
    if let Some(like) = like {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Few users may give a file away, but many may keep its group.
            let _ = fchown(new.as_file(), Some(like.uid()), Some(like.gid()))
                .or_else(|_| fchown(new.as_file(), None, Some(like.gid())));
        }
        new.as_file().set_permissions(like.permissions())?;
    }
    new.as_file_mut().write_all(contents)?;
    new.as_file().sync_all()?;
    Ok(new)
}

/// A rename is durable once its folder is flushed. Not every system can do that, and the save has happened.
fn flush_folder(file: &Path) {
    let _ = file.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
}

/// Whether saving over a record would lose bytes that kifu converts or cannot read.
pub fn deserves_copy(original: &Document) -> bool {
    original.needs_conversion() || original.errors().next().is_some()
}

/// Replaces a record. If `original` gives its bytes, they are first kept beside it; this returns where.
pub fn replace_record(path: &Path, contents: &[u8], original: Option<&[u8]>) -> Result<Option<PathBuf>> {
    let copy = original.map(|original| keep_original(path, original)).transpose()?;
    replace(path, contents).inspect_err(|_| {
        // The original is still whole, so its copy is only litter.
        let _ = copy.as_ref().map(fs::remove_file);
    })?;
    Ok(copy)
}

/// Writes `NAME.orig` beside a file, or the next such name that is free.
fn keep_original(path: &Path, original: &[u8]) -> Result<PathBuf> {
    let named = |attempt: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(if attempt == 1 { ".orig".to_owned() } else { format!(".{attempt}.orig") });
        PathBuf::from(name)
    };
    let copy = (1..).map(named).find(|name| fs::symlink_metadata(name).is_err()).context("no name is free")?;
    create(&copy, original, fs::metadata(path).ok().as_ref())
        .with_context(|| format!("cannot keep the original as {}", copy.display()))?;
    Ok(copy)
}

pub fn is_import(document: &Document) -> bool {
    document.games().first().is_some_and(|game| !matches!(game.format(), Format::Sgf | Format::Pgn))
}

/// The `.sgf` file that a GIB, NGF or UGF record is saved as, since other programs would go by its old name.
pub fn name_of_import(path: &Path, original: &Document) -> Option<PathBuf> {
    is_import(original).then(|| path.with_extension("sgf")).filter(|renamed| renamed != path)
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!((fs::canonicalize(first), fs::canonicalize(second)), (Ok(first), Ok(second)) if first == second)
}

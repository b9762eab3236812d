//! Saving that leaves either the whole old file or the whole new one.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kifu_workbench::store::saved_form;

use crate::platform;
use crate::sources::is_archive;
use crate::temporary::Temporary;

/// Replaces or creates a file, but never replaces an archive. A symbolic link is followed, and the permissions and
/// attributes stay.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let mut replacement = Replacement::new(path)?;
    replacement.write_all(contents)?;
    replacement.commit()
}

/// Fails now if [`replace`] would. Opening a named pipe would end its reader, so that is taken on trust.
pub fn check_writable(path: &Path) -> Result<()> {
    let is_special = fs::metadata(path).is_ok_and(|existing| !existing.is_file() && !existing.is_dir());
    if is_special { Ok(()) } else { Replacement::new(path).map(drop) }
}

/// A file's new contents, which take its place only when they are whole.
pub struct Replacement {
    name: String,
    out: BufWriter<File>,
    /// The temporary file, and its target; `None` for a device or a pipe, which is written to and not replaced.
    rename: Option<(Temporary, PathBuf)>,
}

impl Replacement {
    pub fn new(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let (file, rename) = Self::open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { name, out: BufWriter::with_capacity(1 << 16, file), rename })
    }

    fn open(path: &Path) -> io::Result<(File, Option<(Temporary, PathBuf)>)> {
        if let Ok(existing) = fs::metadata(path) {
            if !existing.is_file() {
                return Ok((File::create(path)?, None));
            }
            if is_archive(path) {
                return Err(io::Error::other("it is an archive, and is not replaced"));
            }
            // A rename asks only the folder for permission.
            if existing.permissions().readonly() || OpenOptions::new().write(true).open(path).is_err_and(is_denied) {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
            }
        }
        let target = followed(path)?;
        let (file, temporary) = open_beside(&target, Some(&target))?;
        Ok((file, Some((temporary, target))))
    }

    pub fn commit(mut self) -> Result<()> {
        self.flush()?;
        if let Some((temporary, target)) = self.rename {
            let renamed = platform::sync(self.out.get_ref()).and_then(|()| temporary.replace(&target));
            renamed.with_context(|| format!("cannot write {}", self.name))?;
        }
        Ok(())
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.named(error))
    }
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

/// Creates a file, unless anything at all has its name. The file `like` gives its permissions and attributes.
pub fn create(path: &Path, contents: &[u8], like: Option<&Path>) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let (mut new, temporary) = open_beside(&path, like)?;
    new.write_all(contents)?;
    platform::sync(&new)?;
    temporary.take_free_name(&path)
}

fn open_beside(target: &Path, like: Option<&Path>) -> io::Result<(File, Temporary)> {
    let (new, temporary) = Temporary::in_folder(target.parent().unwrap_or(target))?;
    if let Some(old_path) = like
        && let Ok(old) = fs::metadata(old_path)
    {
        platform::copy_owner_and_attributes(old_path, &old, &new);
        // A disk without permissions gives all files the same, and may refuse to set them.
        if new.metadata()?.permissions() != old.permissions() {
            new.set_permissions(old.permissions())?;
        }
    }
    Ok((new, temporary))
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
    let copy = saved_form::name_of_original(path, |copy| fs::symlink_metadata(copy).is_err());
    create(&copy, original, Some(path)).with_context(|| format!("cannot keep the original as {}", copy.display()))?;
    Ok(copy)
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!((fs::canonicalize(first), fs::canonicalize(second)), (Ok(first), Ok(second)) if first == second)
}

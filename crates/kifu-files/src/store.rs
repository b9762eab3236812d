//! The workbench's store on a real disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context;
use kifu_draw::FontLibrary;
use kifu_workbench::store::{Draft, DraftHeading, DraftId, Lock, Source, Stamp, Store, file_name};

use super::drafts::Drafts;
use super::fonts::SystemFonts;
use super::lock::FileLock;
use super::sources::{self, is_standard_stream};
use super::{recent, save};
use kifu_archives::Contents;

/// Files where they lie, and drafts in the user's folder for them.
pub struct DiskStore {
    /// Where a record that has no file yet is saved.
    folder: PathBuf,
    drafts: Drafts,
}

impl DiskStore {
    /// New records go beside the first of these paths, or else in the current folder.
    pub fn near(paths: &[PathBuf]) -> Self {
        let first = paths.iter().find(|path| !is_standard_stream(path));
        let folder = first.and_then(|path| path.ancestors().find(|above| above.is_dir()));
        Self { folder: folder.map(Path::to_owned).unwrap_or_default(), drafts: Drafts::default() }
    }
}

/// With all its context as the text, and the kind of the system's error under that.
fn io_error(error: anyhow::Error) -> io::Error {
    let kind = error.downcast_ref::<io::Error>().map_or(ErrorKind::Other, io::Error::kind);
    io::Error::new(kind, format!("{error:#}"))
}

impl Store for DiskStore {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let name = file_name(path);
        let file = File::open(path).with_context(|| format!("cannot open {name}"));
        let length = sources::stamp(path).map(|stamp| stamp.length);
        file.and_then(|mut file| Contents { reader: &mut file, length }.read_all(&name)).map_err(io_error)
    }

    fn read_source(&self, source: &Source) -> io::Result<Vec<u8>> {
        sources::read_again(source).map_err(io_error)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        sources::stamp(path)
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        // A member of an archive goes on below the last part that exists.
        let resolved = |above: &Path| {
            let below = path.strip_prefix(above).ok()?;
            let full = fs::canonicalize(above).ok()?;
            Some(if below.as_os_str().is_empty() { full } else { full.join(below) })
        };
        path.ancestors().find_map(resolved).or_else(|| std::path::absolute(path).ok()).unwrap_or_else(|| path.into())
    }

    fn source(&self, key: &Path) -> Option<Source> {
        sources::with_key(key)
    }

    fn nearby(&self) -> Vec<Source> {
        sources::in_folder(&self.folder)
    }

    fn recent(&self) -> Vec<PathBuf> {
        recent::files()
    }

    fn note_recent(&mut self, path: &Path) {
        recent::add(self.full_path(path));
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        Ok(Box::new(FileLock::on(path)?))
    }

    fn folder(&self, source: Option<&Source>) -> PathBuf {
        let folder = source.map_or(&*self.folder, |source| source.path.parent().unwrap_or(&source.path));
        // An empty path means the current folder, but is no path to `absolute`.
        std::path::absolute(folder.join(".")).unwrap_or_default()
    }

    fn replace(&mut self, path: &Path, contents: &[u8], original: Option<&[u8]>) -> io::Result<Option<String>> {
        let copy = save::replace_record(path, contents, original).map_err(io_error)?;
        Ok(copy.as_deref().map(file_name))
    }

    fn create(&mut self, path: &Path, contents: &[u8]) -> io::Result<()> {
        save::create(path, contents, None)
    }

    fn drafts(&self) -> Vec<Draft> {
        Drafts::unclaimed()
    }

    fn claim_draft(&mut self, id: &DraftId) -> io::Result<()> {
        self.drafts.claim(id)
    }

    fn read_draft(&self, id: &DraftId) -> io::Result<Vec<u8>> {
        self.drafts.read(id)
    }

    fn has_draft(&self, DraftId(path): &DraftId) -> bool {
        path.exists()
    }

    fn new_draft_id(&mut self) -> io::Result<DraftId> {
        Drafts::new_id().map_err(io_error)
    }

    fn write_draft(&mut self, id: &DraftId, heading: &DraftHeading, journal: &[u8]) -> io::Result<()> {
        self.drafts.write(id, heading, journal).map_err(io_error)
    }

    fn add_to_draft(&mut self, id: &DraftId, entries: &[u8]) -> io::Result<()> {
        self.drafts.add(id, entries)
    }

    fn remove_draft(&mut self, id: &DraftId) -> io::Result<()> {
        self.drafts.remove(id)
    }

    fn fonts(&self) -> Box<dyn FontLibrary> {
        Box::<SystemFonts>::default()
    }
}

//! The workbench's store in a browser. A worker has it to itself, so it needs no locks.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use kifu_archives::Members;
use kifu_draw::{FontLibrary, NoFonts};
use kifu_workbench::store::{Draft, DraftForm, DraftHeading, DraftId, Fingerprint, Lock, Source, Stamp, Store};
use serde::{Deserialize, Serialize};

use crate::library::{Library, io_error, text};

/// Part of the stored form, which docs/stored-forms.md describes.
#[derive(Serialize, Deserialize)]
#[serde(remote = "DraftHeading")]
struct StoredHeading {
    file: Option<PathBuf>,
    name: String,
    base: Option<Fingerprint>,
    encoding: Option<String>,
    game: Option<usize>,
}

#[derive(Deserialize)]
struct ListedDraft {
    id: PathBuf,
    #[serde(with = "StoredHeading")]
    heading: DraftHeading,
    /// In milliseconds since 1970.
    written: u64,
}

pub struct BrowserStore {
    library: Library,
    claimed: BTreeSet<DraftId>,
}

impl BrowserStore {
    pub fn new(library: Library) -> Self {
        Self { library, claimed: BTreeSet::new() }
    }
}

impl Store for BrowserStore {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.library.read(path)
    }

    fn read_source(&self, source: &Source) -> io::Result<Vec<u8>> {
        if !source.is_packed {
            return self.read(&source.path);
        }
        let name = &source.name;
        let record =
            kifu_archives::only_record(name, |visit| self.library.walk(&source.path, Members::One(name), visit));
        let record = record.map_err(|error| io::Error::other(format!("{error:#}")))?;
        record.map(|(_, bytes)| bytes).ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let version = self.library.version(&text(path)).filter(|_| !self.library.is_unnamed(&text(path)))?;
        // The version changes with every write, so the length would add nothing.
        Some(Stamp { version: version as u128, length: 0 })
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn source(&self, key: &Path) -> Option<Source> {
        self.library.source(key)
    }

    /// The page lists the library itself, and so needs neither these nor the recent ones.
    fn nearby(&self) -> Vec<Source> {
        Vec::new()
    }

    fn recent(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn note_recent(&mut self, _: &Path) {}

    fn folder(&self, source: Option<&Source>) -> PathBuf {
        let named = source.filter(|source| !self.library.is_unnamed(&text(&source.path)));
        named.and_then(|source| source.path.parent()).map(Path::to_owned).unwrap_or_default()
    }

    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn replace(&mut self, path: &Path, contents: &[u8], original: Option<&[u8]>) -> io::Result<Option<String>> {
        self.library.save(&text(path), contents.to_vec(), original.map(<[u8]>::to_vec)).map_err(io_error)
    }

    fn create(&mut self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.library.create(&text(path), contents.to_vec()).map_err(io_error)
    }

    fn drafts(&self) -> Vec<Draft> {
        let mut listed: Vec<ListedDraft> = serde_json::from_str(&self.library.drafts().list()).unwrap_or_default();
        listed.sort_by_key(|draft| draft.written);
        let drafts = listed.into_iter().map(|ListedDraft { id, heading, written }| Draft {
            id: DraftId(id),
            heading,
            form: DraftForm::Journal,
            written: written / 1000,
        });
        drafts.filter(|draft| !self.claimed.contains(&draft.id)).collect()
    }

    fn claim_draft(&mut self, id: &DraftId) -> io::Result<()> {
        self.claimed.insert(id.clone());
        Ok(())
    }

    fn read_draft(&self, DraftId(id): &DraftId) -> io::Result<Vec<u8>> {
        self.library.drafts().read(&text(id)).ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn has_draft(&self, DraftId(id): &DraftId) -> bool {
        self.library.drafts().has(&text(id))
    }

    fn new_draft_id(&mut self) -> io::Result<DraftId> {
        Ok(DraftId(self.library.drafts().new_id().into()))
    }

    fn write_draft(&mut self, id: &DraftId, heading: &DraftHeading, journal: &[u8]) -> io::Result<()> {
        let heading = StoredHeading::serialize(heading, serde_json::value::Serializer)?;
        self.library.drafts().write(&text(&id.0), &heading.to_string(), journal.to_vec());
        self.claim_draft(id)
    }

    fn add_to_draft(&mut self, DraftId(id): &DraftId, entries: &[u8]) -> io::Result<()> {
        self.library.drafts().add(&text(id), entries.to_vec());
        Ok(())
    }

    fn remove_draft(&mut self, id: &DraftId) -> io::Result<()> {
        self.library.drafts().remove(&text(&id.0));
        self.claimed.remove(id);
        Ok(())
    }

    /// The press has its own.
    fn fonts(&self) -> Box<dyn FontLibrary> {
        Box::new(NoFonts)
    }
}

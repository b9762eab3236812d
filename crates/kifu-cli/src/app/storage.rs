//! An open record's side on disk: its file, whether another program has changed that, and its drafts.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
use kifu::Document;

use super::guard;
use super::refusal::{Answer, Reason};
use crate::files::drafts::{self, Draft, Fingerprint, Heading};
use crate::files::sources::{self, Source};
use crate::files::{Opened, file_name, is_standard_stream, save};

pub struct Storage {
    pub name: String,
    /// `None` until the record is saved, if it is new or came from an archive.
    path: Option<PathBuf>,
    /// The path by which its drafts are found again.
    known_as: Option<PathBuf>,
    /// The only folder in which a file may be created.
    pub folder: PathBuf,
    /// The bytes that the edits started from, or that were saved last.
    base: Option<Fingerprint>,
    /// The file's time and length when it was last looked at.
    stamp: Option<(SystemTime, u64)>,
    pub has_changed_on_disk: bool,
    /// The file's bytes came from here, so a copy of them would keep nothing that is not kept already.
    is_ours: bool,
    /// The edits may not have been made from the file as it is.
    pub may_diverge: bool,
    draft: Option<PathBuf>,
    /// Earlier drafts of the file, the newest last.
    pub offers: Vec<Draft>,
    /// Why the edits are only in memory.
    pub draft_failure: Option<String>,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    fs::metadata(path).ok().and_then(|file| Some((file.modified().ok()?, file.len())))
}

impl Storage {
    fn new(name: String, folder: &Path, base: Option<Fingerprint>) -> Self {
        Self {
            name,
            path: None,
            known_as: None,
            folder: std::path::absolute(folder.join(".")).unwrap_or_default(),
            base,
            stamp: None,
            has_changed_on_disk: false,
            is_ours: false,
            may_diverge: false,
            draft: None,
            offers: Vec::new(),
            draft_failure: None,
        }
    }

    pub fn of_file(file: &Opened) -> Self {
        let (Source { name, path, is_packed }, document) = (&file.source, &file.document);
        let unsaved = Self::unsaved(&file.file_name(), path.parent().unwrap_or(path), document);
        if is_standard_stream(path) || !path.is_file() {
            return unsaved;
        }
        let known_as = if *is_packed { PathBuf::from(name) } else { path.clone() };
        let mut offers = drafts::of(Some(&known_as));
        // A crash may have come between a save and the removal of its draft.
        let is_saved = |draft: &Draft| draft.record().is_ok_and(|record| record == document.as_bytes());
        offers.retain(|draft| !(is_saved(draft) && fs::remove_file(&draft.path).is_ok()));
        Self { path: (!is_packed).then(|| path.clone()), known_as: Some(known_as), offers, ..unsaved }
    }

    pub fn unsaved(name: &str, folder: &Path, document: &Document) -> Self {
        Self::new(name.to_owned(), folder, Some(Fingerprint::of(document.as_bytes())))
    }

    pub fn of_draft(draft: Draft, folder: &Path) -> Self {
        Self { draft: Some(draft.path), ..Self::new(draft.heading.name, folder, None) }
    }

    pub fn is_as_opened(&self) -> bool {
        !self.is_ours
    }

    pub fn has_file(&self) -> bool {
        self.path.is_some()
    }

    pub fn is_based_on(&self, fingerprint: Option<Fingerprint>) -> bool {
        self.base == fingerprint
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        let path = self.path.as_ref().context("this record has no file")?;
        sources::read_all(&mut fs::File::open(path).with_context(|| format!("cannot open {}", self.name))?, &self.name)
    }

    /// The file's bytes, if another program has changed them since the last look.
    pub fn news(&mut self) -> Option<Vec<u8>> {
        let now = stamp(self.path.as_ref()?);
        if std::mem::replace(&mut self.stamp, now) == now {
            return None;
        }
        let changed = self.read().ok().filter(|bytes| !self.is_based_on(Some(Fingerprint::of(bytes))));
        self.has_changed_on_disk = changed.is_some();
        changed
    }

    /// Takes the file's present bytes as those that edits start from.
    pub fn rebase(&mut self, bytes: &[u8], is_ours: bool) {
        (self.base, self.has_changed_on_disk, self.is_ours) = (Some(Fingerprint::of(bytes)), false, is_ours);
    }

    /// Keeps a draft of some unsaved bytes, or with `None` removes it.
    pub fn keep_draft(&mut self, unsaved: Option<&[u8]>) {
        let Some(record) = unsaved else {
            let _ = self.draft.take().map(fs::remove_file);
            return self.draft_failure = None;
        };
        let mut write = || {
            let path = self.draft.take().map_or_else(|| drafts::new_path(&guard::secret()?), Ok)?;
            drafts::write(
                self.draft.insert(path),
                &Heading::new(self.known_as.as_deref(), &self.name, self.base.filter(|_| !self.may_diverge)),
                record,
            )
        };
        self.draft_failure = write().err().map(|error| format!("{error:#}"));
    }

    pub fn drop_offer(&mut self) {
        let _ = self.offers.pop().map(|draft| fs::remove_file(draft.path));
    }

    /// Saves over the file, and says so in a sentence. `read` opens bytes as the file was opened.
    pub fn save(&mut self, bytes: &[u8], anyway: bool, read: impl Fn(Vec<u8>) -> Document) -> Answer<String> {
        let path = self.path.clone().ok_or_else(|| Reason::NeedsName.because(""))?;
        let on_disk = path.exists().then(|| self.read()).transpose()?.map(read);
        if let Some(renamed) = on_disk.as_ref().and_then(|document| save::name_of_import(&path, document)) {
            return self.save_as(&file_name(&renamed), bytes);
        }
        self.has_changed_on_disk =
            on_disk.as_ref().is_some_and(|file| !self.is_based_on(Some(Fingerprint::of(file.as_bytes()))));
        if self.has_changed_on_disk && !anyway {
            return Err(Reason::ChangedOnDisk.because(format!("{} has changed on disk since it was opened", self.name)));
        }
        let mut copy = None;
        if on_disk.as_ref().is_none_or(|file| file.as_bytes() != bytes) {
            let original = on_disk.filter(|file| {
                self.has_changed_on_disk || self.may_diverge || (!self.is_ours && save::deserves_copy(file))
            });
            copy = save::replace_record(&path, bytes, original.as_ref().map(Document::as_bytes))?;
            (self.is_ours, self.may_diverge) = (true, false);
        }
        self.rebase(bytes, self.is_ours);
        let kept = copy.map(|copy| format!(" The file as it was is kept as {}.", file_name(&copy))).unwrap_or_default();
        Ok(format!("Saved {}.{kept}", self.name))
    }

    /// Saves as a new file, which is this record's from then on.
    pub fn save_as(&mut self, name: &str, bytes: &[u8]) -> Answer<String> {
        let saved = self.create(name, bytes)?;
        (self.path, self.name) = (Some(self.folder.join(name)), name.to_owned());
        self.known_as.clone_from(&self.path);
        self.offers.clear();
        self.may_diverge = false;
        self.rebase(bytes, true);
        Ok(saved)
    }

    /// A request can only add a record to the folder: it cannot leave the folder, and replaces nothing in it.
    pub fn create(&self, name: &str, bytes: &[u8]) -> Answer<String> {
        let is_forbidden = |c: char| c.is_control() || matches!(c, '/' | '\\' | ':');
        let is_record = [".sgf", ".pgn"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        if name.contains(is_forbidden) || name.starts_with('.') || !is_record {
            return Err(Reason::NeedsName.because("give a plain file name that ends in .sgf or .pgn, with no folder"));
        }
        match save::create(&self.folder.join(name), bytes, None) {
            Ok(()) => Ok(format!("Saved as {name}.")),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(Reason::NeedsName.because(format!("{name} exists already; choose another name")))
            }
            Err(error) => Err(anyhow!("cannot write {name}: {error}").into()),
        }
    }
}

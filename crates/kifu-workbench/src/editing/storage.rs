//! An open record's side in the store: which file is its own, whether another program has changed that, and saving.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use kifu::Document;
use kifu_messages::{Message, message};

use super::naming;
use crate::protocol::{Origin, Reason, Refusal, Result};
use crate::store::{Fingerprint, ReadSettings, Source, Stamp, Store, file_name, saved_form};

enum Location {
    /// The record is new, or came from a pipe or a draft.
    Nowhere,
    Upload,
    /// It can be read again, but not saved where it came from.
    Archive(Source),
    File(PathBuf, FileContents),
}

/// How the file stood to the [`Base`] at the last look, and its stamp at that time.
#[derive(Clone, Copy)]
enum FileContents {
    Unchanged(Option<Stamp>),
    Changed(Option<Stamp>),
    Gone,
}

impl FileContents {
    fn new(has_changed: bool, stamp: Option<Stamp>) -> Self {
        if has_changed { Self::Changed(stamp) } else { Self::Unchanged(stamp) }
    }

    fn stamp(self) -> Option<Stamp> {
        match self {
            Self::Unchanged(stamp) | Self::Changed(stamp) => stamp,
            Self::Gone => None,
        }
    }
}

/// The bytes that count as saved. Where they came from decides whether a save keeps a copy of them.
#[derive(Clone, Copy)]
enum Base {
    /// All of the record is unsaved, as it is the draft of one that never had a file.
    Nothing,
    /// The edits were made from these bytes. They are kept if kifu converts them or cannot read them all.
    Opened(Fingerprint),
    /// They were saved from here, so a copy would keep nothing that is not kept already.
    Saved(Fingerprint),
    /// The edits may have been made from another version, so these bytes are always kept.
    Foreign(Fingerprint),
}

impl Base {
    fn fingerprint(self) -> Option<Fingerprint> {
        match self {
            Self::Nothing => None,
            Self::Opened(fingerprint) | Self::Saved(fingerprint) | Self::Foreign(fingerprint) => Some(fingerprint),
        }
    }
}

pub struct Storage {
    name: String,
    /// The only folder in which a file may be created.
    folder: PathBuf,
    location: Location,
    /// The path by which its drafts are found again.
    draft_path: Option<PathBuf>,
    base: Base,
}

impl Storage {
    pub fn of_source(store: &dyn Store, source: &Source, contents: &[u8]) -> Self {
        let location = if store.stamp(&source.path).is_none() {
            Location::Nowhere
        } else if source.is_packed {
            Location::Archive(source.clone())
        } else {
            Location::File(source.path.clone(), FileContents::Unchanged(None))
        };
        let base = Base::Opened(Fingerprint::of(contents));
        // A browser keeps a record that has no file yet as a source without a stamp.
        let can_be_found_again = !matches!(location, Location::Nowhere) || store.source(&source.key()).is_some();
        let draft_path = can_be_found_again.then(|| store.full_path(&source.key()));
        Self { name: source.file_name(), folder: store.folder(Some(source)), location, draft_path, base }
    }

    /// For a record that has no file. Without `contents`, all of it is unsaved.
    pub fn nowhere(store: &dyn Store, name: &str, contents: Option<&[u8]>) -> Self {
        let base = contents.map_or(Base::Nothing, |contents| Base::Opened(Fingerprint::of(contents)));
        Self { name: name.to_owned(), folder: store.folder(None), location: Location::Nowhere, draft_path: None, base }
    }

    pub fn uploaded(self) -> Self {
        Self { location: Location::Upload, ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn origin(&self) -> Origin {
        match self.location {
            Location::Nowhere => Origin::Nowhere,
            Location::Upload => Origin::Upload,
            Location::Archive(_) => Origin::Archive,
            Location::File(..) => Origin::File,
        }
    }

    /// The file that it is saved in.
    pub fn path(&self) -> Option<&Path> {
        if let Location::File(path, _) = &self.location { Some(path) } else { None }
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.location, Location::File(_, FileContents::Gone))
    }

    pub fn has_changed_elsewhere(&self) -> bool {
        matches!(self.location, Location::File(_, FileContents::Changed(_)))
    }

    pub fn has_been_saved(&self) -> bool {
        matches!(self.base, Base::Saved(_))
    }

    /// That of the bytes that count as saved, if any do.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.base.fingerprint()
    }

    pub fn is_based_on(&self, fingerprint: Option<Fingerprint>) -> bool {
        self.base.fingerprint() == fingerprint
    }

    pub fn draft_path(&self) -> Option<&Path> {
        self.draft_path.as_deref()
    }

    /// The version that the edits were surely made from.
    pub fn draft_base(&self) -> Option<Fingerprint> {
        if matches!(self.base, Base::Foreign(_)) { None } else { self.base.fingerprint() }
    }

    pub fn read(&self, store: &dyn Store) -> Result<Vec<u8>> {
        match &self.location {
            Location::File(path, _) => Ok(store.read(path)?),
            Location::Archive(source) => Ok(store.read_source(source)?),
            Location::Nowhere | Location::Upload => Err(message!("refusal.no-file").into()),
        }
    }

    /// The file's bytes, if another program has changed them since the last look.
    pub fn look(&mut self, store: &dyn Store) -> Option<Vec<u8>> {
        let Location::File(path, contents) = &mut self.location else { return None };
        let stamp = store.stamp(path);
        if stamp.is_none() {
            *contents = FileContents::Gone;
        }
        if stamp == contents.stamp() {
            return None;
        }
        let changed = store.read(path).ok().filter(|bytes| self.base.fingerprint() != Some(Fingerprint::of(bytes)));
        *contents = FileContents::new(changed.is_some(), stamp);
        changed
    }

    fn note_change_elsewhere(&mut self, has_changed: bool) {
        if let Location::File(_, contents) = &mut self.location {
            *contents = FileContents::new(has_changed, contents.stamp());
        }
    }

    /// Takes the file's present bytes as those that edits start from.
    pub fn start_from(&mut self, contents: &[u8]) {
        self.base = Base::Opened(Fingerprint::of(contents));
        self.note_change_elsewhere(false);
    }

    /// From now on, edits of another version than the file's may be saved over it.
    pub fn allow_other_version(&mut self) {
        self.base = self.base.fingerprint().map_or(Base::Nothing, Base::Foreign);
    }

    /// Saves over the file or, if that is an import, beside it. `anyway` replaces another program's change too.
    pub fn save(
        &mut self,
        store: &mut dyn Store,
        bytes: &[u8],
        anyway: bool,
        settings: &ReadSettings,
    ) -> Result<Message> {
        let Location::File(path, _) = &self.location else {
            return Err(Reason::NeedsName.because(message!("refusal.needs-name")));
        };
        let path = path.clone();
        // No other program may save between this reading and the replacing.
        let _lock = store.lock(&path).map_err(|error| not_saved(&self.name, &error))?;
        let existing = match store.read(&path) {
            Ok(contents) => Some(settings.read(contents)),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(not_saved(&self.name, &error)),
        };
        if let Some(renamed) = existing.as_ref().and_then(|file| saved_form::name_of_import(&path, file)) {
            return self.move_to(store, self.folder.join(renamed.file_name().unwrap_or_default()), bytes);
        }
        let has_changed =
            existing.as_ref().is_some_and(|file| !self.is_based_on(Some(Fingerprint::of(file.as_bytes()))));
        self.note_change_elsewhere(has_changed);
        if has_changed && !anyway {
            return Err(Reason::ChangedOnDisk.because(message!("refusal.changed-on-disk", name = self.name())));
        }

        let mut kept = None;
        if existing.as_ref().is_none_or(|file| file.as_bytes() != bytes) {
            let original = existing.filter(|file| has_changed || self.must_keep(file));
            let replaced = store.replace(&path, bytes, original.as_ref().map(Document::as_bytes));
            kept = replaced.map_err(|error| not_saved(&self.name, &error))?;
            self.base = Base::Saved(Fingerprint::of(bytes));
        } else if has_changed {
            // Another program has made the very same change.
            self.base = Base::Foreign(Fingerprint::of(bytes));
        }
        self.note_change_elsewhere(false);
        Ok(match kept {
            Some(original) => message!("saved.file-and-original", name = self.name(), original = original),
            None => message!("saved.file", name = self.name()),
        })
    }

    fn must_keep(&self, file: &Document) -> bool {
        match self.base {
            Base::Saved(_) => false,
            Base::Opened(_) => saved_form::deserves_copy(file),
            Base::Nothing | Base::Foreign(_) => true,
        }
    }

    /// Saves as a new file, which is this record's from then on.
    pub fn save_as(&mut self, store: &mut dyn Store, name: &str, ending: &str, bytes: &[u8]) -> Result<Message> {
        naming::check(name, ending)?;
        self.move_to(store, self.folder.join(name), bytes)
    }

    /// Saves something else as a new file in the record's folder.
    pub fn save_beside(&self, store: &mut dyn Store, name: &str, ending: &str, bytes: &[u8]) -> Result<Message> {
        naming::check(name, ending)?;
        create(store, &self.folder.join(name), bytes)
    }

    /// A name with this stem that saving would not refuse.
    pub fn free_name(&self, store: &dyn Store, stem: &str, ending: &str) -> String {
        naming::like(stem, ending).find(|name| store.stamp(&self.folder.join(name)).is_none()).unwrap_or_default()
    }

    fn move_to(&mut self, store: &mut dyn Store, path: PathBuf, bytes: &[u8]) -> Result<Message> {
        let saved = create(store, &path, bytes)?;
        self.name = file_name(&path);
        self.draft_path = Some(store.full_path(&path));
        self.location = Location::File(path, FileContents::Unchanged(None));
        self.base = Base::Saved(Fingerprint::of(bytes));
        Ok(saved)
    }
}

/// It replaces nothing.
fn create(store: &mut dyn Store, path: &Path, bytes: &[u8]) -> Result<Message> {
    let name = file_name(path);
    match store.create(path, bytes) {
        Ok(()) => {
            store.note_recent(path);
            Ok(message!("saved.as", name = name))
        }
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Err(Reason::NeedsName.because(message!("refusal.name-taken", name = name)))
        }
        Err(error) => Err(not_saved(&name, &error)),
    }
}

fn not_saved(name: &str, error: &io::Error) -> Refusal {
    Reason::Other.because(match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("refusal.read-only", name = name),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("refusal.disk-full", name = name),
        _ => message!("refusal.cannot-save", name = name, cause = error.to_string()),
    })
}

//! The records that were named on the command line or added in the app, which are all that the server can read or replace.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::anyhow;
use kifu::Document;

use super::open_file::{OpenFile, Shelved};
use super::refusal::{Answer, Reason};
use super::storage::Storage;
use crate::files::sources::Source;
use crate::files::{Opened, Opener, drafts, is_standard_stream};

/// So many files of a collection stay open after they have been looked at.
const MOST_IDLE: usize = 8;

pub type Shared = Arc<Mutex<OpenFile>>;

#[derive(Default)]
struct Slots {
    /// Each file, if it can be opened again, and its record while it is open.
    files: Vec<(Option<Arc<Source>>, Option<Shared>)>,
    places: HashMap<String, usize>,
    /// The open files that could be closed, the one used longest ago first.
    recent: VecDeque<usize>,
    openings: u64,
}

pub struct Shelf {
    slots: Mutex<Slots>,
    opener: Opener,
    /// Where a record that has no file yet is saved.
    folder: PathBuf,
    unsaved: Arc<Mutex<BTreeMap<usize, String>>>,
}

/// A file's edits are whole or not made, so they outlive a failure in another request.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shelf {
    pub fn new(paths: &[PathBuf], opener: Opener) -> Self {
        let first = paths.iter().find(|path| !is_standard_stream(path));
        let folder = first.and_then(|path| path.ancestors().find(|above| above.is_dir())).unwrap_or(Path::new(""));
        Self { slots: Mutex::default(), opener, folder: folder.into(), unsaved: Arc::default() }
    }

    pub fn put(&self, file: Opened) {
        self.push(Storage::of_file(&file), file.document, self.opener.clone());
    }

    /// Takes up the records that were never saved.
    pub fn put_drafts(&self) {
        for draft in drafts::of(None) {
            if let Ok(document) = draft.record().map(Document::from_bytes) {
                self.push(Storage::of_draft(draft, &self.folder), document, Opener::default());
            }
        }
    }

    /// Opens a record that has no file, and returns its place.
    pub fn add(&self, name: &str, record: Vec<u8>) -> Answer<usize> {
        let document = Document::from_bytes(record);
        if document.games().is_empty() {
            let cause = document.errors().next().map(|error| error.message().to_owned()).unwrap_or_default();
            return Err(anyhow!("{name} cannot be opened: {cause}").into());
        }
        Ok(self.push(Storage::unsaved(name, &self.folder, &document), document, Opener::default()))
    }

    fn push(&self, storage: Storage, document: Document, opener: Opener) -> usize {
        let mut slots = lock(&self.slots);
        let place = slots.files.len();
        let file = OpenFile::new(
            Shelved { place, first_revision: 0, unsaved: Arc::clone(&self.unsaved) },
            storage,
            document,
            opener,
        );
        slots.files.push((None, Some(Arc::new(Mutex::new(file)))));
        place
    }

    /// The place of a file of the collection, which is opened when it is asked for.
    pub fn place_of(&self, source: &Arc<Source>) -> usize {
        let Slots { files, places, .. } = &mut *lock(&self.slots);
        *places.entry(source.name.clone()).or_insert_with(|| {
            files.push((Some(Arc::clone(source)), None));
            files.len() - 1
        })
    }

    pub fn has(&self, place: usize) -> bool {
        place < lock(&self.slots).files.len()
    }

    pub fn with<T>(&self, place: usize, work: impl FnOnce(&mut OpenFile) -> Answer<T>) -> Answer<T> {
        let absent = || Reason::Absent.because("there is no such file");
        let (source, open) = lock(&self.slots).files.get(place).cloned().ok_or_else(absent)?;
        let file = match (source, open) {
            (Some(source), open) => self.keep_open(place, open.map_or_else(|| self.open(place, &source), Ok)?),
            (None, open) => open.ok_or_else(absent)?,
        };
        work(&mut lock(&file))
    }

    fn open(&self, place: usize, source: &Source) -> Answer<Shared> {
        let file = Opened { document: self.opener.read(source.read()?), source: source.clone() };
        let mut slots = lock(&self.slots);
        // The file may have changed while it was closed, so no revision of an earlier opening may come again.
        slots.openings += 1;
        let shelved = Shelved { place, first_revision: slots.openings << 24, unsaved: Arc::clone(&self.unsaved) };
        Ok(Arc::new(Mutex::new(OpenFile::new(shelved, Storage::of_file(&file), file.document, self.opener.clone()))))
    }

    /// Closes the idle files that were used longest ago. Of two requests that opened a file at once, the first wins.
    fn keep_open(&self, place: usize, file: Shared) -> Shared {
        let mut slots = lock(&self.slots);
        let file = Arc::clone(slots.files[place].1.get_or_insert(file));
        slots.recent.retain(|&other| other != place);
        slots.recent.push_back(place);
        while let Some(oldest) = (slots.recent.len() > MOST_IDLE).then(|| slots.recent.pop_front()).flatten() {
            slots.files[oldest].1.take_if(|file| Arc::strong_count(file) == 1 && lock(file).is_untouched());
        }
        file
    }

    /// The files that are open for good, with their places.
    pub fn held(&self) -> Vec<(usize, Shared)> {
        let slots = lock(&self.slots);
        let held = slots.files.iter().enumerate().filter(|(_, (source, _))| source.is_none());
        held.filter_map(|(place, (_, file))| Some((place, file.clone()?))).collect()
    }
}

//! The files by their ids. They are all that a request can read or replace.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kifu::Document;
use kifu_messages::message;

use super::file_slot::FileSlot;
use super::open_file::OpenFile;
use crate::protocol::{FileState, Reason, Result};
use crate::store::{Draft, ReadSettings, Source, Stamp, Store};

/// So many untouched files stay open after they have been looked at.
const MOST_IDLE: usize = 8;
/// The files without unsaved edits may have so many bytes together, besides the one that was used last.
const MOST_IDLE_BYTES: usize = 32 << 20;
/// With 2^16 starts and 2^28 revisions to an opening, a revision stays a number that JavaScript holds exactly.
const OPENINGS_PER_START: u64 = 1 << 8;

enum Entry {
    /// It is always open.
    Held,
    /// It is opened when it is asked for, and may be closed again.
    Source(Arc<Source>),
    /// A draft with no file, which is held once it is asked for.
    Draft(Box<Draft>),
    /// Its file has been deleted. The id is not given again, so that an old address shows no other record.
    Gone,
}

/// One time that a source was opened.
#[derive(Clone, Copy)]
struct Opening {
    number: u64,
    /// From just before it was read.
    stamp: Option<Stamp>,
}

pub struct FileTable {
    settings: ReadSettings,
    /// One for each id.
    entries: Vec<Entry>,
    ids_by_key: HashMap<PathBuf, usize>,
    open: BTreeMap<usize, FileSlot>,
    /// The open sources, the one used longest ago first.
    recent: Vec<(usize, Opening)>,
    /// Those that were closed untouched. While the file stays the same, a tab that shows it need not notice.
    closed: HashMap<usize, (Opening, FileState)>,
    openings: u64,
    resumes_drafts: bool,
    /// Whether an id has been given, or leads elsewhere, since the sources were last taken.
    has_new_ids: bool,
}

/// Ids.
impl FileTable {
    pub fn new(settings: ReadSettings) -> Self {
        Self {
            settings,
            entries: Vec::new(),
            ids_by_key: HashMap::new(),
            open: BTreeMap::new(),
            recent: Vec::new(),
            closed: HashMap::new(),
            openings: 0,
            resumes_drafts: false,
            has_new_ids: false,
        }
    }

    /// For a table that is still empty.
    pub fn resume(&mut self, sources: Vec<Option<Source>>, start: u16) {
        for source in sources {
            self.ids_by_key.extend(source.as_ref().map(|source| (source.key(), self.entries.len())));
            self.entries.push(source.map_or(Entry::Gone, |source| Entry::Source(source.into())));
        }
        self.openings = u64::from(start) * OPENINGS_PER_START;
        self.resumes_drafts = true;
    }

    /// One for each id, if they have changed since the last call.
    pub fn take_sources(&mut self) -> Option<Vec<Option<&Source>>> {
        std::mem::take(&mut self.has_new_ids).then(|| (0..self.entries.len()).map(|id| self.source(id)).collect())
    }

    pub fn source(&self, id: usize) -> Option<&Source> {
        if let Entry::Source(source) = self.entries.get(id)? { Some(source) } else { None }
    }

    fn add(&mut self, entry: Entry) -> usize {
        self.has_new_ids = true;
        self.entries.push(entry);
        self.entries.len() - 1
    }

    /// Keeps a file open for good, and returns its id.
    pub fn hold(&mut self, file: OpenFile) -> usize {
        let id = self.add(Entry::Held);
        self.open.insert(id, FileSlot::new(id, file));
        id
    }

    /// The same for a document that has been read with this table's settings.
    pub fn hold_source(&mut self, store: &mut dyn Store, source: &Source, document: Document) -> usize {
        self.hold(OpenFile::of_source(store, source, document, self.settings.clone(), 0))
    }

    /// The files that are open for good, with their ids.
    pub fn held(&self) -> impl Iterator<Item = (usize, &OpenFile)> {
        self.open_files().filter(|(id, _)| matches!(self.entries[*id], Entry::Held))
    }

    pub fn open_files(&self) -> impl Iterator<Item = (usize, &OpenFile)> {
        self.open.iter().map(|(&id, slot)| (id, &slot.file))
    }

    /// The id of a file of the collection, which it gets when it is first seen.
    pub fn id_of(&mut self, source: &Arc<Source>) -> usize {
        let key = source.key();
        if let Some(&id) = self.ids_by_key.get(&key) {
            return id;
        }
        let id = self.add(Entry::Source(Arc::clone(source)));
        self.ids_by_key.insert(key, id);
        id
    }

    /// The same for a file that may be known by another path.
    pub fn id_of_any(&mut self, store: &dyn Store, source: Source) -> usize {
        let key = source.key();
        let known = || self.ids_by_key.iter().filter(|(path, _)| is_same(store, path, &key)).map(|(_, &id)| id).min();
        self.open_as(store, &key).or_else(known).unwrap_or_else(|| self.id_of(&Arc::new(source)))
    }

    /// Like [`id_of`](Self::id_of), for a file that may be open already under another path.
    pub fn id_of_late(&mut self, store: &dyn Store, source: &Arc<Source>) -> usize {
        let key = source.key();
        if let Some(id) = self.open_as(store, &key) {
            self.ids_by_key.insert(key, id);
        }
        self.id_of(source)
    }

    fn open_as(&self, store: &dyn Store, key: &Path) -> Option<usize> {
        self.open_files().find(|(_, file)| file.path().is_some_and(|path| is_same(store, path, key))).map(|(id, _)| id)
    }

    /// The id of a draft that has no file.
    pub fn id_of_draft(&mut self, draft: &Draft) -> usize {
        let is_it = |entry: &Entry| matches!(entry, Entry::Draft(known) if known.id == draft.id);
        self.entries.iter().position(is_it).unwrap_or_else(|| self.add(Entry::Draft(draft.clone().into())))
    }

    pub fn has(&self, id: usize) -> bool {
        id < self.entries.len()
    }

    /// A source that has been saved under another name keeps its id, for the tabs that show it. This gives the original
    /// a new one, and returns that with the path of its file.
    pub fn follow_saving(&mut self, store: &dyn Store, id: usize) -> Option<(usize, PathBuf)> {
        let Entry::Source(original) = &self.entries[id] else { return None };
        let path = self.open.get(&id)?.file.path()?;
        if !original.is_packed && path == original.path {
            return None;
        }
        let original = Arc::clone(original);
        // A list spells the path as it does its neighbours'.
        let beside = original.path.with_file_name(path.file_name()?);
        let copy = Source::of_file(if is_same(store, &beside, path) { beside } else { path.to_owned() });
        self.ids_by_key.insert(copy.key(), id);
        self.entries[id] = Entry::Source(Arc::new(copy));
        self.ids_by_key.remove(&original.key());
        Some((self.id_of(&original), original.path.clone()))
    }

    /// The ids and names of the files but one that have been edited here, and not saved.
    pub fn unsaved_besides(&self, id: usize) -> Vec<(usize, String)> {
        let others = self.open_files().filter(|(other, _)| *other != id);
        let unsaved = others.filter(|(_, file)| file.is_edited() && !file.is_untouched());
        unsaved.map(|(other, file)| (other, file.name().to_owned())).collect()
    }
}

/// Comparing the names first spares the store nearly all the questions.
fn is_same(store: &dyn Store, first: &Path, second: &Path) -> bool {
    first.file_name() == second.file_name() && store.full_path(first) == store.full_path(second)
}

/// Opening and closing.
impl FileTable {
    /// Opens the file if need be.
    pub fn slot(&mut self, store: &mut dyn Store, id: usize) -> Result<&mut FileSlot> {
        match self.entries.get(id) {
            Some(Entry::Source(source)) => {
                let opening = match self.recent.iter().position(|(used, _)| *used == id) {
                    Some(index) => self.recent.remove(index).1,
                    None => self.open_source(store, id, &Arc::clone(source))?,
                };
                self.recent.push((id, opening));
                self.close_idle();
            }
            Some(Entry::Draft(draft)) => {
                self.open.insert(id, FileSlot::new(id, OpenFile::of_draft(store, draft)?));
                self.entries[id] = Entry::Held;
            }
            Some(Entry::Held | Entry::Gone) | None => {}
        }
        self.open.get_mut(&id).ok_or_else(|| Reason::Absent.because(message!("refusal.no-such-file")))
    }

    /// Opens the file only if it has changed.
    pub fn state(&mut self, store: &mut dyn Store, id: usize) -> Result<FileState> {
        let other_unsaved = self.unsaved_besides(id);
        if let (Some((opening, state)), Some(Entry::Source(source))) = (self.closed.get(&id), self.entries.get(id))
            && opening.stamp == store.stamp(&source.path)
        {
            return Ok(FileState { other_unsaved, ..state.clone() });
        }
        let file = &mut self.slot(store, id)?.file;
        file.follow_file(store);
        Ok(file.state(other_unsaved))
    }

    fn open_source(&mut self, store: &mut dyn Store, id: usize, source: &Source) -> Result<Opening> {
        let stamp = store.stamp(&source.path);
        let document = self.settings.read(store.read_source(source)?);
        let unchanged = self.closed.remove(&id).map(|(opening, _)| opening).filter(|opening| opening.stamp == stamp);
        let opening = unchanged.unwrap_or_else(|| {
            self.openings += 1;
            Opening { number: self.openings, stamp }
        });
        let mut file = OpenFile::of_source(store, source, document, self.settings.clone(), opening.number);
        if self.resumes_drafts {
            file.resume_draft(store);
        }
        self.open.insert(id, FileSlot::new(id, file));
        Ok(opening)
    }

    /// Closing a file that has been saved forgets its history, so only its size is a reason for that.
    fn close_idle(&mut self) {
        let mut count = 0;
        let mut bytes = 0;
        for index in (0..self.recent.len().saturating_sub(1)).rev() {
            let (id, opening) = self.recent[index];
            let Some(FileSlot { file, .. }) = self.open.get(&id).filter(|slot| !slot.file.is_edited()) else {
                continue;
            };
            let length = kifu::internal::length(file.document());
            count += usize::from(file.is_untouched());
            if bytes + length <= MOST_IDLE_BYTES && (count <= MOST_IDLE || !file.is_untouched()) {
                bytes += length;
                continue;
            }
            if file.is_untouched() {
                self.closed.insert(id, (opening, file.state(Vec::new())));
            }
            self.open.remove(&id);
            self.recent.remove(index);
        }
    }
}

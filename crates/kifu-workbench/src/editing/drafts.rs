//! An open record's drafts: the one that follows its edits, and those from an earlier time.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use kifu::Document;

use super::journaling::Journaled;
use super::restoring::restore;
use crate::history::Differences;
use crate::store::{Draft, DraftHeading, DraftId, ReadSettings, Store};

/// A record with edits, as a draft is to have it.
pub struct Unsaved<'a> {
    pub heading: DraftHeading,
    pub document: &'a Document,
    pub differences: &'a Differences,
    pub needs_record: bool,
    /// The games that have changed since the draft was last kept, or `None` if anything may have.
    pub changed: Option<BTreeSet<usize>>,
}

#[derive(Default)]
pub struct Drafts {
    /// `None` while nothing is unsaved.
    current: Option<DraftId>,
    /// What the current draft holds, if more can be added to it.
    written: Option<(DraftHeading, Journaled)>,
    /// Why the latest edits are only in memory. Earlier ones may be in the current draft.
    failure: Option<String>,
    /// The newest last.
    offers: Vec<Draft>,
}

impl Drafts {
    /// Offers the drafts of a file, and those of a file with these very contents that is no longer where it was.
    pub fn of_file(store: &mut dyn Store, file: &Path, document: &Document, settings: &ReadSettings) -> Self {
        let contents = document.as_bytes();
        let mut offers = store.drafts();
        offers.retain(|Draft { heading, .. }| {
            // Another file may have taken the old name.
            let is_left =
                |old: &Path| store.source(old).is_none() || store.read(old).is_ok_and(|other| other != contents);
            let has_moved = |old: &Path| heading.base.is_some_and(|base| base.is_of(contents)) && is_left(old);
            heading.file.as_deref().is_some_and(|old| old == file || has_moved(old))
        });
        offers.retain(|draft| {
            // A crash may have come between a save and the removal of its draft.
            let restored = restore(store, draft, settings, || Some(contents.to_vec()));
            let is_saved = restored.is_ok_and(|(restored, _)| restored.as_bytes() == contents);
            !(is_saved && store.remove_draft(&draft.id).is_ok())
        });
        Self { offers, ..Self::default() }
    }

    /// Goes on with a draft that has been claimed.
    pub fn continuing(id: DraftId) -> Self {
        Self { current: Some(id), ..Self::default() }
    }

    /// Why the edits are only in memory.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Whether someone has deleted the draft that was being kept.
    pub fn is_lost(&self, store: &dyn Store) -> bool {
        self.failure.is_none() && self.current.as_ref().is_some_and(|id| !store.has_draft(id))
    }

    pub fn keep(&mut self, store: &mut dyn Store, unsaved: Unsaved<'_>) {
        if self.add(store, &unsaved).is_none() {
            self.failure = self.write_anew(store, unsaved).err().map(|error| error.to_string());
        }
    }

    /// `None` if the draft must be written anew.
    fn add(&mut self, store: &mut dyn Store, unsaved: &Unsaved<'_>) -> Option<()> {
        let (heading, mut journaled) = self.written.take()?;
        let id = self.current.as_ref().filter(|id| store.has_draft(id))?;
        if heading != (DraftHeading { game: heading.game, ..unsaved.heading.clone() }) {
            return None;
        }
        let entries =
            journaled.follow(unsaved.document, unsaved.differences, unsaved.changed.as_ref()?, unsaved.needs_record)?;
        store.add_to_draft(id, &entries).ok()?;
        self.written = Some((heading, journaled));
        Some(())
    }

    fn write_anew(&mut self, store: &mut dyn Store, unsaved: Unsaved<'_>) -> io::Result<()> {
        let id = match &self.current {
            Some(id) => id,
            None => self.current.insert(store.new_draft_id()?),
        };
        let (journaled, entries) = Journaled::start(unsaved.document, unsaved.differences, unsaved.needs_record);
        store.write_draft(id, &unsaved.heading, &entries)?;
        self.written = Some((unsaved.heading, journaled));
        Ok(())
    }

    /// A draft that cannot be removed is only offered once more.
    pub fn remove_current(&mut self, store: &mut dyn Store) {
        self.written = None;
        self.failure = None;
        if let Some(id) = self.current.take() {
            let _ = store.remove_draft(&id);
        }
    }

    pub fn offer(&self) -> Option<&Draft> {
        self.offers.last()
    }

    /// The draft on offer, if there is no choice of them.
    pub fn only_offer(&self) -> Option<&Draft> {
        self.offer().filter(|_| self.offers.len() == 1)
    }

    /// Another program may have taken the draft up meanwhile, and then keeps it.
    pub fn remove_offer(&mut self, store: &mut dyn Store) {
        if let Some(draft) = self.offers.pop() {
            let _ = store.remove_draft(&draft.id);
        }
    }

    /// It stays in the store.
    pub fn forget_offer(&mut self) {
        self.offers.pop();
    }

    /// They stay in the store, for the file that they belong to.
    pub fn forget_offers(&mut self) {
        self.offers.clear();
    }
}

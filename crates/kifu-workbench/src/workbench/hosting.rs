//! What the host does besides passing on requests.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use kifu::{Document, GameKind};

use super::state::Workbench;
use crate::collection::{ListedGames, Listing};
use crate::editing::{OpenFile, drafted_record};
use crate::press;
use crate::protocol::{AnalysisReport, Content, Print, Result};
use crate::query::Aliases;
use crate::shelf::Scope;
use crate::store::{Draft, Source, display_name, saved_form};

impl Workbench {
    /// Holds a file that has been read with the workbench's settings, and returns its id.
    pub fn open(&mut self, source: &Source, document: Document) -> usize {
        self.files.hold_source(&mut *self.store, source, document)
    }

    /// For a start with no file: takes up the records that were never saved, and offers those that were used lately or lie
    /// nearby. A draft that cannot be read stays in the store.
    pub fn start_without_files(&mut self) {
        self.scope = Scope::Everything;
        for draft in self.store.drafts().iter().filter(|draft| draft.heading.file.is_none()) {
            if let Ok(file) = OpenFile::of_draft(&mut *self.store, draft) {
                self.files.hold(file);
            }
        }
    }

    /// From now on, the games are those of a [collection](crate::collection) that the host reads.
    pub fn start_listing(&mut self) {
        self.scope = Scope::Drafts;
        self.listing = Some(Listing::default());
    }

    /// The next stretch of the collection.
    pub fn add_listed(&mut self, source: &Arc<Source>, games: ListedGames) {
        // A file that has come since the list was made may have been saved from here, and so be known already.
        let is_late = self.listing.as_ref().is_some_and(Listing::is_complete);
        let file_id = if is_late { self.files.id_of_late(&*self.store, source) } else { self.files.id_of(source) };
        self.listing.get_or_insert_default().add(&source.path, file_id, &source.name, games);
    }

    /// Why a file of the collection cannot be read.
    pub fn add_unlisted(&mut self, path: &Path, problem: String) {
        self.listing.get_or_insert_default().add_problem(path, problem);
    }

    /// Forgets the games of a file that has changed or gone. Those that are added for it next take their place.
    pub fn unlist(&mut self, path: &Path) {
        self.listing.get_or_insert_default().remove(path);
    }

    /// More games are about to come, after the list was complete.
    pub fn continue_listing(&mut self) {
        self.listing.get_or_insert_default().set_complete(false);
    }

    pub fn end_listing(&mut self) {
        self.listing.get_or_insert_default().set_complete(true);
    }

    /// The names that a filter's player also goes by.
    pub fn set_aliases(&mut self, aliases: Aliases) {
        self.aliases = aliases;
        self.listing.iter_mut().for_each(Listing::forget_filter);
    }

    /// The id of a file of the collection.
    pub fn file_id(&mut self, source: &Arc<Source>) -> usize {
        self.files.id_of(source)
    }

    /// Whether an id that is unknown so far may still come, as for an address that is opened while the list is being read.
    pub fn may_yet_list(&self, file_id: usize) -> bool {
        !self.files.has(file_id) && self.listing.as_ref().is_some_and(|listing| !listing.is_complete())
    }

    /// The name and the contents of a file, with its edits.
    pub fn document(&mut self, file_id: usize) -> Result<(&str, &Document)> {
        let file = &self.files.slot(&mut *self.store, file_id)?.file;
        Ok((file.name(), file.document()))
    }

    /// The answer that a `Response::Print` stands for, with the store's fonts.
    pub fn print(&mut self, file_id: usize, order: &Print) -> Result<Content> {
        let fonts = self.store.fonts();
        press::print(order, self.document(file_id)?, fonts)
    }

    /// While this holds, the host must call [`step`](Self::step) again and again, between requests.
    pub fn has_work(&self) -> bool {
        self.thinking.has_work()
    }

    /// Does a little of the work that goes on between requests.
    pub fn step(&mut self) {
        self.thinking.step(&mut *self.store, &mut self.files);
    }

    /// What is new of a `Response::Watch` since the last call.
    pub fn report(&mut self, watch: usize) -> Option<AnalysisReport> {
        self.thinking.report(watch)
    }

    /// Every watch must be ended, after its last report or when nobody listens. Its engine then rests.
    pub fn end_watch(&mut self, watch: usize) {
        self.thinking.end_watch(watch);
    }

    /// After the host has changed how it starts that game's engine. Whatever is running goes on with the new one.
    pub fn restart_engine(&mut self, game: GameKind) {
        self.thinking.restart(game);
    }
}

/// For a host that may be stopped at any moment while its pages stay, as a browser's worker is.
impl Workbench {
    /// Goes on from an earlier start: the ids lead to the same `sources`, and a file opens with the edits of its draft.
    /// `start` tells this start from the others, so that no page takes its revisions for those that it knows.
    pub fn resume(&mut self, sources: Vec<Option<Source>>, start: u16) {
        self.start_listing();
        self.files.resume(sources, start);
    }

    /// What the next start is to [resume](Self::resume) with, if that has changed since the last call.
    pub fn take_sources(&mut self) -> Option<Vec<Option<&Source>>> {
        self.files.take_sources()
    }

    /// The source that an id leads to.
    pub fn source(&self, file_id: usize) -> Option<&Source> {
        self.files.source(file_id)
    }

    /// Each record that has unsaved edits, with its path, the ending that it would be saved with, and the bytes.
    pub fn unsaved_records(&self) -> Result<Vec<(String, &'static str, Vec<u8>)>> {
        let store = &*self.store;
        let as_saved = |path: Option<PathBuf>, name: &str, document: &Document| {
            let path = path.unwrap_or_else(|| name.into());
            Ok((display_name(&path), saved_form::ending(document), saved_form::bytes(document)?.into_owned()))
        };
        let edited = self.files.open_files().filter(|(_, file)| file.is_edited());
        let open = edited.map(|(id, file)| as_saved(self.source(id).map(Source::key), file.name(), file.document()));
        let drafted =
            |draft: Draft| as_saved(draft.heading.file.clone(), &draft.heading.name, &drafted_record(store, &draft)?);
        open.chain(store.drafts().into_iter().map(drafted)).collect()
    }
}

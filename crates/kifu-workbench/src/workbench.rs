//! The one door for every front end.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use kifu::{Document, GameKind};
use kifu_messages::message;

use crate::analysis::Inquiry;
use crate::collection::{FoundGames, ListedGames, Listing, SearchResults};
use crate::editing::{FileTable, OpenFile, drafted_record};
use crate::engines::StartEngine;
use crate::protocol::{
    self, AnalysisReport, AtNode, ChangeRequest, Content, CountData, GameAddress, GameRequest, MatchQuery, Media, News,
    Print, Reason, Request, Response, Result, Update,
};
use crate::query::{PositionQuery, Search};
use crate::shelf::{Scope, shelf};
use crate::store::{Draft, ReadSettings, Source, Store, display_name, saved_form};
use crate::thinking::Thinking;
use crate::{opening, press, problem_set, trial};

/// A collection's list is sent in parts of so many games.
const CATALOG_PAGE: usize = 5000;

pub struct Workbench {
    store: Box<dyn Store>,
    files: FileTable,
    /// The list of a collection that the host reads. Without one, the games are those of the files that are held.
    listing: Option<Listing>,
    thinking: Thinking,
    scope: Scope,
}

/// Requests.
impl Workbench {
    /// The `settings` are for the files of the store.
    pub fn new(store: Box<dyn Store>, start_engine: StartEngine, settings: ReadSettings) -> Self {
        Self {
            store,
            files: FileTable::new(settings),
            listing: None,
            thinking: Thinking::new(start_engine),
            scope: Scope::OpenFiles,
        }
    }

    pub fn handle(&mut self, request: Request) -> Result<Response> {
        let content = match request {
            Request::Catalog { from } => self.catalog(from)?,
            Request::Shelf => Content::json(&shelf(&*self.store, &mut self.files, self.scope))?,
            Request::Upload { name, record } => {
                Content::json(&self.files.hold(OpenFile::without_file(&*self.store, &name, record)?.uploaded()))?
            }
            Request::NewGame(game) => {
                let (name, record) = game.record()?;
                Content::json(&self.files.hold(OpenFile::without_file(&*self.store, name, record.into())?))?
            }
            Request::Set { query, nonce } => {
                return problem_set::order(&mut *self.store, &mut self.files, query, nonce);
            }
            Request::EngineTest => return self.thinking.test_katago().map(Response::Watch),
            Request::Game(address, request) => return self.handle_for_game(address, request),
        };
        Ok(Response::Content(content))
    }

    fn handle_for_game(&mut self, address: GameAddress, request: GameRequest) -> Result<Response> {
        let GameAddress { file_id, number } = address;
        let store = &mut *self.store;
        let files = &mut self.files;
        let content = match request {
            GameRequest::Data => {
                let others = files.unsaved_besides(file_id);
                Content::new(Media::Json, files.slot(store, file_id)?.game_data(store, number, others)?)
            }
            GameRequest::Siblings => catalog_of([(file_id, &files.slot(store, file_id)?.file)], 0)?,
            GameRequest::Change(change) => Content::json(&self.change(address, change)?)?,
            GameRequest::State => Content::json(&files.state(store, file_id)?)?,
            GameRequest::News { since } => Content::json(&self.news(address, since)?)?,
            GameRequest::FreeName(stem) => Content::json(&files.slot(store, file_id)?.file.free_name(store, &stem))?,
            GameRequest::LegalMoves(at) => {
                let file = &mut files.slot(store, file_id)?.file;
                let node = file.number_of(number, at)?.unwrap_or(0);
                let scene = file.node(number, node)?.scene();
                Content::json(&protocol::legal_moves(scene.gungi().context("only Gungi lists its moves")?))?
            }
            GameRequest::Trial(query) => {
                let file = &mut files.slot(store, file_id)?.file;
                let node = file.number_of(number, AtNode { node: query.node, node_id: query.node_id })?.unwrap_or(0);
                Content::json(&trial::of_gungi(file.node(number, node)?, query.after.as_deref())?)?
            }
            GameRequest::Count(query) => {
                let file = &mut files.slot(store, file_id)?.file;
                let node = file.number_of(number, AtNode { node: query.node, node_id: query.node_id })?.unwrap_or(0);
                Content::json(&CountData::new(file.game(number)?, file.node(number, node)?, &query)?)?
            }
            GameRequest::Analysis(query) => {
                let file = &mut files.slot(store, file_id)?.file;
                let node = file.number_of(number, AtNode { node: query.node, node_id: query.node_id })?.unwrap_or(0);
                let node = file.node(number, node)?;
                let tried = trial::scenes(node, query.after.as_deref())?;
                let inquiry = Inquiry::new(file.game(number)?, node, tried, query.purpose())?;
                return Ok(Response::Watch(self.thinking.watch(inquiry)));
            }
            GameRequest::Opening(query) => {
                let file = &mut files.slot(store, file_id)?.file;
                let node = file.number_of(number, AtNode { node: query.node, node_id: query.node_id })?.unwrap_or(0);
                Content::new(Media::Download, opening::record(file.node(number, node)?, query.after.as_deref())?)
            }
            GameRequest::Record(at) => {
                let file = &mut files.slot(store, file_id)?.file;
                let branch = file.number_of(number, at)?;
                Content::new(Media::Download, file.record(number, branch)?)
            }
            GameRequest::Page { nonce } => return Ok(Response::Print(file_id, Print::Page { nonce }.into())),
            GameRequest::Matches(query) => {
                let search = search(&files.slot(store, file_id)?.file, number, query)?;
                return self.find(search);
            }
            GameRequest::Drawing(mut query) => {
                let file = &mut files.slot(store, file_id)?.file;
                query.node = file.number_of(number, AtNode { node: query.node, node_id: query.node_id })?;
                let number = file.game(number)?.number();
                return Ok(Response::Print(file_id, Print::Drawing { number, query }.into()));
            }
            GameRequest::Review(order) => {
                Content::json(&self.thinking.review(address, &files.slot(store, file_id)?.file, order)?)?
            }
        };
        Ok(Response::Content(content))
    }

    /// `None` if the file has no game left.
    fn change(&mut self, address: GameAddress, request: ChangeRequest) -> Result<Option<Update>> {
        let store = &mut *self.store;
        let GameAddress { file_id, number } = address;
        let done = self.files.slot(store, file_id)?.change(store, number, request)?;
        if let (Some((original_id, path)), Some(listing)) =
            (self.files.follow_saving(store, file_id), &mut self.listing)
        {
            listing.change_id(&path, file_id, original_id);
        }
        let new_place = done.outcome.new_file.clone().map(|path| self.files.id_of_any(store, Source::of_file(path)));
        let others = self.files.unsaved_besides(file_id);
        let mut update = self.files.slot(store, file_id)?.update(done, others)?;
        update.iter_mut().for_each(|update| update.new_place = new_place);
        Ok(update)
    }

    fn news(&mut self, address: GameAddress, since: u64) -> Result<News> {
        let store = &mut *self.store;
        let GameAddress { file_id, number } = address;
        let state = self.files.state(store, file_id)?;
        if state.revision == since {
            return Ok(News { state, update: None });
        }
        let update = self.files.slot(store, file_id)?.update_since(number, since, state.other_unsaved.clone())?;
        let update =
            update.ok_or_else(|| Reason::Absent.because(message!("refusal.no-game-left", name = &*state.name)))?;
        Ok(News { state, update: Some(update) })
    }

    fn catalog(&self, from: usize) -> Result<Content> {
        match &self.listing {
            Some(listing) => Content::json(&listing.catalog(from, CATALOG_PAGE)),
            None => catalog_of(self.files.held(), from),
        }
    }

    fn find(&self, search: Search) -> Result<Response> {
        if self.listing.is_some() {
            return Ok(Response::Search(Box::new(search)));
        }
        let mut results = SearchResults::default();
        for (file_id, file) in self.files.held() {
            results.add(file_id, file.name(), FoundGames::of(file.document(), &search));
        }
        results.finish().map(Response::Content)
    }
}

/// Open files are listed anew each time, since they may have been edited.
fn catalog_of<'a>(files: impl IntoIterator<Item = (usize, &'a OpenFile)>, from: usize) -> Result<Content> {
    let mut listing = Listing::default();
    for (file_id, file) in files {
        listing.add(Path::new(""), file_id, file.name(), ListedGames::of(file.document()));
    }
    listing.set_complete(true);
    Content::json(&listing.catalog(from, usize::MAX))
}

fn search(file: &OpenFile, number: usize, query: MatchQuery) -> Result<Search> {
    let region = query.region.as_deref().map(protocol::corners).transpose()?;
    let position = PositionQuery::of_scene(&file.node(number, query.node)?.scene(), region)?;
    Ok(Search { position, next: query.next })
}

/// What the host does besides passing on requests.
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

    /// The answer that a [`Response::Print`] stands for, with the store's fonts.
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

    /// What is new of a [`Response::Watch`] since the last call.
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

    /// Each record that has unsaved edits, as it would be saved and with a path for that.
    pub fn unsaved_records(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let store = &*self.store;
        let as_saved = |path: Option<PathBuf>, name: &str, document: &Document| {
            let path = path.unwrap_or_else(|| name.into()).with_extension(saved_form::ending(document));
            Ok((display_name(&path), saved_form::bytes(document)?.into_owned()))
        };
        let edited = self.files.open_files().filter(|(_, file)| file.is_edited());
        let open = edited.map(|(id, file)| as_saved(self.source(id).map(Source::key), file.name(), file.document()));
        let drafted =
            |draft: Draft| as_saved(draft.heading.file.clone(), &draft.heading.name, &drafted_record(store, &draft)?);
        open.chain(store.drafts().into_iter().map(drafted)).collect()
    }
}

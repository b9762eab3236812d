//! What each request leads to.

use anyhow::Context;
use kifu_messages::message;

use super::state::Workbench;
use crate::analysis::Inquiry;
use crate::editing::OpenFile;
use crate::protocol::{
    self, AtNode, ChangeRequest, Content, CountData, GameAddress, GameRequest, Media, News, Print, Reason, Request,
    Response, Result, Update,
};
use crate::shelf::shelf;
use crate::store::Source;
use crate::{opening, problem_set, trial};

impl Workbench {
    pub fn handle(&mut self, request: Request) -> Result<Response> {
        let content = match request {
            Request::Catalog { from } => self.catalog(from)?,
            Request::Admitted(filter) => self.admitted(filter)?,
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
            GameRequest::Siblings => self.siblings(file_id)?,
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
                let node = file.number_of(number, AtNode { node: query.node, node_id: query.node_id })?;
                let game = file.game(number)?;
                let node = node.unwrap_or_else(|| game.main_line().count() - 1);
                Content::json(&CountData::new(game, file.node(number, node)?, &query)?)?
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
            GameRequest::Page { language, nonce } => {
                return Ok(Response::Print(file_id, Print::Page { language, nonce }.into()));
            }
            GameRequest::Matches(query) => return self.find(address, query),
            GameRequest::Novelty(query) => self.novelty(address, query)?,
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
}

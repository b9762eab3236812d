//! The workbench as its hosts use it, with no file, clock or thread.

mod boards;
mod collections;
mod drafts;
mod encodings;
mod exploring;
mod languages;
mod playing;
mod problems;
mod random_writers;
mod resuming;
mod reviewing;
mod samples;
mod saving;
mod together;
mod trials;
mod whole_task;
mod writers;

use std::path::Path;

use kifu_workbench::Workbench;
use kifu_workbench::analysis::SteppedGungi;
use kifu_workbench::protocol::{AtNode, Content, GameAddress, GameRequest, Refusal, Request, Response};
use kifu_workbench::store::{MemoryStore, ReadSettings, Source, Store};
use serde_json::{Value, json};

const FILE: &str = "games/game.sgf";

/// One tab that shows the first game of a file.
struct Tab {
    workbench: Workbench,
    store: MemoryStore,
    file_id: usize,
}

fn source(path: &str) -> Source {
    Source { name: path.into(), path: path.into(), is_packed: false }
}

fn comment(text: &str) -> Value {
    json!({ "edit": { "node": 0, "edits": [{ "comment": text }] } })
}

fn save() -> Value {
    json!({ "save": {} })
}

fn parsed(content: Content) -> Value {
    serde_json::from_slice(&content.bytes).unwrap()
}

impl Tab {
    /// With no file open.
    fn on(store: &MemoryStore) -> Self {
        let workbench = Workbench::new(
            Box::new(store.clone()),
            Box::new(|_| Ok(Box::new(SteppedGungi::new(5000)))),
            ReadSettings::default(),
        );
        Self { workbench, store: store.clone(), file_id: 0 }
    }

    fn with_file(record: impl AsRef<[u8]>) -> Self {
        let tab = Self::on(&MemoryStore::default());
        tab.write_elsewhere(record);
        tab.restarted()
    }

    /// As after a crash.
    fn restarted(self) -> Self {
        let store = self.store.clone();
        drop(self);
        Self::showing(&store, FILE)
    }

    /// Another program on the same store.
    fn showing(store: &MemoryStore, path: &str) -> Self {
        let mut tab = Self::on(store);
        tab.workbench.open(&source(path), ReadSettings::default().read(tab.stored(path)));
        tab
    }

    /// The file as it would be saved.
    fn text(&mut self) -> String {
        String::from_utf8(self.ask(GameRequest::Record(AtNode::default())).bytes).unwrap()
    }

    /// As another program would.
    fn write_elsewhere(&self, record: impl AsRef<[u8]>) {
        self.store.write(Path::new(FILE), record.as_ref()).unwrap();
    }

    fn stored(&self, path: &str) -> Vec<u8> {
        self.store.read(Path::new(path)).unwrap()
    }

    fn stored_text(&self, path: &str) -> String {
        String::from_utf8(self.stored(path)).unwrap()
    }

    fn request(&mut self, request: Request) -> Result<Content, Refusal> {
        match self.workbench.handle(request)? {
            Response::Content(content) => Ok(content),
            Response::Print(file_id, order) => self.workbench.print(file_id, &order),
            Response::Search(_) | Response::Watch(_) => panic!("that is left to the host"),
        }
    }

    fn about_game(&self, request: GameRequest) -> Request {
        Request::Game(GameAddress { file_id: self.file_id, number: 1 }, request)
    }

    fn ask(&mut self, request: GameRequest) -> Content {
        self.request(self.about_game(request)).unwrap()
    }

    fn json(&mut self, request: GameRequest) -> Value {
        parsed(self.ask(request))
    }

    fn state(&mut self) -> Value {
        self.json(GameRequest::State)
    }

    fn try_to(&mut self, action: Value) -> Result<Content, Refusal> {
        let change = json!({ "revision": self.state()["revision"], "action": action });
        self.request(self.about_game(GameRequest::Change(serde_json::from_value(change).unwrap())))
    }

    /// Gives the update.
    fn act(&mut self, action: Value) -> Value {
        parsed(self.try_to(action).unwrap())
    }

    /// Gives the id of the refusal.
    fn refused(&mut self, action: Value) -> Value {
        json!(self.try_to(action).err().expect("it was not refused"))["id"].clone()
    }
}

//! The site's workbench, which `site/worker/` drives.
#![allow(unreachable_pub, reason = "a program has no interface")]

mod collection;
mod files;
mod library;
mod store;

use std::path::Path;
use std::sync::Arc;

use anyhow::anyhow;
use js_sys::Uint8Array;
use kifu::GameKind;
use kifu_messages::message;
use kifu_wasm::{Result, answer, object, value};
use kifu_workbench::Workbench;
use kifu_workbench::analysis::{Engine, SteppedGungi, USUAL_POSITIONS};
use kifu_workbench::protocol::{Print, Request, Response};
use kifu_workbench::query::Aliases;
use kifu_workbench::store::{ReadSettings, Source};
use wasm_bindgen::prelude::*;

use crate::collection::{Lister, Searcher};
use crate::library::{Library, text};
use crate::store::BrowserStore;

fn main() {}

/// What an id leads to, as it is stored: a file's path and, if it is packed, what follows that in the record's name.
type Place = Option<(String, Option<String>)>;

fn source_at(place: Place) -> Option<Source> {
    let (path, member) = place?;
    Some(Source { is_packed: member.is_some(), name: path.clone() + &member.unwrap_or_default(), path: path.into() })
}

fn place_of(source: Option<&Source>) -> Place {
    let source = source?;
    let path = text(&source.path);
    let member = source.name.strip_prefix(&path).filter(|_| source.is_packed).map(str::to_owned);
    Some((path, member))
}

fn start_engine(game: GameKind) -> anyhow::Result<Box<dyn Engine>> {
    match game {
        GameKind::Gungi => Ok(Box::new(SteppedGungi::new(USUAL_POSITIONS))),
        _ => Err(anyhow!(message!("refusal.katago-needs-program"))),
    }
}

/// A workbench on the library.
#[wasm_bindgen]
pub struct Bench {
    workbench: Workbench,
    library: Library,
    lister: Lister,
}

/// A search that has begun.
#[wasm_bindgen]
pub struct Search(Searcher);

#[wasm_bindgen]
impl Bench {
    /// `places` is what [`take_places`](Self::take_places) gave last. `start` is random.
    #[wasm_bindgen(constructor)]
    pub fn new(library: Library, places: &str, start: u16) -> Result<Self> {
        let store = Box::new(BrowserStore::new(library.clone()));
        let mut workbench = Workbench::new(store, Box::new(start_engine), ReadSettings::default());
        let places: Vec<Place> = serde_json::from_str(places)?;
        workbench.resume(places.into_iter().map(source_at).collect(), start);
        Ok(Self { workbench, library, lister: Lister::default() })
    }

    /// Takes a `Request` as JSON. Gives `{ answer }`, or else a `{ search }`, `{ print }` or `{ watch }` that is left to the worker.
    pub fn handle(&mut self, request: &str) -> Result<JsValue> {
        let request: Request = serde_json::from_str(request)?;
        if request.is_about_all_games() {
            self.lister.look(&self.library, &mut self.workbench);
        }
        Ok(match self.workbench.handle(request)? {
            Response::Content(content) => object([("answer", answer(content)?)]),
            Response::Search(search) => object([("search", Search(Searcher::new(&self.library, search)).into())]),
            Response::Watch(watch) => object([("watch", watch.into())]),
            Response::Print(file_id, order) => object([("print", self.order_for_press(file_id, &order)?)]),
        })
    }

    fn order_for_press(&mut self, file_id: usize, order: &Print) -> Result<JsValue> {
        let (name, document) = self.workbench.document(file_id)?;
        Ok(object([
            ("order", serde_json::to_string(order)?.into()),
            ("name", name.into()),
            ("record", Uint8Array::from(document.as_bytes()).into()),
            ("encoding", kifu::internal::chosen_encoding(document).into()),
        ]))
    }

    /// Searches one more file. After the last, it gives the answer.
    pub fn search(&mut self, search: &mut Search) -> Result<JsValue> {
        search.0.step(&self.library, &mut self.workbench).transpose()?.map_or(Ok(JsValue::UNDEFINED), answer)
    }

    /// The `AnalysisReport` that is new for a watch, if there is one.
    pub fn report(&mut self, watch: usize) -> Result<JsValue> {
        self.workbench.report(watch).map_or(Ok(JsValue::UNDEFINED), |report| value(&report))
    }

    /// The engine stops, unless it has other work.
    #[wasm_bindgen(js_name = endWatch)]
    pub fn end_watch(&mut self, watch: usize) {
        self.workbench.end_watch(watch);
    }

    /// While this holds, the worker must call [`step`](Self::step) again and again, between requests.
    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.lister.has_work() || self.workbench.has_work()
    }

    /// Lists a file, or else lets the engine think.
    pub fn step(&mut self) {
        if self.lister.has_work() {
            self.lister.step(&self.library, &mut self.workbench);
        } else {
            self.workbench.step();
        }
    }

    /// Takes the bytes of an aliases file.
    #[wasm_bindgen(js_name = setAliases)]
    pub fn set_aliases(&mut self, bytes: &[u8]) {
        self.workbench.set_aliases(Aliases::read(&kifu::guess_text(bytes)));
    }

    /// The id of a file that is not packed.
    #[wasm_bindgen(js_name = idOf)]
    pub fn id_of(&mut self, path: &str) -> usize {
        self.workbench.file_id(&Arc::new(Source::of_file(Path::new(path).to_owned())))
    }

    /// The file that an id leads to, or into.
    #[wasm_bindgen(js_name = pathOf)]
    pub fn path_of(&self, id: usize) -> Option<String> {
        self.workbench.source(id).map(|source| text(&source.path))
    }

    /// What each id leads to, as JSON, if that has changed since the last call.
    #[wasm_bindgen(js_name = takePlaces)]
    pub fn take_places(&mut self) -> Result<Option<String>> {
        let Some(sources) = self.workbench.take_sources() else { return Ok(None) };
        Ok(Some(serde_json::to_string(&sources.into_iter().map(place_of).collect::<Vec<_>>())?))
    }

    /// Each is `{ path, ending, bytes }`.
    #[wasm_bindgen(js_name = unsavedRecords)]
    pub fn unsaved_records(&self) -> Result<Vec<JsValue>> {
        let as_object = |(path, ending, bytes): (String, &str, Vec<u8>)| {
            object([("path", path.into()), ("ending", ending.into()), ("bytes", Uint8Array::from(&*bytes).into())])
        };
        Ok(self.workbench.unsaved_records()?.into_iter().map(as_object).collect())
    }
}

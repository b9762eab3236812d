//! Runs a workbench on threads: requests take turns at it, and long work goes on beside them.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use kifu::GameKind;
use kifu_workbench::Workbench;
use kifu_workbench::collection::{FoundGames, ListedGames, SearchResults};
use kifu_workbench::protocol::{
    Content, EngineChoices, EngineSetup, GameAddress, GameRequest, Request, Response, Result,
};
use kifu_workbench::query::Search;

use kifu_files::{Collection, Unreadable, Unwatched, Watch};

use super::listeners::{Listeners, Reports};
use crate::engines::Launcher;

/// How long the workbench is left to the requests between two steps of its work.
const PAUSE: Duration = Duration::from_millis(20);
/// The same while a tab waits for an engine.
const SHORT_PAUSE: Duration = Duration::from_millis(2);
const QUICK_LOOK: Duration = Duration::from_millis(20);

fn is_due(time: Option<Instant>) -> bool {
    time.is_some_and(|time| time <= Instant::now())
}

pub struct Host {
    /// Whether the latest look for files that have changed took no time to speak of.
    looks_quickly: AtomicBool,
    workbench: Mutex<Workbench>,
    /// Locked only after the workbench.
    listeners: Mutex<Listeners>,
    launcher: Arc<Launcher>,
    /// Tells the working thread that a request may have left work to do.
    after_request: Condvar,
    /// The folders and archives, unless the workbench holds all the files.
    collection: Option<Collection>,
    watch: Watch,
    /// When the collection may next be compared with its list. `None` until that is complete.
    next_look: Mutex<Option<Instant>>,
}

impl Host {
    /// What is shown first is prepared while the browser is still loading the page.
    pub fn start(mut workbench: Workbench, collection: Option<Collection>, launcher: Arc<Launcher>) -> Arc<Self> {
        if collection.is_some() {
            workbench.start_listing();
        }
        let host = Arc::new(Self {
            workbench: Mutex::new(workbench),
            listeners: Mutex::default(),
            launcher,
            looks_quickly: AtomicBool::new(true),
            after_request: Condvar::new(),
            collection,
            watch: Watch::default(),
            next_look: Mutex::default(),
        });
        let preparing = Arc::clone(&host);
        thread::spawn(move || match &preparing.collection {
            Some(collection) => {
                preparing.list(collection);
                *preparing.next_look.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
                preparing.workbench().end_listing();
            }
            None => {
                let first_game = Request::Game(GameAddress { file_id: 0, number: 0 }, GameRequest::Data);
                let _ = preparing.answer(first_game, &|| false);
            }
        });
        let working = Arc::clone(&host);
        thread::spawn(move || working.keep_working());
        host
    }

    fn workbench(&self) -> MutexGuard<'_, Workbench> {
        // Poisoning is ignored: an edit is applied whole or not at all.
        self.workbench.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn listeners(&self) -> MutexGuard<'_, Listeners> {
        // Poisoning is ignored: it is only a list.
        self.listeners.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For a request that is answered with an engine's reports. The engine stops when they are dropped.
    pub fn listen(&self, request: Request) -> Result<Reports> {
        let mut workbench = self.workbench();
        let mut listeners = self.listeners();
        // A tab leaves its last position before it asks about the next, so that one need not wait.
        listeners.tell(&mut workbench);
        let Response::Watch(watch) = workbench.handle(request)? else {
            return Err(anyhow!("it has no reports").into());
        };
        let reports = listeners.add(watch);
        listeners.tell(&mut workbench);
        self.after_request.notify_one();
        Ok(reports)
    }

    pub fn engine_setup(&self, choices: Option<&EngineChoices>) -> Result<EngineSetup> {
        if let Some(choices) = choices {
            self.launcher.choose(choices)?;
            self.workbench().restart_engine(GameKind::Go);
        }
        Ok(self.launcher.setup())
    }

    /// It may take long, and so is not for the thread that serves connections. A search ends once its client `has_left`.
    pub fn answer(self: &Arc<Self>, request: Request, has_left: &dyn Fn() -> bool) -> Result<Content> {
        if let Request::Game(address, GameRequest::Data) = &request {
            while self.workbench().may_yet_list(address.file_id) {
                thread::sleep(PAUSE);
            }
        }
        if matches!(request, Request::Catalog { .. })
            || (request.is_about_all_games() && self.looks_quickly.load(Relaxed))
        {
            self.list_changes();
        } else if request.is_about_all_games() && self.next_look.try_lock().is_ok_and(|next| is_due(*next)) {
            // A step of the explorer must not wait for half a million files to be looked at.
            let looker = Arc::clone(self);
            thread::spawn(move || looker.list_changes());
        }
        let mut workbench = self.workbench();
        let response = workbench.handle(request)?;
        self.after_request.notify_one();
        match response {
            Response::Content(content) => Ok(content),
            Response::Print(file_id, order) => workbench.print(file_id, &order),
            Response::Watch(watch) => {
                workbench.end_watch(watch);
                Err(anyhow!("it has only reports").into())
            }
            Response::Search(search) => {
                drop(workbench);
                self.search(&search, has_left)
            }
        }
    }

    fn keep_working(&self) {
        loop {
            let is_idle = |workbench: &mut Workbench| !workbench.has_work() && self.listeners().is_empty();
            let with_work = self.after_request.wait_while(self.workbench(), is_idle);
            let mut workbench = with_work.unwrap_or_else(PoisonError::into_inner);
            workbench.step();
            self.listeners().tell(&mut workbench);
            let pause = if self.listeners().is_empty() { PAUSE } else { SHORT_PAUSE };
            drop(workbench);
            thread::sleep(pause);
        }
    }

    fn list(&self, collection: &Collection) {
        let _ = collection.scan(
            &self.watch,
            |_, stretch| ListedGames::of(stretch),
            |listed| {
                match listed {
                    Ok((source, games)) => self.workbench().add_listed(&source, games),
                    Err(Unreadable { path, error }) => {
                        self.workbench().add_unlisted(&path.unwrap_or_default(), format!("{error:#}"));
                    }
                }
                Ok(())
            },
        );
    }

    /// Brings a complete list up to date. Looking at every file takes long in a large collection, and is then done seldom.
    fn list_changes(&self) {
        let Some(collection) = &self.collection else { return };
        // Poisoning is ignored: it holds only a time.
        let mut next_look = self.next_look.lock().unwrap_or_else(PoisonError::into_inner);
        if !is_due(*next_look) {
            return;
        }
        let start = Instant::now();
        let (changed, gone) = self.watch.changes(&collection.paths);
        let took = start.elapsed();
        self.looks_quickly.store(took < QUICK_LOOK, Relaxed);
        changed.iter().chain(&gone).for_each(|path| self.workbench().unlist(path));
        self.list(&Collection { paths: changed, settings: collection.settings.clone(), threads: collection.threads });
        *next_look = Some(Instant::now() + if took < QUICK_LOOK { Duration::ZERO } else { 10 * took });
    }

    /// The list has said which files cannot be read, so they are passed over here.
    fn search(&self, search: &Search, has_left: &dyn Fn() -> bool) -> Result<Content> {
        let mut results = SearchResults::default();
        if let Some(collection) = &self.collection {
            collection.scan(
                &Unwatched,
                |source, stretch| FoundGames::of(stretch, &source.name, search),
                |found| {
                    ensure!(!has_left(), "nobody waits for the search any more");
                    if let Ok((source, games)) = found {
                        let file_id = self.workbench().file_id(&source);
                        results.add(file_id, games, search);
                    }
                    Ok(())
                },
            )?;
        }
        results.finish(search)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use kifu_files::DiskStore;

    use super::*;

    #[test]
    fn a_search_ends_when_its_client_has_left() {
        let folder = tempfile::tempdir().unwrap();
        (0..20).for_each(|number| std::fs::write(folder.path().join(format!("{number}.sgf")), "(;B[aa])").unwrap());
        let paths = vec![folder.path().to_owned()];
        let store = Box::new(DiskStore::near(&paths));
        let workbench = Workbench::new(store, Box::new(|_| Err(anyhow!("no engine"))), Default::default());
        let collection = Collection { paths, settings: Default::default(), threads: None };
        let host = Host::start(workbench, Some(collection), Arc::new(Launcher::new(Default::default(), 1000)));
        let first_game = |request| Request::Game(GameAddress { file_id: 0, number: 1 }, request);
        assert!(host.answer(first_game(GameRequest::Data), &|| false).is_ok());

        let files_searched = |patience: usize| {
            let count = Cell::new(0);
            let query = serde_json::from_str(r#"{"node": 0, "region": "aabb"}"#).unwrap();
            let has_left = || count.replace(count.get() + 1) == patience;
            (host.answer(first_game(GameRequest::Matches(query)), &has_left).is_ok(), count.get())
        };
        assert_eq!([files_searched(100), files_searched(2)], [(true, 20), (false, 3)]);
    }
}

//! The library as a collection. It is listed and searched a file at a time, so that requests get their turn between.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow::Continue;
use std::path::Path;
use std::sync::Arc;

use anyhow::Error;
use kifu::{Document, ReadOptions, Scanner};
use kifu_archives::Members;
use kifu_workbench::Workbench;
use kifu_workbench::collection::{FoundGames, ListedGames, SearchResults};
use kifu_workbench::protocol::{Content, Result};
use kifu_workbench::query::Search;
use kifu_workbench::store::Source;

use crate::library::Library;

/// Does `work` on each stretch of games in one file, and gives the results to `take`.
fn scan<T: Send>(
    library: &Library,
    path: &str,
    work: impl Fn(&Source, &Document) -> T + Sync,
    mut take: impl FnMut(anyhow::Result<(Arc<Source>, T)>),
) {
    let _ = Scanner::new(&ReadOptions::new()).run(
        |feed| {
            library.walk(Path::new(path), Members::Records, &mut |found| {
                let added = found.and_then(|(source, contents)| {
                    let failure = format!("cannot read {}", source.name);
                    feed.add(Arc::new(source), contents.reader).map_err(|error| Error::new(error).context(failure))
                });
                added.unwrap_or_else(|error| feed.add_result(Err(error)));
                Continue(())
            })
        },
        |source, stretch| Ok((Arc::clone(source), work(source, stretch))),
        |result| {
            take(result);
            Continue(())
        },
    );
}

/// Keeps the workbench's list of games true to the library.
#[derive(Default)]
pub struct Lister {
    /// The version of each file that is listed, or waits to be.
    versions: HashMap<String, Option<f64>>,
    waiting: VecDeque<String>,
}

impl Lister {
    /// Finds the files that are new or have changed.
    pub fn look(&mut self, library: &Library, workbench: &mut Workbench) {
        if self.has_work() {
            return;
        }
        let mut unseen = std::mem::take(&mut self.versions);
        for path in library.record_paths() {
            let version = library.version(&path);
            match unseen.remove(&path) {
                Some(listed) if listed == version => {}
                listed => {
                    listed.inspect(|_| workbench.unlist(Path::new(&path)));
                    self.waiting.push_back(path.clone());
                }
            }
            self.versions.insert(path, version);
        }
        unseen.keys().for_each(|path| workbench.unlist(Path::new(path)));
        if self.has_work() { workbench.continue_listing() } else { workbench.end_listing() }
    }

    pub fn has_work(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn step(&mut self, library: &Library, workbench: &mut Workbench) {
        let Some(path) = self.waiting.pop_front() else { return };
        scan(
            library,
            &path,
            |_, stretch| ListedGames::of(stretch),
            |listed| match listed {
                Ok((source, games)) => workbench.add_listed(&source, games),
                Err(error) => workbench.add_unlisted(Path::new(&path), format!("{error:#}")),
            },
        );
        if !self.has_work() {
            workbench.end_listing();
        }
    }
}

/// A search that has begun.
pub struct Searcher {
    search: Box<Search>,
    waiting: VecDeque<String>,
    results: SearchResults,
}

impl Searcher {
    pub fn new(library: &Library, search: Box<Search>) -> Self {
        Self { search, waiting: library.record_paths().into(), results: SearchResults::default() }
    }

    /// The answer, once there is no file left. The list has said which cannot be read, so they are passed over here.
    pub fn step(&mut self, library: &Library, workbench: &mut Workbench) -> Option<Result<Content>> {
        let Some(path) = self.waiting.pop_front() else {
            return Some(std::mem::take(&mut self.results).finish(&self.search));
        };
        let search = &*self.search;
        scan(
            library,
            &path,
            |source, stretch| FoundGames::of(stretch, &source.name, search),
            |found| {
                if let Ok((source, games)) = found {
                    self.results.add(workbench.file_id(&source), games, search);
                }
            },
        );
        None
    }
}

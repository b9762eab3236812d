//! Any number of records, read a few games at a time on all cores.

use std::num::NonZero;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Error, Result};
use kifu::{Document, Scanner};
use kifu_workbench::store::{ReadSettings, Source};

use crate::sources;
use kifu_archives::Contents;

/// Records, folders and archives.
pub struct Collection {
    pub paths: Vec<PathBuf>,
    pub settings: ReadSettings,
    /// At most so many; by default one for each core.
    pub threads: Option<NonZero<usize>>,
}

/// What a scan could not read.
pub struct Unreadable {
    /// The file that it is in. A folder that cannot be entered has none.
    pub path: Option<PathBuf>,
    pub error: Error,
}

/// Shows how far a scan has come.
pub trait Progress {
    /// Follows the reading of one file, which reports how many of its bytes it has read.
    fn during<T>(&self, path: &Path, read: impl FnOnce(&dyn Fn(u64)) -> T) -> T;

    /// Makes room while a result is taken, which may be printed.
    fn aside<T>(&self, take: impl FnOnce() -> T) -> T;
}

/// Shows nothing.
pub struct Unwatched;

impl Progress for Unwatched {
    fn during<T>(&self, _: &Path, read: impl FnOnce(&dyn Fn(u64)) -> T) -> T {
        read(&|_| {})
    }

    fn aside<T>(&self, take: impl FnOnce() -> T) -> T {
        take()
    }
}

impl Collection {
    /// Does `work` on each stretch of each file, on all threads, and gives the results to `take` in order. What cannot be
    /// read goes to `take` in its place, and the rest goes on.
    pub fn scan<T: Send>(
        &self,
        progress: &impl Progress,
        work: impl Fn(&Source, &Document) -> T + Sync,
        mut take: impl FnMut(Result<(Arc<Source>, T), Unreadable>) -> Result<()>,
    ) -> Result<()> {
        let mut scanner = Scanner::new(&self.settings.options());
        if let Some(threads) = self.threads {
            scanner = scanner.threads(threads);
        }
        let mut outcome = Ok(());
        scanner.run(
            |feed| {
                for file in sources::files(&self.paths) {
                    let path = file.as_ref().ok().cloned();
                    let mut visit = |found: Result<(Source, Contents<'_>)>| {
                        let added = found.and_then(|(source, contents)| {
                            let source = Arc::new(source);
                            feed.add(Arc::clone(&source), contents.reader)
                                .map_err(|error| Error::new(error).context(format!("cannot read {}", source.name)))
                        });
                        added.unwrap_or_else(|error| feed.add_result(Err(Unreadable { path: path.clone(), error })));
                        if feed.has_ended() { Break(()) } else { Continue(()) }
                    };
                    let flow = match file {
                        Ok(path) => progress.during(&path, |on_read| sources::records(&path, on_read, &mut visit)),
                        Err(error) => visit(Err(error)),
                    };
                    if flow.is_break() {
                        return;
                    }
                }
            },
            |source, document| Ok((Arc::clone(source), work(source, document))),
            |result| {
                outcome = progress.aside(|| take(result));
                if outcome.is_ok() { Continue(()) } else { Break(()) }
            },
        );
        outcome
    }
}

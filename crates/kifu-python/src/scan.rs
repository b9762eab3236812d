//! A search of folders and archives that goes on beside Python, a few games ahead of it.

use std::ffi::OsString;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use kifu::internal::game_apart;
use kifu::{Diagnostic, Document, Game, Severity};
use kifu_files::Unwatched;
use kifu_workbench::store::Source;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::wrong_value;
use crate::record::Record;

/// How long Python may have to wait before it can look for Ctrl+C.
const PATIENCE: Duration = Duration::from_millis(50);
const MOST_WAITING: usize = 2;

/// What a stretch of one file has given.
struct Found {
    /// Each with the node at which it meets the criteria.
    games: Vec<(Game, Option<usize>)>,
    /// Why other games there cannot be read.
    errors: Vec<Diagnostic>,
}

/// It is `Err` with the words for a file that cannot be read.
type Batch = Result<(Arc<Source>, Found), String>;
/// Records of one game, each with that game's number and its hit; and the words for what was passed over.
type Taken = (Vec<(Record, usize, Option<usize>)>, Vec<String>);

/// Its threads end soon after it has been dropped.
#[pyclass(module = "kifu._native")]
pub struct Scan {
    batches: Mutex<Receiver<Batch>>,
    thread: Option<JoinHandle<()>>,
    /// The folder that relative paths were joined to, which names are shown without.
    here: OsString,
}

#[pymethods]
impl Scan {
    /// Takes the arguments of `kifu find`.
    #[new]
    fn new(arguments: Vec<OsString>, here: OsString) -> PyResult<Self> {
        let (collection, criteria) = kifu_cli::search(arguments).map_err(wrong_value)?;
        let (sender, batches) = sync_channel(MOST_WAITING);
        let find = move |_: &Source, some: &Document| {
            let hit = |game| criteria.find(game).map(|hit| (game_apart(game), hit.nodes.first().copied()));
            let errors = some.check_outside_games().filter(|finding| finding.severity() == Severity::Error);
            Found { games: some.games().iter().filter_map(hit).collect(), errors: errors.collect() }
        };
        let thread = std::thread::Builder::new().spawn(move || {
            // It fails only when nobody listens any more.
            let _ = collection.scan(&Unwatched, find, |found| {
                let batch = found.map_err(|unreadable| format!("{:#}", unreadable.error));
                sender.send(batch).map_err(|_| anyhow::anyhow!("the scan is no longer wanted"))
            });
        })?;
        Ok(Self { batches: Mutex::new(batches), thread: Some(thread), here })
    }

    /// What has come, which may be nothing yet. `None` at the end.
    fn take(&mut self, python: Python<'_>) -> PyResult<Option<Taken>> {
        let batches = &self.batches;
        let here = self.here.to_string_lossy();
        match python.detach(|| batches.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(PATIENCE)) {
            Ok(Ok((source, Found { games, errors }))) => {
                let name = source.name.strip_prefix(&*here).unwrap_or(&source.name);
                let record = |(game, hit): (Game, _)| {
                    let number = game.number();
                    (Record::of_scanned(name, game, Arc::clone(&source)), number, hit)
                };
                let errors = errors.iter().map(|error| format!("{name}:{error}"));
                Ok(Some((games.into_iter().map(record).collect(), errors.collect())))
            }
            Ok(Err(words)) => Ok(Some((Vec::new(), vec![words]))),
            Err(RecvTimeoutError::Timeout) => Ok(Some(Taken::default())),
            Err(RecvTimeoutError::Disconnected) => match self.thread.take().map(JoinHandle::join) {
                Some(Err(_)) => Err(PyRuntimeError::new_err("the scan has broken off before its end")),
                _ => Ok(None),
            },
        }
    }
}

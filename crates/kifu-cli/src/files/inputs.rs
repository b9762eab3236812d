//! The arguments of the commands that read many files, and the reading.

use std::num::NonZero;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Error, Result, bail};
use clap::Args;
use kifu::{Document, Scanner};

use super::sources::{self, Source};
use super::{Opener, is_standard_stream};
use crate::terminal::findings::{ErrorSummary, SomeErrors};
use crate::terminal::progress::Progress;
use crate::{Status, terminal};

#[derive(Args, Clone)]
pub struct Inputs {
    /// Records, folders of them, and .zip, .gz or .tar.gz files
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub opener: Opener,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Reading")]
    pub threads: Option<NonZero<usize>>,
}

impl Inputs {
    /// Does `work` on each stretch of each file, on all threads, and gives the results to `take` in order. What cannot be
    /// read goes to `take` in its place, and the rest goes on.
    pub fn scan<T: Send>(
        &self,
        progress: &Progress,
        work: impl Fn(&Source, &Document) -> T + Sync,
        mut take: impl FnMut(Result<(Arc<Source>, T)>) -> Result<()>,
    ) -> Result<()> {
        let scanner = self.threads.into_iter().fold(Scanner::new(&self.opener.options()), Scanner::threads);
        let mut outcome = Ok(());
        scanner.run(
            |feed| {
                for file in sources::files(&self.paths) {
                    let mut visit = |found: Result<(Source, &mut dyn std::io::Read)>| {
                        let added = found.and_then(|(source, reader)| {
                            let source = Arc::new(source);
                            feed.add(Arc::clone(&source), reader)
                                .map_err(|error| Error::new(error).context(format!("cannot read {}", source.name)))
                        });
                        added.unwrap_or_else(|error| feed.add_result(Err(error)));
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

    /// Like `scan`, with a progress bar, and with failures and the records' errors on standard error.
    pub fn scan_reporting<T: Send>(
        &self,
        work: impl Fn(&Source, &Document) -> T + Sync,
        mut take: impl FnMut(&Arc<Source>, T) -> Result<()>,
    ) -> Result<Status> {
        let (mut status, mut summary) = (Status::Done, ErrorSummary::default());
        let mut latest: Option<Arc<Source>> = None;
        let work = |source: &Source, document: &Document| (SomeErrors::of(document), work(source, document));
        self.scan(&Progress::of(&self.paths), work, |result| {
            let (source, (errors, result)) = match result {
                Ok(result) => result,
                Err(error) => {
                    status = terminal::fail(&error);
                    return Ok(());
                }
            };
            if let Some(ended) = latest.replace(Arc::clone(&source)).filter(|earlier| !Arc::ptr_eq(earlier, &source)) {
                summary.end_file(&ended.name);
            }
            status = status.max(summary.add(&source.name, errors));
            take(&source, result)
        })?;
        match latest {
            Some(ended) => summary.end_file(&ended.name),
            None if status == Status::Done => terminal::note(NOTHING_THERE),
            None => {}
        }
        Ok(status)
    }

    /// Refuses to write over a file that is to be read.
    pub fn ensure_apart_from(&self, output: &Path) -> Result<()> {
        let Ok(target) = output.canonicalize() else { return Ok(()) };
        let is_read = |path: &PathBuf| match path
            .ancestors()
            .find_map(|path| path.canonicalize().ok())
            .filter(|_| !is_standard_stream(path))
        {
            Some(input) if path.is_dir() => {
                target.starts_with(input) && super::archives::has_known_ending(&target.to_string_lossy())
            }
            input => input.as_ref() == Some(&target),
        };
        if self.paths.iter().any(is_read) {
            bail!("{} is one of the records, and is not replaced", output.display());
        }
        Ok(())
    }
}

pub const NOTHING_THERE: &str =
    "no records were found; in folders and archives, kifu reads .sgf, .pgn, .gib, .ngf, .ugf and .ugi";

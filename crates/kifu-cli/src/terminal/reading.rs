//! Reads records, and says on standard error what is wrong with them.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use kifu::Document;
use kifu_files::{Collection, Opened};
use kifu_workbench::store::{ReadSettings, Source};

use super::findings::{ErrorSummary, SomeErrors, doubt_about_text};
use super::progress::ProgressDisplay;
use crate::status::Status;

pub const NOTHING_THERE: &str =
    "no records were found; in folders and archives, kifu reads .sgf, .sgfs, .pgn, .gib, .ngf, .ugf and .ugi";

/// Prints the file's errors, briefly.
pub fn report_errors(file: &Opened) -> Status {
    let mut summary = ErrorSummary::default();
    let status = summary.add(file.name(), SomeErrors::of(&file.document));
    summary.end_file(file.name());
    status
}

/// Opens all the records that have a game to show, and reports the others. Together they may have `most_bytes`.
pub fn open_playable(paths: &[PathBuf], settings: &ReadSettings, most_bytes: usize) -> Result<(Vec<Opened>, Status)> {
    let mut files = Vec::new();
    let mut status = Status::Done;
    Opened::read_each(paths, settings, most_bytes, |opened| match opened {
        Ok(file) if file.document.games().is_empty() => status = status.max(report_errors(&file)),
        Ok(file) => files.push(file),
        Err(error) => status = status.max(super::fail(&error)),
    })?;
    Ok((files, status))
}

/// Like [`Collection::scan`], with a progress bar, and with failures and the records' errors on standard error.
pub fn scan<T: Send>(
    collection: &Collection,
    work: impl Fn(&Source, &Document) -> T + Sync,
    mut take: impl FnMut(&Arc<Source>, T) -> Result<()>,
) -> Result<Status> {
    let mut status = Status::Done;
    let mut summary = ErrorSummary::default();
    let mut latest: Option<Arc<Source>> = None;
    let work = |source: &Source, document: &Document| (SomeErrors::of(document), work(source, document));
    collection.scan(&ProgressDisplay::of(&collection.paths), work, |result| {
        let (source, (errors, result)) = match result {
            Ok(result) => result,
            Err(unreadable) => {
                status = status.max(super::fail(&unreadable.error));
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
        None if status == Status::Done => super::note(NOTHING_THERE),
        None => {}
    }
    Ok(status)
}

/// Like [`scan`], for work that writes the games' text anew. It says of each file if that text is in doubt.
pub fn scan_to_rewrite<T: Send>(
    collection: &Collection,
    work: impl Fn(&Source, &Document) -> T + Sync,
    mut take: impl FnMut(&Arc<Source>, T) -> Result<()>,
) -> Result<Status> {
    let mut warned: Option<Arc<Source>> = None;
    let work = |source: &Source, document: &Document| (doubt_about_text(document), work(source, document));
    scan(collection, work, |source, (doubt, result)| {
        if let Some(doubt) = doubt.filter(|_| warned.as_ref().is_none_or(|warned| !Arc::ptr_eq(warned, source))) {
            super::note(&format!("{}: {doubt}", source.name));
            warned = Some(Arc::clone(source));
        }
        take(source, result)
    })
}

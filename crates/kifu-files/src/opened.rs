//! Files that are read whole.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kifu::Document;
use kifu_workbench::store::{ReadSettings, Source};

use crate::sources;
use kifu_archives::Contents;

/// A document, and where it came from.
pub struct Opened {
    pub source: Source,
    pub document: Document,
}

impl Opened {
    /// The one record that a path names.
    pub fn read(path: &Path, settings: &ReadSettings) -> Result<Self> {
        let (source, bytes) = sources::only_record(path)?;
        Ok(Self { source, document: settings.read(bytes) })
    }

    /// Gives `take` every record that some paths hold, or why it cannot be read. Together they may have `most_bytes`.
    pub fn read_each(
        paths: &[PathBuf],
        settings: &ReadSettings,
        most_bytes: usize,
        mut take: impl FnMut(Result<Self>),
    ) -> Result<()> {
        let mut total = 0;
        let mut visit = |found: Result<(Source, Contents<'_>)>| {
            take(found.and_then(|(source, contents)| {
                let bytes = contents.read_all(&source.name)?;
                total += bytes.len();
                Ok(Self { source, document: settings.read(bytes) })
            }));
            if total > most_bytes { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        for file in sources::files(paths) {
            let flow = match file {
                Ok(path) => sources::records(&path, &|_| {}, &mut visit),
                Err(error) => visit(Err(error)),
            };
            ensure!(
                flow.is_continue(),
                "the records have over {} MB; choose some with `kifu find -o`",
                most_bytes / 1_000_000
            );
        }
        Ok(())
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }
}

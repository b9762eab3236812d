//! Saving as the program does: whole or not at all, and never over what another program has written since.

use std::path::{PathBuf, absolute};

use kifu::Document;
use kifu_files::{Destination, FileLock, Opened, save};
use kifu_workbench::store::{Fingerprint, ReadSettings, Source, saved_form};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::errors::{FileChangedError, of_system_or, wrong_value};

/// The file that a document was last read from or saved to.
#[derive(Clone)]
pub struct Home {
    source: Source,
    /// It stays true when the working directory changes.
    absolute: PathBuf,
    /// The same with any member of an archive.
    whole_path: PathBuf,
    held: Fingerprint,
    settings: ReadSettings,
}

impl Home {
    pub fn of(opened: &Opened, settings: ReadSettings) -> PyResult<Self> {
        let source = opened.source.clone();
        Ok(Self {
            absolute: absolute(&source.path)?,
            whole_path: absolute(source.key())?,
            source,
            held: Fingerprint::of(opened.document.as_bytes()),
            settings,
        })
    }

    pub fn path(&self) -> PathBuf {
        self.whole_path.clone()
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// The record that is there now, which must be the one that was.
    fn reopen(&self) -> PyResult<Opened> {
        let opened = Opened::read(&self.absolute, &self.settings).map_err(failed)?;
        if Fingerprint::of(opened.document.as_bytes()) != self.held {
            let words =
                format!("{} has been changed since it was read; read it again, or save to another path", self.name());
            return Err(FileChangedError::new_err(words));
        }
        Ok(opened)
    }
}

fn failed(error: anyhow::Error) -> PyErr {
    of_system_or(&error, PyOSError::new_err)
}

/// To `output`, or without it to the document's own file.
pub fn save(document: &Document, home: Option<&Home>, output: Option<PathBuf>) -> PyResult<Home> {
    let (target, mut shown) = match (&output, home) {
        (Some(path), _) => (absolute(path)?, path.clone()),
        (None, Some(home)) if home.source.is_packed => {
            return Err(PyValueError::new_err(format!(
                "{} is packed, and cannot be replaced; give a path",
                home.name()
            )));
        }
        (None, Some(home)) => (home.absolute.clone(), home.source.key()),
        (None, None) => return Err(PyValueError::new_err("the record has no file yet; give a path")),
    };
    let _lock = FileLock::on(&target)?;
    let own = home.filter(|home| !home.source.is_packed && save::is_same_file(&target, &home.absolute));
    let destination = match own.map(Home::reopen).transpose()? {
        None => Destination::Elsewhere(target),
        Some(opened) => match saved_form::name_of_import(&target, &opened.document).filter(|_| output.is_none()) {
            Some(beside) => {
                shown.set_file_name(beside.file_name().unwrap_or_default());
                Destination::Beside(beside)
            }
            None => Destination::new(&opened, Some(&target), false).map_err(failed)?,
        },
    };
    let bytes = saved_form::bytes(document).map_err(wrong_value)?;
    destination.write(&bytes).map_err(failed)?;
    let (Destination::Elsewhere(absolute)
    | Destination::Beside(absolute)
    | Destination::InPlace { path: absolute, .. }) = destination;
    let settings = home.map(|home| home.settings.for_file_of(document)).unwrap_or_default();
    Ok(Home {
        source: Source::of_file(shown),
        whole_path: absolute.clone(),
        absolute,
        held: Fingerprint::of(&bytes),
        settings,
    })
}

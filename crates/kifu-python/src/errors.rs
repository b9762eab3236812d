//! Failures as the exceptions of `kifu/_errors.py`.

use std::io;

use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::{PyErr, import_exception};

import_exception!(kifu._errors, RecordError);
import_exception!(kifu._errors, EditError);
import_exception!(kifu._errors, IllegalMoveError);
import_exception!(kifu._errors, NodeGoneError);
import_exception!(kifu._errors, FileChangedError);

/// The fitting kind of `OSError` if the system has refused, and else what `otherwise` makes of the words.
pub fn of_system_or(error: &anyhow::Error, otherwise: fn(String) -> PyErr) -> PyErr {
    let words = format!("{error:#}");
    match error.chain().find_map(|cause| cause.downcast_ref::<io::Error>()) {
        Some(cause) => match cause.raw_os_error() {
            // Windows' own numbers are no `errno`.
            Some(errno) if cfg!(unix) => PyOSError::new_err((errno, words)),
            _ => io::Error::new(cause.kind(), words).into(),
        },
        None => otherwise(words),
    }
}

pub fn wrong_value(error: impl Into<anyhow::Error>) -> PyErr {
    of_system_or(&error.into(), PyValueError::new_err)
}

/// `place` names the file and the node.
pub fn refused_edit(place: &str, error: &kifu::Error) -> PyErr {
    let words = format!("{place}: {error}");
    if error.is_illegal_move() { IllegalMoveError::new_err(words) } else { EditError::new_err(words) }
}

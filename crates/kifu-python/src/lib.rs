//! `kifu._native`, on which the Python package in `python/kifu` is built. Internal to kifu: any release may change it.
//! `python/kifu/_native.pyi` has its types.
#![allow(missing_docs, unreachable_pub, reason = "internal: a comment stands where a name does not say enough")]

mod arrays;
mod edits;
mod errors;
mod gungi;
mod history;
mod pictures;
mod record;
mod saving;
mod scan;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::gungi::GungiGame;
    #[pymodule_export]
    use crate::record::Record;
    #[pymodule_export]
    use crate::scan::Scan;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command(python: Python<'_>, arguments: Vec<OsString>) -> u8 {
        python.detach(|| kifu_cli::run(arguments))
    }
}

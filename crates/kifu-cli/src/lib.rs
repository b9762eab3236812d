//! The `kifu` program, which the Python package carries too. Internal to kifu: any release may change this crate.
//! `docs/command-line.md` is its manual.
#![allow(unreachable_pub, reason = "the interface is what this file exports")]

mod commands;
mod desktop;
mod engines;
mod flags;
mod server;
mod status;
mod tables;
mod terminal;

use std::ffi::OsString;
use std::io;

pub use crate::flags::search::search;
use crate::status::Status;

/// Runs the program, and returns its exit status. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    kifu_files::clean_up_when_interrupted();
    let status = commands::Arguments::of(arguments.into_iter().collect()).run().unwrap_or_else(|error| {
        let is_closed_pipe =
            error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if is_closed_pipe { Status::Done } else { terminal::fail(&error) }
    });
    status as u8
}

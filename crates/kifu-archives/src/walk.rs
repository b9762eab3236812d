//! The way in: from one file to each of its records.

use std::io::{Read, Seek};
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use anyhow::{Result, anyhow};
use kifu_workbench::store::{Source, display_name};

use crate::contents::Contents;
use crate::endings::PassedOver;
use crate::links::follow_links;
use crate::meter::Meter;
use crate::unpacker::{Found, Unpacker, Wanted};

pub type Visitor<'a> = dyn FnMut(Result<(Source, Contents<'_>)>) -> ControlFlow<()> + 'a;

#[derive(Clone, Copy)]
pub enum Members<'a> {
    /// Those that may be records, by their names.
    Records,
    /// Whatever their names.
    All,
    One(&'a str),
}

/// A visit to the records of one file.
pub struct Walk<'a> {
    /// It only names the file.
    pub path: &'a Path,
    pub wanted: Members<'a>,
    /// Hears how much of the file has been read.
    pub on_read: &'a dyn Fn(u64),
}

impl Walk<'_> {
    /// A pipe has no `length`. Links among the members are followed in a file that `reopen` gives.
    pub fn file<File: Read + Seek>(
        &self,
        file: File,
        length: Option<u64>,
        reopen: impl Fn() -> Option<File>,
        visit: &mut Visitor<'_>,
    ) -> ControlFlow<()> {
        let reopen = || length.and_then(|length| Some((reopen()?, length)));
        self.unpack(length, |unpacker, name| unpacker.file(name, file), reopen, visit)
    }

    pub fn stream(&self, stream: impl Read, visit: &mut Visitor<'_>) -> ControlFlow<()> {
        self.unpack(None, |unpacker, name| unpacker.stream(name, stream), || None::<(std::io::Empty, u64)>, visit)
    }

    fn unpack<File: Read + Seek>(
        &self,
        length: Option<u64>,
        read: impl FnOnce(&mut Unpacker<'_>, &str) -> ControlFlow<()>,
        reopen: impl Fn() -> Option<(File, u64)>,
        visit: &mut Visitor<'_>,
    ) -> ControlFlow<()> {
        let name = display_name(self.path);
        let meter = Meter::new(length, self.on_read);
        let mut visit = |found: Found<'_>| match found {
            Ok((name, ..)) if matches!(self.wanted, Members::One(wanted) if wanted != name) => Continue(()),
            Ok((name, is_packed, contents)) => {
                visit(Ok((Source { name: name.to_owned(), path: self.path.to_owned(), is_packed }, contents)))
            }
            Err(error) => visit(Err(error)),
        };
        let wanted = match self.wanted {
            Members::Records => Wanted::Records,
            Members::All => Wanted::All,
            Members::One(name) => Wanted::One(name),
        };
        let mut unpacker = Unpacker::new(&meter, wanted, &mut visit);
        read(&mut unpacker, &name)?;
        let links = unpacker.links;
        follow_links(&name, reopen, links, wanted, &mut visit)
    }
}

/// The record that a walk meets, if there is one. The walk goes on after it, since only the end of its archive shows
/// whether it is intact.
pub fn only_record(
    name: &str,
    walk: impl FnOnce(&mut Visitor<'_>) -> ControlFlow<()>,
) -> Result<Option<(Source, Vec<u8>)>> {
    let mut outcome: Result<Option<(Source, Vec<u8>)>> = Ok(None);
    let _ = walk(&mut |found| {
        outcome = match (found, &outcome) {
            (Err(error), _) if error.is::<PassedOver>() => return Continue(()),
            (Err(error), _) => Err(error),
            (Ok(_), Ok(Some((first, _)))) => {
                Err(anyhow!("{name} has several records; name one, such as {}", first.name))
            }
            (Ok((source, contents)), _) => contents.read_all(&source.name).map(|bytes| Some((source, bytes))),
        };
        if outcome.is_ok() { Continue(()) } else { Break(()) }
    });
    outcome
}

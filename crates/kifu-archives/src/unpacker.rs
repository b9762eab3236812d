//! Goes down through the containers of one file to its records.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::ops::Bound::{Included, Unbounded};
use std::ops::ControlFlow::{self, Continue};

use anyhow::{Error, anyhow};

use crate::contents::Contents;
use crate::endings::{PassedOver, has_known_ending};
use crate::meter::{FailedBefore, Meter, Metered};
use crate::packing::Packing;
use crate::streams;

const MOST_NESTED: usize = 4;
/// A zip or 7z file is read from its end, so one that is itself packed or piped has to be held.
const LARGEST_HELD: u64 = 256 << 20;

/// A record's name, whether it was packed, and its bytes.
pub type Found<'a> = Result<(&'a str, bool, Contents<'a>), Error>;

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    /// Those that may be records, by their names.
    Records,
    /// Whatever their names.
    All,
    /// The record of this name.
    One(&'a str),
    /// The members that are the keys, as they lie. Links lead to them.
    Targets(&'a BTreeMap<String, Vec<String>>),
}

/// Each kind of archive adds its method in a file of its own.
pub struct Unpacker<'a> {
    pub(crate) meter: &'a Meter<'a>,
    pub(crate) wanted: Wanted<'a>,
    visit: &'a mut dyn FnMut(Found<'_>) -> ControlFlow<()>,
    /// The wanted members that are links, each with the name that it leads to.
    pub links: BTreeMap<String, String>,
}

impl<'a> Unpacker<'a> {
    pub fn new(
        meter: &'a Meter<'a>,
        wanted: Wanted<'a>,
        visit: &'a mut dyn FnMut(Found<'_>) -> ControlFlow<()>,
    ) -> Self {
        Self { meter, wanted, visit, links: BTreeMap::new() }
    }

    pub fn file(&mut self, name: &str, file: impl Read + Seek) -> ControlFlow<()> {
        let mut reader = BufReader::new(self.meter.reading(file));
        let length = self.meter.length();
        match reader.fill_buf().map(Packing::of) {
            Ok(Some(Packing::Zip)) if length.is_some() => self.zip(name, reader, 1),
            Ok(Some(Packing::SevenZip)) if length.is_some() => self.seven_zip(name, reader, 1),
            Ok(_) => self.any(name, Contents { reader: &mut reader, length }, 0),
            Err(error) => self.fail(name, error),
        }
    }

    pub fn stream(&mut self, name: &str, stream: impl Read) -> ControlFlow<()> {
        self.any(name, Contents { reader: &mut self.meter.reading(stream), length: None }, 0)
    }

    pub(crate) fn fail(&mut self, name: &str, error: impl Into<Error>) -> ControlFlow<()> {
        let error = error.into();
        if error.downcast_ref().is_some_and(FailedBefore::is) {
            return Continue(());
        }
        (self.visit)(Err(error.context(format!("cannot read {name}"))))
    }

    /// Whether a member is to be read: it is wanted, or holds what is.
    pub(crate) fn wants(&self, member: &str) -> bool {
        let holds = |wanted: &str| wanted.strip_prefix(member).is_some_and(|rest| rest.starts_with('/'));
        match self.wanted {
            Wanted::Records => has_known_ending(member),
            Wanted::All => !member.ends_with('/'),
            Wanted::One(wanted) => (wanted == member && !member.ends_with('/')) || holds(wanted),
            Wanted::Targets(targets) => {
                let below = format!("{member}/");
                let first_below = targets.range::<str, _>((Included(&*below), Unbounded)).next();
                targets.contains_key(member) || first_below.is_some_and(|(target, _)| holds(target))
            }
        }
    }

    /// Tells of a member that is not read, if it is an archive.
    pub(crate) fn pass_over(&mut self, member: &str) -> ControlFlow<()> {
        match (self.wanted, PassedOver::by_ending(member)) {
            (Wanted::Records, Some(passed_over)) => (self.visit)(Err(passed_over.into())),
            _ => Continue(()),
        }
    }

    /// Reads a member, or what a stream unpacks to, and then whatever is left of it: a checksum comes last.
    pub(crate) fn verified(
        &mut self,
        name: &str,
        reader: &mut Metered<'_, impl Read>,
        length: Option<u64>,
        depth: usize,
    ) -> ControlFlow<()> {
        self.any(name, Contents { reader, length }, depth)?;
        match io::copy(reader, &mut io::sink()) {
            Ok(_) => Continue(()),
            Err(error) => self.fail(name, error),
        }
    }

    pub(crate) fn any(&mut self, name: &str, contents: Contents<'_>, depth: usize) -> ControlFlow<()> {
        let Contents { reader, length } = contents;
        if matches!(self.wanted, Wanted::Targets(targets) if targets.contains_key(name)) {
            return (self.visit)(Ok((name, true, Contents { reader: &mut *reader, length })));
        }
        let mut head = Vec::with_capacity(Packing::TELLING_BYTES as usize);
        if let Err(error) = reader.take(Packing::TELLING_BYTES).read_to_end(&mut head) {
            return self.fail(name, error);
        }
        let mut whole = head.as_slice().chain(reader);
        match Packing::of(&head) {
            None => (self.visit)(Ok((name, depth > 0, Contents { reader: &mut whole, length }))),
            Some(_) if depth >= MOST_NESTED => {
                self.fail(name, anyhow!("it is packed more than {MOST_NESTED} times over"))
            }
            Some(Packing::Unread(kind)) => {
                self.fail(name, anyhow!("kifu does not read {kind} archives; unpack it first"))
            }
            Some(Packing::Damaged) => {
                self.fail(name, anyhow!("it seems to be an archive whose first bytes are damaged"))
            }
            Some(Packing::Compressed(compression)) => {
                self.meter.allow_for(compression);
                let decoder = streams::decoder(compression, BufReader::with_capacity(64 << 10, whole));
                self.verified(name, &mut self.meter.unpacking(decoder), None, depth + 1)
            }
            Some(Packing::Tar) => self.tar(name, &mut whole, depth + 1),
            Some(Packing::Zip) => match held(whole) {
                Ok(file) => self.zip(name, file, depth + 1),
                Err(error) => self.fail(name, error),
            },
            Some(Packing::SevenZip) => match held(whole) {
                Ok(file) => self.seven_zip(name, file, depth + 1),
                Err(error) => self.fail(name, error),
            },
        }
    }
}

fn held(reader: impl Read) -> io::Result<Cursor<Vec<u8>>> {
    let mut bytes = Vec::new();
    if reader.take(LARGEST_HELD).read_to_end(&mut bytes)? as u64 == LARGEST_HELD {
        let most = LARGEST_HELD >> 20;
        return Err(io::Error::other(format!("a zip or 7z file of over {most} MiB must be a file of its own")));
    }
    Ok(Cursor::new(bytes))
}

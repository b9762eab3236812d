//! Counts what is read and unpacked of one file, and stops it where it grows beyond reason.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Read, Seek};

use crate::packing::Compression;

const FREE_GROWTH: u64 = 16 << 20;

pub struct Meter<'a> {
    /// The file's length, unless it is a stream.
    length: Option<u64>,
    read: Cell<u64>,
    unpacked: Cell<u64>,
    most_growth: Cell<u64>,
    has_stopped: Cell<bool>,
    on_read: &'a dyn Fn(u64),
}

impl<'a> Meter<'a> {
    /// `on_read` hears how much of the file has been read.
    pub fn new(length: Option<u64>, on_read: &'a dyn Fn(u64)) -> Self {
        let most_growth = Compression::Gzip.most_growth().into();
        Self { length, read: 0.into(), unpacked: 0.into(), most_growth, has_stopped: false.into(), on_read }
    }

    pub(crate) fn length(&self) -> Option<u64> {
        self.length
    }

    /// The limit is that of the strongest compression met. Nesting does not multiply it.
    pub(crate) fn allow_for(&self, compression: Compression) {
        self.most_growth.update(|most| most.max(compression.most_growth()));
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.has_stopped.get()
    }

    pub(crate) fn reading<R>(&'a self, inner: R) -> Metered<'a, R> {
        Metered { inner, meter: self, total: &self.read, has_failed: false }
    }

    pub(crate) fn unpacking<R>(&'a self, inner: R) -> Metered<'a, R> {
        Metered { inner, meter: self, total: &self.unpacked, has_failed: false }
    }

    fn check(&self) -> io::Result<()> {
        let growth = self.most_growth.get();
        let most = self.length.unwrap_or(self.read.get()).saturating_mul(growth).saturating_add(FREE_GROWTH);
        if self.unpacked.get() <= most && !self.has_stopped() {
            return Ok(());
        }
        if self.has_stopped.replace(true) {
            return Err(io::Error::other(FailedBefore));
        }
        Err(io::Error::other(format!("it unpacks to over {growth} times its size, so the rest is skipped")))
    }
}

/// What a reader answers once it has failed, so that the containers around it do not report the fault again.
#[derive(Debug)]
pub struct FailedBefore;

impl FailedBefore {
    pub fn is(error: &io::Error) -> bool {
        error.get_ref().is_some_and(|cause| cause.is::<Self>())
    }
}

impl fmt::Display for FailedBefore {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an earlier part of it cannot be read")
    }
}

impl std::error::Error for FailedBefore {}

pub struct Metered<'a, R> {
    inner: R,
    meter: &'a Meter<'a>,
    total: &'a Cell<u64>,
    has_failed: bool,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_failed {
            return Err(io::Error::other(FailedBefore));
        }
        self.meter.check()?;
        let count = self.inner.read(buffer).inspect_err(|error| {
            self.has_failed = error.kind() != io::ErrorKind::Interrupted;
        })?;
        self.total.update(|total| total + count as u64);
        (self.meter.on_read)(self.meter.read.get());
        Ok(count)
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, place: io::SeekFrom) -> io::Result<u64> {
        self.inner.seek(place)
    }
}

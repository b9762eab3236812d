//! Tar files. Only their headers have checksums, so damage to a member shows only through the compression around them.

use std::io::{self, Read};
use std::ops::ControlFlow::{self, Continue};

use tar::EntryType;

use crate::contents::Contents;
use crate::members::MemberNames;
use crate::meter::FailedBefore;
use crate::unpacker::Unpacker;

const BLOCK_BYTES: usize = 512;

/// Fails unless the last block is of zeros. A file that is cut between two members would otherwise seem whole.
struct EndsInZeros<'a> {
    reader: &'a mut dyn Read,
    last_zeros: usize,
    has_failed: bool,
}

impl Read for EndsInZeros<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_failed {
            return Err(io::Error::other(FailedBefore));
        }
        let count = self.reader.read(buffer)?;
        let zeros = buffer[..count].iter().rev().take_while(|&&byte| byte == 0).count();
        self.last_zeros = if zeros == count { self.last_zeros + zeros } else { zeros };
        if count == 0 && !buffer.is_empty() && self.last_zeros < BLOCK_BYTES {
            self.has_failed = true;
            return Err(io::Error::other("the archive is cut short"));
        }
        Ok(count)
    }
}

impl Unpacker<'_> {
    pub(crate) fn tar(&mut self, name: &str, reader: &mut dyn Read, depth: usize) -> ControlFlow<()> {
        self.tar_members(name, reader, depth).unwrap_or_else(|error| self.fail(name, error))
    }

    fn tar_members(&mut self, name: &str, reader: &mut dyn Read, depth: usize) -> io::Result<ControlFlow<()>> {
        let mut names = MemberNames::new(name);
        let mut archive = tar::Archive::new(EndsInZeros { reader, last_zeros: 0, has_failed: false });
        // Zeros end an archive, but another may be joined to it, and damage may have wiped a header.
        archive.set_ignore_zeros(true);
        for entry in archive.entries()? {
            let mut entry = entry?;
            let path = kifu::guess_text(&entry.path_bytes());
            let kind = entry.header().entry_type();
            let linked = kifu::guess_text(&entry.link_name_bytes().unwrap_or_default());
            let target = match kind {
                EntryType::Link => Some(names.latest(&linked)),
                EntryType::Symlink => Some(names.relative_to(&path, &linked)),
                EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => None,
                _ => continue,
            };
            let member = names.add(&path);
            let length = Some(entry.size());
            let flow = if !self.wants(&member) {
                self.pass_over(&member)
            } else if let Some(target) = target {
                self.links.insert(member, target);
                continue;
            } else if kind == EntryType::GNUSparse {
                // Its holes are zeros that the file does not hold, so they count as unpacked.
                self.verified(&member, &mut self.meter.unpacking(entry), length, depth)
            } else {
                self.any(&member, Contents { reader: &mut entry, length }, depth)
            };
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(Continue(()))
    }
}

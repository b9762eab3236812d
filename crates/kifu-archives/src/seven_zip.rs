//! 7z files. Their members are mostly compressed as one, so each is unpacked on the way to the next.

use std::io::{self, Read, Seek};
use std::ops::ControlFlow::{self, Continue};

use anyhow::anyhow;
use sevenz_rust2::{ArchiveEntry, ArchiveReader, EntryDecision, Error, Password};

use crate::members::{MemberNames, link_target};
use crate::meter::FailedBefore;
use crate::packing::Compression;
use crate::streams::{MOST_MEMORY_KIB, too_much_memory};
use crate::unpacker::{Unpacker, Wanted};

impl Unpacker<'_> {
    pub(crate) fn seven_zip(&mut self, name: &str, file: impl Read + Seek, depth: usize) -> ControlFlow<()> {
        self.meter.allow_for(Compression::Xz);
        let mut names = MemberNames::new(name);
        let mut flow = Continue(());
        let each = |entry: &ArchiveEntry, reader: &mut dyn Read| {
            if entry.is_directory() || entry.is_anti_item() {
                return Ok(EntryDecision::Continue);
            }
            let member = names.add(entry.name());
            let is_wanted = self.wants(&member);
            let mut reader = self.meter.unpacking(reader);
            flow = if is_wanted && is_link(entry) {
                let target = names.relative_to(entry.name(), &link_target(&mut reader)?);
                self.links.insert(member, target);
                Continue(())
            } else if is_wanted {
                self.verified(&member, &mut reader, Some(entry.size()), depth)
            } else {
                self.pass_over(&member)
            };
            // A member has a checksum of its own, so the rest does not matter to it.
            if flow.is_break() || (is_wanted && matches!(self.wanted, Wanted::One(_))) {
                return Ok(EntryDecision::Stop);
            }
            match io::copy(&mut reader, &mut io::sink()) {
                Ok(_) => Ok(EntryDecision::Continue),
                Err(error) if FailedBefore::is(&error) => Ok(EntryDecision::Stop),
                Err(error) => Err(error.into()),
            }
        };
        let archive = ArchiveReader::new_with_memory_limit(file, Password::empty(), MOST_MEMORY_KIB as usize);
        let outcome = archive.and_then(|mut archive| {
            // More threads would each hold a whole stretch of the unpacked data.
            archive.set_thread_count(1);
            archive.for_each_entries_with_decision(each)
        });
        match outcome {
            Ok(()) => flow,
            Err(error) => self.fail(name, in_words(error)),
        }
    }
}

/// Archives that were made on Unix keep the file's mode in the upper half of its attributes.
fn is_link(entry: &ArchiveEntry) -> bool {
    const KIND: u32 = 0o170_000;
    const SYMBOLIC_LINK: u32 = 0o120_000;
    (entry.windows_attributes() >> 16) & KIND == SYMBOLIC_LINK
}

/// The library's errors print as Rust values.
fn in_words(error: Error) -> anyhow::Error {
    match error {
        Error::Io(cause, _) => cause.into(),
        Error::PasswordRequired | Error::MaybeBadPassword(_) => anyhow!("it needs a password; unpack it first"),
        Error::UnsupportedCompressionMethod(method) if method.starts_with("AES") => {
            anyhow!("it needs a password; unpack it first")
        }
        Error::UnsupportedCompressionMethod(method) => {
            anyhow!("kifu does not read the compression method {method}; unpack it first")
        }
        Error::MaxMemLimited { .. } => anyhow!(too_much_memory()),
        _ => anyhow!("it is damaged, or one part of a split archive"),
    }
}

//! Zip files.

use std::io::{BufReader, Read, Seek};
use std::ops::ControlFlow::{self, Continue};

use anyhow::{Context, Result, bail, ensure};
use flate2::bufread::DeflateDecoder;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipFileHeaderRecord};

use crate::endings::has_known_ending;
use crate::members::{MemberNames, link_target};
use crate::packing::Compression;
use crate::streams;
use crate::unpacker::{Unpacker, Wanted};

/// Enough for the longest name, extra field and comment together.
const HEADER_BYTES: usize = 200 << 10;

/// What the directory at the end of the file says of a member.
struct Listed {
    path: Vec<u8>,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
    is_link: bool,
}

impl Unpacker<'_> {
    pub(crate) fn zip(&mut self, name: &str, file: impl Read + Seek, depth: usize) -> ControlFlow<()> {
        let mut buffer = vec![0; HEADER_BYTES];
        let opened = ZipArchive::from_seekable(file, &mut buffer).map_err(anyhow::Error::from);
        let (listed, archive) = match opened.and_then(|archive| Ok((list(&archive, &mut buffer)?, archive))) {
            Ok(opened) => opened,
            Err(error) => return self.fail(name, error.context("its list of members is damaged")),
        };
        let mut names = MemberNames::new(name);
        for (listed, path) in listed.iter().zip(paths(&listed)) {
            if self.meter.has_stopped() {
                break;
            }
            let member = names.add(&path);
            if !self.wants(&member) {
                self.pass_over(&member)?;
                if matches!(self.wanted, Wanted::Records)
                    && let Err(error) = ensure_no_record(&archive, listed, &mut buffer)
                {
                    self.fail(&member, error)?;
                }
                continue;
            }
            let length = Some(listed.place.uncompressed_size_hint());
            match self.open_zipped(&archive, listed) {
                Ok(reader) if listed.is_link => match link_target(reader) {
                    Ok(target) => drop(self.links.insert(member, names.relative_to(&path, &target))),
                    Err(error) => self.fail(&member, error)?,
                },
                Ok(reader) => self.verified(&member, &mut self.meter.unpacking(reader), length, depth)?,
                Err(error) => self.fail(&member, error)?,
            }
        }
        Continue(())
    }

    fn open_zipped<'a>(&self, archive: &'a ZipArchive<impl ReaderAt>, listed: &Listed) -> Result<Box<dyn Read + 'a>> {
        ensure!(!listed.is_encrypted, "it needs a password; unpack it first");
        let entry = archive.get_entry(listed.place)?;
        let packed = BufReader::new(entry.reader());
        let compression = match listed.method {
            CompressionMethod::STORE => return Ok(Box::new(entry.verifying_reader(packed))),
            CompressionMethod::DEFLATE => return Ok(Box::new(entry.verifying_reader(DeflateDecoder::new(packed)))),
            CompressionMethod::BZIP2 => Compression::Bzip2,
            CompressionMethod::XZ => Compression::Xz,
            CompressionMethod::ZSTD => Compression::Zstd,
            other => bail!("kifu does not read the compression method {other}; unpack it first"),
        };
        self.meter.allow_for(compression);
        Ok(Box::new(entry.verifying_reader(streams::decoder(compression, packed))))
    }
}

fn list(archive: &ZipArchive<impl ReaderAt>, buffer: &mut [u8]) -> Result<Vec<Listed>> {
    let mut listed = Vec::new();
    let mut entries = archive.entries(buffer);
    while let Some(entry) = entries.next_entry()? {
        listed.push(Listed {
            path: unicode_path(&entry).unwrap_or(entry.file_path().as_bytes()).to_vec(),
            place: entry.wayfinder(),
            method: entry.compression_method(),
            is_encrypted: entry.flags().is_encrypted(),
            is_link: entry.mode().is_symlink(),
        });
    }
    // Old programs let the count wrap around at 65,536, so it may be too small.
    ensure!(listed.len() as u64 >= archive.entries_hint(), "it has {} of {}", listed.len(), archive.entries_hint());
    Ok(listed)
}

/// Info-ZIP's field for a name in UTF-8: a version, the checksum of the name that it stands for, and itself.
fn unicode_path<'a>(entry: &'a ZipFileHeaderRecord<'_>) -> Option<&'a [u8]> {
    let (_, field) = entry.extra_fields().find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH)?;
    let checksum = rawzip::crc32(entry.file_path().as_bytes()).to_le_bytes();
    field.strip_prefix(&[1])?.strip_prefix(&checksum)
}

/// No checksum covers a name, and a damaged ending would hide a record. But the name stands before the data once more.
fn ensure_no_record(archive: &ZipArchive<impl ReaderAt>, listed: &Listed, buffer: &mut [u8]) -> Result<()> {
    let entry = archive.get_entry(listed.place).context("its header is damaged")?;
    let header = entry.local_header(buffer).context("its header is damaged")?;
    let other_name = kifu::guess_text(header.file_path().as_bytes());
    ensure!(!has_known_ending(&other_name), "its name is damaged, and may have been {other_name}");
    Ok(())
}

/// The names that are not UTF-8 are decoded together, since one alone is too short to tell its encoding.
fn paths(listed: &[Listed]) -> Vec<String> {
    let mut legacy = Vec::new();
    for member in listed.iter().filter(|member| str::from_utf8(&member.path).is_err()) {
        legacy.extend(member.path.iter().filter(|&&byte| byte != b'\n').chain(b"\n"));
    }
    let decoded = kifu::guess_text(&legacy);
    let mut decoded = decoded.split('\n');
    let path = |member: &Listed| str::from_utf8(&member.path).ok().or_else(|| decoded.next()).map(str::to_owned);
    listed.iter().map(path).map(Option::unwrap_or_default).collect()
}

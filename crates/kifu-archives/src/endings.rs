//! Which files of a folder or an archive are worth opening, by their names.

use std::fmt;

use kifu_workbench::store::without_compression_ending;

pub const RECORDS: [&str; 7] = ["sgf", "sgfs", "pgn", "gib", "ngf", "ugf", "ugi"];
const ARCHIVES: [&str; 10] = ["zip", "7z", "sgz", "tar", "gtar", "tgz", "tbz", "tbz2", "txz", "tzst"];
/// `001` is the first part of a split archive.
const UNREAD_ARCHIVES: [&str; 16] =
    ["rar", "lzh", "lha", "alz", "egg", "arj", "cab", "sit", "sitx", "zipx", "ugz", "lz", "lz4", "lzma", "z", "001"];

/// The last part of a path in small letters, unless it is the twin in which macOS keeps a file's attributes.
fn own_name(path: &str) -> Option<String> {
    let name = path.rsplit(['/', '\\']).next()?;
    (!name.starts_with("._")).then(|| name.to_ascii_lowercase())
}

fn ends_in(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| endings.contains(&ending))
}

/// wget calls its second download of `games.zip` `games.zip.1`.
fn without_download_number(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((first, number)) if number.parse::<u8>().is_ok() && !number.starts_with('0') => first,
        _ => name,
    }
}

/// Whether it is a record, or something that may unpack to records.
pub fn has_known_ending(path: &str) -> bool {
    own_name(path).is_some_and(|name| {
        let unpacked = without_compression_ending(&name);
        let may_be_anything = unpacked != name && !unpacked.contains('.');
        let is_archive = ends_in(without_compression_ending(without_download_number(&name)), &ARCHIVES);
        may_be_anything || ends_in(unpacked, &RECORDS) || is_archive
    })
}

/// Whether it is a record that is not packed.
pub fn has_record_ending(path: &str) -> bool {
    own_name(path).is_some_and(|name| ends_in(&name, &RECORDS))
}

/// An archive, met among other files, of a kind that is not read. It may hold no record at all, so this is no failure.
#[derive(Debug)]
pub struct PassedOver(String);

impl PassedOver {
    pub fn by_ending(path: &str) -> Option<Self> {
        ends_in(&own_name(path)?, &UNREAD_ARCHIVES).then(|| Self(path.to_owned()))
    }
}

impl fmt::Display for PassedOver {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} is passed over: kifu does not read this kind of archive; unpack it first", self.0)
    }
}

impl std::error::Error for PassedOver {}

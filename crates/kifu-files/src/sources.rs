//! From the paths that the user names to the records that they hold, in order.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Error, Result, anyhow, bail};
use kifu_workbench::store::{Source, Stamp, display_name};
use walkdir::WalkDir;

use kifu_archives::{Members, PassedOver, Visitor, Walk, has_known_ending, has_record_ending};

/// Whether the path stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// `None` unless the path names a file that can be read again, as a pipe cannot.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok().filter(|file| file.is_file() && !is_standard_stream(path))?;
    let age = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Some(Stamp { version: age.unwrap_or_default().as_nanos(), length: file.len() })
}

/// The files that some paths name: each itself or, for a folder, those in it with a known ending, sorted by name.
pub fn files(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf>> {
    paths.iter().flat_map(|path| -> Box<dyn Iterator<Item = _>> {
        if is_standard_stream(path) || !path.is_dir() {
            return Box::new([Ok(path.clone())].into_iter());
        }
        // However many links lead to a folder, it is entered once.
        let mut entered = HashSet::new();
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(move |entry| {
            !entry.file_type().is_dir() || fs::canonicalize(entry.path()).map_or(true, |folder| entered.insert(folder))
        });
        let is_wanted = |path: &Path| has_known_ending(&path.file_name().unwrap_or_default().to_string_lossy());
        Box::new(walk.filter_map(move |entry| match entry {
            Ok(entry) if !entry.file_type().is_file() => None,
            Ok(entry) if is_wanted(entry.path()) => Some(Ok(entry.into_path())),
            Ok(entry) => PassedOver::by_ending(&display_name(entry.path())).map(|archive| Err(archive.into())),
            Err(error) => {
                let path = error.path().filter(|path| is_wanted(path) || path.is_dir())?;
                Some(Err(anyhow!("cannot open {}: {}", display_name(path), error.io_error()?)))
            }
        }))
    })
}

/// How problems are ordered: 2 before 11 within each of the paths, and across them too if a wildcard may have sorted them.
pub fn natural_order(paths: &[PathBuf]) -> impl Fn(&Source, &Source) -> Ordering {
    let chosen_order = if paths.is_sorted() { &[] } else { paths };
    let place = move |source: &Source| chosen_order.iter().position(|path| source.path.starts_with(path));
    move |first, second| place(first).cmp(&place(second)).then_with(|| natord::compare(&first.name, &second.name))
}

/// Visits the records of one file. `on_read` hears how much of the file has been read.
pub fn records(path: &Path, on_read: &dyn Fn(u64), visit: &mut Visitor<'_>) -> ControlFlow<()> {
    // A path that goes on below a file names a member.
    let archive = path.ancestors().skip(1).find(|above| above.is_file()).filter(|_| !path.exists());
    let name = display_name(path);
    let mut is_found = false;
    let flow = members(archive.unwrap_or(path), archive.map(|_| name.as_str()), on_read, &mut |found| {
        is_found = true;
        visit(found)
    });
    let Some(archive) = archive.filter(|_| !is_found) else { return flow };
    let cause = if is_archive(archive) {
        "the archive has no such member".to_owned()
    } else {
        format!("{} is neither a folder nor an archive", display_name(archive))
    };
    visit(Err(Error::new(io::Error::new(io::ErrorKind::NotFound, cause)).context(format!("cannot open {name}"))))
}

fn members(path: &Path, wanted: Option<&str>, on_read: &dyn Fn(u64), visit: &mut Visitor<'_>) -> ControlFlow<()> {
    let walk = Walk { path, wanted: wanted.map_or(Members::Records, Members::One), on_read };
    if is_standard_stream(path) {
        return walk.stream(io::stdin().lock(), visit);
    }
    match File::open(path).and_then(|file| Ok((file.metadata()?, file))) {
        Ok((about, file)) => walk.file(file, about.is_file().then_some(about.len()), || File::open(path).ok(), visit),
        Err(error) => visit(Err(Error::new(error).context(format!("cannot open {}", display_name(path))))),
    }
}

/// The one record that a path names.
pub fn only_record(path: &Path) -> Result<(Source, Vec<u8>)> {
    let name = display_name(path);
    if path.is_dir() {
        bail!("cannot open {name}: it is a folder; name a file in it");
    }
    let record = kifu_archives::only_record(&name, |visit| records(path, &|_| {}, visit))?;
    record.ok_or_else(|| anyhow!("{name} has no records in it"))
}

/// Whether a file is packed, by its content. The path must not name a pipe, which this would read from.
pub fn is_archive(path: &Path) -> bool {
    File::open(path).is_ok_and(kifu_archives::is_archive)
}

/// The source that has this [key](Source::key), as far as that can be told without unpacking anything.
pub fn with_key(key: &Path) -> Option<Source> {
    let path = key.ancestors().find(|above| above.is_file())?;
    let is_packed = is_archive(path);
    let member = key.strip_prefix(path).ok()?.iter().map(|part| format!("/{}", part.to_string_lossy()));
    let name = display_name(path) + &member.collect::<String>();
    (is_packed || path == key).then(|| Source { name, path: path.to_owned(), is_packed })
}

/// The records that lie in a folder itself, sorted by name.
pub fn in_folder(folder: &Path) -> Vec<Source> {
    let entries = WalkDir::new(folder.join(".")).min_depth(1).max_depth(1).follow_links(true).sort_by_file_name();
    let files = entries.into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let records = files.filter(|entry| has_record_ending(&entry.file_name().to_string_lossy()));
    records.map(|entry| Source::of_file(folder.join(entry.file_name()))).collect()
}

/// A record that has been visited before.
pub fn read_again(source: &Source) -> Result<Vec<u8>> {
    let name = &source.name;
    let record = kifu_archives::only_record(name, |visit| members(&source.path, Some(name), &|_| {}, visit))?;
    record.map(|(_, bytes)| bytes).ok_or_else(|| anyhow!("cannot open {name}: it is no longer there"))
}

/// Whether a path holds more than is worth opening at once: a folder, an archive or a very large file.
pub fn is_collection(path: &Path) -> bool {
    const LARGE: u64 = 8 << 20;
    !is_standard_stream(path)
        && fs::metadata(path)
            .is_ok_and(|file| file.is_dir() || (file.is_file() && (file.len() > LARGE || is_archive(path))))
}

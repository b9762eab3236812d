//! The full names of an archive's members. They are only ever shown and compared, never opened as paths.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};

use kifu_workbench::store::without_compression_ending;

pub struct MemberNames<'a> {
    archive: &'a str,
    /// How often each name has come, by its hash, since an archive may have millions.
    counts: HashMap<u64, usize>,
    hasher: RandomState,
}

impl<'a> MemberNames<'a> {
    pub fn new(archive: &'a str) -> Self {
        Self { archive, counts: HashMap::new(), hasher: RandomState::new() }
    }

    /// The name of the next member. A second `a.sgf` is `a (2).sgf`, so that each can be asked for.
    pub fn add(&mut self, path: &str) -> String {
        let plain = self.full(path);
        loop {
            let count = self.counts.entry(self.hasher.hash_one(&plain)).or_default();
            *count += 1;
            if *count == 1 {
                return plain;
            }
            let name = numbered(&plain, *count);
            let taken = self.counts.entry(self.hasher.hash_one(&name)).or_default();
            if *taken == 0 {
                *taken = 1;
                return name;
            }
        }
    }

    /// The name of the latest member with this path.
    pub fn latest(&self, path: &str) -> String {
        let plain = self.full(path);
        match self.counts.get(&self.hasher.hash_one(&plain)) {
            Some(&count) if count > 1 => numbered(&plain, count),
            _ => plain,
        }
    }

    /// The name that the symbolic link at `path` leads to.
    pub fn relative_to(&self, path: &str, target: &str) -> String {
        let mut parts: Vec<_> = path.split('/').collect();
        parts.pop();
        for part in target.split('/').filter(|part| *part != ".") {
            if part == ".." && parts.last().is_some_and(|last| *last != "..") {
                parts.pop();
            } else {
                parts.push(part);
            }
        }
        self.full(&parts.join("/"))
    }

    fn full(&self, path: &str) -> String {
        format!("{}/{}", self.archive, path.replace('\\', "/").trim_start_matches("./"))
    }
}

fn numbered(name: &str, number: usize) -> String {
    let unpacked = without_compression_ending(name);
    let dot = unpacked.rfind(['.', '/']).filter(|&at| unpacked[at..].starts_with('.'));
    let (stem, endings) = name.split_at(dot.unwrap_or(unpacked.len()));
    format!("{stem} ({number}){endings}")
}

/// In a zip or 7z file, the contents of a symbolic link are the path that it leads to.
pub fn link_target(contents: impl Read) -> io::Result<String> {
    const LONGEST_PATH: u64 = 4096;
    let mut target = Vec::new();
    contents.take(LONGEST_PATH).read_to_end(&mut target)?;
    Ok(kifu::guess_text(&target))
}

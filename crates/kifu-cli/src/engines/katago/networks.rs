//! The networks on this machine, and which of them suits it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::installation::own_folder;

/// Beside the program, and where conda and Homebrew put theirs.
const INSTALLED: [&str; 3] = [".", "../var/katago/weights", "../share/katago"];
/// conda's own network needs a graphics card, but two small ones come with its tests.
const OF_CONDAS_TESTS: &str = "../etc/conda/test-files/katago/0/cpp/tests/models";
/// That of 10 blocks takes 11 MB. The next size takes 35 MB, and three times as long.
const MOST_BYTES_FOR_CPU: u64 = 20_000_000;

pub struct Found {
    pub path: PathBuf,
    pub bytes: u64,
}

impl Found {
    pub fn at(path: &Path) -> Option<Self> {
        let bytes = path.metadata().ok().filter(|file| file.is_file())?.len();
        Some(Self { path: path.canonicalize().ok()?, bytes })
    }

    pub fn is_slow_on_cpu(&self) -> bool {
        self.bytes > MOST_BYTES_FOR_CPU
    }
}

/// Folder by folder, and in each the newest first.
pub fn find(program: &Path) -> Vec<Found> {
    let program = program.canonicalize().unwrap_or(program.into());
    let beside = program.parent().unwrap_or(&program);
    let katrain = dirs::home_dir().map(|home| home.join(".katrain"));
    let folders = own_folder().into_iter().chain(INSTALLED.map(|folder| beside.join(folder))).chain(katrain);
    let usual = folders.flat_map(|folder| in_folder(&folder, &[".bin.gz", ".txt.gz"]));
    let mut all: Vec<Found> = Vec::new();
    for network in usual.chain(in_folder(&beside.join(OF_CONDAS_TESTS), &[".bin.gz"])) {
        if all.iter().all(|known| known.path != network.path) {
            all.push(network);
        }
    }
    all
}

fn in_folder(folder: &Path, endings: &[&str]) -> Vec<Found> {
    let is_network = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // The networks that imitate people do not estimate scores for themselves.
        endings.iter().any(|ending| name.ends_with(ending)) && !name.contains("human")
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_network).collect();
    paths.sort_by_cached_key(|path| Reverse((path.metadata().and_then(|file| file.modified()).ok(), path.clone())));
    paths.iter().filter_map(|path| Found::at(path)).collect()
}

/// A graphics card gets the first. A processor gets the largest that is not slow, or else the smallest.
pub fn suited(found: &[Found], is_on_cpu: bool) -> Option<&Found> {
    if !is_on_cpu {
        return found.first();
    }
    let quick = found.iter().filter(|network| !network.is_slow_on_cpu());
    quick.min_by_key(|network| Reverse(network.bytes)).or_else(|| found.iter().min_by_key(|network| network.bytes))
}

/// Without the ending and the counts of its training, as in `-s8209287936-d4596492266.bin.gz`.
pub fn short_name(model: &Path) -> String {
    let name = kifu_workbench::store::file_name(model);
    let is_count = |part: &str| part.strip_prefix(['s', 'd']).is_some_and(|count| count.parse::<u64>().is_ok());
    name.split(['-', '.'])
        .take_while(|part| !is_count(part) && !["bin", "txt"].contains(part))
        .collect::<Vec<_>>()
        .join("-")
}

//! New files in one folder, named by text that may come from anywhere.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kifu_workbench::query::folded;
use sanitise_file_name::{Options, sanitise_with_options};

use crate::save;

/// One part of a path that every system takes, Windows too, with room left for a number and an ending.
pub fn portable(text: &str) -> String {
    let options =
        Options { length_limit: 200, extension_cleverness: false, six_measures_of_barley: "game", ..Options::DEFAULT };
    let name = sanitise_with_options(text, &options);
    // Windows also has devices with a raised digit, and two for the console.
    let is_device = matches!(&*folded(&name), "conin$" | "conout$")
        || (name.ends_with(['¹', '²', '³']) && sanitise_with_options(&folded(&name), &options).ends_with('_'));
    if is_device { name + "_" } else { name }
}

/// It replaces no file, and gives no two files names that differ only in case or in their Unicode form.
pub struct NewFiles {
    folder: PathBuf,
    /// For each folded name that is taken, the number to try next.
    taken: HashMap<String, usize>,
    numbered: usize,
}

impl NewFiles {
    pub fn in_folder(folder: &Path) -> Self {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let taken = entries.map(|entry| (folded(&entry.file_name().to_string_lossy()).into_owned(), 2)).collect();
        Self { folder: folder.to_owned(), taken, numbered: 0 }
    }

    /// How many names have got a number.
    pub fn numbered(&self) -> usize {
        self.numbered
    }

    /// `STEM.ENDING` or, if that is taken, `STEM (2).ENDING` and so on.
    pub fn reserve(&mut self, stem: &str, ending: &str) -> PathBuf {
        let stem = portable(stem);
        // Windows reserves a name such as CON whatever follows its first dot.
        let stem = match stem.split_once('.') {
            Some((first, rest)) => format!("{}.{rest}", portable(first)),
            None => stem,
        };
        let plain = format!("{stem}.{ending}");
        let mut name = plain.clone();
        while self.taken.contains_key(&*folded(&name)) {
            let number = self.taken.entry(folded(&plain).into_owned()).or_insert(2);
            name = format!("{stem} ({number}).{ending}");
            *number += 1;
        }
        self.numbered += usize::from(name != plain);
        self.taken.insert(folded(&name).into_owned(), 2);
        self.folder.join(name)
    }

    pub fn create(&mut self, stem: &str, ending: &str, contents: &[u8]) -> Result<PathBuf> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot make the folder {}", self.folder.display()))?;
        loop {
            let path = self.reserve(stem, ending);
            match save::create(&path, contents, None) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => {
                    return created.map(|()| path.clone()).with_context(|| format!("cannot write {}", path.display()));
                }
            }
        }
    }
}

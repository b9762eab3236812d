//! Where the edited records go.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kifu_files::new_names::portable;
use kifu_files::sources::is_standard_stream;
use kifu_files::{Opened, save};
use kifu_workbench::store::{Source, display_name, saved_form, without_compression_ending};

use crate::terminal::collecting::{Collected, CollectionFile, kind_for};
use crate::terminal::writing::{RecordOutput, print_record, warn_of_wrong_ending};

pub enum Output<'a> {
    Nowhere,
    InPlace,
    /// A file or standard output. It gets one record as it is, and of several only the games.
    One {
        path: &'a Path,
        first: Option<Box<Opened>>,
        collection: Option<CollectionFile>,
    },
    /// Each record has the place there that it has among the inputs.
    Folder {
        path: &'a Path,
        inputs: &'a [PathBuf],
        written: HashSet<PathBuf>,
    },
}

impl<'a> Output<'a> {
    pub fn to(path: &'a Path, inputs: &'a [PathBuf]) -> Result<Self> {
        if !is_standard_stream(path) && (path.is_dir() || kind_for(path).is_err()) {
            ensure!(!path.is_file(), "{} is no folder, and its name does not end in .sgf or .pgn", path.display());
            return Ok(Self::Folder { path, inputs, written: HashSet::new() });
        }
        kifu_files::ensure_apart(path, inputs.iter().map(PathBuf::as_path)).context("use --write to edit in place")?;
        Ok(Self::One { path, first: None, collection: None })
    }

    /// `original` reads the record again as it was, if it has changed.
    pub fn take(&mut self, edited: Opened, original: Option<impl FnOnce() -> Opened>) -> Result<()> {
        match self {
            Self::Nowhere => {}
            Self::InPlace => {
                let Some(original) = original else { return Ok(()) };
                RecordOutput::new(&original(), None, false)?.write(&saved_form::bytes(&edited.document)?)?;
            }
            Self::One { first: first @ None, collection: None, .. } => *first = Some(Box::new(edited)),
            Self::One { path, first, collection } => {
                ensure!(!is_standard_stream(path), "{} is left out: standard output takes one record", edited.name());
                let file = match collection {
                    Some(file) => file,
                    None => collection.insert(CollectionFile::create(path)?),
                };
                for record in first.take().as_deref().into_iter().chain([&edited]) {
                    for game in record.document.games() {
                        file.add(record.name(), game.number(), Collected::of(game, file.kind))?;
                    }
                }
            }
            Self::Folder { path, inputs, written } => {
                let target = path.join(place_among(&edited.source, inputs));
                let is_renamed = original.is_some() && !has_ending(&target, saved_form::ending(&edited.document));
                let target =
                    if is_renamed { target.with_added_extension(saved_form::ending(&edited.document)) } else { target };
                ensure!(
                    written.insert(target.clone()),
                    "{} is left out: another record has become {}",
                    edited.name(),
                    target.display()
                );
                kifu_files::ensure_apart(&target, [edited.source.path.as_path()])?;
                let folder = target.parent().unwrap_or(path);
                fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
                save::replace(&target, edited.document.as_bytes())?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::One { collection: Some(file), .. } => file.finish().map(drop),
            Self::One { path, first: Some(only), .. } => {
                let bytes = saved_form::bytes(&only.document)?;
                if is_standard_stream(path) {
                    return Ok(print_record(&bytes)?);
                }
                warn_of_wrong_ending(path, &only.document);
                save::replace(path, &bytes)
            }
            _ => Ok(()),
        }
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.to_ascii_lowercase().as_encoded_bytes().starts_with(ending.as_bytes()))
}

/// Its path below the folder or the archive that was named, or else its own name. A member's name may be anything.
fn place_among(source: &Source, inputs: &[PathBuf]) -> PathBuf {
    let below = |input: &PathBuf| Path::new(&source.name).strip_prefix(display_name(input)).ok().map(Path::to_owned);
    let place = inputs.iter().find_map(below).filter(|place| !place.as_os_str().is_empty());
    let Some(place) = place else { return source.file_name().into() };
    if !source.is_packed {
        return place;
    }
    let names =
        place.components().filter_map(|part| if let Component::Normal(name) = part { name.to_str() } else { None });
    names.map(|name| portable(without_compression_ending(name))).collect()
}

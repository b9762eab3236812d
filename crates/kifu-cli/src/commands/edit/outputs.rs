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
use crate::terminal::findings::warn_of_guessed_encoding;
use crate::terminal::labels::counted;
use crate::terminal::note;
use crate::terminal::writing::{RecordOutput, print_record, warn_of_wrong_ending};

pub struct Output<'a> {
    target: Target<'a>,
    /// It refuses what a real run would, and writes nothing.
    is_dry_run: bool,
}

enum Target<'a> {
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
        replaced: usize,
    },
}

impl<'a> Target<'a> {
    fn at(path: &'a Path, inputs: &'a [PathBuf]) -> Result<Self> {
        if !is_standard_stream(path) && (path.is_dir() || kind_for(path).is_err()) {
            ensure!(!path.is_file(), "{} is no folder, and its name does not end in .sgf or .pgn", path.display());
            return Ok(Self::Folder { path, inputs, written: HashSet::new(), replaced: 0 });
        }
        kifu_files::ensure_apart(path, inputs.iter().map(PathBuf::as_path)).context("use --write to edit in place")?;
        Ok(Self::One { path, first: None, collection: None })
    }
}

impl<'a> Output<'a> {
    pub fn new(path: Option<&'a Path>, is_in_place: bool, inputs: &'a [PathBuf], is_dry_run: bool) -> Result<Self> {
        let target = match path {
            Some(path) => Target::at(path, inputs)?,
            None if is_in_place => Target::InPlace,
            None => Target::Nowhere,
        };
        Ok(Self { target, is_dry_run })
    }

    pub fn is_in_place(&self) -> bool {
        matches!(self.target, Target::InPlace)
    }

    pub fn makes_copies(&self) -> bool {
        matches!(self.target, Target::One { .. } | Target::Folder { .. })
    }

    /// `original` reads the record again as it was, if it has changed.
    pub fn take(&mut self, edited: Opened, original: Option<impl FnOnce() -> Opened>) -> Result<()> {
        let original = original.map(|read| read());
        if !self.is_in_place() {
            let unconverted = original.as_ref().unwrap_or(&edited);
            warn_of_guessed_encoding(unconverted.name(), &unconverted.document);
        }
        match &mut self.target {
            Target::Nowhere => {}
            Target::InPlace => {
                let Some(original) = original else { return Ok(()) };
                let destination = RecordOutput::new(&original, None, false)?;
                if !self.is_dry_run {
                    destination.write(&saved_form::bytes(&edited.document)?)?;
                }
            }
            Target::One { first: first @ None, collection: None, .. } => *first = Some(Box::new(edited)),
            Target::One { path, first, collection } => {
                ensure!(!is_standard_stream(path), "{} is left out: standard output takes one record", edited.name());
                let file = match collection {
                    Some(file) => file,
                    None if self.is_dry_run => collection.insert(CollectionFile::dry(path)?),
                    None => collection.insert(CollectionFile::create(path)?),
                };
                for record in first.take().as_deref().into_iter().chain([&edited]) {
                    for game in record.document.games() {
                        file.add(record.name(), game.number(), Collected::of(game, file.kind))?;
                    }
                }
            }
            Target::Folder { path, inputs, written, replaced } => {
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
                *replaced += usize::from(target.is_file());
                if !self.is_dry_run {
                    let folder = target.parent().unwrap_or(path);
                    fs::create_dir_all(folder)
                        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
                    save::replace(&target, edited.document.as_bytes())?;
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        let verb = if self.is_dry_run { "would write" } else { "wrote" };
        match self.target {
            Target::One { collection: Some(file), .. } => drop(file.finish()?),
            Target::One { path, .. } if is_standard_stream(path) && self.is_dry_run => {}
            Target::One { path, first: Some(only), .. } if is_standard_stream(path) => {
                print_record(&saved_form::bytes(&only.document)?)?;
            }
            Target::One { path, first: Some(only), .. } => {
                warn_of_wrong_ending(path, &only.document);
                let over = if path.is_file() { ", over an earlier file" } else { "" };
                if !self.is_dry_run {
                    save::replace(path, &saved_form::bytes(&only.document)?)?;
                }
                note(&format!("{verb} {}{over}", path.display()));
            }
            Target::Folder { path, written, replaced, .. } if !written.is_empty() => {
                let over =
                    if replaced > 0 { format!(", over {}", counted(replaced, "earlier file")) } else { String::new() };
                note(&format!("{verb} {} into the folder {}{over}", counted(written.len(), "file"), path.display()));
            }
            _ => {}
        }
        Ok(())
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.to_ascii_lowercase().as_encoded_bytes().starts_with(ending.as_bytes()))
}

/// Its path below the folder or the archive that was named, or else its own name. A member's name may be anything.
/// Where several were named, each gets a folder of its own name.
fn place_among(source: &Source, inputs: &[PathBuf]) -> PathBuf {
    let below = |input: &PathBuf| {
        let place = Path::new(&source.name).strip_prefix(display_name(input)).ok()?;
        let folder = input.file_stem().filter(|_| inputs.len() > 1).unwrap_or_default();
        (!place.as_os_str().is_empty()).then(|| Path::new(folder).join(place))
    };
    let place = inputs.iter().find_map(below);
    let Some(place) = place else { return source.file_name().into() };
    if !source.is_packed {
        return place;
    }
    let names =
        place.components().filter_map(|part| if let Component::Normal(name) = part { name.to_str() } else { None });
    names.map(|name| portable(without_compression_ending(name))).collect()
}

//! The file in which a rewritten record is saved.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kifu::Document;
use kifu_workbench::store::saved_form;

use crate::opened::Opened;
use crate::save;
use kifu_archives::RECORDS;

pub enum Destination {
    Elsewhere(PathBuf),
    /// The `.sgf` beside an imported file.
    Beside(PathBuf),
    InPlace {
        path: PathBuf,
        /// The bytes to keep first.
        original: Option<Vec<u8>>,
    },
}

/// How a record was saved.
pub enum Saved {
    AsAsked,
    UnderName(PathBuf),
    WithOriginalKept(PathBuf),
}

impl Destination {
    /// `output`, or without it the file itself. `is_lossy` asks for a copy of the original in any case.
    pub fn new(opened: &Opened, output: Option<&Path>, is_lossy: bool) -> Result<Self> {
        let Opened { source, document } = opened;
        let path = output.unwrap_or(&source.path);
        let is_own_file = save::is_same_file(path, &source.path);
        ensure!(
            !(source.is_packed && is_own_file),
            "{} is packed, and cannot be replaced; name a new file with -o",
            source.name
        );
        if output.is_none()
            && let Some(renamed) = saved_form::name_of_import(path, document)
        {
            ensure!(
                renamed.symlink_metadata().is_err(),
                "{} would be saved as {}, which exists; name another with -o",
                source.name,
                renamed.display()
            );
            return Ok(Self::Beside(renamed));
        }
        if !is_own_file {
            return Ok(Self::Elsewhere(path.into()));
        }
        let original = (is_lossy || saved_form::deserves_copy(document)).then(|| document.as_bytes().to_vec());
        Ok(Self::InPlace { path: path.into(), original })
    }

    /// Whether the path's ending names another format than the document is saved in. Other programs go by the name.
    pub fn has_wrong_ending(path: &Path, document: &Document) -> bool {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        !document.games().is_empty()
            && !ending.as_encoded_bytes().starts_with(saved_form::ending(document).as_bytes())
            && RECORDS.iter().any(|known| ending == *known)
    }

    pub fn write(&self, contents: &[u8]) -> Result<Saved> {
        match self {
            Self::Elsewhere(path) => save::replace(path, contents).map(|()| Saved::AsAsked),
            Self::Beside(path) => {
                save::create(path, contents, None).with_context(|| format!("cannot write {}", path.display()))?;
                Ok(Saved::UnderName(path.clone()))
            }
            Self::InPlace { path, .. } if fs::read(path).is_ok_and(|held| held == contents) => Ok(Saved::AsAsked),
            Self::InPlace { path, original } => {
                let copy = save::replace_record(path, contents, original.as_deref())?;
                Ok(copy.map_or(Saved::AsAsked, Saved::WithOriginalKept))
            }
        }
    }
}

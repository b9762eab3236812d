//! What the user has chosen in the app's engine panel. docs/stored-forms.md describes the file.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kifu_workbench::protocol::EngineChoices;
use serde::{Deserialize, Serialize};

use crate::{platform, save, user_files};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    katago: EngineChoices,
}

fn path() -> Option<PathBuf> {
    user_files::path("KIFU_ENGINE_CHOICES", "engine.json")
}

/// None are made if the file cannot be read. Choosing again then replaces it.
pub fn read() -> EngineChoices {
    let stored = path().and_then(|path| serde_json::from_slice::<Stored>(&fs::read(path).ok()?).ok());
    stored.filter(|stored| stored.version == VERSION).map(|stored| stored.katago).unwrap_or_default()
}

pub fn write(choices: &EngineChoices) -> Result<()> {
    let path = path().context("there is no folder for the user's files")?;
    if let Some(folder) = path.parent() {
        platform::make_private_folder(folder)?;
    }
    save::replace(&path, &serde_json::to_vec(&Stored { version: VERSION, katago: choices.clone() })?)
}

//! Where KataGo is, and what kind of build.

use std::collections::BTreeMap;
use std::env;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use kifu_files::platform::{Keeper, program_at};
use kifu_messages::message;
use wait_timeout::ChildExt;

/// A build for a graphics card loads large libraries even to tell its version.
const PATIENCE: Duration = Duration::from_secs(5);

/// Where someone without a terminal can put a download.
pub fn own_folder() -> Option<PathBuf> {
    dirs::home_dir().map(|home| home.join(".katago"))
}

pub fn program(given: Option<&Path>) -> Result<PathBuf> {
    let on_path =
        |name: &Path| env::split_paths(&env::var_os("PATH")?).find_map(|folder| program_at(&folder.join(name)));
    let found = match given {
        Some(path) => program_at(path)
            .or_else(|| on_path(path))
            .with_context(|| format!("there is no program {}, which was named as KataGo", path.display())),
        None => on_path("katago".as_ref())
            .or_else(|| program_at(&own_folder()?.join("katago")))
            .context(message!("refusal.katago-missing")),
    };
    Ok(std::path::absolute(found?)?)
}

/// What `katago version` says. A script that stands in for the program may say neither.
#[derive(Clone, Default)]
pub struct Build {
    pub version: Option<String>,
    pub backend: Option<String>,
}

impl Build {
    /// Each program is asked once.
    pub fn of(program: &Path) -> Self {
        static KNOWN: Mutex<BTreeMap<PathBuf, Build>> = Mutex::new(BTreeMap::new());
        // Poisoning is ignored: an entry is there whole or not at all.
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let ask = || Self::read(&version_text(program).unwrap_or_default());
        known.entry(program.to_owned()).or_insert_with(ask).clone()
    }

    fn read(text: &str) -> Self {
        let backend = text.lines().find_map(|line| line.strip_prefix("Using ")?.strip_suffix(" backend"));
        Self {
            version: text.lines().find_map(|line| line.strip_prefix("KataGo v")).map(str::to_owned),
            backend: backend.map(|name| name.trim_end_matches("(CPU)").to_owned()),
        }
    }

    pub fn is_on_cpu(&self) -> bool {
        self.backend.as_deref() == Some("Eigen")
    }
}

fn version_text(program: &Path) -> io::Result<String> {
    let mut command = Command::new(program);
    command.arg("version").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let (mut child, keeper) = Keeper::spawn(&mut command)?;
    if child.wait_timeout(PATIENCE)?.is_none() {
        child.kill()?;
        child.wait()?;
    }
    // Whatever a script has started would keep the pipe open.
    drop(keeper);
    let mut text = String::new();
    child.stdout.take().map(|mut pipe| pipe.read_to_string(&mut text)).transpose()?;
    Ok(text)
}

//! The flags that set up the engines.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::anyhow;
use clap::{Args, ValueHint};
use kifu_messages::{Message, message};
use kifu_workbench::analysis::USUAL_POSITIONS;

use crate::engines::katago_settings::{Given, USUAL_TIMEOUT_SECONDS, batch, threads, visits};
use crate::engines::{KataGoSettings, Launcher, TimedOut};

#[derive(Args)]
pub struct EngineFlags {
    /// The KataGo program [default: katago on PATH, or in ~/.katago]
    #[arg(long, value_name = "FILE", env = "KIFU_KATAGO", help_heading = "Go")]
    #[arg(value_hint = ValueHint::FilePath)]
    katago: Option<OsString>,
    /// Its network [default: as chosen in the app, or one that is installed and suits the machine]
    #[arg(long, value_name = "FILE", env = "KIFU_KATAGO_MODEL", help_heading = "Go")]
    #[arg(value_hint = ValueHint::FilePath)]
    model: Option<OsString>,
    /// How much it searches each position [default: as chosen in the app, or 50]
    #[arg(long, value_name = "N", env = "KIFU_KATAGO_VISITS", value_parser = visits, help_heading = "Go")]
    visits: Option<Given>,
    /// Its search threads in all [default: 32, or without a graphics card two for each core]
    #[arg(long, value_name = "N", env = "KIFU_KATAGO_THREADS", value_parser = threads, help_heading = "Go")]
    katago_threads: Option<Given>,
    /// The most positions that it gives the graphics card at once [default: 64]
    #[arg(long, value_name = "N", env = "KIFU_KATAGO_BATCH", value_parser = batch, help_heading = "Go")]
    katago_batch: Option<Given>,
    /// Give it up when it has not answered for so many seconds
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_TIMEOUT_SECONDS, help_heading = "Go")]
    timeout: u64,
    /// How many positions the built-in engine searches for each move
    #[arg(long, value_name = "N", default_value_t = USUAL_POSITIONS, help_heading = "Gungi")]
    #[arg(value_parser = clap::value_parser!(u64).range(1000..))]
    pub positions: u64,
}

impl EngineFlags {
    /// The files that the flags name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.katago.iter().chain(&self.model).map(Path::new)
    }

    /// An empty variable counts as none.
    pub fn katago(&self) -> KataGoSettings {
        let path = |flag: &Option<OsString>| flag.as_ref().filter(|path| !path.is_empty()).map(PathBuf::from);
        let number = |flag: Option<Given>| flag.and_then(|Given(number)| number);
        KataGoSettings {
            program: path(&self.katago),
            model: path(&self.model),
            visits: number(self.visits),
            threads: number(self.katago_threads),
            batch: number(self.katago_batch),
            timeout: Duration::from_secs(self.timeout),
        }
    }

    pub fn launcher(&self) -> Launcher {
        Launcher::new(self.katago(), self.positions)
    }
}

/// KataGo's errors name no flag, since the app shows them too.
pub fn with_remedy(error: anyhow::Error) -> anyhow::Error {
    let message = error.downcast_ref::<Message>();
    if message == Some(&message!("refusal.katago-missing")) {
        anyhow!("{error:#}\n  --katago FILE names the program.")
    } else if message == Some(&message!("refusal.katago-no-network")) {
        anyhow!("{error:#}\n  --model FILE names the network.")
    } else if error.is::<TimedOut>() {
        anyhow!("{error:#}; see --timeout")
    } else {
        error
    }
}

//! The engines as the program runs them: KataGo as a process, and Gungi's on all cores.

mod gungi;
mod katago;

use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use kifu::GameKind;
use kifu_workbench::analysis::Engine;
use kifu_workbench::protocol::{EngineChoices, EngineSetup};

pub use self::gungi::GungiThreads;
pub use self::katago::settings::{self as katago_settings, KataGoSettings};
pub use self::katago::{KataGo, TimedOut, Workload};

/// Starts the engines that someone waits for, as the flags and the app's engine panel say.
pub struct Launcher {
    katago: Mutex<KataGoSettings>,
    positions: u64,
}

impl Launcher {
    pub fn new(katago: KataGoSettings, positions: u64) -> Self {
        Self { katago: Mutex::new(katago), positions }
    }

    fn katago(&self) -> MutexGuard<'_, KataGoSettings> {
        // Poisoning is ignored: any settings are usable.
        self.katago.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start(&self, game: GameKind) -> Result<Box<dyn Engine>> {
        Ok(match game {
            GameKind::Gungi => Box::new(GungiThreads::start(self.positions)),
            _ => Box::new(KataGo::start(&self.katago(), Workload::FewPositions)?),
        })
    }

    pub fn setup(&self) -> EngineSetup {
        katago::setup::describe(&self.katago())
    }

    /// They hold for the next KataGo that is started, and are remembered.
    pub fn choose(&self, choices: &EngineChoices) -> Result<()> {
        katago::setup::choose(&mut self.katago(), choices)
    }
}

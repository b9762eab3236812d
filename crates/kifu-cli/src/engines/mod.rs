//! The engines as the program runs them: KataGo as a process, and Gungi's on all cores.

mod gungi;
mod katago;

use anyhow::Result;
use kifu::GameKind;
use kifu_workbench::analysis::{Engine, USUAL_POSITIONS};

pub use self::gungi::GungiThreads;
pub use self::katago::settings::{self as katago_settings, KataGoSettings};
pub use self::katago::{KataGo, TimedOut};

/// The engine for a game, with the defaults as the environment changes them.
pub fn start_usual(game: GameKind) -> Result<Box<dyn Engine>> {
    Ok(match game {
        GameKind::Gungi => Box::new(GungiThreads::start(USUAL_POSITIONS)),
        _ => Box::new(KataGo::start(&KataGoSettings::from_environment()?)?),
    })
}

//! Runs the engines for one game after another.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use kifu::{Game, GameKind};
use kifu_messages::Language;
use kifu_workbench::analysis::{Engine, Review, Reviewing, Thresholds};

use crate::engines::{GungiThreads, KataGo, Workload};
use crate::flags::engines::{EngineFlags, with_remedy};

const PAUSE_BETWEEN_STEPS: Duration = Duration::from_millis(5);

enum KataGoState {
    NotStarted,
    /// It has answered all that it was asked.
    Idle(Box<KataGo>),
    /// It could not be started, so no further game of Go is worth trying.
    Broken,
}

/// Starts KataGo when it is first needed, and stops it when dropped.
pub struct Reviewer<'a> {
    flags: &'a EngineFlags,
    thresholds: Option<Thresholds>,
    language: Language,
    katago: KataGoState,
}

impl<'a> Reviewer<'a> {
    pub fn new(flags: &'a EngineFlags, thresholds: Option<Thresholds>, language: Language) -> Self {
        Self { flags, thresholds, language, katago: KataGoState::NotStarted }
    }

    pub fn lacks_katago(&self) -> bool {
        matches!(self.katago, KataGoState::Broken)
    }

    /// `watch` sees the review after each step.
    pub fn review(&mut self, game: &Game, watch: impl FnMut(&Reviewing, &dyn Engine)) -> Result<Review> {
        if game.kind() == GameKind::Gungi {
            return self.run(game, &mut GungiThreads::start(self.flags.positions), watch);
        }
        ensure!(!self.lacks_katago(), "it is not reviewed, since KataGo does not run");
        let mut katago = match std::mem::replace(&mut self.katago, KataGoState::Broken) {
            KataGoState::Idle(katago) => katago,
            _ => Box::new(KataGo::start(&self.flags.katago(), Workload::ManyPositions).map_err(with_remedy)?),
        };
        let review = self.run(game, &mut *katago, watch);
        if review.is_ok() {
            self.katago = KataGoState::Idle(katago);
        } else if katago.has_replied() {
            // It may be dead, or still busy with this game; so the next game gets another.
            self.katago = KataGoState::NotStarted;
        }
        review.map_err(with_remedy)
    }

    fn run(
        &self,
        game: &Game,
        engine: &mut dyn Engine,
        mut watch: impl FnMut(&Reviewing, &dyn Engine),
    ) -> Result<Review> {
        let mut reviewing = Reviewing::start(game, engine, self.thresholds)?;
        loop {
            reviewing.hear(&engine.take()?)?;
            watch(&reviewing, engine);
            match reviewing.review(self.language.catalogue()) {
                Some(review) => return Ok(review),
                None => thread::sleep(PAUSE_BETWEEN_STEPS),
            }
        }
    }
}

//! One engine for each game, which is started when it is first needed and then stays.

use anyhow::Result;
use kifu::GameKind;
use kifu_messages::Message;

use crate::analysis::{Answer, Engine};
use crate::protocol::Refusal;

/// The host's way to get an engine for one of the games.
pub type StartEngine = Box<dyn FnMut(GameKind) -> Result<Box<dyn Engine>> + Send>;

/// An engine's latest answers, or why it has stopped.
pub type Heard = std::result::Result<Vec<Answer>, Message>;

pub struct Engines {
    start: StartEngine,
    running: Vec<(GameKind, Box<dyn Engine>)>,
}

impl Engines {
    pub fn new(start: StartEngine) -> Self {
        Self { start, running: Vec::new() }
    }

    pub fn running(&mut self, game: GameKind) -> Option<&mut dyn Engine> {
        let (_, engine) = self.running.iter_mut().find(|(played, _)| *played == game)?;
        Some(&mut **engine)
    }

    pub fn started(&mut self, game: GameKind) -> Result<&mut dyn Engine> {
        let known = self.running.iter().position(|(played, _)| *played == game);
        if known.is_none() {
            self.running.push((game, (self.start)(game)?));
        }
        let index = known.unwrap_or(self.running.len() - 1);
        Ok(&mut *self.running[index].1)
    }

    pub fn stop(&mut self, game: GameKind) {
        self.running.retain(|(played, _)| *played != game);
    }

    /// What each has said. One that has failed is stopped, and the next question starts another.
    pub fn listen(&mut self) -> Vec<(GameKind, Heard)> {
        let hear = |(game, engine): &mut (GameKind, Box<dyn Engine>)| {
            (*game, engine.take().map_err(|error| Refusal::from(error).cause))
        };
        let heard: Vec<_> = self.running.iter_mut().map(hear).collect();
        heard.iter().filter(|(_, heard)| heard.is_err()).for_each(|(game, _)| self.stop(*game));
        heard
    }
}

//! Says now and then that KataGo is still starting.

use std::time::{Duration, Instant};

/// A usual start is over by then, and needs no word.
const FIRST_NOTE: Duration = Duration::from_secs(5);
const BETWEEN_NOTES: Duration = Duration::from_secs(20);

pub struct EngineStart {
    next_note: Instant,
}

impl EngineStart {
    pub fn now() -> Self {
        Self { next_note: Instant::now() + FIRST_NOTE }
    }

    /// With the engine's last line, if it is time for one.
    pub fn note(&mut self, line: &str) -> Option<String> {
        let now = Instant::now();
        if now < self.next_note {
            return None;
        }
        self.next_note = now + BETWEEN_NOTES;
        let note = "KataGo is starting, which can take minutes the first time on a graphics card";
        Some(if line.is_empty() { note.to_owned() } else { format!("{note}: {line}") })
    }
}

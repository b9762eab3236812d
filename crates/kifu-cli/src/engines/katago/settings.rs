//! Which KataGo to start, and how hard it thinks.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

pub const USUAL_VISITS: u32 = 50;
pub const USUAL_TIMEOUT_SECONDS: u64 = 900;
/// KataGo tries no move in its first visit.
pub const VISITS: RangeInclusive<u32> = 2..=u32::MAX;
pub const THREADS: RangeInclusive<u32> = 1..=1024;
pub const BATCH: RangeInclusive<u32> = 1..=4096;

/// What the flags say. What they leave open is as the user has chosen in the app, or else suits the machine.
#[derive(Default)]
pub struct KataGoSettings {
    pub program: Option<PathBuf>,
    pub model: Option<PathBuf>,
    pub visits: Option<u32>,
    pub threads: Option<u32>,
    pub batch: Option<u32>,
    /// It is given up when it has not answered for so long.
    pub timeout: Duration,
}

/// A number that a flag or its variable may give. An empty variable gives none.
#[derive(Clone, Copy)]
pub struct Given(pub Option<u32>);

fn given(text: &str, range: &RangeInclusive<u32>) -> Option<Given> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    (number.is_some() || text.is_empty()).then_some(Given(number))
}

pub fn visits(text: &str) -> Result<Given> {
    given(text, &VISITS).context("give a number from 2, since KataGo tries no move in its first visit")
}

pub fn threads(text: &str) -> Result<Given> {
    given(text, &THREADS).with_context(|| format!("give a number from 1 to {}", THREADS.end()))
}

pub fn batch(text: &str) -> Result<Given> {
    given(text, &BATCH).with_context(|| format!("give a number from 1 to {}", BATCH.end()))
}

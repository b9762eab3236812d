//! Asking an engine about a position, and choosing which engine that is.

use kifu_messages::Message;
use serde::{Deserialize, Serialize};

use crate::analysis::{Analysis, Level, Purpose};

/// A node, or without one the start, and moves that are tried from there.
#[derive(Deserialize)]
pub struct AnalysisQuery {
    pub node: Option<usize>,
    /// Counts instead of `node`.
    pub node_id: Option<u64>,
    /// With a space between two moves.
    pub after: Option<String>,
    /// One answer with the usual effort, and not many that get deeper.
    #[serde(default)]
    pub once: bool,
    /// Asks for the engine's own move.
    pub level: Option<Level>,
    /// Which moves a level overlooks.
    #[serde(default)]
    pub seed: u32,
}

impl AnalysisQuery {
    pub(crate) fn purpose(&self) -> Purpose {
        match self.level {
            Some(level) => Purpose::Move { level, seed: self.seed },
            None if self.once => Purpose::Once,
            None => Purpose::Live,
        }
    }
}

/// Each takes the place of the one before.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisReport {
    pub analysis: Option<Analysis>,
    /// The engine's own move, if it was asked for one.
    pub choice: Option<String>,
    /// While the engine is starting, the last thing that it has said.
    pub starting: Option<String>,
    pub failure: Option<String>,
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub failure_message: Option<Message>,
    pub is_last: bool,
}

/// What the host has found of KataGo, and how it would run it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EngineSetup {
    pub program: Option<String>,
    /// Such as `1.16.4`, and `OpenCL` or `Eigen`, if the program says.
    pub version: Option<String>,
    pub backend: Option<String>,
    pub is_on_cpu: bool,
    pub networks: Vec<Network>,
    /// With each choice filled in, unless there is no network.
    pub choices: EngineChoices,
    /// Why it cannot be started.
    pub problem: Option<String>,
    #[cfg_attr(test, ts(type = "Message | null"))]
    pub problem_message: Option<Message>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Network {
    pub path: String,
    /// Such as `kata1-b18c384nbt`.
    pub name: String,
    pub bytes: u64,
    /// It is too large for a KataGo that has no graphics card.
    pub is_slow: bool,
}

/// What is left out stays as it is. Nothing here can name a program.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub struct EngineChoices {
    /// The `path` of a network that has been found.
    pub network: Option<String>,
    pub visits: Option<u32>,
    pub threads: Option<u32>,
    pub batch: Option<u32>,
}

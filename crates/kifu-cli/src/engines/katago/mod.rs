//! KataGo's analysis engine: <https://github.com/lightvector/KataGo/blob/master/docs/Analysis_Engine.md>

mod installation;
mod process;
mod protocol;
pub mod settings;

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use kifu_messages::message;
use kifu_workbench::analysis::{Answer, Engine, EngineName, GoQuestion, Question};

use self::process::Process;
use self::protocol::Reply;
use self::settings::KataGoSettings;

/// One `take` reads no more, so that an engine that floods its output cannot hold up the caller.
const MOST_LINES_AT_ONCE: usize = 256;

/// The process ends when this is dropped.
pub struct KataGo {
    process: Process,
    /// Such as `kata1-b18c384nbt`.
    network: String,
    visits: u32,
    timeout: Duration,
    /// Each question of its life has another number.
    asked: usize,
    open: HashMap<usize, GoQuestion>,
    /// Since its last evaluation, or since it has had something to do.
    waiting_since: Instant,
    has_replied: bool,
}

/// The error for an engine that has been silent for so long.
#[derive(Debug)]
pub struct TimedOut(Duration);

impl fmt::Display for TimedOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "KataGo has not answered for {} s, and was stopped", self.0.as_secs())
    }
}

impl std::error::Error for TimedOut {}

fn unless_empty(setting: Option<&OsString>) -> Option<&Path> {
    setting.filter(|path| !path.is_empty()).map(Path::new)
}

impl KataGo {
    pub fn start(settings: &KataGoSettings) -> Result<Self> {
        let program = installation::program(unless_empty(settings.program.as_ref()))?;
        let model = installation::model(unless_empty(settings.model.as_ref()), &program)?;
        Ok(Self {
            process: Process::start(&program, &model)?,
            network: installation::short_name(&model),
            visits: settings.visits,
            timeout: settings.timeout,
            asked: 0,
            open: HashMap::new(),
            waiting_since: Instant::now(),
            has_replied: false,
        })
    }

    /// Whether it has ever said anything in its protocol, be it a refusal. If not, it does not run at all.
    pub fn has_replied(&self) -> bool {
        self.has_replied
    }

    /// `None` for a reply that answers no open question.
    fn understand(&mut self, line: &str) -> Result<Option<Answer>> {
        let reply: Reply = serde_json::from_str(line).context("KataGo's answer cannot be read")?;
        self.has_replied = true;
        if let Some(error) = &reply.error {
            bail!("KataGo refuses the game: {}{error}", reply.field.map(|field| field + ": ").unwrap_or_default());
        }
        if let Some(warning) = reply.warning {
            return Ok(Some(Answer::Warning(message!("review.note.katago-warns", warning = warning))));
        }
        if reply.is_during_search {
            return Ok(None);
        }
        let number = reply.id.as_ref().and_then(|id| id.parse().ok());
        let Some((number, question)) = number.and_then(|number| self.open.remove_entry(&number)) else {
            return Ok(None);
        };
        self.waiting_since = Instant::now();
        Ok(Some(Answer::Evaluation(number, protocol::evaluation(&question, reply)?)))
    }
}

impl Engine for KataGo {
    fn name(&self) -> EngineName {
        EngineName::KataGo { network: self.network.clone(), visits: self.visits }
    }

    fn submit(&mut self, question: Question) -> Result<usize> {
        let Question::Go(question) = question else { bail!("KataGo plays only Go") };
        if self.open.is_empty() {
            self.waiting_since = Instant::now();
        }
        let number = self.asked;
        self.asked += 1;
        self.process.send(protocol::query(&question, number, self.visits).to_string());
        self.open.insert(number, question);
        Ok(number)
    }

    fn take(&mut self) -> Result<Vec<Answer>> {
        let mut answers = Vec::new();
        for _ in 0..MOST_LINES_AT_ONCE {
            // An engine that ends after its last answer has not failed.
            if self.open.is_empty() {
                return Ok(answers);
            }
            let Some(line) = self.process.receive()? else { break };
            // Anything else that a wrapper script prints is not for us.
            if line.starts_with('{') {
                answers.extend(self.understand(&line)?);
            }
        }
        ensure!(self.waiting_since.elapsed() < self.timeout, TimedOut(self.timeout));
        Ok(answers)
    }
}

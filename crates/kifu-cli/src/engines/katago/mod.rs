//! KataGo's analysis engine: <https://github.com/lightvector/KataGo/blob/master/docs/Analysis_Engine.md>

mod installation;
mod networks;
mod process;
mod protocol;
pub mod settings;
pub mod setup;

use std::collections::HashMap;
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use kifu_messages::message;
use kifu_workbench::analysis::{Answer, Engine, EngineName, GoQuestion, Purpose, Question};

use self::process::Process;
pub use self::process::Workload;
use self::protocol::Reply;
use self::settings::KataGoSettings;

/// One `take` reads no more, so that an engine that floods its output cannot hold up the caller.
const MOST_LINES_AT_ONCE: usize = 256;
/// Live analysis reports several times a second, so an engine that has only that to do is given up sooner.
const LIVE_TIMEOUT: Duration = Duration::from_secs(60);

/// The process ends when this is dropped.
pub struct KataGo {
    process: Process,
    /// Such as `kata1-b18c384nbt`.
    network: String,
    visits: u32,
    timeout: Duration,
    /// Each question of its life has another number.
    asked: usize,
    open: HashMap<usize, (GoQuestion, Purpose)>,
    /// Since it has last answered an open question, said something while starting, or got something to do.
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

impl KataGo {
    pub fn start(settings: &KataGoSettings, workload: Workload) -> Result<Self> {
        let launch = setup::launch(settings)?;
        Ok(Self {
            process: Process::start(&launch, workload)?,
            network: networks::short_name(&launch.model),
            visits: launch.effort.visits,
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
        let field = reply.field.as_ref().map(|field| format!("{field}: ")).unwrap_or_default();
        let refusal = reply.error.as_ref().map(|error| match reply.field.as_deref() {
            Some("boardXSize" | "boardYSize") => message!("refusal.katago-board-size"),
            _ => message!("refusal.katago-refuses", cause = field + error),
        });
        let Some(id) = &reply.id else { return refusal.map_or(Ok(None), |refusal| Err(refusal.into())) };
        let Some((&number, (question, _))) = id.parse().ok().and_then(|number: usize| self.open.get_key_value(&number))
        else {
            return Ok(None);
        };
        if let Some(warning) = reply.warning {
            return Ok(Some(Answer::Warning(number, message!("review.note.katago-warns", warning = warning))));
        }
        let answer = match refusal {
            Some(refusal) => Answer::Refusal(number, refusal),
            None if reply.is_during_search => Answer::Partial(number, protocol::evaluation(question, reply)?),
            None => Answer::Evaluation(number, protocol::evaluation(question, reply)?),
        };
        if !matches!(answer, Answer::Partial(..)) {
            self.open.remove(&number);
        }
        self.waiting_since = Instant::now();
        Ok(Some(answer))
    }

    fn ensure_in_time(&mut self) -> Result<()> {
        let starting = self.process.starting().filter(|_| !self.has_replied);
        // A first start with OpenCL tunes for many minutes, and keeps saying so.
        if let Some((_, Some(written))) = starting {
            self.waiting_since = self.waiting_since.max(written);
        }
        let is_live = starting.is_none() && self.open.values().all(|(_, purpose)| *purpose == Purpose::Live);
        let timeout = if is_live { self.timeout.min(LIVE_TIMEOUT) } else { self.timeout };
        ensure!(self.open.is_empty() || self.waiting_since.elapsed() < timeout, TimedOut(timeout));
        Ok(())
    }
}

impl Engine for KataGo {
    fn name(&self) -> EngineName {
        EngineName::KataGo { network: self.network.clone(), visits: self.visits }
    }

    fn submit(&mut self, question: Question, purpose: Purpose) -> Result<usize> {
        let Question::Go(question) = question else { bail!("KataGo plays only Go") };
        if self.open.is_empty() {
            self.waiting_since = Instant::now();
        }
        let number = self.asked;
        self.asked += 1;
        self.process.send(protocol::query(&question, purpose, number, self.visits).to_string());
        self.open.insert(number, (question, purpose));
        Ok(number)
    }

    fn cancel(&mut self, number: usize) {
        if self.open.remove(&number).is_some() {
            self.process.send(protocol::termination(number).to_string());
        }
    }

    fn take(&mut self) -> Result<Vec<Answer>> {
        let mut answers = Vec::new();
        for _ in 0..MOST_LINES_AT_ONCE {
            let Some(line) = self.process.receive()? else { break };
            // Anything else that a wrapper script prints is not for us.
            if line.starts_with('{') {
                answers.extend(self.understand(&line)?);
            }
            // An engine that ends after its last answer has not failed.
            if self.open.is_empty() && !answers.is_empty() {
                break;
            }
        }
        self.ensure_in_time()?;
        Ok(answers)
    }

    fn starting(&self) -> Option<String> {
        self.process.starting().filter(|_| !self.has_replied).map(|(line, _)| line)
    }
}

//! KataGo's analysis engine: <https://github.com/lightvector/KataGo/blob/master/docs/Analysis_Engine.md>

mod finding;
mod keeper;
mod process;
mod protocol;

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use self::process::Process;
pub use self::protocol::questions;
use self::protocol::{Question, Reply};
use super::{Reading, Settings, Watcher};

pub struct KataGo {
    process: Process,
    /// Each question of its life has another number.
    asked: usize,
    pub has_answered: bool,
    /// Such as `kata1-b18c384nbt`.
    pub network: String,
}

/// An empty variable counts as none.
fn given(setting: &Option<OsString>) -> Option<&Path> {
    setting.as_deref().filter(|path| !path.is_empty()).map(Path::new)
}

impl KataGo {
    pub fn start(settings: &Settings) -> Result<Self> {
        let program = finding::program(given(&settings.katago))?;
        let model = finding::model(given(&settings.model), &program)?;
        Ok(Self {
            process: Process::start(&program, &model)?,
            asked: 0,
            has_answered: false,
            network: finding::short_name(&model),
        })
    }

    /// The replies come in any order. `None` if the watcher broke off.
    pub fn answer(
        &mut self,
        questions: &[Question],
        patience: Duration,
        watcher: &mut Watcher<'_>,
        notes: &mut Vec<String>,
    ) -> Result<Option<Vec<Reading>>> {
        let first = self.asked;
        self.asked += questions.len();
        questions.iter().zip(first..).for_each(|(question, id)| self.process.send(question.line(id)));

        let (mut readings, mut done, mut heard) = (vec![None; questions.len()], 0, Instant::now());
        while done < questions.len() {
            if let ControlFlow::Break(()) = watcher(done, questions.len()) {
                return Ok(None);
            }
            ensure!(
                heard.elapsed() < patience,
                "KataGo has not answered for {} s, and was stopped; see --timeout",
                patience.as_secs()
            );
            // Anything else that a wrapper script prints is not for us.
            let Some(line) = self.process.receive()?.filter(|line| line.starts_with('{')) else { continue };
            let reply: Reply = serde_json::from_str(&line).context("KataGo's answer cannot be read")?;
            self.has_answered = true;
            if let Some(error) = &reply.error {
                bail!("KataGo refuses the game: {}{error}", reply.field.map(|field| field + ": ").unwrap_or_default());
            }
            if let Some(warning) = reply.warning.as_ref().map(|warning| format!("KataGo warns: {warning}")) {
                notes.extend(Some(warning).filter(|warning| !notes.contains(warning)));
                continue;
            }
            let index = reply.id.as_ref().and_then(|id| id.parse::<usize>().ok()?.checked_sub(first));
            if let Some(index) =
                index.filter(|&index| readings.get(index).is_some_and(Option::is_none) && !reply.is_during_search)
            {
                readings[index] = Some(questions[index].reading(reply)?);
                (done, heard) = (done + 1, Instant::now());
            }
        }
        Ok(readings.into_iter().collect())
    }
}

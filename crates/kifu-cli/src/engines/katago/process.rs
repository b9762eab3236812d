//! The running engine. Each pipe has a thread, so that none can block the caller.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use kifu_files::platform::{EMPTY_FILE, Keeper};

use super::setup::{Effort, Launch};

/// What it logs once its network is loaded and tuned.
const READY: &str = "Started, ready to begin handling requests";
const LONGEST_LINE: u64 = 1 << 20;
const KEPT_LINES: usize = 4;

/// How its threads are shared out. These are the two ways that `analysis_example.cfg` advises.
#[derive(Clone, Copy)]
pub enum Workload {
    /// Two positions at a time, so that each is answered soon.
    FewPositions,
    /// One thread for each position, which searches best.
    ManyPositions,
}

/// The end of its standard error.
#[derive(Default)]
struct Log {
    lines: VecDeque<String>,
    written: Option<Instant>,
    is_ready: bool,
}

pub struct Process {
    child: Child,
    _keeper: Keeper,
    input: Sender<String>,
    output: Receiver<String>,
    log: Arc<Mutex<Log>>,
}

fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let count = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        (count > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned())
    })
}

/// The scores are Black's whoever is to move. The cache is a 32nd of the example's, to spare a laptop's memory.
fn configuration(&Effort { threads, batch, .. }: &Effort, workload: Workload) -> String {
    let (positions, threads_for_each) = match workload {
        Workload::FewPositions => (threads.min(2), (threads / 2).max(1)),
        Workload::ManyPositions => (threads, 1),
    };
    format!(
        "reportAnalysisWinratesAs=BLACK,numAnalysisThreads={positions},numSearchThreadsPerAnalysisThread={threads_for_each},\
         nnMaxBatchSize={batch},nnCacheSizePowerOfTwo=18,nnMutexPoolSizePowerOfTwo=14,nnRandomize=true"
    )
}

fn locked(log: &Mutex<Log>) -> MutexGuard<'_, Log> {
    // Poisoning is ignored: it holds only lines.
    log.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Log {
    fn add(&mut self, line: &str) {
        self.is_ready |= line.contains(READY);
        self.written = Some(Instant::now());
        self.lines.push_back(line.chars().take(300).collect());
        if self.lines.len() > KEPT_LINES {
            self.lines.pop_front();
        }
    }
}

impl Process {
    pub fn start(Launch { program, model, effort }: &Launch, workload: Workload) -> Result<Self> {
        let mut command = Command::new(program);
        // With this flag it ends when its input closes, even if no keeper could be had. It insists on a configuration file.
        command
            .args(["analysis", "-quit-without-waiting", "-config", EMPTY_FILE])
            .args(["-override-config", &configuration(effort, workload), "-model"])
            .arg(model);
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, keeper) =
            Keeper::spawn(command).with_context(|| format!("cannot start {}", program.display()))?;

        let (input, questions) = mpsc::channel::<String>();
        let (answers, output) = mpsc::sync_channel(64);
        let log = Arc::new(Mutex::default());
        if let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        {
            let kept = Arc::clone(&log);
            thread::spawn(move || questions.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes())));
            thread::spawn(move || lines(stdout).try_for_each(|line| answers.send(line)));
            thread::spawn(move || {
                lines(stderr).filter(|line| !line.is_empty()).for_each(|line| locked(&kept).add(&line))
            });
        }
        Ok(Self { child, _keeper: keeper, input, output, log })
    }

    /// Until it has logged that it is ready: its last line, and when that came.
    pub fn starting(&self) -> Option<(String, Option<Instant>)> {
        let log = locked(&self.log);
        (!log.is_ready).then(|| (log.lines.back().cloned().unwrap_or_default(), log.written))
    }

    /// If the engine has gone, `receive` says so.
    pub fn send(&self, line: String) {
        let _ = self.input.send(line);
    }

    /// A line, if one has come.
    pub fn receive(&mut self) -> Result<Option<String>> {
        match self.output.try_recv() {
            Ok(line) => Ok(Some(line)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => {
                // Its last lines may still be in their pipe.
                thread::sleep(Duration::from_millis(100));
                let status = self.child.try_wait().ok().flatten().map(|status| format!(" ({status})"));
                let words: String = locked(&self.log).lines.iter().map(|line| format!("\n  {line}")).collect();
                bail!("KataGo has stopped{}{words}", status.unwrap_or_default())
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

//! Threads for the built-in engine, one for each core.

use std::num::NonZero;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use anyhow::{Result, ensure};
use kifu_workbench::analysis::{Answer, Engine, EngineName, GungiQueue, Purpose, Question};

struct Desk {
    queue: GungiQueue,
    is_closed: bool,
}

struct Shared {
    desk: Mutex<Desk>,
    has_changed: Condvar,
}

impl Shared {
    fn desk(&self) -> MutexGuard<'_, Desk> {
        // Poisoning is ignored: `take` reports a thread that has panicked.
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep_working(&self) {
        let mut desk = self.desk();
        while !desk.is_closed {
            let Some(mut work) = desk.queue.next_work() else {
                desk = self.has_changed.wait(desk).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(desk);
            let answer = work.step();
            desk = self.desk();
            desk.queue.hand_back(work, answer);
        }
    }
}

/// When it is dropped, each thread ends after the step that it is working on.
pub struct GungiThreads {
    shared: Arc<Shared>,
    threads: Vec<JoinHandle<()>>,
}

impl GungiThreads {
    /// The usual effort is so many positions for a question.
    pub fn start(positions: u64) -> Self {
        let desk = Mutex::new(Desk { queue: GungiQueue::new(positions), is_closed: false });
        let shared = Arc::new(Shared { desk, has_changed: Condvar::new() });
        let start_thread = |_| {
            let shared = Arc::clone(&shared);
            thread::spawn(move || shared.keep_working())
        };
        let threads = (0..thread::available_parallelism().map_or(1, NonZero::get)).map(start_thread).collect();
        Self { shared, threads }
    }
}

impl Engine for GungiThreads {
    fn name(&self) -> EngineName {
        self.shared.desk().queue.name()
    }

    fn submit(&mut self, question: Question, purpose: Purpose) -> Result<usize> {
        let number = self.shared.desk().queue.submit(question, purpose)?;
        self.shared.has_changed.notify_one();
        Ok(number)
    }

    fn cancel(&mut self, number: usize) {
        self.shared.desk().queue.cancel(number);
    }

    fn take(&mut self) -> Result<Vec<Answer>> {
        ensure!(!self.threads.iter().any(JoinHandle::is_finished), "the built-in engine has stopped");
        self.shared.desk().queue.take()
    }
}

impl Drop for GungiThreads {
    fn drop(&mut self) {
        self.shared.desk().is_closed = true;
        self.shared.has_changed.notify_all();
    }
}

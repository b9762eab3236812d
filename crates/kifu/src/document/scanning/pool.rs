//! Runs jobs on several threads and hands their results back in order, with few in hand at a time. The thread that makes
//! the jobs is one of those threads: it works whenever it is far enough ahead.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

type Task<J, R> = (J, SyncSender<R>);

pub(super) struct Queue<J, R> {
    /// `None` once no more will come.
    tasks: Mutex<Option<VecDeque<Task<J, R>>>>,
    has_news: Condvar,
}

impl<J, R> Queue<J, R> {
    pub(super) fn new() -> Self {
        Self { tasks: Mutex::new(Some(VecDeque::new())), has_news: Condvar::new() }
    }

    fn lock(&self) -> MutexGuard<'_, Option<VecDeque<Task<J, R>>>> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works until the queue is closed. Jobs are taken oldest first, so one may wait for an earlier one.
    pub(super) fn serve(&self, work: &dyn Fn(J) -> R) {
        loop {
            let is_idle = |tasks: &mut Option<VecDeque<_>>| tasks.as_ref().is_some_and(VecDeque::is_empty);
            let mut tasks = self.has_news.wait_while(self.lock(), is_idle).unwrap_or_else(PoisonError::into_inner);
            let Some((job, result)) = tasks.as_mut().and_then(VecDeque::pop_front) else { return };
            drop(tasks);
            let _ = result.send(work(job));
        }
    }
}

pub(super) struct Pool<'a, J, R> {
    queue: &'a Queue<J, R>,
    work: &'a dyn Fn(J) -> R,
    results: VecDeque<Receiver<R>>,
}

impl<'a, J, R> Pool<'a, J, R> {
    pub(super) fn new(queue: &'a Queue<J, R>, work: &'a dyn Fn(J) -> R) -> Self {
        Self { queue, work, results: VecDeque::new() }
    }

    pub(super) fn add(&mut self, job: J) {
        let (sender, receiver) = sync_channel(1);
        self.queue.lock().get_or_insert_default().push_back((job, sender));
        self.queue.has_news.notify_one();
        self.results.push_back(receiver);
    }

    /// The next result, if it is ready or more than `most` are awaited.
    pub(super) fn next(&mut self, most: usize) -> Option<R> {
        loop {
            if let Ok(result) = self.results.front()?.try_recv() {
                self.results.pop_front();
                return Some(result);
            }
            if self.results.len() <= most {
                return None;
            }
            let task = self.queue.lock().as_mut().and_then(VecDeque::pop_front);
            match task {
                Some((job, result)) => drop(result.send((self.work)(job))),
                None => return self.results.pop_front()?.recv().ok(),
            }
        }
    }
}

impl<J, R> Drop for Pool<'_, J, R> {
    fn drop(&mut self) {
        *self.queue.lock() = None;
        self.queue.has_news.notify_all();
    }
}

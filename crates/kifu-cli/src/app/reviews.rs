//! The review that runs in the background. There is one at a time, since it takes every core.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use kifu::Document;
use serde::Serialize;

use super::collection::Collection;
use super::refusal::{Answer, Reason, Refusal};
use super::shelf::lock;
use crate::review::summary::Summary;
use crate::review::{Review, Reviewer, Settings};

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewState {
    is_running: bool,
    done: usize,
    total: usize,
    /// Once it has been written.
    summary: Option<Summary>,
    failure: Option<String>,
}

#[derive(Default)]
struct Job {
    /// The file's place, and the game's number.
    game: (usize, usize),
    is_cancelled: bool,
    state: ReviewState,
}

#[derive(Default)]
pub struct Reviews(Mutex<Job>);

impl Reviews {
    pub fn state(&self, game: (usize, usize)) -> ReviewState {
        Some(lock(&self.0)).filter(|job| job.game == game).map(|job| job.state.clone()).unwrap_or_default()
    }

    pub fn cancel(&self, game: (usize, usize)) {
        let mut job = lock(&self.0);
        job.is_cancelled |= job.game == game;
    }

    pub fn start(self: &Arc<Self>, all: Arc<Collection>, (file, game): (usize, usize)) -> Answer<()> {
        let settings = Settings::from_environment()?;
        let copy = all.shelf.with(file, |file| file.main_line(game))?;
        let mut job = lock(&self.0);
        if job.state.is_running {
            return Err(Reason::Other.because("another review is running"));
        }
        *job = Job {
            game: (file, game),
            is_cancelled: false,
            state: ReviewState { is_running: true, ..Default::default() },
        };
        let reviews = Arc::clone(self);
        std::thread::spawn(move || {
            let outcome = reviews.run(settings, &copy).map_err(Refusal::from).and_then(|finished| {
                let Some(review) = finished else { return Ok(None) };
                all.shelf.with(file, |file| file.take_review(game, &copy, &review))?;
                Ok(Some(review.summary))
            });
            let state = &mut lock(&reviews.0).state;
            state.is_running = false;
            match outcome {
                Ok(summary) => state.summary = summary,
                Err(refusal) => state.failure = Some(refusal.into_message()),
            }
        });
        Ok(())
    }

    fn run(&self, settings: Settings, copy: &Document) -> Result<Option<Review>> {
        let game = copy.games().first().context("the game cannot be replayed")?;
        Reviewer::new(settings).review(game, &mut |done, total| {
            let mut job = lock(&self.0);
            (job.state.done, job.state.total) = (done, total);
            if job.is_cancelled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}

//! The review that goes on while the app is used. There is one at a time, since it takes every core.

use std::collections::HashMap;

use anyhow::Context;
use kifu::{Document, Game, GameKind};
use kifu_messages::message;

use crate::analysis::{Reviewing, shared_nodes};
use crate::editing::{FileTable, OpenFile};
use crate::engines::{Engines, Heard};
use crate::protocol::{GameAddress, OtherReview, Reason, Refusal, Result, ReviewState, Writer};
use crate::store::Store;

struct Job {
    address: GameAddress,
    file_name: String,
    game: GameKind,
    /// A record of the main line alone, as it was when the review began.
    main_line: Document,
    /// `None` until the first step.
    reviewing: Option<Reviewing>,
    starting: Option<String>,
    /// Who may undo it.
    writer: Option<Writer>,
}

/// Each address has its game's own number, and never 0.
#[derive(Default)]
pub struct Reviews {
    running: Option<Job>,
    /// How the last review of each game has ended.
    ended: HashMap<GameAddress, ReviewState>,
}

impl Reviews {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn state(&self, address: GameAddress) -> ReviewState {
        if let Some(job) = self.running.as_ref().filter(|job| job.address == address) {
            return ReviewState { is_running: true, starting: job.starting.clone(), ..job.progress() };
        }
        let other = self.running.as_ref().map(|job| OtherReview {
            place: job.address.file_id,
            number: job.address.number,
            name: job.file_name.clone(),
        });
        ReviewState { other, ..self.ended.get(&address).cloned().unwrap_or_default() }
    }

    pub fn start(&mut self, address: GameAddress, file: &OpenFile, writer: Option<Writer>) -> Result<()> {
        match &self.running {
            // The app asks again after a double click, or from a second tab.
            Some(job) if job.address == address && writer.is_some() => return Ok(()),
            Some(job) => return Err(message!("refusal.review-running", name = job.file_name.as_str()).into()),
            None => {}
        }
        let game = file.game(address.number)?;
        self.running = Some(Job {
            address,
            file_name: file.name().to_owned(),
            game: game.kind(),
            main_line: Document::from_bytes(game.main_line().last().unwrap_or(game.root()).to_record()?),
            reviewing: None,
            starting: None,
            writer,
        });
        Ok(())
    }

    pub fn cancel(&mut self, address: GameAddress, engines: &mut Engines) {
        if self.running.as_ref().is_some_and(|job| job.address == address) {
            self.end(ReviewState::default(), engines);
        }
    }

    pub fn mark_seen(&mut self, address: GameAddress) {
        self.ended.entry(address).and_modify(|state| state.is_unseen = false);
    }

    /// For another engine, since the values of two would not fit together.
    pub fn start_again(&mut self, game: GameKind) {
        if let Some(job) = self.running.as_mut().filter(|job| job.game == game) {
            job.reviewing = None;
        }
    }

    /// Puts the questions of a review that has not asked yet.
    pub fn ask(&mut self, engines: &mut Engines) {
        let Some(job) = self.running.as_mut().filter(|job| job.reviewing.is_none()) else { return };
        match job.main_line().and_then(|game| Reviewing::start(game, engines.started(job.game)?, None)) {
            Ok(reviewing) => job.reviewing = Some(reviewing),
            Err(error) => self.end(failed(error.into()), engines),
        }
    }

    pub fn hear(&mut self, game: GameKind, heard: &Heard, engines: &mut Engines) {
        let Some(job) = self.running.as_mut().filter(|job| job.game == game) else { return };
        let Some(reviewing) = &mut job.reviewing else { return };
        job.starting = engines.running(game).and_then(|engine| engine.starting());
        let outcome = match heard {
            Ok(answers) => reviewing.hear(answers).map_err(Refusal::from),
            Err(cause) => Err(cause.clone().into()),
        };
        if let Err(refusal) = outcome {
            self.end(failed(refusal), engines);
        }
    }

    /// Puts the review into its record, once every position has been evaluated.
    pub fn finish(&mut self, store: &mut dyn Store, files: &mut FileTable, engines: &mut Engines) {
        if let Some(outcome) = self.running.as_ref().and_then(|job| job.write(store, files).transpose()) {
            self.end(outcome.unwrap_or_else(failed), engines);
        }
    }

    fn end(&mut self, outcome: ReviewState, engines: &mut Engines) {
        let Some(job) = self.running.take() else { return };
        if let Some((reviewing, engine)) = job.reviewing.as_ref().zip(engines.running(job.game)) {
            reviewing.cancel(engine);
        }
        let ReviewState { done, total, .. } = job.progress();
        self.ended.insert(job.address, ReviewState { done, total, ..outcome });
    }
}

fn failed(refusal: Refusal) -> ReviewState {
    let failure = Some(refusal.cause.to_string());
    ReviewState { failure, failure_message: Some(refusal.cause), is_unseen: true, ..ReviewState::default() }
}

impl Job {
    fn main_line(&self) -> anyhow::Result<&Game> {
        self.main_line.games().first().context("the game cannot be replayed")
    }

    fn progress(&self) -> ReviewState {
        let (done, total) = self.reviewing.as_ref().map_or((0, 0), |reviewing| (reviewing.done(), reviewing.total()));
        ReviewState { done, total, ..ReviewState::default() }
    }

    /// `None` while answers are missing.
    fn write(&self, store: &mut dyn Store, files: &mut FileTable) -> Result<Option<ReviewState>> {
        let language = self.writer.as_ref().map(|writer| writer.language).unwrap_or_default();
        let review = self.reviewing.as_ref().and_then(|reviewing| reviewing.review(language.catalogue()));
        let Some(review) = review else { return Ok(None) };
        let GameAddress { file_id, number } = self.address;
        let file = &mut files.slot(store, file_id)?.file;
        file.follow_file(store);
        let outdated = || Reason::Stale.because(message!("refusal.review-outdated"));
        let review = review.of_first(shared_nodes(self.main_line()?, file.game(number)?).ok_or_else(outdated)?);
        let has_changed_nothing = !file.take_review(store, number, &review, self.writer.as_ref())?;
        let summary = Some(review.summary);
        Ok(Some(ReviewState { summary, has_changed_nothing, is_unseen: true, ..ReviewState::default() }))
    }
}

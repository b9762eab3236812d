//! The work of Gungi's built-in engine, in steps that are short enough to cancel between.

use std::collections::{HashSet, VecDeque};

use anyhow::{Result, bail};
use kifu::internal::Ranking;

use super::engine::{Answer, Engine, EngineName, Question};
use super::gungi::{GungiQuestion, found_so_far};
use super::purpose::Purpose;

/// The positions of a first step, which is short so that something shows at once, and of each later one.
const FIRST_STEP: u64 = 5_000;
const STEP: u64 = 50_000;

/// One question, and how far it has got.
pub struct GungiWork {
    number: usize,
    question: Box<GungiQuestion>,
    purpose: Purpose,
    positions: u64,
    ranking: Option<Box<Ranking>>,
}

impl GungiWork {
    /// A position of a review is one step.
    pub fn step(&mut self) -> Option<Answer> {
        if let Some(ending) = self.question.of_ending() {
            return Some(Answer::Evaluation(self.number, ending));
        }
        if self.purpose == Purpose::Review {
            return Some(Answer::Evaluation(self.number, self.question.evaluate(self.positions)));
        }
        let step = if self.ranking.is_some() { STEP } else { FIRST_STEP };
        let ranking = self.ranking.get_or_insert_with(|| self.question.ranking(self.purpose, self.positions).into());
        ranking.deepen(step);
        let found = found_so_far(ranking);
        if ranking.is_done() {
            return Some(Answer::Evaluation(self.number, found.unwrap_or_default()));
        }
        found.filter(|_| self.purpose == Purpose::Live).map(|found| Answer::Partial(self.number, found))
    }
}

/// The questions of one engine. Its host takes work out, does a step of it, and hands it back.
pub struct GungiQueue {
    positions: u64,
    /// They take turns.
    urgent: VecDeque<GungiWork>,
    of_reviews: VecDeque<GungiWork>,
    /// With those that the host has taken out.
    open: HashSet<usize>,
    asked: usize,
    answers: Vec<Answer>,
}

impl GungiQueue {
    /// The usual effort is so many positions for a question.
    pub fn new(positions: u64) -> Self {
        Self {
            positions,
            urgent: VecDeque::new(),
            of_reviews: VecDeque::new(),
            open: HashSet::new(),
            asked: 0,
            answers: Vec::new(),
        }
    }

    pub fn next_work(&mut self) -> Option<GungiWork> {
        self.urgent.pop_front().or_else(|| self.of_reviews.pop_front())
    }

    /// With what its step has given.
    pub fn hand_back(&mut self, work: GungiWork, answer: Option<Answer>) {
        if matches!(answer, Some(Answer::Evaluation(..))) {
            self.open.remove(&work.number);
        } else if self.open.contains(&work.number) {
            self.urgent.push_back(work);
        }
        self.answers.extend(answer);
    }
}

/// Nothing is answered unless the host does the work.
impl Engine for GungiQueue {
    fn name(&self) -> EngineName {
        EngineName::BuiltIn { positions: self.positions }
    }

    fn submit(&mut self, question: Question, purpose: Purpose) -> Result<usize> {
        let Question::Gungi(question) = question else { bail!("the built-in engine plays only Gungi") };
        let number = self.asked;
        self.asked += 1;
        self.open.insert(number);
        let work = GungiWork { number, question, purpose, positions: self.positions, ranking: None };
        if purpose == Purpose::Review {
            self.of_reviews.push_back(work);
        } else {
            self.urgent.push_front(work);
        }
        Ok(number)
    }

    fn cancel(&mut self, number: usize) {
        self.open.remove(&number);
        self.urgent.retain(|work| work.number != number);
        self.of_reviews.retain(|work| work.number != number);
    }

    fn take(&mut self) -> Result<Vec<Answer>> {
        Ok(std::mem::take(&mut self.answers))
    }
}

/// Gungi's built-in engine for a host without threads: each [`take`](Engine::take) does one step.
pub struct SteppedGungi(GungiQueue);

impl SteppedGungi {
    /// The usual effort is so many positions for a question.
    pub fn new(positions: u64) -> Self {
        Self(GungiQueue::new(positions))
    }
}

impl Engine for SteppedGungi {
    fn name(&self) -> EngineName {
        self.0.name()
    }

    fn submit(&mut self, question: Question, purpose: Purpose) -> Result<usize> {
        self.0.submit(question, purpose)
    }

    fn cancel(&mut self, number: usize) {
        self.0.cancel(number);
    }

    fn take(&mut self) -> Result<Vec<Answer>> {
        if let Some(mut work) = self.0.next_work() {
            let answer = work.step();
            self.0.hand_back(work, answer);
        }
        self.0.take()
    }
}

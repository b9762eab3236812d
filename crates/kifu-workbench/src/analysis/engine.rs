//! The one interface to engines, whether they are a process, threads, or run between a worker's messages.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use kifu::GameKind;
use kifu_messages::{Message, message};

use super::evaluation::Evaluation;
use super::go::GoQuestion;
use super::gungi::GungiQuestion;
use super::purpose::Purpose;

/// Evaluates the positions of one of the games. Dropping it cancels whatever it has not answered.
pub trait Engine: Send {
    fn name(&self) -> EngineName;

    /// Returns at once, with the number that the answers will have. Those for a review wait for all others.
    fn submit(&mut self, question: Question, purpose: Purpose) -> Result<usize>;

    /// Stops the work on a question. Answers that are under way may still come.
    fn cancel(&mut self, number: usize);

    /// The answers that have come since the last call, in any order. It does not wait for more. After an error the
    /// engine is of no further use.
    fn take(&mut self) -> Result<Vec<Answer>>;

    /// For as long as it is starting, the last thing that it has said.
    fn starting(&self) -> Option<String> {
        None
    }
}

#[derive(Clone)]
pub enum Question {
    Go(GoQuestion),
    Gungi(Box<GungiQuestion>),
}

impl Question {
    pub(crate) fn game(&self) -> GameKind {
        match self {
            Self::Go(_) => GameKind::Go,
            Self::Gungi(_) => GameKind::Gungi,
        }
    }

    /// The same for questions that have the same answer.
    pub(crate) fn key(&self, purpose: Purpose) -> u64 {
        let mut hasher = DefaultHasher::new();
        purpose.hash(&mut hasher);
        match self {
            Self::Go(question) => question.hash(&mut hasher),
            Self::Gungi(question) => question.hash(&mut hasher),
        }
        hasher.finish()
    }
}

/// Each has the number of its question.
pub enum Answer {
    Partial(usize, Evaluation),
    Evaluation(usize, Evaluation),
    Warning(usize, Message),
    /// No evaluation will come, but the engine goes on with its other questions.
    Refusal(usize, Message),
}

impl Answer {
    pub fn number(&self) -> usize {
        let (Self::Partial(number, _)
        | Self::Evaluation(number, _)
        | Self::Warning(number, _)
        | Self::Refusal(number, _)) = self;
        *number
    }
}

/// Which engine it is, and how hard it thinks.
pub enum EngineName {
    KataGo { network: String, visits: u32 },
    BuiltIn { positions: u64 },
}

impl EngineName {
    pub(super) fn short(&self) -> Message {
        match self {
            Self::KataGo { .. } => message!("review.engine.katago"),
            Self::BuiltIn { .. } => message!("review.engine.built-in"),
        }
    }

    pub fn with_effort(&self) -> Message {
        match self {
            Self::KataGo { network, visits } => {
                message!("review.engine.katago.effort", network = network.as_str(), count = *visits)
            }
            Self::BuiltIn { positions } => message!("review.engine.built-in.effort", count = *positions),
        }
    }
}

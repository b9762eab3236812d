//! Why a request was not met.

use kifu_draw::{DrawError, MOST_FIGURES};
use kifu_messages::{Message, message};
use serde::Serialize;

pub type Result<T> = std::result::Result<T, Refusal>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Absent,
    /// The request was made against an earlier revision.
    Stale,
    /// The node has been removed.
    Gone,
    /// An undo would take another writer's work along.
    OthersWork,
    IllegalMove,
    ChangedOnDisk,
    NeedsName,
    Other,
}

/// It is a `Message` too.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    pub reason: Reason,
    /// In English.
    message: String,
    /// What would go, for the reason `others_work`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<OthersWork>>", optional))]
    pub(crate) others_work: Vec<OthersWork>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub cause: Message,
}

/// What one writer has done at one node.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OthersWork {
    /// That of the `Writer`, if one was named.
    pub device: Option<String>,
    pub game: usize,
    /// Its number in the latest revision, unless it is gone or the whole file was replaced.
    pub node: Option<usize>,
    /// The start of what was written into its name or its comment.
    pub text: Option<String>,
}

impl Reason {
    pub(crate) fn because(self, cause: Message) -> Refusal {
        Refusal { reason: self, message: cause.to_string(), others_work: Vec::new(), cause }
    }
}

/// A cause that the catalogue has no sentence for, such as the system's own error, is told in English.
impl<E: Into<anyhow::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        let error = error.into();
        let of_library = error.downcast_ref::<kifu::Error>();
        let cause = if let Some(message) = error.downcast_ref::<Message>() {
            message.clone()
        } else if let Some((id, arguments)) = of_library.and_then(kifu::internal::refusal) {
            arguments
                .into_iter()
                .fold(Message::new(format!("edit.{id}")), |message, (name, value)| message.with(name, value))
        } else if error.downcast_ref() == Some(&DrawError::TooManyFigures) {
            message!("refusal.too-many-figures", count = MOST_FIGURES)
        } else {
            message!("refusal.failed", cause = format!("{error:#}"))
        };
        let reason =
            if of_library.is_some_and(kifu::Error::is_illegal_move) { Reason::IllegalMove } else { Reason::Other };
        reason.because(cause)
    }
}

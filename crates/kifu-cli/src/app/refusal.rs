//! Why a request was not met.

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

pub type Answer<T> = Result<T, Refusal>;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Absent,
    /// The request was made against an earlier revision.
    Stale,
    IllegalMove,
    ChangedOnDisk,
    NeedsName,
    Other,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    reason: Reason,
    message: String,
}

impl Refusal {
    pub fn into_message(self) -> String {
        self.message
    }
}

impl Reason {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { reason: self, message: message.into() }
    }
}

impl<E: Into<anyhow::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        let error = error.into();
        let is_illegal = error.downcast_ref().is_some_and(kifu::Error::is_illegal_move);
        (if is_illegal { Reason::IllegalMove } else { Reason::Other }).because(format!("{error:#}"))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.reason {
            Reason::Absent => StatusCode::NOT_FOUND,
            Reason::Stale | Reason::ChangedOnDisk => StatusCode::CONFLICT,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, [(CONTENT_TYPE, "application/json")], serde_json::to_vec(&self).unwrap_or_default()).into_response()
    }
}

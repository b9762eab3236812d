//! The workbench's answers as HTTP.

use std::task::Context;

use axum::body::Body;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use kifu_workbench::protocol::{AnalysisReport, Content, Media, Reason, Refusal};

use super::listeners::Reports;

const JSON: &str = "application/json";

pub fn of_content(Content { media, bytes, advice }: Content) -> Response {
    let content_type = match media {
        Media::Json => JSON,
        Media::Png => "image/png",
        // Not HTML or text, so that a record is saved and never runs with the token's address.
        Media::Download => "application/octet-stream",
    };
    let advice = advice.map(|advice| {
        [
            ("kifu-advice", advice.to_string()),
            ("kifu-advice-message", serde_json::to_string(&advice).unwrap_or_default()),
        ]
    });
    ([(CONTENT_TYPE, content_type)], advice, bytes).into_response()
}

/// One JSON object a line, each as soon as it has come.
pub fn of_reports(mut reports: Reports) -> Response {
    let line = |report: AnalysisReport| serde_json::to_string(&report).map(|json| json + "\n");
    let next_line = move |context: &mut Context<'_>| reports.poll_recv(context).map(|report| report.map(line));
    ([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(futures_util::stream::poll_fn(next_line)))
        .into_response()
}

pub fn of_refusal(refusal: Refusal) -> Response {
    let status = match refusal.reason {
        Reason::Absent => StatusCode::NOT_FOUND,
        Reason::Stale | Reason::Gone | Reason::OthersWork | Reason::ChangedOnDisk => StatusCode::CONFLICT,
        Reason::IllegalMove | Reason::NeedsName | Reason::Other => StatusCode::UNPROCESSABLE_ENTITY,
    };
    (status, [(CONTENT_TYPE, JSON)], serde_json::to_vec(&refusal).unwrap_or_default()).into_response()
}

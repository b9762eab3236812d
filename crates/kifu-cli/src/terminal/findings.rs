//! Findings as a compiler prints them.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use anstream::adapter::strip_str;
use kifu::{Diagnostic, Severity};

use super::text::one_line;
use super::{ERROR, note, say};
use crate::Status;
use crate::labels::counted;

/// A finding with its source line.
pub fn render(file: &str, finding: &Diagnostic) -> String {
    let level = if finding.severity() == Severity::Error { Level::ERROR } else { Level::WARNING };
    let origin = Origin::path(one_line(file)).line(finding.line()).char_column(finding.column());
    let mut group = level.primary_title(one_line(finding.message())).id(finding.code()).element(origin);

    let (excerpt, highlight) = finding.excerpt();
    if !excerpt.is_empty() {
        // The stand-ins for control characters have other lengths in bytes.
        let shift = |offset: usize| one_line(&excerpt[..offset]).len();
        let mark = AnnotationKind::Primary.span(shift(highlight.start)..shift(highlight.end));
        let label = finding.node().filter(|&node| node > 0).map(|node| format!("node {node}"));
        group =
            group.element(Snippet::source(one_line(excerpt)).line_start(finding.line()).annotation(mark.label(label)));
    }
    if finding.omitted() > 0 {
        group = group.element(
            Level::NOTE.message(format!("the game has {} more of these, which are not listed", finding.omitted())),
        );
    }
    let rendered = Renderer::styled().term_width(240).render(&[group]);
    // The renderer would count the column within the excerpt, so the place is given apart; drop its empty stand-in.
    rendered.lines().filter(|line| strip_str(line).to_string().trim() != ":::").collect::<Vec<_>>().join("\n")
}

/// Prints the first few errors of a file on standard error, a line each.
pub fn summarize_errors(file: &str, mut errors: impl Iterator<Item = Diagnostic>) -> Status {
    const MOST: usize = 5;
    let (mut status, mut unlisted) = (Status::Done, 0);
    for error in errors.by_ref().take(MOST) {
        say(ERROR, "error:", &format!("{file}:{error}"));
        (status, unlisted) = (Status::RecordHasErrors, unlisted + error.omitted());
    }
    unlisted += errors.map(|error| 1 + error.omitted()).sum::<usize>();
    if unlisted > 0 {
        note(&format!("{file} has {}; see `kifu check`", counted(unlisted, "more error")));
    }
    status
}

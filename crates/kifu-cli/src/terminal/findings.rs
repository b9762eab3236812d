//! Findings as a compiler prints them.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use anstream::adapter::strip_str;
use kifu::{Diagnostic, Document, Game, Severity};

use super::text::one_line;
use super::{ERROR, note, say};
use crate::status::Status;
use crate::terminal::labels::counted;

/// The library's findings name no flag, since the app shows them too.
const ENCODING_HELP: &str = "--encoding NAME chooses another encoding";

fn says_how_text_is_read(finding: &Diagnostic) -> bool {
    matches!(finding.code(), "encoding-assumed" | "encoding-mismatch" | "unknown-charset")
}

/// For a record that is about to be written as UTF-8, after which a wrong guess or a lost byte no longer shows as a finding.
pub fn doubt_about_text(document: &Document) -> Option<String> {
    if !document.needs_conversion() {
        return None;
    }
    let finding =
        document.check().find(|finding| says_how_text_is_read(finding) || finding.code() == "invalid-bytes")?;
    let mut legacy: Vec<_> = document.games().iter().map(Game::encoding).filter(|&name| name != "UTF-8").collect();
    legacy.sort_unstable();
    legacy.dedup();
    Some(match legacy[..] {
        [first, second, ..] => format!(
            "its games are read in several encodings, such as {first} and {second}, so some text may be wrong ({ENCODING_HELP})"
        ),
        _ => format!("{} ({ENCODING_HELP})", finding.message()),
    })
}

pub fn warn_of_guessed_encoding(file: &str, document: &Document) {
    if let Some(doubt) = doubt_about_text(document) {
        note(&format!("{file}: {doubt}"));
    }
}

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
    if says_how_text_is_read(finding) {
        group = group.element(Level::HELP.message(ENCODING_HELP));
    }
    let rendered = Renderer::styled().term_width(240).render(&[group]);
    // The renderer would count the column within the excerpt, so the place is given apart; drop its empty stand-in.
    rendered.lines().filter(|line| strip_str(line).to_string().trim() != ":::").collect::<Vec<_>>().join("\n")
}

const MOST_ERRORS: usize = 5;

/// The first few errors of some games, and how many others they have.
pub struct SomeErrors(Vec<Diagnostic>, usize);

impl SomeErrors {
    pub fn of(document: &Document) -> Self {
        let mut errors = document.errors();
        Self(errors.by_ref().take(MOST_ERRORS).collect(), errors.map(|error| 1 + error.omitted()).sum())
    }
}

/// Prints the first few errors of each file on standard error, a line each.
#[derive(Default)]
pub struct ErrorSummary {
    listed: usize,
    unlisted: usize,
}

impl ErrorSummary {
    pub fn add(&mut self, file: &str, SomeErrors(errors, others): SomeErrors) -> Status {
        self.unlisted += others;
        for error in &errors {
            let is_listed = self.listed < MOST_ERRORS;
            if is_listed {
                say(ERROR, "error:", &format!("{file}:{error}"));
            }
            self.listed += 1;
            self.unlisted = self.unlisted + error.omitted() + usize::from(!is_listed);
        }
        if errors.is_empty() { Status::Done } else { Status::RecordHasErrors }
    }

    pub fn end_file(&mut self, file: &str) {
        if let unlisted @ 1.. = std::mem::take(self).unlisted {
            note(&format!("{file} has {}; see `kifu check`", counted(unlisted, "more error")));
        }
    }
}

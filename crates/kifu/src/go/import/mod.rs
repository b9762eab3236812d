//! The servers' own formats, and diagrams in text. Each is turned into SGF, which the usual reader then opens.

pub(crate) mod diagram;
mod draft;
mod gib;
mod lines;
mod ngf;
mod ugf;
mod ugf_commentary;
mod ugf_data;

use self::draft::{Draft, Unreadable};
use self::lines::byte_lines;
use super::sgf;
use crate::record::code::{Code, Severity};
use crate::record::diagnostic::Diagnostic;
use crate::record::piece::{MAX_GAME_BYTES, Piece, Progress, too_large};
use crate::record::report::{Finding, Report};
use crate::record::tree::NodeId;
use crate::text::{FileContents, Place, Source, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Gib,
    Ngf,
    Ugf,
    Diagram,
}

/// The file that a game came from, for findings to point into.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) dialect: Dialect,
    pub(crate) source: Source,
    /// Where each node is written.
    places: Vec<Span>,
    findings: Vec<Finding>,
}

/// The format whose sign starts a line of these bytes.
pub(crate) fn recognise(bytes: &[u8]) -> Option<Dialect> {
    let bytes = bytes.strip_prefix(crate::text::charset::UTF8_BOM).unwrap_or(bytes);
    byte_lines(bytes).map(<[u8]>::trim_ascii).find_map(|line| match line {
        br"\HS" => Some(Dialect::Gib),
        b"[Header]" => Some(Dialect::Ugf),
        _ => ngf::is_move(line).then_some(Dialect::Ngf),
    })
}

pub(crate) fn read(file: &FileContents, dialect: Dialect) -> Piece<(sgf::record::Record, Origin)> {
    let bytes = file.scannable();
    if bytes.len() > MAX_GAME_BYTES {
        return Piece::Notice(too_large(Place::START));
    }
    let (text, decoding) = match dialect {
        Dialect::Gib => file.decode_part(bytes, &gib::telling_bytes(bytes), None),
        Dialect::Ngf | Dialect::Diagram => file.decode_part(bytes, bytes, None),
        Dialect::Ugf => file.decode_part(bytes, bytes, ugf::declared_encoding(bytes)),
    };
    let text = if dialect == Dialect::Gib { gib::with_blanks(text) } else { text };
    let mut draft = Draft::new(&text);
    draft.report.undeclared_encoding(&text, decoding);
    let outcome = match dialect {
        Dialect::Gib => gib::read(&mut draft),
        Dialect::Ngf => ngf::read(&mut draft),
        Dialect::Ugf => ugf::read(&mut draft),
        Dialect::Diagram => diagram::read(&mut draft),
    };
    if let Err(Unreadable { code, at, message }) = outcome.and_then(|()| draft.ensure_a_move_was_read()) {
        let before = draft.span(at).range().start;
        return Piece::Notice(Diagnostic::about_text(
            code,
            message,
            at,
            Place::START.after(&text.as_bytes()[..before]),
        ));
    }
    let (sgf, places, findings) = draft.finish();

    let mut origin = Some(Origin { dialect, source: Source::owning(text, Place::START, decoding), places, findings });
    let mut read = Piece::Notice(too_large(Place::START));
    sgf::collection::read(&FileContents::new(sgf.into_bytes(), None), &mut { Progress::WHOLE }, |piece| {
        if let (Piece::Game(record), Some(origin)) = (piece, origin.take()) {
            read = Piece::Game((record, origin));
        }
    });
    read
}

impl Origin {
    /// What the import found, and the illegal moves of the game, all placed in the original file.
    pub(crate) fn check(&self, record: &sgf::record::Record, report: &mut Report) {
        report.include(&self.findings);
        if !report.wants(Severity::Warning) {
            return;
        }
        let mut replayed = Report::all();
        record.check(&mut replayed);
        let mut findings = replayed.finish();
        findings.retain(|finding| finding.code.is_illegal_move() || finding.code == Code::HandicapPlaced);
        for finding in &mut findings {
            finding.span = self.places[finding.node.unwrap_or(NodeId::ROOT).index()];
        }
        report.include(&findings);
    }
}

//! A document in standard form.

use std::fmt;

use super::body::Body;
use super::{Document, Part};
use crate::error::Error;
use crate::go::sgf;
use crate::gungi::pgn;
use crate::gungi::pgn::write::Loss;
use crate::record::code::Code;
use crate::record::layout::Layout;
use crate::text::charset::Basis;

/// How [`Document::format`] lays out its text.
#[derive(Clone, Debug, Default)]
pub struct FormatOptions {
    moves_per_line: Option<usize>,
    newline: Option<String>,
    gungi_js: bool,
}

impl FormatOptions {
    /// Each format's usual layout, with `\n` for line breaks.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many moves a line takes; 0 for any number. The default is 10 in SGF and 6 in PGN.
    #[must_use]
    pub fn moves_per_line(self, moves: usize) -> Self {
        Self { moves_per_line: Some(moves), ..self }
    }

    /// The line break. SGF takes `\n`, `\r\n` or `\r`; PGN takes any text, such as `<br />`.
    #[must_use]
    pub fn newline(self, newline: impl Into<String>) -> Self {
        Self { newline: Some(newline.into()), ..self }
    }

    /// Writes Gungi exactly as gungi.js does, so that it can load the result: the main line with its comments, and
    /// nothing else. The [notes](Formatted::notes) say what is left out.
    #[must_use]
    pub fn for_gungi_js(self) -> Self {
        Self { gungi_js: true, ..self }
    }

    fn layout<'a>(&'a self, usual: Layout<'a>) -> Layout<'a> {
        Layout {
            moves_per_line: self.moves_per_line.unwrap_or(usual.moves_per_line),
            newline: self.newline.as_deref().unwrap_or(usual.newline),
        }
    }
}

/// The result of [`Document::format`].
#[derive(Clone, Debug)]
pub struct Formatted {
    text: String,
    notes: Vec<String>,
}

impl Formatted {
    /// The record.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the standard form has no place for, and what became of it, in sentences for people.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Document {
    /// The games in standard form, in UTF-8, with all repairs applied and the same node numbers: Go as FF\[4\] SGF,
    /// and Gungi as PGN whose tags name the start. Formatting the result again changes nothing.
    ///
    /// Whatever had to be ignored in an SGF node is kept as text in the private property `KX`.
    ///
    /// # Errors
    ///
    /// If the options do not suit the format.
    pub fn format(&self, options: &FormatOptions) -> Result<Formatted, Error> {
        let text = String::with_capacity(self.games.iter().map(|game| game.text().len() / 8 * 9).sum());
        let mut formatter = Formatter { options, text, notes: Vec::new(), set_aside: 0 };
        for part in self.parts() {
            match part {
                Part::Notice(_) if self.game_count == 0 => {}
                Part::Notice(notice) if notice.has_code(Code::TooLarge) => formatter.note(Note::RestUnread),
                Part::Notice(_) => formatter.note(Note::TextOutsideGames),
                Part::Game(game) => match &game.body {
                    Body::Sgf(record) => formatter.go(record)?,
                    Body::Pgn(record) => formatter.gungi(record),
                },
            }
        }
        let Formatter { text, notes, set_aside, .. } = formatter;
        let mut notes: Vec<_> = notes.iter().map(Note::to_string).collect();
        if set_aside > 0 {
            let (values, are) = if set_aside == 1 { ("value", "is") } else { ("values", "are") };
            let property = sgf::write::SET_ASIDE;
            notes.push(format!(
                "{set_aside} non-standard {values} {are} kept as written in the private property {property}"
            ));
        }
        Ok(Formatted { text, notes })
    }
}

const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];

/// What became of something that the standard form has no place for. Each is said once for a whole file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Note {
    TextOutsideGames,
    RestUnread,
    Unscrambled,
    UnreadableLineBreak,
    CopiedWithErrors,
    LostForGungiJs(Loss),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TextOutsideGames => f.write_str("text that is part of no game is left out"),
            Self::RestUnread => f.write_str("the game that is too large, and all that follows it, is left out"),
            Self::Unscrambled => f.write_str("text that had been saved in the wrong encoding is turned back"),
            Self::UnreadableLineBreak => f.write_str("with that line break, the result cannot be read as PGN"),
            Self::CopiedWithErrors => {
                f.write_str("a game with errors is copied as it is written, so that nothing of it is lost")
            }
            Self::LostForGungiJs(loss) => write!(f, "the form of gungi.js cannot hold {loss}"),
        }
    }
}

struct Formatter<'a> {
    options: &'a FormatOptions,
    text: String,
    notes: Vec<Note>,
    set_aside: usize,
}

impl Formatter<'_> {
    fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn go(&mut self, record: &sgf::record::Record) -> Result<(), Error> {
        let layout = self.options.layout(sgf::write::DEFAULT_LAYOUT);
        if self.options.gungi_js {
            return Err(Error::new("this is a record of Go, which cannot be written for gungi.js"));
        }
        if !LINE_ENDS.contains(&layout.newline) {
            return Err(Error::new(format!("SGF cannot have {:?} as its line break", layout.newline)));
        }
        if record.source.decoding.basis == Basis::Unscrambled {
            self.note(Note::Unscrambled);
        }
        self.set_aside += sgf::write::format(record, layout, &mut self.text);
        Ok(())
    }

    fn gungi(&mut self, record: &pgn::record::Record) {
        let layout = self.options.layout(pgn::write::DEFAULT_LAYOUT);
        let line_end = if LINE_ENDS.contains(&layout.newline) { layout.newline } else { "\n" };
        if !self.options.gungi_js && !pgn::write::is_white_space(layout.newline) {
            self.note(Note::UnreadableLineBreak);
        }
        let is_first = self.text.is_empty();
        if !is_first {
            self.text.push_str(line_end);
        }
        if self.options.gungi_js {
            for loss in pgn::write::format_for_gungi_js(record, layout, &mut self.text) {
                self.note(Note::LostForGungiJs(loss));
            }
            if !is_first {
                self.note(Note::LostForGungiJs(Loss::SeveralGames));
            }
        } else if !pgn::write::format(record, layout, &mut self.text) {
            self.note(Note::CopiedWithErrors);
        }
        // A copied game may have its line end already.
        if !self.text.ends_with(line_end) {
            self.text.push_str(line_end);
        }
    }
}

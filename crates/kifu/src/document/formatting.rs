//! A document in standard form.

use super::game::Body;
use super::{Document, Part};
use crate::error::Error;
use crate::go::sgf;
use crate::record::layout::Layout;

/// How [`Document::format`] lays out its text.
#[derive(Clone, Debug, Default)]
pub struct FormatOptions {
    moves_per_line: Option<usize>,
    newline: Option<String>,
}

impl FormatOptions {
    /// Each format's usual layout, with `\n` for line breaks.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many moves a line takes; 0 for any number. The default is 10.
    #[must_use]
    pub fn moves_per_line(self, moves: usize) -> Self {
        Self { moves_per_line: Some(moves), ..self }
    }

    /// The line break. SGF takes `\n`, `\r\n` or `\r`.
    #[must_use]
    pub fn newline(self, newline: impl Into<String>) -> Self {
        Self { newline: Some(newline.into()), ..self }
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
    /// The games in standard form: FF\[4\] SGF in UTF-8, with all repairs applied and the same node numbers.
    ///
    /// Whatever in a node had to be ignored is kept as text in the private property `KX`. Formatting the result
    /// again changes nothing.
    ///
    /// # Errors
    ///
    /// If the format cannot take the line break that the options ask for.
    pub fn format(&self, options: &FormatOptions) -> Result<Formatted, Error> {
        let mut text = String::new();
        let (mut set_aside, mut has_other_text) = (0, false);
        for part in self.parts() {
            match part {
                Part::Notice(_) => has_other_text = true,
                Part::Game(game) => match &game.body {
                    Body::Sgf(record) => {
                        let layout = options.layout(sgf::write::DEFAULT_LAYOUT);
                        if !["\n", "\r\n", "\r"].contains(&layout.newline) {
                            return Err(Error::new(format!("SGF cannot have {:?} as its line break", layout.newline)));
                        }
                        set_aside += sgf::write::format(record, layout, &mut text);
                    }
                },
            }
        }
        let mut notes = Vec::new();
        if set_aside > 0 {
            let (values, are) = if set_aside == 1 { ("value", "is") } else { ("values", "are") };
            let property = sgf::write::SET_ASIDE;
            notes.push(format!(
                "{set_aside} non-standard {values} {are} kept as written in the private property {property}"
            ));
        }
        if has_other_text && self.game_count > 0 {
            notes.push("text that is part of no game is left out".to_owned());
        }
        Ok(Formatted { text, notes })
    }
}

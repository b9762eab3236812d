//! Text as glyphs: shaped, measured and wrapped.

pub mod font;
pub mod fonts;

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use kifu_messages::{Catalogue, Message};
use kurbo::Point;
use textwrap::WordSeparator;
use unicode_normalization::UnicodeNormalization;

use self::font::Font;
use self::fonts::{Fonts, Forms, is_cjk};

/// Lengths are for a size of 1.
pub struct Glyph {
    pub id: u16,
    pub advance: f64,
    pub offset: Point,
    /// In its run's text.
    pub source: Range<usize>,
}

/// Text in one font.
pub struct Run {
    pub font: Rc<Font>,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    fn shape(font: Rc<Font>, text: &str) -> Self {
        let glyphs = font.face().map(rustybuzz::Face::from_face).map(|face| {
            let mut buffer = rustybuzz::UnicodeBuffer::new();
            buffer.push_str(text);
            let shaped = rustybuzz::shape(&face, &[], buffer);
            let in_ems = |units: i32| f64::from(units) / f64::from(face.units_per_em());
            let mut starts: Vec<_> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
            starts.sort_unstable();
            let end =
                |start| starts.get(starts.partition_point(|&other| other <= start)).copied().unwrap_or(text.len());
            let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| Glyph {
                id: info.glyph_id as u16,
                advance: in_ems(place.x_advance),
                offset: Point::new(in_ems(place.x_offset), -in_ems(place.y_offset)),
                source: info.cluster as usize..end(info.cluster as usize),
            });
            glyphs.collect()
        });
        Self { text: text.to_owned(), glyphs: glyphs.unwrap_or_default(), font }
    }

    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f64,
    pub is_bold: bool,
}

impl TextStyle {
    pub const fn regular(size: f64) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f64) -> Self {
        Self { size, is_bold: true }
    }
}

#[derive(Clone)]
pub struct Line {
    pub runs: Vec<Rc<Run>>,
    pub text_style: TextStyle,
    /// Part of the board, and not a record's text.
    pub is_lettering: bool,
}

impl Line {
    pub fn width(&self) -> f64 {
        width(&self.runs) * self.text_style.size
    }

    pub fn text(&self) -> String {
        self.runs.iter().map(|run| run.text.as_str()).collect()
    }

    /// How far its visual middle is above the baseline.
    pub fn middle(&self) -> f64 {
        let text = self.text();
        let all_of = |letters: &str| text.chars().all(|letter| letters.contains(letter));
        let height = if all_of("acemnorsuvwxz") {
            0.28
        } else if all_of("gpqy") {
            0.18
        } else if text.chars().any(is_cjk) {
            0.38
        } else {
            0.37
        };
        height * self.text_style.size
    }

    /// In smaller type, if that is needed.
    pub fn within(mut self, width: f64) -> Self {
        self.text_style.size *= (width / self.width()).min(1.0);
        self
    }

    /// Each glyph with its place, for a size of 1.
    pub fn glyphs(&self) -> impl Iterator<Item = (&Font, u16, Point)> {
        let all = self.runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| (&*run.font, glyph)));
        all.scan(0.0, |x, (font, glyph)| {
            let place = Point::new(*x + glyph.offset.x, glyph.offset.y);
            *x += glyph.advance;
            Some((font, glyph.id, place))
        })
    }
}

fn width(runs: &[Rc<Run>]) -> f64 {
    runs.iter().map(|run| run.width()).sum()
}

/// Without what no font draws and XML cannot hold.
pub fn printable(text: &str) -> String {
    let is_unseen = |character: char| {
        character.is_control()
            || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let is_blank = |character: char| character.is_whitespace() && !matches!(character, '\u{a0}' | '\u{3000}');
    let spaced = text.nfc().map(|character| if is_blank(character) { ' ' } else { character });
    spaced.filter(|&character| !is_unseen(character)).collect()
}

pub struct Typesetter {
    pub fonts: Fonts,
    pub catalogue: &'static Catalogue,
    /// Without forms, the word is lettering.
    words: HashMap<(String, bool, Option<Forms>), Vec<Rc<Run>>>,
}

impl Typesetter {
    pub fn new(fonts: Fonts, catalogue: &'static Catalogue) -> Self {
        Self { fonts, catalogue, words: HashMap::new() }
    }

    pub fn say(&self, message: &Message) -> String {
        self.catalogue.say(message)
    }

    fn word(&mut self, word: &str, is_bold: bool, forms: Option<Forms>) -> Vec<Rc<Run>> {
        let fonts = &mut self.fonts;
        let shape = || {
            let shaped = |font, text: &str| Rc::new(Run::shape(font, text));
            let Some(forms) = forms else { return vec![shaped(fonts.built_in(is_bold), word)] };
            if let Some(font) = fonts.for_word(word, is_bold, forms) {
                return vec![shaped(font, word)];
            }
            word.chars().map(|one| shaped(fonts.for_character(one, is_bold, forms), &one.to_string())).collect()
        };
        self.words.entry((word.to_owned(), is_bold, forms)).or_insert_with(shape).clone()
    }

    /// Numbers, coordinates and pieces, in the built-in font.
    pub fn lettering(&mut self, text: &str, text_style: TextStyle) -> Line {
        Line { runs: self.word(text, text_style.is_bold, None), text_style, is_lettering: true }
    }

    /// One line, cut with an ellipsis where it would be wider.
    pub fn line(&mut self, text: &str, text_style: TextStyle, most: f64) -> Line {
        const ENOUGH: usize = 300;
        let text: String = printable(text).trim().chars().take(ENOUGH).collect();
        let mut lines = self.paragraph(&text, text_style, most);
        if lines.len() > 1 {
            lines = self.paragraph(&text, text_style, most - text_style.size);
            lines[0].runs.extend(self.word("…", text_style.is_bold, None));
        }
        lines.swap_remove(0)
    }

    /// Lines break where Unicode allows it, and within a word that is too long by itself. There is at least one.
    pub fn paragraph(&mut self, text: &str, text_style: TextStyle, most: f64) -> Vec<Line> {
        let text = printable(text);
        let is_bold = text_style.is_bold;
        let most = most / text_style.size;
        let forms = Some(Forms::of(&text, self.catalogue.tag()));
        let mut lines = Vec::new();
        let mut runs = Vec::new();
        let mut used = 0.0;
        let mut blanks = Vec::new();
        for word in WordSeparator::UnicodeBreakProperties.find_words(&text) {
            let mut pieces = vec![self.word(word.word, is_bold, forms)];
            if width(&pieces[0]) > most {
                pieces = word.word.chars().map(|one| self.word(&one.to_string(), is_bold, forms)).collect();
            }
            for piece in pieces {
                if used > 0.0 && used + width(&blanks) + width(&piece) > most {
                    lines.push(std::mem::take(&mut runs));
                    used = 0.0;
                    blanks = Vec::new();
                }
                used += width(&blanks) + width(&piece);
                runs.extend(blanks.drain(..).chain(piece).filter(|run| !run.glyphs.is_empty()));
            }
            blanks = self.word(word.whitespace, is_bold, forms);
        }
        lines.into_iter().chain([runs]).map(|runs| Line { runs, text_style, is_lettering: false }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, ems: f64) -> Vec<String> {
        let lines = Typesetter::new(Fonts::new(Vec::new(), Box::new(fonts::NoFonts)), Catalogue::english()).paragraph(
            text,
            TextStyle::regular(1.0),
            ems,
        );
        assert!(lines.iter().all(|line| line.width() <= ems));
        lines.iter().map(Line::text).collect()
    }

    #[test]
    fn lines_break_between_words_and_within_endless_ones() {
        assert_eq!(wrapped("Black lives in the corner", 6.0), ["Black lives in", "the corner"]);
        assert_eq!(wrapped("mmmmm", 2.0), ["mm", "mm", "m"]);
        assert_eq!(wrapped("a\u{1b}b\tc", 9.0), ["ab c"]);
    }

    #[test]
    fn no_line_starts_with_a_chinese_full_stop() {
        assert_eq!(wrapped("黑棋活了。白棋", 4.2), ["黑棋活", "了。白棋"]);
    }
}

//! Which font draws a character: one that was given, ours, or one of the device.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use kifu_messages::{Message, message};

use super::font::{Font, FontFile};

/// Latin letters, Gungi's kanji and the characters of the captions, regular and bold. `scripts/subset_font.py` makes them.
const BUILT_IN: [&[u8]; 2] = [include_bytes!("../../fonts/regular.otf"), include_bytes!("../../fonts/bold.otf")];

const GENERAL: [&str; 5] = ["Noto Sans", "Segoe UI", "Helvetica Neue", "Arial", "DejaVu Sans"];

/// The same ideograph has another form in each language.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Forms {
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

impl Forms {
    /// Kana and hangul tell. Ideographs alone get the forms of the drawing's own language, which has this tag.
    pub fn of(text: &str, tag: &str) -> Self {
        let told = text.chars().find_map(|character| match character {
            '\u{3041}'..='\u{30fa}' => Some(Self::Japanese),
            '\u{ac00}'..='\u{d7a3}' => Some(Self::Korean),
            _ => None,
        });
        told.unwrap_or(match tag {
            "ja" => Self::Japanese,
            "ko" => Self::Korean,
            "zh-Hant" => Self::Traditional,
            _ => Self::Simplified,
        })
    }

    fn families(self) -> [&'static str; 4] {
        match self {
            Self::Simplified => ["Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Microsoft YaHei"],
            Self::Traditional => ["Noto Sans CJK TC", "Noto Sans TC", "PingFang TC", "Microsoft JhengHei"],
            Self::Japanese => ["Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic"],
            Self::Korean => ["Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic"],
        }
    }
}

pub fn is_cjk(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11ff}' | '\u{2e80}'..='\u{d7ff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
}

/// What a word needs of a font.
pub struct WantedFont<'a> {
    /// The font must have all its characters.
    pub word: &'a str,
    /// A wish, which any other weight may stand in for.
    pub is_bold: bool,
    /// The families to try first, the best first.
    pub families: &'a [&'a str],
}

/// The fonts of the device. It is asked only for words that the given and the built-in fonts cannot draw.
pub trait FontLibrary {
    /// The best font for a word. A font that is found again must be a clone, so that a PDF embeds it once.
    fn find(&mut self, wanted: &WantedFont<'_>) -> Option<FontFile>;
}

/// A device without fonts.
pub struct NoFonts;

impl FontLibrary for NoFonts {
    fn find(&mut self, _: &WantedFont<'_>) -> Option<FontFile> {
        None
    }
}

/// The fonts of one drawing.
pub struct Fonts {
    regular: Rc<Font>,
    bold: Rc<Font>,
    given: Vec<FontFile>,
    library: Box<dyn FontLibrary>,
    /// Those that are in use, but for the built-in ones.
    used: Vec<Rc<Font>>,
    missing: BTreeSet<char>,
}

impl Fonts {
    /// The `given` fonts go before all others.
    pub fn new(given: Vec<FontFile>, library: Box<dyn FontLibrary>) -> Self {
        let built_in = |number: usize| {
            Rc::new(Font { number, file: FontFile { data: Arc::new(BUILT_IN[number]), index: 0 }, weight: None })
        };
        Self { regular: built_in(0), bold: built_in(1), given, library, used: Vec::new(), missing: BTreeSet::new() }
    }

    pub(crate) fn built_in(&self, is_bold: bool) -> Rc<Font> {
        Rc::clone(if is_bold { &self.bold } else { &self.regular })
    }

    /// The best font that has all of a word.
    pub(crate) fn for_word(&mut self, word: &str, is_bold: bool, forms: Forms) -> Option<Rc<Font>> {
        if let Some(given) = self.given.iter().find(|file| file.has(word)) {
            return Some(self.in_use(given.clone(), is_bold));
        }
        let ours = Some(self.built_in(is_bold)).filter(|font| font.file.has(word));
        // Our few kanji have their Japanese forms, which would stand out in a Chinese sentence.
        if ours.is_some() && !word.chars().any(is_cjk) {
            return ours;
        }
        self.of_library(word, is_bold, forms).or(ours)
    }

    /// Any font will do to draw a box, but the lack is remembered.
    pub(crate) fn for_character(&mut self, character: char, is_bold: bool, forms: Forms) -> Rc<Font> {
        self.for_word(character.encode_utf8(&mut [0; 4]), is_bold, forms).unwrap_or_else(|| {
            self.missing.insert(character);
            self.built_in(is_bold)
        })
    }

    fn of_library(&mut self, word: &str, is_bold: bool, forms: Forms) -> Option<Rc<Font>> {
        if word.chars().any(|character| self.missing.contains(&character)) {
            return None;
        }
        let families = if word.chars().any(is_cjk) {
            [&forms.families()[..], &GENERAL].concat()
        } else {
            [&GENERAL[..], &forms.families()].concat()
        };
        let file = self.library.find(&WantedFont { word, is_bold, families: &families })?;
        Some(self.in_use(file, is_bold))
    }

    fn in_use(&mut self, file: FontFile, is_bold: bool) -> Rc<Font> {
        let weight = file.weight(is_bold);
        if let Some(known) = self.used.iter().find(|font| font.file.is_copy_of(&file) && font.weight == weight) {
            return Rc::clone(known);
        }
        let font = Rc::new(Font { number: BUILT_IN.len() + self.used.len(), file, weight });
        self.used.push(Rc::clone(&font));
        font
    }

    /// What to install, if any character was drawn as a box. Characters are named by number, since they cannot be shown.
    pub(crate) fn advice(&self) -> Option<Message> {
        let character = format!("U+{:04X}", u32::from(*self.missing.first()?));
        let mut fonts = Vec::new();
        if self.missing.iter().any(|&missing| is_cjk(missing)) {
            fonts.push(message!("draw.font.cjk"));
        }
        if self.missing.iter().any(|&missing| !is_cjk(missing)) {
            fonts.push(message!("draw.font.other"));
        }
        Some(match self.missing.len() - 1 {
            0 => message!("draw.missing.one", character = character, fonts = fonts),
            others => message!("draw.missing.several", character = character, count = others, fonts = fonts),
        })
    }
}

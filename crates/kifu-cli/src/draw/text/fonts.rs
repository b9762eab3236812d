//! Which font draws a character: one that was given, ours, or the system's.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use fontdb::{Database, ID};
use kurbo::{Affine, BezPath};
use rustybuzz::ttf_parser::{Face, GlyphId, OutlineBuilder};

/// Latin letters and Gungi's kanji, regular and bold. `scripts/subset_font.py` makes them.
const BUILT_IN: [&[u8]; 2] = [include_bytes!("../../../fonts/regular.otf"), include_bytes!("../../../fonts/bold.otf")];

const GENERAL: [&str; 5] = ["Noto Sans", "Segoe UI", "Helvetica Neue", "Arial", "DejaVu Sans"];

/// The same ideograph has another form in each language.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    Chinese,
    Japanese,
    Korean,
}

impl Language {
    pub fn of(text: &str) -> Self {
        let told = text.chars().find_map(|character| match character {
            '\u{3041}'..='\u{30fa}' => Some(Self::Japanese),
            '\u{ac00}'..='\u{d7a3}' => Some(Self::Korean),
            _ => None,
        });
        told.unwrap_or(Self::Chinese)
    }

    fn families(self) -> [&'static str; 4] {
        match self {
            Self::Chinese => ["Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Microsoft YaHei"],
            Self::Japanese => ["Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic"],
            Self::Korean => ["Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic"],
        }
    }
}

pub fn is_cjk(character: char) -> bool {
    matches!(character, '\u{1100}'..='\u{11ff}' | '\u{2e80}'..='\u{d7ff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
}

pub struct Font {
    /// Tells the fonts of one drawing apart.
    pub number: usize,
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// In a file of several fonts.
    pub index: u32,
}

impl Font {
    pub fn face(&self) -> Option<Face<'_>> {
        Face::parse((*self.data).as_ref(), self.index).ok()
    }

    fn has(&self, text: &str) -> bool {
        self.face().is_some_and(|face| covers(&face, text))
    }

    /// At a size of 1.
    pub fn outline(&self, glyph: u16) -> BezPath {
        let (Some(face), mut pen) = (self.face(), Pen(BezPath::new())) else { return BezPath::new() };
        face.outline_glyph(GlyphId(glyph), &mut pen);
        Affine::FLIP_Y * Affine::scale(1.0 / f64::from(face.units_per_em())) * pen.0
    }
}

/// Fonts of bitmaps, as for emoji, do not count.
fn covers(face: &Face<'_>, text: &str) -> bool {
    let tables = face.tables();
    (tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some())
        && tables.colr.is_none()
        && tables.sbix.is_none()
        && text.chars().all(|character| face.glyph_index(character).is_some())
}

struct Pen(BezPath);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

pub struct Fonts {
    built_in: [Rc<Font>; 2],
    given: Vec<Rc<Font>>,
    /// Only looked for once a character needs it.
    system: Option<Database>,
    loaded: HashMap<ID, Rc<Font>>,
    missing: BTreeSet<char>,
}

impl Fonts {
    pub fn new(paths: &[PathBuf]) -> Result<Self> {
        let read = |(path, number): (&PathBuf, usize)| {
            let failure = || format!("cannot read the font {}", path.display());
            ensure!(path.metadata().with_context(failure)?.is_file(), "{}: it is not a file", failure());
            let font = Font { number, data: Arc::new(std::fs::read(path).with_context(failure)?), index: 0 };
            ensure!(font.has(""), "{}: it is not a TrueType or OpenType font of plain outlines", failure());
            Ok(Rc::new(font))
        };
        Ok(Self {
            built_in: [0, 1].map(|number| Rc::new(Font { number, data: Arc::new(BUILT_IN[number]), index: 0 })),
            given: paths.iter().zip(BUILT_IN.len()..).map(read).collect::<Result<_>>()?,
            system: None,
            loaded: HashMap::new(),
            missing: BTreeSet::new(),
        })
    }

    pub fn built_in(&self, is_bold: bool) -> Rc<Font> {
        Rc::clone(&self.built_in[usize::from(is_bold)])
    }

    /// The best font that has all of a word.
    pub fn for_word(&mut self, word: &str, is_bold: bool, language: Language) -> Option<Rc<Font>> {
        let given = self.given.iter().find(|font| font.has(word)).cloned();
        let ours = Some(self.built_in(is_bold)).filter(|font| font.has(word));
        // Our few kanji have their Japanese forms, which would stand out in a Chinese sentence.
        let early = given.or_else(|| ours.clone().filter(|_| !word.chars().any(is_cjk)));
        early.or_else(|| self.of_system(word, is_bold, language)).or(ours)
    }

    /// Any font will do to draw a box, but the lack is remembered.
    pub fn for_character(&mut self, character: char, is_bold: bool, language: Language) -> Rc<Font> {
        self.for_word(character.encode_utf8(&mut [0; 4]), is_bold, language).unwrap_or_else(|| {
            self.missing.insert(character);
            self.built_in(is_bold)
        })
    }

    fn of_system(&mut self, word: &str, is_bold: bool, language: Language) -> Option<Rc<Font>> {
        if word.chars().any(|character| self.missing.contains(&character)) {
            return None;
        }
        let system = self.system.get_or_insert_with(|| {
            let mut all = Database::new();
            all.load_system_fonts();
            all
        });
        let mut liked = [&GENERAL[..], &language.families()].concat();
        liked.rotate_left(if word.chars().any(is_cjk) { GENERAL.len() } else { 0 });
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_cached_key(|face| {
            let rank = liked.iter().position(|name| face.families.iter().any(|(family, _)| family == name));
            let is_plain = face.style == fontdb::Style::Normal && face.stretch == fontdb::Stretch::Normal;
            let weight = face.weight.0.abs_diff(if is_bold { 700 } else { 400 });
            (rank.unwrap_or(usize::MAX), !is_plain, face.monospaced, weight, &face.post_script_name)
        });
        let has_word = |data: &[u8], index| Face::parse(data, index).is_ok_and(|face| covers(&face, word));
        let has = |id: &ID| match self.loaded.get(id) {
            Some(font) => font.has(word),
            None => system.with_face_data(*id, has_word) == Some(true),
        };
        let id = faces.iter().map(|face| face.id).find(has)?;
        if !self.loaded.contains_key(&id) {
            let number = BUILT_IN.len() + self.given.len() + self.loaded.len();
            let font =
                system.with_face_data(id, |data, index| Font { number, data: Arc::new(data.to_vec()), index })?;
            self.loaded.insert(id, Rc::new(font));
        }
        self.loaded.get(&id).cloned()
    }

    /// What to install, if any character was drawn as a box. It is ASCII, so that any terminal can show it.
    pub fn advice(&self) -> Option<String> {
        let first = u32::from(*self.missing.first()?);
        let others = match self.missing.len() - 1 {
            0 => String::new(),
            count => format!(" and {}", crate::labels::counted(count, "other character")),
        };
        let cures = [
            (true, "Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu)"),
            (false, "the Noto font for that script (fonts-noto-core; for emoji, fonts-symbola)"),
        ];
        let is_needed = |for_cjk| self.missing.iter().any(|&character| is_cjk(character) == for_cjk);
        let cures: Vec<_> =
            cures.into_iter().filter(|&(for_cjk, _)| is_needed(for_cjk)).map(|(_, cure)| cure).collect();
        Some(format!("boxes stand for U+{first:04X}{others}, which no font here has. Install {}", cures.join(" and ")))
    }
}

//! The languages that have a catalogue.

use std::fmt;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use crate::catalogue::Catalogue;
use crate::message::Message;

// COUNT, and TAGS, WHOLE and FOR_RUST with English first: see build.rs.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One of the files in `catalogues`. The default is English. In JSON it is its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct Language(usize);

impl Language {
    /// English, and then the others.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// Such as `zh-Hans`.
    pub fn tag(self) -> &'static str {
        TAGS[self.0]
    }

    /// Its sentences for what Rust writes: drawings, reviews and previews.
    pub fn catalogue(self) -> &'static Catalogue {
        static READ: [OnceLock<Catalogue>; COUNT] = [const { OnceLock::new() }; COUNT];
        READ[self.0].get_or_init(|| Catalogue::read(self.tag(), FOR_RUST[self.0]))
    }

    /// All of its sentences, for the browser app.
    pub fn json(self) -> &'static str {
        WHOLE[self.0]
    }
}

impl Catalogue {
    /// The catalogue of the command line, and of the English beside each id in JSON. A WebAssembly module that uses only
    /// this one carries no other.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::read("en", const { FOR_RUST[0] }));
        &ENGLISH
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let known = Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag));
        known.ok_or_else(|| format!("the languages are {}", TAGS.join(", ")))
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Catalogue::english().say(self))
    }
}

/// So that a message can be the cause of a failure, and still be told in the reader's language.
impl std::error::Error for Message {}

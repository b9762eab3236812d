//! What a workbench answers.

use kifu_messages::{Language, Message};
use serde::{Deserialize, Serialize};

use super::problems::Worksheet;
use super::refusal::Result;
use super::request::DrawingQuery;
use crate::query::Search;

pub enum Response {
    Content(Content),
    /// The answer needs the whole collection, which the host must read: see [`crate::collection`].
    Search(Box<Search>),
    /// The answer comes from the [press](crate::press), for the file with this id.
    Print(usize, Box<Print>),
    /// The answers are [reports](crate::Workbench::report), which the host passes on until it ends the watch.
    Watch(usize),
}

#[derive(Serialize, Deserialize)]
pub enum Print {
    /// Of the game with this number. The query names no node by its id.
    Drawing {
        number: usize,
        query: DrawingQuery,
    },
    Page {
        language: Language,
        nonce: String,
    },
    /// Of these records, each with a name, and not of the file.
    Set {
        records: Vec<(String, String)>,
        title: String,
        worksheet: Option<Worksheet>,
        language: Language,
        nonce: String,
    },
}

pub struct Content {
    pub media: Media,
    pub bytes: Vec<u8>,
    /// Which font to install, if a drawing lacks characters.
    pub advice: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Media {
    Json,
    Png,
    /// A file to save and never to show, since it may be HTML or SVG with a record's text.
    Download,
}

impl Content {
    pub(crate) fn new(media: Media, bytes: impl Into<Vec<u8>>) -> Self {
        Self { media, bytes: bytes.into(), advice: None }
    }

    pub fn json(data: &impl Serialize) -> Result<Self> {
        Ok(Self::new(Media::Json, serde_json::to_vec(data)?))
    }
}

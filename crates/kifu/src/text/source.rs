use std::ops::Range;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::charset::{self, Basis, Decoding};
use super::place::Place;

/// The decoded text of one game. The games of a file in one encoding share one buffer.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    buffer: Arc<String>,
    range: Range<usize>,
    pub(crate) origin: Place,
    pub(crate) decoding: Decoding,
}

impl Source {
    pub(crate) fn within(buffer: &Arc<String>, range: Range<usize>, origin: Place, decoding: Decoding) -> Self {
        Self { buffer: Arc::clone(buffer), range, origin, decoding }
    }

    pub(crate) fn owning(text: String, origin: Place, decoding: Decoding) -> Self {
        Self { range: 0..text.len(), buffer: Arc::new(text), origin, decoding }
    }

    pub(crate) fn text(&self) -> &str {
        &self.buffer[self.range.clone()]
    }
}

/// A whole file, decoded if one encoding can be settled on for all of it.
#[derive(Debug)]
pub(crate) enum Whole {
    /// The bytes are the text, so they are held once.
    Utf8(Arc<String>, Decoding),
    Converted(Vec<u8>, Arc<String>, Decoding),
    /// Each game must be decoded by itself.
    Undecided(Vec<u8>),
}

impl Whole {
    pub(crate) fn new(bytes: Vec<u8>, chosen: Option<&'static Encoding>) -> Self {
        let convert = |bytes: Vec<u8>, encoding, basis| {
            let (text, decoding) = charset::decode(&bytes, encoding, basis);
            Self::Converted(bytes, Arc::new(text), decoding)
        };
        if let Some(encoding) = chosen {
            return convert(bytes, encoding, Basis::Chosen);
        }
        if let Some((encoding, basis)) = charset::of_whole_file(&bytes) {
            return convert(bytes, encoding, basis);
        }
        let basis = if bytes.starts_with(charset::UTF8_BOM) { Basis::ByteOrderMark } else { Basis::Detected };
        match String::from_utf8(bytes) {
            Ok(text) => Self::Utf8(Arc::new(text), Decoding::exact(UTF_8, basis)),
            Err(error) => Self::Undecided(error.into_bytes()),
        }
    }

    pub(crate) fn original(&self) -> &[u8] {
        match self {
            Self::Utf8(text, _) => text.as_bytes(),
            Self::Converted(bytes, ..) | Self::Undecided(bytes) => bytes,
        }
    }

    pub(crate) fn decoded(&self) -> Option<(&Arc<String>, Decoding)> {
        match self {
            Self::Utf8(text, decoding) | Self::Converted(_, text, decoding) => Some((text, *decoding)),
            Self::Undecided(_) => None,
        }
    }

    /// Bytes in which ASCII stands for itself, to look for the signs of a format in.
    pub(crate) fn scannable(&self) -> &[u8] {
        self.decoded().map_or(self.original(), |(text, _)| text.as_bytes())
    }
}

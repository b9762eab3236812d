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
    /// Where the game stands in the text, or the undecoded bytes, that its reader cut it from.
    pub(crate) extent: Range<usize>,
    pub(crate) origin: Place,
    pub(crate) decoding: Decoding,
}

impl Source {
    pub(crate) fn within(buffer: &Arc<String>, range: Range<usize>, origin: Place, decoding: Decoding) -> Self {
        Self { buffer: Arc::clone(buffer), extent: range.clone(), range, origin, decoding }
    }

    pub(crate) fn owning(text: String, origin: Place, decoding: Decoding) -> Self {
        Self { range: 0..text.len(), extent: 0..text.len(), buffer: Arc::new(text), origin, decoding }
    }

    /// Takes a copy of its text, so that it no longer keeps that of other games in memory.
    pub(crate) fn set_apart(&mut self) {
        self.buffer = Arc::new(self.text().to_owned());
        self.range = 0..self.buffer.len();
    }

    pub(crate) fn text(&self) -> &str {
        &self.buffer[self.range.clone()]
    }
}

/// A whole file, decoded if one encoding can be settled on for all of it.
#[derive(Debug)]
pub(crate) enum FileContents {
    /// The bytes are the text, so they are held once.
    Utf8(Arc<String>, Decoding),
    Converted(Vec<u8>, Arc<String>, Decoding),
    /// Each game must be decoded by itself, in the user's choice of encoding if there is one.
    Undecided(Vec<u8>, Option<&'static Encoding>),
}

impl FileContents {
    pub(crate) fn new(bytes: Vec<u8>, chosen: Option<&'static Encoding>) -> Self {
        let convert = |bytes: Vec<u8>, encoding, basis| {
            let (text, decoding) = charset::decode(&bytes, encoding, basis);
            Self::Converted(bytes, Arc::new(text), decoding)
        };
        let for_all = chosen.map_or_else(|| charset::of_whole_file(&bytes), |chosen| Some((chosen, Basis::Chosen)));
        match for_all.filter(|(encoding, _)| !encoding.is_ascii_compatible()) {
            Some((encoding, basis)) => convert(bytes, encoding, basis),
            None => {
                let has_mark = bytes.starts_with(charset::UTF8_BOM);
                Self::part(bytes, chosen, has_mark)
            }
        }
    }

    /// Some or all of a file in which ASCII stands for itself.
    pub(crate) fn part(bytes: Vec<u8>, chosen: Option<&'static Encoding>, file_has_mark: bool) -> Self {
        let basis = if file_has_mark { Basis::ByteOrderMark } else { Basis::Detected };
        match if chosen.is_some() { Err(bytes) } else { into_text(bytes) } {
            Ok(text) => Self::Utf8(Arc::new(text), Decoding::exact(UTF_8, basis)),
            Err(bytes) => Self::Undecided(bytes, chosen),
        }
    }

    pub(crate) fn original(&self) -> &[u8] {
        match self {
            Self::Utf8(text, _) => text.as_bytes(),
            Self::Converted(bytes, ..) | Self::Undecided(bytes, _) => bytes,
        }
    }

    pub(crate) fn decoded(&self) -> Option<(&Arc<String>, Decoding)> {
        match self {
            Self::Utf8(text, decoding) | Self::Converted(_, text, decoding) => Some((text, *decoding)),
            Self::Undecided(..) => None,
        }
    }

    pub(crate) fn has_chosen_encoding(&self) -> bool {
        matches!(self, Self::Undecided(_, Some(_)))
    }

    /// The encoding of a part of the [scannable](Self::scannable) bytes.
    pub(crate) fn choose(
        &self,
        part: &[u8],
        has_mark: bool,
        declared: Option<&'static Encoding>,
    ) -> (&'static Encoding, Basis) {
        match self {
            Self::Undecided(_, Some(chosen)) => (chosen, Basis::Chosen),
            _ if has_mark => (UTF_8, Basis::ByteOrderMark),
            _ => charset::choose(part, declared),
        }
    }

    /// Decodes a part of the scannable bytes, judging its encoding by `evidence`.
    pub(crate) fn decode_part(
        &self,
        part: &[u8],
        evidence: &[u8],
        declared: Option<&'static Encoding>,
    ) -> (String, Decoding) {
        if let Some((_, decoding)) = self.decoded() {
            return (charset::decode(part, UTF_8, decoding.basis).0, decoding);
        }
        let (encoding, basis) = self.choose(evidence, part.starts_with(charset::UTF8_BOM), declared);
        charset::decode(part, encoding, basis)
    }

    /// Bytes in which ASCII stands for itself, to look for the signs of a format in.
    pub(crate) fn scannable(&self) -> &[u8] {
        self.decoded().map_or(self.original(), |(text, _)| text.as_bytes())
    }
}

/// `String::from_utf8` with the vector instructions that the processor has.
#[allow(unsafe_code, reason = "the standard library would check the bytes again; docs/performance.md has the gain")]
fn into_text(bytes: Vec<u8>) -> Result<String, Vec<u8>> {
    if simdutf8::basic::from_utf8(&bytes).is_err() {
        return Err(bytes);
    }
    // SAFETY: these very bytes were found to be UTF-8 just above, and nothing else can reach them.
    Ok(unsafe { String::from_utf8_unchecked(bytes) })
}

//! Telling the format from the content, and handing the file to its reader.

use encoding_rs::Encoding;

use super::game::Body;
use super::identify;
use crate::error::Error;
use crate::go::{import, sgf};
use crate::gungi::{Position, pgn};
use crate::record::code::Code;
use crate::record::diagnostic::Diagnostic;
use crate::record::piece::Piece;
use crate::text::{Place, Whole, charset};

/// A game, and the file that it came from if it was imported.
pub(super) type Read = (Body, Option<Box<import::Origin>>);

/// What [`Document::read`](super::Document::read) should take as given.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    encoding: Option<&'static Encoding>,
    gungi_start: Option<Position>,
}

impl ReadOptions {
    /// Everything is told from the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// The encoding of every game, by any usual name such as `gbk`, `Shift_JIS` or `cp949`, whatever the file says.
    ///
    /// # Errors
    ///
    /// If the name is not known.
    pub fn encoding(self, name: &str) -> Result<Self, Error> {
        let unknown =
            || Error::new("no encoding has that name; try UTF-8, GBK, Big5, Shift_JIS, EUC-JP, EUC-KR or windows-1252");
        Ok(Self { encoding: Some(charset::named(name).ok_or_else(unknown)?), ..self })
    }

    /// Takes back the choice of an [encoding](Self::encoding).
    #[must_use]
    pub fn detecting_encoding(self) -> Self {
        Self { encoding: None, ..self }
    }

    /// The start of the Gungi games whose tags name none. Otherwise it is inferred from their moves.
    #[must_use]
    pub fn gungi_start(self, start: Position) -> Self {
        Self { gungi_start: Some(start), ..self }
    }

    /// The options for the same file once it has been edited, and so is UTF-8.
    pub(super) fn after_conversion(&self) -> Self {
        Self { encoding: self.encoding.filter(|&chosen| chosen == encoding_rs::UTF_8), ..self.clone() }
    }
}

pub(super) fn open(bytes: Vec<u8>, options: &ReadOptions) -> Whole {
    Whole::new(bytes, options.encoding)
}

pub(super) fn read(file: &Whole, options: &ReadOptions, mut take: impl FnMut(Piece<Read>)) {
    let bytes = file.scannable();
    let no_record = |sentence| Piece::Notice(Diagnostic::about_text(Code::NoRecord, sentence, "", Place::START));
    if let Some(sentence) = identify::binary(bytes) {
        return take(no_record(sentence));
    }
    // Any format may quote another in a comment, so what comes first decides.
    let sgf_start = sgf::collection::first_game(bytes);
    let before_sgf = &bytes[..sgf_start.unwrap_or(bytes.len())];
    if let Some(dialect) = import::recognise(before_sgf).filter(|_| !starts_like_pgn(bytes)) {
        return take(import::read(file, dialect).map(|(record, origin)| (Body::Sgf(record), Some(Box::new(origin)))));
    }
    let is_pgn_so_far =
        || starts_like_pgn(bytes) || pgn::collection::Decoded::new(&Whole::new(before_sgf.to_vec(), None)).is_gungi();
    if sgf_start.is_none() || is_pgn_so_far() {
        let pgn = pgn::collection::Decoded::new(file);
        if pgn.is_gungi() {
            return pgn.read(options.gungi_start.as_ref(), |piece| {
                take(piece.map(|record| (Body::Pgn(Box::new(record)), None)))
            });
        }
    }
    // Amid binary data, only the surest start of SGF is more than chance.
    let is_sure = |start: usize| {
        ["(;GM[", "(;FF[", "(;CA[", "(;SZ[", "(;AP["].iter().any(|root| bytes[start..].starts_with(root.as_bytes()))
    };
    match sgf_start.filter(|&start| !before_sgf.contains(&0) || is_sure(start)) {
        Some(_) => sgf::collection::read(file, |piece| take(piece.map(|record| (Body::Sgf(record), None)))),
        None => take(no_record(identify::other(bytes))),
    }
}

/// With a comment or a tag, unlike the `[Header]` of UGF.
fn starts_like_pgn(bytes: &[u8]) -> bool {
    let start = bytes.strip_prefix(charset::UTF8_BOM).unwrap_or(bytes).trim_ascii_start();
    let first_line = start.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r'));
    start.starts_with(b"{") || (start.starts_with(b"[") && first_line.copied().any(|byte| byte == b'"'))
}

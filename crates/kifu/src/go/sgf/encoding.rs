//! Where SGF and encodings meet: the `CA` property, and second bytes that look like `\` or `]`.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

use super::lexer::{Lexer, RawProperty};
use crate::record::code::Code;
use crate::record::report::{Report, brief};
use crate::text::charset::{self, Basis, Decoding};
use crate::text::splice::splice;
use crate::text::{Source, Span, mojibake};

fn charset_property(game: &[u8], undecoded: bool) -> Option<RawProperty> {
    let mut root = Lexer::new(game, 0).undecoded(undecoded).node_properties();
    root.find(|property| property.is("CA", game) && !property.first_value.range().is_empty())
}

/// What `CA` says in a game that is not decoded yet.
pub(super) fn declared_charset(game: &[u8]) -> Option<&'static Encoding> {
    charset::named(str::from_utf8(&game[charset_property(game, true)?.first_value.range()]).ok()?)
}

pub(super) fn decode_game(bytes: &[u8], (encoding, basis): (&'static Encoding, Basis)) -> (String, Decoding) {
    charset::decode(&without_bytewise_escapes(bytes, encoding), encoding, basis)
}

/// Some writers escape bytes rather than characters. If every second byte that looks like `\` or `]` has a
/// backslash before it, this removes those backslashes.
fn without_bytewise_escapes<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, [u8]> {
    if ![SHIFT_JIS, GBK, BIG5].contains(&encoding) {
        return bytes.into();
    }
    let is_first_byte = |byte: u8| byte > 0x80 && !(encoding == SHIFT_JIS && (0xa0..=0xdf).contains(&byte));
    let mut cleaned = Vec::new();
    let mut at = 0;
    let mut copied = 0;
    while at < bytes.len() {
        if !is_first_byte(bytes[at]) {
            at += 1;
            continue;
        }
        match bytes[at + 1..] {
            // With nothing else to close the value, this is a whole character and then the closing bracket.
            [b'\\', b']', ..] if super::lookahead::may_close(bytes, at + 2) => return bytes.into(),
            [b'\\', b'\\' | b']', ..] => {
                cleaned.extend_from_slice(&bytes[copied..=at]);
                copied = at + 2;
                at += 3;
            }
            [b'\\' | b']', ..] => return bytes.into(),
            _ => at += 2,
        }
    }
    if copied == 0 { bytes.into() } else { [&cleaned, &bytes[copied..]].concat().into() }
}

/// What `format` wrote must read back as it is, whatever it was made from.
fn is_formatted(text: &str) -> bool {
    text.starts_with("(;FF[4]GM[1]CA[UTF-8]SZ[")
}

/// The text of a game that an editor opened in the wrong encoding and saved again.
pub(super) fn unscramble_game(source: &Source) -> Option<String> {
    if source.decoding.encoding != UTF_8 || source.decoding.basis == Basis::Chosen || is_formatted(source.text()) {
        return None;
    }
    let text = mojibake::unscramble(source.text())?;
    // Where a character swallowed its `]`, the editor took the next properties for text, and escaped their `[`.
    let ends_in_name = |piece: &str| {
        let before_name = piece.trim_end_matches(|c: char| c.is_ascii_uppercase());
        before_name.len() < piece.len() && before_name.trim_end().ends_with(']')
    };
    let pieces = text.split_inclusive(r"\[").flat_map(|piece| match piece.strip_suffix(r"\[") {
        Some(before) if ends_in_name(before) => [before, "["],
        _ => [piece, ""],
    });
    Some(pieces.collect())
}

/// Says what had to be assumed about a game's encoding.
pub(super) fn check(source: &Source, report: &mut Report) {
    let text = source.text();
    let Decoding { encoding, basis, .. } = source.decoding;
    report.invalid_bytes(text, source.decoding);
    if basis == Basis::Unscrambled {
        report.add(Code::DoubleEncoded, Span::of_first(text, |c| !c.is_ascii()), || {
            "the text was once opened as GBK and saved that way; it is turned back, unless the encoding is given as UTF-8".into()
        });
    }
    if matches!(basis, Basis::Chosen | Basis::Unscrambled) {
        return;
    }
    // As nearly every game says it, right at its start.
    if encoding == UTF_8
        && ["(;GM[1]FF[4]CA[UTF-8]", "(;FF[4]GM[1]CA[UTF-8]"].iter().any(|start| text.starts_with(start))
    {
        return;
    }
    let read_as = || source.decoding.read_as();
    let matters = || !encoding.is_ascii_compatible() || !text.is_ascii();
    let Some(property) = charset_property(text.as_bytes(), false) else {
        let is_default = encoding == WINDOWS_1252 || (basis == Basis::ByteOrderMark && encoding.is_ascii_compatible());
        if !is_default && matters() {
            let span = Span::of_first(text, |c| !c.is_ascii());
            report.add(Code::EncodingAssumed, span, || format!("no CA names the charset; the text is {}", read_as()));
        }
        return;
    };
    let written = || brief(property.span.of(text));
    match charset::named(property.first_value.of(text)) {
        None => report.add(Code::UnknownCharset, property.span, || {
            format!("{} names no known charset; the text is {}", written(), read_as())
        }),
        Some(declared) if declared != encoding && matters() => {
            report.add(Code::EncodingMismatch, property.span, || {
                format!("{} does not fit the bytes, which are {}", written(), read_as())
            })
        }
        Some(_) => {}
    }
}

/// A game's text as it must be saved to be read as the same characters: with a `CA` that says UTF-8, and not to be taken
/// for [scrambled](unscramble_game) text.
pub(crate) fn declaring_utf8(text: &str) -> Cow<'_, str> {
    let declared = with_charset(text);
    if is_formatted(&declared) || mojibake::unscramble(&declared).is_none() {
        return declared;
    }
    // SGF lets any character be escaped. The first two no longer join into another one then.
    let second = declared.char_indices().filter(|(_, c)| !c.is_ascii()).nth(1).map_or(0, |(at, _)| at);
    splice(&declared, vec![(second..second, r"\".to_owned())]).into()
}

fn with_charset(text: &str) -> Cow<'_, str> {
    let root: Vec<_> = Lexer::new(text.as_bytes(), 0).node_properties().collect();
    let declared = root.iter().filter(|property| property.is("CA", text.as_bytes()) && !property.cut_short);
    let mut changes: Vec<_> = declared.map(|property| (property.first_value.range(), "UTF-8".to_owned())).collect();
    if changes.is_empty() {
        // Before any text, for the readers that decode as they go.
        let leading = root.iter().take_while(|property| {
            ["FF", "GM"].iter().any(|name| property.is(name, text.as_bytes())) && !property.cut_short
        });
        let first = super::lookahead::blanks_end(text.as_bytes(), 1);
        let (at, opener) = match leading.last() {
            Some(property) => (property.span.range().end, ""),
            None if text[first..].starts_with(';') => (first + 1, ""),
            None => (first, ";"),
        };
        changes.push((at..at, format!("{opener}CA[UTF-8]")));
    }
    changes.retain(|(range, _)| !text[range.clone()].eq_ignore_ascii_case("UTF-8"));
    if changes.is_empty() { text.into() } else { splice(text, changes).into() }
}

//! Text and SimpleText: escapes, line breaks and composed values.

use std::borrow::Cow;

/// What a hard line break becomes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breaks {
    Kept,
    /// Kept, and a backslash with the letter `n` or `r` is one too, as in some files from Fox.
    KeptWithLiterals,
    Spaces,
}

pub(super) fn unescape(raw: &str, breaks: Breaks) -> Cow<'_, str> {
    let is_special = |c: char| matches!(c, '\\' | '\t'..='\r');
    if !raw.bytes().any(|byte| is_special(byte.into()) && (byte != b'\n' || breaks == Breaks::Spaces)) {
        return raw.into();
    }
    let mut text = String::with_capacity(raw.len());
    let mut rest = raw;
    while let Some(at) = rest.find(is_special) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        let literal = [r"\r\n", r"\n", r"\r"].iter().find_map(|literal| rest.strip_prefix(literal));
        if let Some(after) = literal.filter(|_| breaks == Breaks::KeptWithLiterals) {
            text.push('\n');
            rest = after;
            continue;
        }
        let escaped = rest.starts_with('\\');
        let mut characters = rest[usize::from(escaped)..].chars();
        match characters.next() {
            Some(first @ ('\n' | '\r')) => {
                if characters.as_str().starts_with(if first == '\n' { '\r' } else { '\n' }) {
                    characters.next();
                }
                text.extend((!escaped).then_some(if breaks == Breaks::Spaces { ' ' } else { '\n' }));
            }
            Some('\t' | '\u{b}' | '\u{c}') => text.push(' '),
            other => text.extend(other),
        }
        rest = characters.as_str();
    }
    text.push_str(rest);
    text.into()
}

/// Splits a composed value at its first unescaped colon.
pub(super) fn split(raw: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    let colon = raw.bytes().position(|byte| {
        let found = byte == b':' && !escaped;
        escaped = byte == b'\\' && !escaped;
        found
    })?;
    Some((&raw[..colon], &raw[colon + 1..]))
}

pub(super) fn escape(text: &str, composed: bool, newline: &str, out: &mut String) {
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            '\n' | '\r' => out.push_str(newline),
            ']' | '\\' => out.extend(['\\', c]),
            ':' if composed => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
}

/// Keeps a value of unknown type as it is spelled, adding only the escapes without which it would not end properly.
pub(super) fn complete_escapes(raw: &str) -> String {
    let mut out = String::with_capacity(raw.len());
    let mut escaped = false;
    for c in raw.chars() {
        if c == ']' && !escaped {
            out.push('\\');
        }
        escaped = c == '\\' && !escaped;
        out.push(c);
    }
    out.extend(escaped.then_some('\\'));
    out
}

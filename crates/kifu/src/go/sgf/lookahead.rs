//! What stands at a place in SGF text. The lexer tells by it whether a `]` ends a value.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Follower {
    /// A delimiter, a value, a property or the end of the file.
    Grammar,
    /// Such as `Alice [`: an old-style name with a blank before its value, or a chat line.
    WordAndBracket,
    Prose,
}

/// A quick test for the usual things after a `]`. It says yes only where [`follower`] finds grammar.
#[inline(always)]
pub(super) fn may_close_plainly(text: &[u8], bracket: usize) -> bool {
    matches!(
        text[bracket + 1..],
        [b';' | b'[' | b'(' | b')', ..]
            | [b'A'..=b'Z', b'[', ..]
            | [b'A'..=b'Z', b'A'..=b'Z', b'[', ..]
            | [b'\n', b';' | b'(', ..]
            | [b'\r', b'\n', b';' | b'(', ..]
    )
}

/// Whether what follows the `]` at this place lets it end a value.
pub(super) fn may_close(text: &[u8], bracket: usize) -> bool {
    follower(text, bracket + 1) != Follower::Prose
}

#[inline]
pub(super) fn follower(text: &[u8], at: usize) -> Follower {
    let at = blanks_end(text, at);
    if matches!(text.get(at), None | Some(b'[' | b';' | b'(' | b')')) {
        return Follower::Grammar;
    }
    match name_end(text, at) {
        None => Follower::Prose,
        Some(end) if text[end] != b'[' && text[at..end].iter().any(u8::is_ascii_lowercase) => Follower::WordAndBracket,
        Some(_) => Follower::Grammar,
    }
}

/// Where the property name that starts here ends, if one does: letters, a capital among them, and then a `[`.
#[inline]
pub(super) fn name_end(text: &[u8], at: usize) -> Option<usize> {
    match text[at..] {
        [b'A'..=b'Z', b'[', ..] => return Some(at + 1),
        [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] => return Some(at + 2),
        _ => {}
    }
    let end = letters_end(text, at);
    let is_name = text[at..end].iter().any(u8::is_ascii_uppercase) && text.get(blanks_end(text, end)) == Some(&b'[');
    is_name.then_some(end)
}

#[inline]
pub(super) fn letters_end(text: &[u8], at: usize) -> usize {
    at + text[at..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count()
}

#[inline]
pub(super) fn blanks_end(text: &[u8], mut at: usize) -> usize {
    while let length @ 1.. = blank_length(text, at) {
        at += length;
    }
    at
}

/// 1 for standard white space, more for what only some writers use, and 0 for anything else.
#[inline]
pub(super) fn blank_length(text: &[u8], at: usize) -> usize {
    match text.get(at..).unwrap_or_default() {
        [b'!'..=b'[', ..] => 0,
        [b' ' | b'\t'..=b'\r', ..] => 1,
        [b'\\', b'n' | b'r', ..] | [0xc2, 0xa0, ..] => 2,
        [0xe3, 0x80, 0x80, ..] | [0xef, 0xbb, 0xbf, ..] => 3,
        _ => 0,
    }
}

#[inline(always)]
pub(super) fn next_bracket_or_backslash(text: &[u8], at: usize) -> Option<usize> {
    let rest = text.get(at..)?;
    // Most values are a few bytes long, and end before a vector search would have started.
    if let Some(&word) = rest.first_chunk::<8>() {
        const ONES: u64 = u64::from_ne_bytes([1; 8]);
        // The two bytes differ only in their lowest bit. The lowest flag in `zeros` marks the first zero byte.
        let differences = (u64::from_le_bytes(word) | ONES) ^ (ONES * b']' as u64);
        let zeros = differences.wrapping_sub(ONES) & !differences & (ONES << 7);
        if zeros != 0 {
            return Some(at + zeros.trailing_zeros() as usize / 8);
        }
    }
    memchr::memchr2(b']', b'\\', rest).map(|found| at + found)
}

//! Changing parts of a text and leaving the rest as it is.

use std::ops::Range;

/// The text with some ranges, which do not overlap, replaced.
pub(crate) fn splice(text: &str, mut changes: Vec<(Range<usize>, String)>) -> String {
    changes.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut out, mut copied) = (String::with_capacity(text.len() + 64), 0);
    for (range, replacement) in changes {
        out.extend([&text[copied.min(range.start)..range.start], &replacement]);
        copied = copied.max(range.end);
    }
    out + &text[copied..]
}

/// The first line end in some text.
pub(crate) fn line_end(text: &[u8]) -> Option<&'static str> {
    Some(match text[memchr::memchr2(b'\n', b'\r', text)?..] {
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        _ => "\n",
    })
}

/// Whether the last line of some text is long enough for the next move to start another.
pub(crate) fn ends_in_full_line(text: &str) -> bool {
    const FULL: usize = 60;
    text.chars().rev().take(FULL).take_while(|c| !matches!(c, '\n' | '\r')).count() == FULL
}

use std::ops::Range;

/// A range of bytes in one game's text. The limit on a game's size keeps the offsets within `u32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// The first character that fits, or else the start of the text.
    pub(crate) fn of_first(text: &str, fits: impl FnMut(char) -> bool) -> Self {
        text.match_indices(fits).next().map_or(Self::default(), |(at, found)| Self::new(at, at + found.len()))
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(crate) fn of(self, text: &str) -> &str {
        &text[self.range()]
    }
}

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The place that follows some UTF-8 which starts here. LF, CR LF and a bare CR each end a line.
    pub(crate) fn after(self, text: &[u8]) -> Self {
        let characters = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
        let (mut lines, mut line_start) = (0, 0);
        for at in memchr::memchr2_iter(b'\n', b'\r', text) {
            lines += usize::from(text[at] == b'\n' || text.get(at + 1) != Some(&b'\n'));
            line_start = at + 1;
        }
        let first_column = if lines == 0 { self.column } else { 1 };
        Self { line: self.line + lines, column: first_column + characters(&text[line_start..]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once_and_columns_count_characters() {
        assert_eq!(Place::START.after("a\nb\r\nc\r囲碁".as_bytes()), Place { line: 4, column: 3 });
        assert_eq!(Place { line: 2, column: 5 }.after(b"abc"), Place { line: 2, column: 8 });
    }
}

//! SGF's tokens. The tree parser and the later scan of a single node both use this lexer, so they cannot disagree.

use std::borrow::Cow;

use super::lookahead::{
    Follower, blank_length, blanks_end, follower, letters_end, may_close, may_close_plainly, name_end,
    next_bracket_or_backslash,
};
use super::names;
use crate::record::code::Code;
use crate::record::report::{Report, brief};
use crate::text::Span;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token {
    Open,
    Close,
    Node,
    Property(RawProperty),
    /// Something that the grammar has no place for. It has been reported.
    Junk(Span),
}

/// A property as it is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct RawProperty {
    pub(super) span: Span,
    pub(super) name: Span,
    /// What stands between the first pair of brackets.
    pub(super) first_value: Span,
    /// The file ends inside the last value.
    pub(super) cut_short: bool,
}

impl RawProperty {
    /// The name without the lower-case letters that old versions allow.
    #[inline]
    pub(super) fn name<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let name = self.name.of(text);
        if name.bytes().all(|byte| byte.is_ascii_uppercase()) {
            name.into()
        } else {
            upper_case_part(name.as_bytes()).into()
        }
    }

    /// The name if it has two capitals, with a blank after it if it has one, and otherwise two blanks.
    #[inline(always)]
    pub(super) fn short_name(&self, text: &[u8]) -> [u8; 2] {
        let short = |name: &[u8]| match *name {
            [first @ b'A'..=b'Z', second @ b'A'..=b'Z'] => Some([first, second]),
            [only @ b'A'..=b'Z'] => Some([only, b' ']),
            _ => None,
        };
        let name = &text[self.name.range()];
        short(name).or_else(|| short(upper_case_part(name).as_bytes())).unwrap_or(*b"  ")
    }

    /// Whether it has this name, in text that need not be decoded.
    pub(super) fn is(&self, name: &str, text: &[u8]) -> bool {
        text[self.name.range()].iter().filter(|byte| byte.is_ascii_uppercase()).eq(name.as_bytes())
    }

    /// What stands between each pair of brackets.
    pub(super) fn values<'a>(&self, text: &'a [u8]) -> impl Iterator<Item = Span> + use<'a> {
        let (text, name) = (&text[..self.span.range().end], self.name);
        std::iter::successors(Some(self.first_value), move |value| {
            let mut lexer = Lexer::new(text, value.range().end + 1);
            lexer.skip_blanks(&mut Report::silent());
            (lexer.peek() == Some(b'[')).then(|| lexer.value(name, &mut Report::silent()))
        })
    }
}

/// The property at this place if it is of the commonest kind: one or two capitals and one value, which has neither escapes
/// nor control characters and is plainly closed. It is then what the lexer would give.
#[inline(always)]
pub(super) fn bare_property(text: &[u8], at: usize) -> Option<RawProperty> {
    const ONES: u64 = u64::from_ne_bytes([1; 8]);
    let name_end = match *text.get(at..)? {
        [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] => at + 2,
        [b'A'..=b'Z', b'[', ..] => at + 1,
        _ => return None,
    };
    let mut end = name_end + 1;
    loop {
        let word = u64::from_le_bytes(*text.get(end..)?.first_chunk()?);
        // The lowest flag marks the first control character, `\` or `]`.
        let differences = (word | ONES) ^ (ONES * b']' as u64);
        let flags =
            (differences.wrapping_sub(ONES) & !differences | word.wrapping_sub(ONES * 0x20) & !word) & (ONES << 7);
        end += flags.trailing_zeros() as usize / 8;
        if flags != 0 {
            break;
        }
    }
    let is_closed = text[end] == b']' && may_close_plainly(text, end) && text[end + 1] != b'[';
    let (name, first_value) = (Span::new(at, name_end), Span::new(name_end + 1, end));
    is_closed.then_some(RawProperty { span: Span::new(at, end + 1), name, first_value, cut_short: false })
}

fn upper_case_part(name: &[u8]) -> String {
    name.iter().filter(|byte| byte.is_ascii_uppercase()).map(|&byte| char::from(byte)).collect()
}

#[derive(Clone, Debug)]
pub(super) struct Lexer<'a> {
    text: &'a [u8],
    pub(super) at: usize,
    /// The text is not decoded yet, so a `\` may be the second byte of a character.
    undecoded: bool,
    /// A backslash and the letter `n` or `r` stood between tokens, as Fox writes line ends.
    pub(super) saw_literal_line_end: bool,
    saw_odd_blank: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a [u8], at: usize) -> Self {
        Self { text, at, undecoded: false, saw_literal_line_end: false, saw_odd_blank: false }
    }

    pub(super) fn undecoded(self, undecoded: bool) -> Self {
        Self { undecoded, ..self }
    }

    /// The properties from here to the end of the node. A `(` and a `;` before them are passed over.
    pub(super) fn node_properties(mut self) -> impl Iterator<Item = RawProperty> + use<'a> {
        for opener in [b'(', b';'] {
            self.skip_blanks(&mut Report::silent());
            self.at += usize::from(self.peek() == Some(opener));
        }
        std::iter::from_fn(move || {
            loop {
                match self.next(&mut Report::silent())?.1 {
                    Token::Property(property) => return Some(property),
                    Token::Junk(_) => {}
                    Token::Open | Token::Close | Token::Node => return None,
                }
            }
        })
    }

    fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    /// The next token and where it starts.
    #[inline(always)]
    pub(super) fn next(&mut self, report: &mut Report) -> Option<(usize, Token)> {
        self.skip_blanks(report);
        let start = self.at;
        let delimiter = match self.peek()? {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            _ => return Some((start, self.property(report).unwrap_or_else(|| self.junk(report)))),
        };
        self.at += 1;
        Some((start, delimiter))
    }

    #[inline]
    fn skip_blanks(&mut self, report: &mut Report) {
        loop {
            match blank_length(self.text, self.at) {
                0 => return,
                1 => self.at += 1,
                length => self.skip_odd_blank(length, report),
            }
        }
    }

    #[cold]
    fn skip_odd_blank(&mut self, length: usize, report: &mut Report) {
        let span = Span::new(self.at, self.at + length);
        let literal = self.peek() == Some(b'\\');
        let seen = if literal { &mut self.saw_literal_line_end } else { &mut self.saw_odd_blank };
        // Such files have one beside every move, and one finding says it all.
        if !std::mem::replace(seen, true) {
            let what = if literal { r"a backslash and a letter (\r or \n)" } else { "a no-break or full-width space" };
            report.add(Code::OddWhitespace, span, || format!("{what} between properties is read as white space"));
        }
        self.at += length;
    }

    #[inline(always)]
    fn property(&mut self, report: &mut Report) -> Option<Token> {
        let start = self.at;
        let name = Span::new(start, name_end(self.text, start)?);
        self.at = name.range().end;
        self.skip_blanks(report);
        let first_value = self.value(name, report);
        let mut last_value = first_value;
        loop {
            let end = self.at;
            self.skip_blanks(report);
            if self.peek() != Some(b'[') {
                self.at = end;
                let cut_short = last_value.range().end == end;
                return Some(Token::Property(RawProperty {
                    span: Span::new(start, end),
                    name,
                    first_value,
                    cut_short,
                }));
            }
            last_value = self.value(name, report);
        }
    }

    /// Passes over a value, from its `[`, and returns its contents.
    #[inline(always)]
    fn value(&mut self, name: Span, report: &mut Report) -> Span {
        let start = self.at + 1;
        match next_bracket_or_backslash(self.text, start) {
            Some(end) if self.text[end] == b']' && may_close_plainly(self.text, end) => {
                self.at = end + 1;
                Span::new(start, end)
            }
            _ => self.unusual_value(name, report),
        }
    }

    #[inline(never)]
    fn unusual_value(&mut self, name: Span, report: &mut Report) -> Span {
        let start = self.at + 1;
        let (mut at, mut brackets) = (start, Brackets { counted_to: start, open: 0 });
        let mut unescaped = None;
        while let Some(found) = next_bracket_or_backslash(self.text, at) {
            at = found + 1;
            if self.text[found] == b'\\' {
                at += usize::from(!self.is_second_byte_before_bracket(found));
            } else if self.closes(name, found, &mut brackets) {
                if let Some(bracket) = unescaped {
                    report.add(Code::UnescapedBracket, Span::new(bracket, bracket + 1), || {
                        format!("a ] inside {} is not escaped, and is read as text", self.quote(name))
                    });
                }
                self.at = at;
                return Span::new(start, found);
            } else {
                unescaped.get_or_insert(found);
            }
        }
        self.at = self.text.len();
        let span = Span::new(name.range().start, self.at);
        report.add(Code::CutShort, span, || format!("the file ends inside the value of {}", self.quote(span)));
        Span::new(start, self.at)
    }

    fn is_second_byte_before_bracket(&self, at: usize) -> bool {
        self.undecoded
            && !self.text[at - 1].is_ascii()
            && self.text.get(at + 1) == Some(&b']')
            && may_close(self.text, at + 1)
    }

    /// Whether a `]` ends its value, rather than being text that its writer did not escape.
    fn closes(&self, name: Span, at: usize, brackets: &mut Brackets) -> bool {
        let follower = follower(self.text, at + 1);
        if follower == Follower::Grammar {
            return true;
        }
        let name = upper_case_part(&self.text[name.range()]);
        let pairs_up = brackets.close_one(self.text, at);
        // Nothing says whether a private value holds words, so only a bracket that pairs up is taken as text.
        let is_text = names::holds_text(&name) || (pairs_up && !names::is_standard(&name));
        !is_text || (follower == Follower::WordAndBracket && !pairs_up)
    }

    #[cold]
    fn junk(&mut self, report: &mut Report) -> Token {
        let start = self.at;
        let letters = letters_end(self.text, start);
        let code = if self.peek() == Some(b']') {
            self.at += 1;
            Code::SurplusBracket
        } else if self.text.get(letters) == Some(&b'[') {
            self.at = letters;
            self.value(Span::new(start, start), report);
            Code::MissingName
        } else {
            self.skip_prose();
            let is_name = self.text[start..self.at].iter().all(u8::is_ascii_uppercase);
            if is_name { Code::MissingValue } else { Code::StrayText }
        };
        let span = Span::new(start, self.at);
        report.add(code, span, || match code {
            Code::SurplusBracket => "this ] closes nothing, and is skipped".to_owned(),
            Code::MissingName => format!("the value {} has no property name in capitals", self.quote(span)),
            Code::MissingValue => format!("the property {} has no value", self.quote(span)),
            _ => format!("the text \"{}\" stands inside the game but in no property", self.quote(span)),
        });
        Token::Junk(span)
    }

    /// Moves to the end of the last word before the next thing that the grammar knows.
    fn skip_prose(&mut self) {
        let mut at = self.at;
        while follower(self.text, at) == Follower::Prose {
            at = blanks_end(self.text, at);
            at = letters_end(self.text, at).max(at + 1);
        }
        self.at = at;
    }

    fn quote(&self, span: Span) -> String {
        let bytes = &self.text[span.range()];
        brief(&String::from_utf8_lossy(&bytes[..bytes.len().min(256)])).into_owned()
    }
}

/// Counts the `[` inside a value, but only when a doubtful `]` asks, and no byte twice.
struct Brackets {
    counted_to: usize,
    open: usize,
}

impl Brackets {
    fn close_one(&mut self, text: &[u8], at: usize) -> bool {
        self.open += memchr::memchr_iter(b'[', &text[self.counted_to..at]).count();
        self.counted_to = at;
        let pairs_up = self.open > 0;
        self.open -= usize::from(pairs_up);
        pairs_up
    }
}

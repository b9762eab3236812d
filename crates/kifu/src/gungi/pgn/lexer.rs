//! PGN's tokens. Outside comments and tags, full-width characters count as their ASCII twins.

use crate::gungi::piece::PieceKind;
use crate::gungi::san::{self, Written};
use crate::record::color::Color;
use crate::record::result::{GameResult, Victory};
use crate::text::{Span, narrow};

#[derive(Clone, Copy, Debug)]
pub(super) enum Token {
    /// The name, and the value with its escapes.
    Tag(Span, Span),
    Note(Note),
    /// A comment that the file ends inside.
    CutShort(Span),
    Move(Written),
    /// It starts like a move, but is none.
    BadMove,
    /// `None` for `*`.
    Result(Option<GameResult>),
    Open,
    Close,
    Stray,
}

/// What may follow a move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    /// The text between the delimiters.
    Comment(Span),
    /// A numeric annotation glyph, or a sign such as `!?` by its number.
    Glyph(u8),
}

const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub(super) const RESULTS: [(&str, Option<GameResult>); 5] = [
    ("1-0", Some(GameResult::Win(Color::White, Victory::Unstated))),
    ("0-1", Some(GameResult::Win(Color::Black, Victory::Unstated))),
    ("1/2-1/2", Some(GameResult::Draw)),
    ("½-½", Some(GameResult::Draw)),
    ("*", None),
];

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    pub(super) at: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(narrow)
    }

    fn bump(&mut self) {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    /// Passes over the characters that fit, and returns how many there were.
    fn pass(&mut self, fits: impl Fn(char) -> bool) -> usize {
        let mut count = 0;
        while self.peek().is_some_and(&fits) {
            self.bump();
            count += 1;
        }
        count
    }

    /// Passes over a word, in any width or letter case.
    fn eat(&mut self, word: &str) -> bool {
        let start = self.at;
        let found = word.chars().all(|wanted| {
            let fits = self.peek().is_some_and(|c| c.eq_ignore_ascii_case(&wanted));
            self.bump();
            fits
        });
        self.at = if found { self.at } else { start };
        found
    }

    pub(super) fn skip_blanks(&mut self) {
        loop {
            self.pass(|c| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'));
            if self.peek() != Some('<') || !self.line_break_tag() {
                return;
            }
        }
    }

    /// Passes over `<br>` in any spelling.
    fn line_break_tag(&mut self) -> bool {
        let mut ahead = self.clone();
        let is_padding = |c| matches!(c, ' ' | '/');
        ahead.bump();
        ahead.pass(is_padding);
        let named = ahead.eat("br");
        ahead.pass(is_padding);
        let found = named && ahead.eat(">");
        self.at = if found { ahead.at } else { self.at };
        found
    }

    fn token(&mut self, first: char) -> Option<Token> {
        let start = self.at;
        let token = match first {
            '(' if !san::starts_with_place(self.rest()) => self.single(Token::Open),
            ')' => self.single(Token::Close),
            '{' | ';' => Some(self.comment(first)),
            '[' => self.tag(),
            '!' | '?' => self.glyph(),
            '$' => self.numeric_glyph(),
            '0'..='9' | '.' | '。' | '…' | '*' | '½' => {
                let result = RESULTS.iter().find(|(word, _)| self.eat(word)).map(|&(_, result)| Token::Result(result));
                // Move numbers are optional and not verified, so they make no token.
                if result.is_none()
                    && self.pass(|c| c.is_ascii_digit()) + self.pass(|c| matches!(c, '.' | '。' | '…')) > 0
                {
                    return None;
                }
                result
            }
            _ => self.written_move(),
        };
        token.or_else(|| {
            self.at = start;
            Some(self.word())
        })
    }

    fn single(&mut self, token: Token) -> Option<Token> {
        self.bump();
        Some(token)
    }

    fn comment(&mut self, opener: char) -> Token {
        let is_wide = self.rest().starts_with('｛');
        self.bump();
        let start = self.at;
        let end = match opener {
            ';' => self.rest().find(['\n', '\r']).or(Some(self.rest().len())),
            _ if is_wide => self.rest().find(['}', '｝']),
            _ => self.rest().find('}'),
        };
        self.at = end.map_or(self.text.len(), |length| start + length);
        let contents = Span::new(start, self.at);
        self.bump();
        if end.is_some() { Token::Note(Note::Comment(contents)) } else { Token::CutShort(contents) }
    }

    fn tag(&mut self) -> Option<Token> {
        let is_space = |c| matches!(c, ' ' | '\t');
        self.bump();
        self.pass(is_space);
        let name_start = self.at;
        self.pass(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#' | '=' | ':'));
        let name = Span::new(name_start, self.at);
        self.pass(is_space);
        if name.range().is_empty() || !self.eat("\"") {
            return None;
        }
        // A quotation mark that its writer did not escape is text, unless the tag ends after it.
        let start = self.at;
        loop {
            let end = self.at;
            match self.rest().chars().next() {
                None | Some('\n' | '\r') => break,
                Some('\\') if !self.rest()[1..].starts_with(['\n', '\r']) => self.bump(),
                Some('"' | '＂') => {
                    let mut ahead = self.clone();
                    ahead.bump();
                    ahead.pass(is_space);
                    if ahead.eat("]") {
                        self.at = ahead.at;
                        return Some(Token::Tag(name, Span::new(start, end)));
                    }
                }
                Some(_) => {}
            }
            self.bump();
        }
        Some(Token::Stray)
    }

    fn glyph(&mut self) -> Option<Token> {
        let start = self.at;
        self.pass(|c| matches!(c, '!' | '?'));
        let written = || self.text[start..self.at].chars().map(narrow);
        (1..)
            .zip(GLYPHS)
            .find(|(_, glyph)| written().eq(glyph.chars()))
            .map(|(number, _)| Token::Note(Note::Glyph(number)))
    }

    fn numeric_glyph(&mut self) -> Option<Token> {
        self.bump();
        let start = self.at;
        self.pass(|c| c.is_ascii_digit());
        let digits: String = self.text[start..self.at].chars().map(narrow).collect();
        digits.parse().ok().map(|number| Token::Note(Note::Glyph(number)))
    }

    fn written_move(&mut self) -> Option<Token> {
        let (written, length) = san::read(self.rest())?;
        self.at += length;
        // What is left of a misspelled move must not pass for the start of the next thing.
        let has_remains = matches!(self.peek(), Some('付' | '取' | '返' | '終')) || san::starts_with_place(self.rest());
        (!has_remains).then_some(Token::Move(written))
    }

    /// Passes over something unknown, up to the next blank or delimiter.
    fn word(&mut self) -> Token {
        let starts_with_piece = self.peek().is_some_and(|c| c == '新' || PieceKind::from_kanji(c).is_some());
        let (mut has_place, mut depth) = (false, 0_usize);
        loop {
            if self.peek() == Some('(') {
                has_place |= starts_with_piece || san::starts_with_place(self.rest());
                depth += 1;
            } else if self.peek() == Some(')') {
                depth = depth.saturating_sub(1);
            }
            self.bump();
            if self.peek().is_none_or(|c| c.is_whitespace() || matches!(c, '{' | '<' | '[') || (c == ')' && depth == 0))
            {
                return if has_place { Token::BadMove } else { Token::Stray };
            }
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = (Token, Span);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.skip_blanks();
            let start = self.at;
            if let Some(token) = self.token(self.peek()?) {
                return Some((token, Span::new(start, self.at)));
            }
        }
    }
}

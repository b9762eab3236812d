//! Arranges the tokens of one game as a tree. Nothing here knows the rules.

use super::lexer::{Lexer, Note, Token};
use crate::gungi::san::Written;
use crate::record::code::Code;
use crate::record::report::{Report, brief};
use crate::record::result::GameResult;
use crate::record::tree::{NodeId, Tree, TreeBuilder};
use crate::text::Span;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tag {
    pub(super) span: Span,
    pub(super) name: Span,
    pub(super) value: Span,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedNote {
    pub(super) node: NodeId,
    pub(super) note: Note,
    pub(super) span: Span,
}

/// A game as it is written.
pub(super) struct Parsed {
    pub(super) length: usize,
    pub(super) tags: Vec<Tag>,
    pub(super) tree: Tree,
    /// For each node, its move; `None` for the root and for a move that is misspelled.
    pub(super) moves: Vec<Option<Written>>,
    pub(super) notes: Vec<PlacedNote>,
    /// The result token, in which `None` is `*`.
    pub(super) result: Option<(Option<GameResult>, Span)>,
    pub(super) report: Report,
}

/// The end of the main line or of an open variation.
#[derive(Clone, Copy)]
struct Tip {
    /// The next move is a child of this node.
    last: NodeId,
    /// The parent of `last`, once this line has a move of its own. Variations hang from it.
    fork: Option<NodeId>,
    /// The notes from this index on wait for the first move of a variation.
    first_note: usize,
    opened_at: Span,
}

struct Parser<'a> {
    text: &'a str,
    tree: TreeBuilder,
    moves: Vec<Option<Written>>,
    notes: Vec<PlacedNote>,
    tip: Tip,
    outer: Vec<Tip>,
    report: Report,
}

/// Reads the game at the start of `text`.
pub(super) fn parse(text: &str) -> Parsed {
    let mut tree = TreeBuilder::default();
    let tip = Tip { last: tree.start(Span::default()), fork: None, first_note: 0, opened_at: Span::default() };
    let mut parser =
        Parser { text, tree, moves: vec![None], notes: Vec::new(), tip, outer: Vec::new(), report: Report::all() };
    let (mut lexer, mut tags, mut result, mut length) = (Lexer::new(text), Vec::new(), None, 0);
    let mut in_movetext = false;
    while let Some((token, span)) = lexer.next() {
        match token {
            Token::Tag(..) if in_movetext => break,
            Token::Tag(name, value) => tags.push(Tag { span, name, value }),
            Token::Result(_) if !parser.outer.is_empty() && ends_variation(lexer.clone()) => {
                parser.report.add(Code::IgnoredValue, span, || {
                    format!("the result {} of a variation is ignored", span.of(text))
                });
            }
            Token::Result(value) => {
                result = Some((value, span));
                parser.close_all(span.range().start);
                length = parser.closing_comments(lexer);
                break;
            }
            _ => {
                // A comment before the tags is no movetext yet.
                in_movetext |= !tags.is_empty() && matches!(token, Token::Note(_))
                    || matches!(token, Token::Move(_) | Token::BadMove);
                parser.movetext(token, span);
            }
        }
        length = span.range().end;
    }
    parser.close_all(length);
    let Parser { mut tree, moves, notes, report, .. } = parser;
    Parsed { length, tags, tree: tree.finish(), moves, notes, result, report }
}

fn ends_variation(mut lexer: Lexer<'_>) -> bool {
    matches!(lexer.find(|(token, _)| !matches!(token, Token::Note(_))), Some((Token::Close, _)))
}

impl Parser<'_> {
    fn movetext(&mut self, token: Token, span: Span) {
        let text = self.text;
        match token {
            Token::Move(written) => self.add_move(Some(written), span),
            Token::BadMove => self.add_move(None, span),
            Token::Note(note) => self.notes.push(PlacedNote { node: self.tip.last, note, span }),
            Token::CutShort(contents) => {
                self.report
                    .add(Code::CutShort, span, || format!("the file ends inside the comment {}", brief(span.of(text))));
                self.notes.push(PlacedNote { node: self.tip.last, note: Note::Comment(contents), span });
            }
            Token::Open => {
                if self.tip.fork.is_none() && self.outer.is_empty() {
                    self.report.add(Code::NeedsMove, span, || {
                        "a variation needs a move before it; this one is read as the main line".into()
                    });
                }
                let last = self.tip.fork.unwrap_or(self.tip.last);
                let variation = Tip { last, fork: None, first_note: self.notes.len(), opened_at: span };
                self.outer.push(std::mem::replace(&mut self.tip, variation));
            }
            Token::Close if !self.outer.is_empty() => self.close(span.range().end),
            Token::Close => {
                self.report.add(Code::SurplusBracket, span, || "this ) closes nothing, and is skipped".into())
            }
            _ => self.report.add(Code::StrayText, span, || {
                format!("\"{}\" is no move, tag or result; a comment needs braces", brief(span.of(text)))
            }),
        }
    }

    fn add_move(&mut self, written: Option<Written>, span: Span) {
        let node = self.tree.add(self.tip.last, span);
        self.moves.push(written);
        if self.tip.fork.is_none() && !self.outer.is_empty() {
            self.hand_waiting_notes_to(node);
        }
        self.tip = Tip { last: node, fork: Some(self.tip.last), ..self.tip };
    }

    fn hand_waiting_notes_to(&mut self, node: NodeId) {
        self.notes[self.tip.first_note..].iter_mut().for_each(|note| note.node = node);
        self.tip.first_note = self.notes.len();
    }

    fn close(&mut self, end: usize) {
        let Some(mut outer) = self.outer.pop() else { return };
        if self.tip.fork.is_none() {
            let span = Span::new(self.tip.opened_at.range().start, end);
            self.report.add(Code::EmptyVariation, span, || {
                "a variation without a move is skipped; its notes go to the move before".into()
            });
            self.hand_waiting_notes_to(outer.last);
        }
        outer.first_note = self.notes.len();
        self.tip = outer;
    }

    fn close_all(&mut self, end: usize) {
        while !self.outer.is_empty() {
            self.report.add(Code::MissingDelimiter, self.tip.opened_at, || {
                "this variation has no ), which is supplied".into()
            });
            self.close(end);
        }
    }

    /// Takes the comments on the result's line and, at the end of the file, all that are left.
    /// Returns where the game ends.
    fn closing_comments(&mut self, mut lexer: Lexer<'_>) -> usize {
        let (mut end, mut count) = (lexer.at, self.notes.len());
        loop {
            let before = lexer.at;
            match lexer.next() {
                Some((token @ Token::Note(Note::Comment(_)), span)) => {
                    let is_on_same_line = !self.text[before..span.range().start].contains(['\n', '\r']);
                    self.movetext(token, span);
                    if is_on_same_line && before == end {
                        (end, count) = (lexer.at, self.notes.len());
                    }
                }
                None => return before,
                Some(_) => {
                    self.notes.truncate(count);
                    return end;
                }
            }
        }
    }
}

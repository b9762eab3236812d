//! Finds the nodes of one game and links them. Properties are passed over; `decode` reads them when asked.

use super::lexer::{Lexer, RawProperty, Token, bare_property};
use super::runs;
use crate::record::code::Code;
use crate::record::report::Report;
use crate::record::tree::{NodeId, TreeBuilder};
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Closed,
    /// A `)` is missing, and another game starts.
    NextGame,
    /// The text ran out.
    Open,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Parsed {
    pub(super) length: usize,
    pub(super) ending: Ending,
    pub(super) literal_line_ends: bool,
}

/// Its buffers serve all the games of a file.
#[derive(Default)]
pub(super) struct Parser {
    pub(super) tree: TreeBuilder,
    /// The properties of the root, which the header is read from.
    pub(super) root: Vec<RawProperty>,
    /// For each open variation, the node that it hangs from.
    open: Vec<NodeId>,
    /// Take a variation that starts like a root for the next game. Valid files may hold such variations, so this
    /// is only turned on once a game has proved to be unclosed.
    pub(super) split_at_roots: bool,
}

/// What the last token leaves the parser expecting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    /// The game's own `(`. Its root exists from the start.
    GameOpen,
    Open(usize),
    Node,
    Close,
}

impl Parser {
    /// Reads the game that starts with the `(` at the start of `text`.
    pub(super) fn parse(&mut self, text: &[u8], undecoded: bool, report: &mut Report) -> Parsed {
        let mut lexer = Lexer::new(text, 1).undecoded(undecoded);
        let mut node = self.tree.start(Span::new(1, 1));
        let mut after = After::GameOpen;
        self.open.clear();
        self.root.clear();
        if text.starts_with(b"(;") {
            lexer.at = 2;
            while let Some(property) = bare_property(text, lexer.at) {
                self.root.push(property);
                lexer.at = property.span.range().end;
            }
            (node, after) = (self.tree.start(Span::new(1, lexer.at)), After::Node);
            lexer.at += usize::from(text[lexer.at..].starts_with(b"\n;"));
        }
        let (length, ending) = loop {
            if matches!(after, After::Node | After::Open(_))
                && let Some(last) = self.plain_moves(text, &mut lexer.at, node)
            {
                (node, after) = (last, After::Node);
            }
            report.node = Some(node);
            let Some((start, token)) = lexer.next(report) else { break (text.len(), Ending::Open) };
            let here = Span::new(start, start + 1);
            if let (Token::Property(property), NodeId::ROOT, After::Node | After::GameOpen) = (token, node, after) {
                self.root.push(property);
            }
            match token {
                Token::Node | Token::Property(_) if after != After::Node || matches!(token, Token::Node) => {
                    let span = Span::new(start, lexer.at);
                    node = if after == After::GameOpen { self.tree.start(span) } else { self.tree.add(node, span) };
                    report.node = Some(node);
                    if after == After::Close {
                        supply(report, here, "a node follows a variation; it is read as if a ( came before it");
                    } else if !matches!(token, Token::Node) {
                        supply(report, here, "the ; that starts this node is missing, and is supplied");
                    }
                    after = After::Node;
                }
                Token::Node | Token::Property(_) | Token::Junk(_) => {
                    if after == After::Node {
                        self.tree.set_end(lexer.at);
                    }
                }
                Token::Open if self.split_at_roots && starts_like_root(text, start, undecoded) => {
                    break (start, Ending::NextGame);
                }
                Token::Open => {
                    if matches!(after, After::Open(_)) {
                        report
                            .add(Code::EmptyVariation, here, || "a variation starts with ( and not with a node".into());
                    }
                    self.open.push(node);
                    after = After::Open(start);
                }
                Token::Close => {
                    if let After::Open(open) = after {
                        report.add(Code::EmptyVariation, Span::new(open, lexer.at), || "an empty () is skipped".into());
                    }
                    let Some(parent) = self.open.pop() else { break (lexer.at, Ending::Closed) };
                    (node, after) = (parent, After::Close);
                }
            }
        };
        if ending != Ending::Closed {
            let end = text[..length].trim_ascii_end().len();
            supply(report, Span::new(end, end), "the game's final ) is missing, and is supplied");
        }
        Parsed { length, ending, literal_line_ends: lexer.saw_literal_line_end }
    }

    /// Takes a run of nodes that start like `;B[pd]`, which are nearly all the bytes of most games, without the lexer.
    /// Returns the last of them, which may have further properties.
    #[inline]
    fn plain_moves(&mut self, text: &[u8], at: &mut usize, parent: NodeId) -> Option<NodeId> {
        let (mut start, mut node) = (*at, parent);
        while let Some(&[b';', b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', mut next]) =
            text.get(start..start + 7)
        {
            if self.tree.takes_run(node)
                && let (count @ 2.., stride) = runs::measure(&text[start..])
            {
                node = self.tree.add_run(count, Span::new(start, start + count * stride));
                start += count * stride;
                continue;
            }
            let mut end = start + 6;
            while matches!(next, b'\n' | b'\r' | b' ') {
                end += 1;
                next = text.get(end).copied().unwrap_or(0);
            }
            // Anything else may be a further value of the move.
            if next != b';' && !matches!(next, b'(' | b')' | b'A'..=b'Z') {
                break;
            }
            node = self.tree.add(node, Span::new(start, start + 6));
            start = end;
        }
        *at = start;
        (node != parent).then_some(node)
    }
}

fn supply(report: &mut Report, span: Span, message: &str) {
    report.add(Code::MissingDelimiter, span, || message.to_owned());
}

fn starts_like_root(text: &[u8], open: usize, undecoded: bool) -> bool {
    let mut properties = Lexer::new(text, open).undecoded(undecoded).node_properties();
    properties.any(|property| ["GM", "FF", "SZ"].iter().any(|name| property.is(name, text)))
}

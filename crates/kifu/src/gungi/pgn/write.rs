//! Writes a whole game: as PGN with tags, or as the bare movetext of gungi.js.

use std::fmt;

use super::lexer::{Lexer, Token};
use super::record::Record;
use super::replay::Replay;
use super::tags;
use crate::gungi::position::Position;
use crate::record::color::Color;
use crate::record::layout::Layout;
use crate::record::report::Report;
use crate::record::tree::{NodeId, Tree};

pub(crate) const DEFAULT_LAYOUT: Layout<'static> = Layout { moves_per_line: 6, newline: "\n" };

/// Writes a game with its tags. One with errors only gains a tag for its start, since nothing but its text has all of
/// it; this returns whether the game could be formatted.
pub(crate) fn format(record: &Record, layout: Layout<'_>, out: &mut String) -> bool {
    if record.has_errors() {
        copy_damaged(record, layout, out);
        return false;
    }
    let text = record.source.text();
    let mut header: Vec<_> = record.tags.iter().map(|tag| tags::spell(tag.name.of(text), &tag.text(text))).collect();
    header.extend(start_tag(record));
    out.extend(header.iter().flat_map(|tag| [tag, layout.newline]));
    out.push_str(layout.newline);

    let mut writer = Writer { record, layout, out, separator: "", moves_on_line: 0, last_number: None };
    writer.movetext();
    writer.word(tags::spell_result(record.token.map_or(record.result(), |(result, _)| result)));
    true
}

/// What stands before the tags goes after them, since a comment there would be taken for the last word of the game before.
fn copy_damaged(record: &Record, layout: Layout<'_>, out: &mut String) {
    let text = record.source.text();
    out.extend(start_tag(record).filter(|_| record.is_playable()).map(|tag| tag + layout.newline));
    let spans: Vec<_> = record.tags.iter().map(|tag| tag.span.range()).collect();
    let header = spans.first().zip(spans.last()).map_or(0..0, |(first, last)| first.start..last.end);
    let mut moved = text[..header.start].to_owned();
    if Lexer::new(&text[header.clone()]).any(|(token, _)| matches!(token, Token::Open)) {
        // A bracket among the tags moves too, or that comment would come to lie in its variation.
        out.extend(spans.iter().flat_map(|span| [&text[span.clone()], layout.newline]));
        moved.extend(spans.windows(2).flat_map(|pair| [&text[pair[0].end..pair[1].start], layout.newline]));
    } else {
        out.push_str(&text[header.clone()]);
    }
    let after = &text[header.end..];
    // A stray move number says nothing, and as the game's last word it would be no part of it.
    out.extend([if after.is_empty() { through_last_token(&moved) } else { &moved }, after]);
}

/// Move numbers are no tokens.
fn through_last_token(text: &str) -> &str {
    Lexer::new(text).last().map_or("", |(_, span)| &text[..span.range().end])
}

pub(crate) fn is_white_space(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    lexer.skip_blanks();
    !text.is_empty() && lexer.at == text.len()
}

pub(super) fn start_tag(record: &Record) -> Option<String> {
    let start = record.start.to_string();
    let mode = record.start.mode();
    // A `Mode` tag that is already there, then, has some other meaning.
    let mode_will_do =
        start == Position::start(mode).to_string() && tags::find(&record.tags, "Mode", record.source.text()).is_none();
    (!record.is_start_tagged)
        .then(|| if mode_will_do { tags::spell("Mode", mode.name()) } else { tags::spell("FEN", &start) })
}

/// A place in movetext.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// The start of the variation that begins with this node.
    Open(NodeId),
    Node(NodeId),
    /// After the variations on this node's move, and before its children.
    Continue(NodeId),
    Close(NodeId),
}

/// A tree in the order of PGN, in which a move's alternatives come before the moves that follow it.
pub(super) fn steps(tree: &Tree) -> impl Iterator<Item = Step> {
    let mut waiting = vec![Step::Continue(NodeId::ROOT), Step::Node(NodeId::ROOT)];
    std::iter::from_fn(move || {
        let step = waiting.pop()?;
        match step {
            Step::Continue(parent) => {
                if let Some(first) = tree.first_child(parent) {
                    waiting.push(Step::Continue(first));
                    waiting.extend(tree.next_sibling(first).map(Step::Open));
                    waiting.push(Step::Node(first));
                }
            }
            Step::Open(node) => {
                waiting.extend(tree.next_sibling(node).map(Step::Open));
                waiting.extend([Step::Close(node), Step::Continue(node), Step::Node(node)]);
            }
            Step::Node(_) | Step::Close(_) => {}
        }
        Some(step)
    })
}

struct Writer<'a> {
    record: &'a Record,
    layout: Layout<'a>,
    out: &'a mut String,
    /// What goes before the next word.
    separator: &'a str,
    moves_on_line: usize,
    /// The number that was written last, unless something has interrupted the line since.
    last_number: Option<u32>,
}

impl Writer<'_> {
    fn word(&mut self, word: &str) {
        self.out.extend([std::mem::replace(&mut self.separator, " "), word]);
    }

    fn movetext(&mut self) {
        let tree = &self.record.tree;
        let mut numbers = vec![(Color::White, 0); tree.len()];
        let mut replay = Replay::new(self.record);
        for visit in tree.walk() {
            if let Some((_, color, number)) = replay.approach(visit).enter(visit.node).played {
                numbers[visit.node.index()] = (color, number);
            }
        }

        for step in steps(tree) {
            match step {
                Step::Open(_) => {
                    self.break_full_line();
                    self.word("(");
                    self.separator = "";
                    self.last_number = None;
                }
                Step::Node(node) => self.node(node, numbers[node.index()]),
                Step::Continue(_) => {}
                Step::Close(_) => {
                    self.out.push(')');
                    self.last_number = None;
                }
            }
        }
    }

    fn break_full_line(&mut self) {
        if self.layout.is_full(self.moves_on_line) {
            self.separator = self.layout.newline;
            self.moves_on_line = 0;
        }
    }

    fn node(&mut self, node: NodeId, (color, number): (Color, u32)) {
        let step = self.record.steps[node.index()];
        let notes = self.record.notes(node, &mut Report::silent());
        if let Some(mv) = step.mv {
            self.break_full_line();
            if self.last_number.replace(number) != Some(number) {
                self.word(&numbered(color, number));
            }
            self.word(&mv.to_string());
            self.out.extend(step.outcome.map(|outcome| outcome.mark()));
            self.out.extend(notes.annotations.move_valuation.map(|valuation| valuation.glyph()));
            self.moves_on_line += 1;
        }
        for word in notes.words() {
            self.last_number = self.last_number.filter(|_| !word.starts_with('{'));
            self.word(&if self.layout.newline == "\r\n" { word.replace('\n', "\r\n") } else { word });
        }
    }
}

pub(super) fn numbered(color: Color, number: u32) -> String {
    format!("{number}{}", color.pick("...", "."))
}

/// Writes the main line exactly as gungi.js would, and returns what that form cannot hold.
pub(crate) fn format_for_gungi_js(record: &Record, layout: Layout<'_>, out: &mut String) -> Vec<Loss> {
    let mut replay = Replay::new(record);
    let mut text = String::new();
    let mut last_number = None;
    let mut moves_on_line = 0;
    let mut has_annotations = false;
    let mut has_first_comment = false;
    let mut changes_comments = false;
    for node in record.tree.main_line() {
        let entered = replay.enter(node);
        let notes = record.notes(node, &mut Report::silent());
        has_annotations |= notes.has_more_than_text();
        let Some((mv, color, number)) = entered.played else {
            has_first_comment = notes.annotations.comment().is_some();
            continue;
        };
        if last_number.replace(number) != Some(number) {
            text.extend([&numbered(color, number), " "]);
        }
        text.push_str(&mv.to_string());
        text.extend(entered.outcome.map(|outcome| outcome.ascii_mark()).into_iter().chain([' ']));
        if let Some(comment) = notes.annotations.comment() {
            changes_comments |= comment.contains("  ") || comment.contains('}');
            text.extend(["{", &comment.replace('}', "&#125;"), "} "]);
        }
        moves_on_line += 1;
        if layout.is_full(moves_on_line) {
            text.push_str(layout.newline);
            moves_on_line = 0;
        }
    }
    out.push_str(text.replace("  ", " ").trim());

    let losses = [
        (!record.tags.is_empty(), Loss::Tags),
        (record.start != Position::start(crate::gungi::Mode::Advanced), Loss::Start),
        (record.token.is_some_and(|(result, _)| result.is_some()), Loss::Result),
        (record.tree.main_line().count() < record.tree.len(), Loss::Variations),
        (has_annotations, Loss::Annotations),
        (has_first_comment, Loss::FirstComment),
        (changes_comments, Loss::CommentCharacters),
        (record.has_errors(), Loss::Unreadable),
    ];
    losses.into_iter().filter_map(|(is_lost, loss)| is_lost.then_some(loss)).collect()
}

/// Something that the form of gungi.js cannot hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loss {
    Tags,
    Start,
    Result,
    Variations,
    Annotations,
    FirstComment,
    CommentCharacters,
    Unreadable,
    SeveralGames,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tags => "tags",
            Self::Start => "the start, which gungi.js must be told",
            Self::Result => "the result",
            Self::Variations => "variations",
            Self::Annotations => "annotations other than comments",
            Self::FirstComment => "a comment before the first move",
            Self::CommentCharacters => "a } or two spaces in a comment",
            Self::Unreadable => "what could not be read",
            Self::SeveralGames => "several games; a blank line parts them here",
        })
    }
}

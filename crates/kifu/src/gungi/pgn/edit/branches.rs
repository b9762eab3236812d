//! Lays the tokens of a game out as another tree. Two that were neighbours keep what stood between them.

use std::collections::HashMap;
use std::ops::Range;

use super::{Rewriter, Spelled, is_line_comment, visible};
use crate::gungi::moves::{DraftStep, Move};
use crate::gungi::pgn::lexer::{Lexer, Token};
use crate::gungi::pgn::parser::{Parsed, parse};
use crate::gungi::pgn::write::{Step, numbered, steps};
use crate::gungi::position::Turn;
use crate::record::rearrange::Plan;
use crate::record::tree::{NodeId, Tree};
use crate::text::splice::ends_in_full_line;

/// The tokens that belong to a node, by their places in the list of all tokens.
#[derive(Clone, Default)]
struct Belongings {
    open: Option<usize>,
    /// The notes between the `(` and the move.
    leading: Vec<usize>,
    mv: Option<usize>,
    following: Vec<usize>,
    /// The notes after the variations on the move.
    late: Vec<usize>,
    /// The comments after the game's result.
    closing: Vec<usize>,
    /// The end of the variation that starts here: perhaps a result, and the `)`.
    close: Vec<usize>,
}

struct Tokens {
    spans: Vec<Range<usize>>,
    owned: Vec<Belongings>,
    result: Option<usize>,
}

impl Tokens {
    fn new(text: &str, written: &Parsed) -> Self {
        let notes: HashMap<_, _> = written.notes.iter().map(|note| (note.span.start, note)).collect();
        let mut tokens =
            Self { spans: Vec::new(), owned: vec![Belongings::default(); written.tree.len()], result: None };
        let (mut moves, mut latest) = (written.tree.ids().skip(1), NodeId::ROOT);
        // For each open variation, its `(` and its first move.
        let mut open: Vec<(usize, Option<NodeId>)> = Vec::new();
        for (index, (token, span)) in Lexer::new(text).enumerate() {
            let note = notes.get(&span.start);
            tokens.spans.push(note.map_or(span.range(), |note| visible(text, note)));
            let owner = &mut tokens.owned[note.map_or(latest, |note| note.node).index()];
            match token {
                Token::Move(_) | Token::BadMove => {
                    latest = moves.next().unwrap_or(latest);
                    let owner = &mut tokens.owned[latest.index()];
                    owner.mv = Some(index);
                    if let Some((parenthesis, first @ None)) = open.last_mut() {
                        (owner.open, *first) = (Some(*parenthesis), Some(latest));
                    }
                }
                Token::Open => open.push((index, None)),
                Token::Result(_) if written.result.is_some_and(|(_, result)| result == span) => {
                    tokens.result = Some(index)
                }
                Token::Close | Token::Result(_) => {
                    let variation = if matches!(token, Token::Close) { open.pop() } else { open.last().copied() };
                    variation
                        .and_then(|(_, first)| first)
                        .inspect(|first| tokens.owned[first.index()].close.push(index));
                }
                _ if tokens.result.is_some() => owner.closing.push(index),
                _ if note.is_none_or(|note| note.node == latest) => owner.following.push(index),
                _ if owner.mv.is_none() && note.is_some_and(|note| note.node != NodeId::ROOT) => {
                    owner.leading.push(index)
                }
                _ => owner.late.push(index),
            }
        }
        tokens
    }
}

/// For each node, whose turn it is and the move's number. The notation settles these whether or not a move is legal.
fn turns(tree: &Tree, start: Turn, move_of: impl Fn(NodeId) -> Option<Move>) -> Vec<Turn> {
    let mut turns = vec![start; tree.len()];
    for node in tree.ids() {
        if let Some(parent) = tree.parent(node).filter(|&parent| parent != NodeId::ROOT) {
            turns[node.index()] = turns[parent.index()].after(move_of(parent).map_or(DraftStep::Plain, |mv| mv.draft));
        }
    }
    turns
}

struct Writer<'a> {
    text: &'a str,
    newline: &'a str,
    spans: &'a [Range<usize>],
    out: String,
    /// The token that would keep its gap if it came next.
    next_in_order: Option<usize>,
    in_line_comment: bool,
    /// The number of the last move, unless something has interrupted the line since.
    last_number: Option<u32>,
}

impl Writer<'_> {
    fn gap_before(&self, token: usize) -> &str {
        &self.text[token.checked_sub(1).map_or(0, |previous| self.spans[previous].end)..self.spans[token].start]
    }

    /// Writes a token after the white space that suits its new neighbour.
    fn word(&mut self, word: &str, token: Option<usize>, number: &str) {
        let gap = token.map(|token| self.gap_before(token));
        let blanks = gap.map(|gap| gap.split(|c: char| c.is_numeric() || matches!(c, '.' | '…')).next().unwrap_or(gap));
        let followed_tags =
            token.is_some_and(|token| self.text[..self.spans[token].start - gap.map_or(0, str::len)].ends_with(']'));
        let blanks = match blanks {
            _ if self.in_line_comment => self.newline,
            Some(blanks) if token == self.next_in_order => blanks,
            _ if self.out.is_empty() || self.out.ends_with('(') || word == ")" => "",
            _ if self.out.ends_with(']') => &self.newline.repeat(2),
            Some(blanks) if blanks.contains(['\n', '\r']) && !followed_tags => self.newline,
            None if !number.is_empty() && ends_in_full_line(&self.out) => self.newline,
            _ => " ",
        };
        let before = format!("{blanks}{number}");
        self.push(&before, word, token);
    }

    fn push(&mut self, before: &str, word: &str, token: Option<usize>) {
        let is_cut_short = word.starts_with(['{', '｛']) && !word.ends_with(['}', '｝']);
        self.out.extend([before, word, if is_cut_short { "}" } else { "" }]);
        (self.next_in_order, self.in_line_comment) = (token.map(|token| token + 1), is_line_comment(word));
        if word.starts_with(['{', '(', ')', ';']) {
            self.last_number = None;
        }
    }

    fn copy(&mut self, tokens: &[usize]) {
        for &token in tokens {
            let (word, gap) = (&self.text[self.spans[token].clone()], self.gap_before(token).to_owned());
            if Some(token) == self.next_in_order {
                self.push(&gap, word, Some(token))
            } else {
                self.word(word, Some(token), "")
            }
        }
    }

    fn number(&mut self, turn: Turn) -> String {
        let is_due = self.last_number.replace(turn.number) != Some(turn.number);
        if is_due { numbered(turn.to_play, turn.number) + " " } else { String::new() }
    }
}

impl Rewriter<'_> {
    /// The new text, and where in it the move of the plan's focus starts. `None` if it would not read as planned.
    pub(super) fn lay_out(
        &self,
        written: &Parsed,
        plan: &Plan,
        new: Option<&Spelled>,
    ) -> Option<(String, Option<usize>)> {
        let (text, start) = (self.text(), self.record.start.turn);
        let tokens = Tokens::new(text, written);
        let old_move = |node: NodeId| written.moves[node.index()].map(|written| written.mv);
        let old_turns = turns(&written.tree, start, old_move);
        let new_turns = turns(&plan.tree, start, |node| plan.origin(node).map_or(new.map(|new| new.0), old_move));
        let nothing = Belongings::default();
        let owned = |node| plan.origin(node).map_or(&nothing, |origin| &tokens.owned[origin.index()]);
        let last = plan.tree.main_line().last()?;

        let (newline, spans, out) = (self.newline, &tokens.spans[..], String::new());
        let mut writer =
            Writer { text, newline, spans, out, next_in_order: Some(0), in_line_comment: false, last_number: None };
        for step in steps(&plan.tree) {
            match step {
                Step::Open(node) => match owned(node).open {
                    Some(open) => writer.copy(&[&[open][..], &owned(node).leading].concat()),
                    None => writer.word("(", None, ""),
                },
                Step::Node(node) => {
                    let (own, turn) = (owned(node), new_turns[node.index()]);
                    let number = if node == NodeId::ROOT { String::new() } else { writer.number(turn) };
                    match (plan.origin(node), own.mv) {
                        (Some(origin), Some(mv))
                            if Some(mv) == writer.next_in_order && old_turns[origin.index()] == turn =>
                        {
                            writer.copy(&[mv]);
                        }
                        (_, Some(mv)) => writer.word(&text[spans[mv].clone()], Some(mv), &number),
                        (None, None) => writer.word(&new?.1, None, &number),
                        (Some(_), None) => {}
                    }
                    let starts_variation =
                        plan.tree.parent(node).is_some_and(|at| plan.tree.first_child(at) != Some(node));
                    writer.copy(if starts_variation { &[] } else { &own.leading });
                    writer.copy(&own.following);
                }
                Step::Continue(node) => {
                    writer.copy(&owned(node).late);
                    writer.copy(if node == last { &[] } else { &owned(node).closing });
                }
                Step::Close(node) => {
                    writer.copy(&owned(node).close);
                    if owned(node).close.last().is_none_or(|&close| !text[spans[close].clone()].ends_with([')', '）']))
                    {
                        writer.word(")", None, "");
                    }
                }
            }
        }
        writer.copy(tokens.result.as_slice());
        writer.copy(&owned(last).closing);
        let ending = &text[spans.last().map_or(0, |span| span.end)..];
        let out = writer.out + ending;

        let read = parse(&out);
        let note_counts = |parsed: &Parsed| {
            let mut counts = vec![0; parsed.tree.len()];
            parsed.notes.iter().for_each(|note| counts[note.node.index()] += 1);
            counts
        };
        let (before, after, pairs) = (note_counts(written), note_counts(&read), plan.matches(&read.tree)?);
        let has_its_notes = |&(planned, found): &(NodeId, NodeId)| {
            plan.origin(planned).map_or(0, |origin| before[origin.index()]) == after[found.index()]
        };
        let focus = Some(pairs[plan.focus.index()].1).filter(|&focus| focus != NodeId::ROOT);
        pairs.iter().all(has_its_notes).then(|| (out, focus.map(|focus| read.tree.span(focus).range().start)))
    }
}

//! Lays the nodes of a game out as another tree. Every node keeps its text, and what stands between two nodes changes
//! only where it needs other parentheses.

use std::ops::Range;

use super::rewriter::{Edited, Rewriter};
use crate::error::Error;
use crate::go::sgf::collection;
use crate::go::sgf::lexer::{Lexer, Token};
use crate::go::sgf::property::Property;
use crate::go::sgf::record::Record;
use crate::record::edited::{self, Reach};
use crate::record::rearrange::{Plan, Rearrangement};
use crate::record::report::Report;
use crate::record::tree::{NodeId, Tree};
use crate::text::splice::ends_in_full_line;

/// What stands between two nodes.
#[derive(Default)]
struct Gap<'a> {
    text: &'a str,
    parentheses: String,
    /// All the rest: white space and perhaps stray text.
    filling: String,
}

impl<'a> Gap<'a> {
    fn new(text: &'a str, range: Range<usize>) -> Self {
        let mut gap = Self { text: &text[range.clone()], ..Self::default() };
        let mut lexer = Lexer::new(&text.as_bytes()[..range.end], range.start);
        let mut copied = range.start;
        while let Some((at, token)) = lexer.next(&mut Report::silent()) {
            if matches!(token, Token::Open | Token::Close) {
                gap.fill(&text[copied..at]);
                gap.parentheses += &text[at..=at];
                copied = at + 1;
            }
        }
        gap.fill(&text[copied..range.end]);
        gap
    }

    /// A line that held only a parenthesis goes with it.
    fn fill(&mut self, more: &str) {
        if more.contains(['\n', '\r']) && self.filling.trim().is_empty() {
            self.filling.clear();
        }
        self.filling += more;
    }

    fn breaks_line(&self) -> bool {
        self.text.contains(['\n', '\r'])
    }
}

fn has_siblings(tree: &Tree, node: NodeId) -> bool {
    tree.parent(node).is_some_and(|parent| tree.children(parent).nth(1).is_some())
}

impl Rewriter<'_> {
    /// `new_node` is used if the change adds one.
    pub(crate) fn rearrange(&self, node: NodeId, change: Rearrangement, new_node: &[Property]) -> Edited {
        let plan = Plan::new(&self.record.tree, node, change);
        let explicit = self.with_handicap_written()?;
        let record = explicit.as_ref().unwrap_or(self.record);
        // Some damage cannot be built upon. The standard form has the same nodes, and loses nothing.
        let in_standard_form = || self.of(&self.of(record).standard_form()?).lay_out(&plan, new_node);
        let laid_out = self.of(record).lay_out(&plan, new_node).or_else(in_standard_form);
        let record = laid_out.ok_or_else(Error::unwritable)?;
        let old_number = |node| plan.origin(node).map(|origin| self.record.tree.number(origin));
        Ok(edited::Edited { record, node: plan.focus, reach: Reach::Tree(plan.tree.ids().map(old_number).collect()) })
    }

    /// `None` if the result would not read as planned.
    fn lay_out(&self, plan: &Plan, new_node: &[Property]) -> Option<Record> {
        let text = self.record.source.text();
        let old = &self.record.tree;
        let new_text = format!(";{}", self.spelled(new_node));
        let text_of = |node| plan.origin(node).map_or(new_text.as_str(), |origin| old.span(origin).of(text));

        let mut out = text[..old.span(NodeId::ROOT).range().end].to_owned();
        // The line down to the latest node, and for each of its nodes whether a `(` stands before it.
        let mut line = vec![(NodeId::ROOT, true)];
        for node in plan.tree.ids().skip(1) {
            let mut parentheses = String::new();
            while let Some((_, is_wrapped)) = line.pop_if(|(last, _)| Some(*last) != plan.tree.parent(node)) {
                parentheses.extend(is_wrapped.then_some(')'));
            }
            let closing = parentheses.len();
            let gap = plan.origin(node).map(|origin| (origin, self.gap_before(origin)));
            // Some servers wrap every move, and stay as they are.
            let is_wrapped = has_siblings(&plan.tree, node)
                || gap.as_ref().is_some_and(|(origin, gap)| gap.parentheses == "(" && !has_siblings(old, *origin));
            parentheses.extend(is_wrapped.then_some('('));
            let filling = match &gap {
                Some((_, gap)) if gap.parentheses == parentheses => None,
                Some((_, gap)) => Some(gap.filling.as_str()),
                None if is_wrapped || ends_in_full_line(&out) || self.has_a_line_a_node(plan, node) => {
                    Some(self.newline)
                }
                None => Some(""),
            };
            match filling {
                Some(filling) => out.extend([&parentheses[..closing], filling, &parentheses[closing..]]),
                None => out.extend(gap.map(|(_, gap)| gap.text)),
            }
            out += text_of(node);
            line.push((node, is_wrapped));
        }

        let last = old.ids().next_back().unwrap_or(NodeId::ROOT);
        let tail = Gap::new(text, old.span(last).range().end..text.len());
        let parentheses = ")".repeat(line.iter().filter(|(_, is_wrapped)| *is_wrapped).count());
        if tail.parentheses == parentheses {
            out += tail.text;
        } else {
            out.extend([&parentheses[1..], &tail.filling, ")"]);
        }

        let record = collection::read_one(out)?;
        let is_whole =
            |&(planned, found): &(_, _)| text_of(planned) == record.tree.span(found).of(record.source.text());
        plan.matches(&record.tree)?.iter().all(is_whole).then_some(record)
    }

    fn gap_before(&self, node: NodeId) -> Gap<'_> {
        let tree = &self.record.tree;
        let previous = tree.number(node).checked_sub(1).and_then(|number| tree.with_number(number));
        let start = previous.map_or(0, |previous| tree.span(previous).range().end);
        Gap::new(self.record.source.text(), start..tree.span(node).range().start)
    }

    /// Whether a new node follows the root, or two nodes that each start a line.
    fn has_a_line_a_node(&self, plan: &Plan, node: NodeId) -> bool {
        let earlier = std::iter::successors(plan.tree.parent(node), |&node| plan.tree.parent(node));
        let mut earlier = earlier.filter_map(|node| plan.origin(node));
        match (earlier.next(), earlier.next()) {
            (Some(parent), Some(before)) => [parent, before].iter().all(|&node| self.gap_before(node).breaks_line()),
            _ => true,
        }
    }
}

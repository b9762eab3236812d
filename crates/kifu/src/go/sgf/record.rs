//! One SGF game: its text and its tree. Everything else is worked out when it is asked for.

use std::sync::OnceLock;

use super::decode::{Decoded, decode, plain_move};
use super::escapes::{Breaks, unescape};
use super::header::Header;
use super::lexer::Lexer;
use super::parser::{Ending, Parsed, Parser};
use super::plain_root::PlainRoot;
use super::runs::RUN_SIDE;
use crate::go::point::Move;
use crate::go::size::Size;
use crate::record::annotations::Annotations;
use crate::record::code::Code;
use crate::record::color::Color;
use crate::record::info::GameInfo;
use crate::record::report::{Finding, Report};
use crate::record::tree::{NodeId, Stretch, Tree};
use crate::text::{Source, Span};

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) source: Source,
    pub(crate) tree: Tree,
    pub(super) header: Header,
    /// What parsing found. The rest is found by `check`.
    pub(super) findings: Box<[Finding]>,
    /// Its last `)` is there.
    pub(super) is_closed: bool,
    /// What replaying has found. Only a game that is being edited keeps that, since it is checked after each edit.
    pub(super) replay_findings: Option<Box<OnceLock<Vec<Finding>>>>,
}

impl Record {
    /// The game that a parser has just read.
    pub(super) fn new(source: Source, parser: &mut Parser, parsed: Parsed, mut report: Report) -> Self {
        report.node = Some(NodeId::ROOT);
        let header = Header::read(source.text(), &parser.root, parsed.literal_line_ends, &mut report);
        Self {
            source,
            tree: parser.tree.finish(),
            header,
            findings: report.finish().into(),
            is_closed: parsed.ending == Ending::Closed,
            replay_findings: None,
        }
    }

    /// Whether this is a game of Go on a board that we can lay out.
    pub(crate) fn is_playable(&self) -> bool {
        self.header.size.is_some()
    }

    pub(crate) fn size(&self) -> Size {
        self.header.size.unwrap_or_default()
    }

    #[inline]
    pub(super) fn plain_move(&self, node: NodeId) -> Option<(Color, Move)> {
        plain_move(&self.source.text().as_bytes()[self.tree.span(node).range()], self.size())
    }

    /// The text of a node that is a move on the board, exactly as `;B[pd]` is, with no stray text after it.
    #[inline]
    pub(super) fn standard_move(&self, node: NodeId) -> Option<&str> {
        let text = self.tree.span(node).of(self.source.text());
        let is_stone = matches!(plain_move(text.as_bytes(), self.size()), Some((_, Move::Play(_))));
        let is_alone = self.findings.is_empty() || self.text_between_nodes(node).next().is_none();
        (is_stone && is_alone && node != NodeId::ROOT).then_some(text)
    }

    pub(super) fn decode(&self, node: NodeId, report: &mut Report) -> Decoded {
        report.node = Some(node);
        decode(self.source.text(), self.tree.span(node), node == NodeId::ROOT, &self.header, report)
    }

    pub(crate) fn written_properties(&self, node: NodeId) -> Vec<(String, Vec<String>)> {
        let (text, span) = (self.source.text(), self.tree.span(node).range());
        let bytes = &text.as_bytes()[..span.end];
        let unescaped = |value: Span| unescape(value.of(text), Breaks::Kept).into_owned();
        let properties = Lexer::new(bytes, span.start).node_properties();
        properties.map(|raw| (raw.name(text).into_owned(), raw.values(bytes).map(unescaped).collect())).collect()
    }

    pub(super) fn plain_root(&self) -> Option<PlainRoot> {
        PlainRoot::read(self.source.text(), self.tree.span(NodeId::ROOT).range(), self.header.habits)
    }

    pub(crate) fn played(&self, node: NodeId) -> Option<(Color, Move)> {
        self.plain_move(node).or_else(|| self.decode(node, &mut Report::silent()).played())
    }

    pub(crate) fn has_move(&self, node: NodeId) -> bool {
        self.played(node).is_some()
    }

    /// The stray text that follows a node but stands in none, such as after a parenthesis.
    pub(super) fn text_between_nodes(&self, node: NodeId) -> impl Iterator<Item = &str> {
        let is_stray =
            |finding: &&Finding| matches!(finding.code, Code::StrayText | Code::MissingName | Code::MissingValue);
        let strays = self.findings.iter().filter(move |finding| finding.node == Some(node)).filter(is_stray);
        let outside = strays.filter(move |finding| !self.tree.span(node).range().contains(&finding.span.range().start));
        outside.map(|finding| finding.span.of(self.source.text()))
    }

    /// The text of each node of a run, if all of them are on the board.
    #[inline]
    pub(super) fn run(&self, stretch: Stretch) -> Option<std::slice::ChunksExact<'_, u8>> {
        let is_run = stretch.count > 1 && self.is_all_moves(stretch);
        is_run.then(|| self.source.text().as_bytes()[stretch.span.range()].chunks_exact(stretch.stride() as usize))
    }

    /// The nodes that have more than a move, or less.
    pub(crate) fn unusual(&self, stretches: impl Iterator<Item = Stretch>) -> impl Iterator<Item = NodeId> {
        stretches
            .filter(|&stretch| !self.is_all_moves(stretch))
            .flat_map(Stretch::nodes)
            .filter(|&node| self.plain_move(node).is_none())
    }

    #[inline]
    fn is_all_moves(&self, stretch: Stretch) -> bool {
        match stretch.count {
            1 => plain_move(&self.source.text().as_bytes()[stretch.span.range()], self.size()).is_some(),
            _ => self.size().columns.min(self.size().rows) >= RUN_SIDE,
        }
    }

    pub(crate) fn move_count(&self) -> usize {
        let moves = |stretch: Stretch| match self.is_all_moves(stretch) {
            true => stretch.count as usize,
            false => stretch
                .nodes()
                .filter(|&node| (node != NodeId::ROOT || self.header.has_points) && self.has_move(node))
                .count(),
        };
        self.tree.main_stretches().map(moves).sum()
    }

    pub(crate) fn info(&self) -> GameInfo {
        let (mut info, read) = self.plain_root().map_or((GameInfo::default(), 0), |root| (root.info, 1));
        for node in self.unusual(self.tree.main_stretches().skip(read)) {
            self.decode(node, &mut Report::silent()).add_info_to(&mut info);
        }
        info
    }

    /// The nodes that may have annotations, in pre-order.
    pub(crate) fn annotations(&self) -> impl Iterator<Item = (NodeId, Annotations)> {
        let is_quiet = self.plain_root().is_some_and(|root| root.is_quiet);
        let nodes = self.unusual(self.tree.stretches().skip(is_quiet.into()));
        nodes.map(|node| (node, self.annotations_of(node)))
    }

    pub(crate) fn annotations_of(&self, node: NodeId) -> Annotations {
        self.decode(node, &mut Report::silent()).annotations()
    }
}

use std::sync::Arc;

use super::body::Body;
use super::line_shifts::LineShifts;
use super::node::Node;
use crate::go::import::{Dialect, Origin};
use crate::go::sgf;
use crate::gungi::pgn;
use crate::record::annotations::Annotations;
use crate::record::code::Severity;
use crate::record::diagnostic::{Diagnostic, Surroundings};
use crate::record::info::GameInfo;
use crate::record::report::{Finding, Report};
use crate::record::tree::{NodeId, Tree};
use crate::scene::Scene;
use crate::search::fingerprint;
use crate::search::pattern::{Occurrence, Pattern};
use crate::text::{Place, Source};

/// Which board game a record is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Go, also called baduk and weiqi.
    Go,
    /// Gungi.
    Gungi,
}

/// The format that a game was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Go in the Smart Game Format.
    Sgf,
    /// Gungi in Portable Game Notation, or in the bare movetext of gungi.js.
    Pgn,
    /// Go as Tygem saves it.
    Gib,
    /// Go as WBaduk and CyberOro save it.
    Ngf,
    /// Go as PandaNet saves it, in `.ugf` and `.ugi` files.
    Ugf,
    /// Go as the `$$` diagrams of Sensei's Library and of forums.
    Diagram,
}

impl Format {
    /// A stable name, which is also the usual extension, such as `sgf`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Pgn => "pgn",
            Self::Gib => "gib",
            Self::Ngf => "ngf",
            Self::Ugf => "ugf",
            Self::Diagram => "txt",
        }
    }

    /// The game that this format records.
    pub fn game_kind(self) -> GameKind {
        match self {
            Self::Sgf | Self::Gib | Self::Ngf | Self::Ugf | Self::Diagram => GameKind::Go,
            Self::Pgn => GameKind::Gungi,
        }
    }

    /// A stable name for the [game that this format records](Self::game_kind): `go` or `gungi`.
    pub fn game(self) -> &'static str {
        match self.game_kind() {
            GameKind::Go => "go",
            GameKind::Gungi => "gungi",
        }
    }
}

/// One game of a [`Document`](super::Document), with its variations.
#[derive(Debug)]
pub struct Game {
    pub(super) number: usize,
    pub(super) body: Body,
    /// The file that the body was imported from, if it was.
    pub(super) origin: Option<Box<Origin>>,
    /// Once an edit has changed how many lines a game of the file has.
    pub(super) line_shifts: Option<Arc<LineShifts>>,
}

impl Game {
    /// Its place in the file, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whether it is a game of Go or of Gungi.
    pub fn kind(&self) -> GameKind {
        self.format().game_kind()
    }

    /// The format that it was read from.
    pub fn format(&self) -> Format {
        match (&self.body, self.origin.as_ref().map(|origin| origin.dialect)) {
            (Body::Pgn(_), _) => Format::Pgn,
            (_, None) => Format::Sgf,
            (_, Some(Dialect::Gib)) => Format::Gib,
            (_, Some(Dialect::Ngf)) => Format::Ngf,
            (_, Some(Dialect::Ugf)) => Format::Ugf,
            (_, Some(Dialect::Diagram)) => Format::Diagram,
        }
    }

    /// The encoding that it was read in, by its name in the WHATWG Encoding Standard, such as `UTF-8` or `GBK`.
    pub fn encoding(&self) -> &'static str {
        self.source().decoding.encoding.name()
    }

    /// The board's columns and rows.
    pub fn size(&self) -> (u8, u8) {
        match &self.body {
            Body::Sgf(record) => (record.size().columns(), record.size().rows()),
            Body::Pgn(_) => (9, 9),
        }
    }

    /// The game information on the main line.
    pub fn info(&self) -> GameInfo {
        match &self.body {
            Body::Sgf(record) => record.info(),
            Body::Pgn(record) => record.info(),
        }
    }

    /// The first node.
    pub fn root(&self) -> Node<'_> {
        self.node_with_id(NodeId::ROOT)
    }

    /// The node with this [number](Node::number).
    pub fn node(&self, number: usize) -> Option<Node<'_>> {
        self.tree().with_number(number).map(|id| self.node_with_id(id))
    }

    /// Every node, in the order of their numbers.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree().walk().map(|visit| self.node_with_id(visit.node))
    }

    /// The root, its first child, that node's first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree().main_line().map(|id| self.node_with_id(id))
    }

    /// How many nodes there are, in all variations.
    pub fn node_count(&self) -> usize {
        self.tree().len()
    }

    /// How many moves the main line has, passes included.
    pub fn move_count(&self) -> usize {
        match &self.body {
            Body::Sgf(record) => record.move_count(),
            Body::Pgn(_) => self.tree().main_line().count() - 1,
        }
    }

    /// The scene of every node, in the order of their numbers. Each move is replayed only once.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let walk = self.tree().walk().enumerate();
        let scenes: Box<dyn Iterator<Item = Scene> + Send> = match &self.body {
            Body::Sgf(record) => {
                let mut replay = sgf::replay::Replay::new(record);
                Box::new(walk.map(move |(number, visit)| Scene::of_go(replay.approach(visit), visit.node, number)))
            }
            Body::Pgn(record) => {
                let mut replay = pgn::replay::Replay::new(record);
                Box::new(walk.map(move |(number, visit)| Scene::of_gungi(replay.approach(visit), visit.node, number)))
            }
        };
        scenes
    }

    /// Every node that has annotations, in the order of their numbers. Nothing is replayed.
    pub fn annotations(&self) -> impl Iterator<Item = (Node<'_>, Annotations)> {
        let all: Box<dyn Iterator<Item = (NodeId, Annotations)> + Send> = match &self.body {
            Body::Sgf(record) => Box::new(record.annotations()),
            Body::Pgn(record) => Box::new(self.tree().walk().map(|visit| (visit.node, record.annotations(visit.node)))),
        };
        all.filter(|(_, annotations)| *annotations != Annotations::default())
            .map(|(id, annotations)| (self.node_with_id(id), annotations))
    }

    /// Where a pattern first stands on the main line of a game of Go.
    pub fn find(&self, pattern: &Pattern) -> Option<Occurrence> {
        match &self.body {
            Body::Sgf(record) => pattern.find(record),
            Body::Pgn(_) => None,
        }
    }

    /// A hash of the start and the moves of the main line, and of nothing else. In Go, passes and how the board is
    /// turned or mirrored do not count. `None` if there are neither moves nor stones. It may change between releases.
    pub fn fingerprint(&self) -> Option<u64> {
        match &self.body {
            Body::Sgf(record) => fingerprint::of_go(record),
            Body::Pgn(record) => fingerprint::of_gungi(record),
        }
    }

    /// Reads and replays every variation, and returns the findings in the order of the file.
    pub fn check(&self) -> Vec<Diagnostic> {
        self.findings(Severity::Warning)
    }

    pub(super) fn findings(&self, least: Severity) -> Vec<Diagnostic> {
        self.locate(self.unlocated_findings(least))
    }

    pub(super) fn unlocated_findings(&self, least: Severity) -> Vec<Finding> {
        let mut report = Report::of(least);
        match (&self.body, &self.origin) {
            (Body::Sgf(record), Some(origin)) => origin.check(record, &mut report),
            (Body::Sgf(record), None) => record.check(&mut report),
            (Body::Pgn(record), _) => record.check(&mut report),
        }
        report.finish()
    }

    /// Gives findings their lines and columns, in the order of the file.
    pub(super) fn locate(&self, findings: Vec<Finding>) -> Vec<Diagnostic> {
        if findings.is_empty() {
            return Vec::new();
        }
        let text = self.source().text();
        let origin = self.start();
        Surroundings { text, origin, game: Some(self.number), tree: Some(self.tree()) }.locate(findings)
    }

    /// Where it stands in its file by now.
    pub(super) fn start(&self) -> Place {
        let Place { line, column } = self.source().origin;
        let shift = self.line_shifts.as_ref().map_or(0, |shifts| shifts.of(self.number));
        Place { line: line.saturating_add_signed(shift), column }
    }

    /// The same game of the same file with another text.
    pub(super) fn with_body(&self, mut body: Body) -> Self {
        body.source_mut().origin = self.body.source().origin;
        Self { number: self.number, body, origin: None, line_shifts: self.line_shifts.clone() }
    }

    fn node_with_id(&self, id: NodeId) -> Node<'_> {
        Node { body: &self.body, game_number: self.number, id }
    }

    pub(crate) fn has_variations(&self) -> bool {
        self.tree().has_variations()
    }

    /// Whether it is a game of Gungi that starts from a position of its own.
    pub(crate) fn is_set_up_gungi(&self) -> bool {
        matches!(&self.body, Body::Pgn(record) if record.is_set_up())
    }

    pub(super) fn is_playable(&self) -> bool {
        match &self.body {
            Body::Sgf(record) => record.is_playable(),
            Body::Pgn(record) => record.is_playable(),
        }
    }

    pub(super) fn text(&self) -> &str {
        self.body.source().text()
    }

    pub(super) fn tree(&self) -> &Tree {
        self.body.tree()
    }

    fn source(&self) -> &Source {
        self.origin.as_ref().map_or(self.body.source(), |origin| &origin.source)
    }
}

//! One Gungi game, with every move verified.

use super::notes::Notes;
use super::parser::{Parsed, PlacedNote, Tag, parse};
use super::tags;
use super::verify::{self, Step, Verified};
use crate::gungi::moves::Move;
use crate::gungi::position::{Mode, Position};
use crate::record::annotations::Annotations;
use crate::record::code::{Code, Severity};
use crate::record::info::GameInfo;
use crate::record::report::{Finding, Report};
use crate::record::result::GameResult;
use crate::record::tree::{NodeId, Tree, TreeBuilder};
use crate::text::{Source, Span};

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) source: Source,
    /// Only the moves that can be played.
    pub(crate) tree: Tree,
    pub(super) start: Position,
    /// Whether a tag names the start.
    pub(super) is_start_tagged: bool,
    pub(super) tags: Box<[Tag]>,
    pub(super) steps: Box<[Step]>,
    /// Sorted by node, and within a node in the order of the file.
    notes: Box<[PlacedNote]>,
    pub(super) token: Option<(Option<GameResult>, Span)>,
    result_of_play: Option<GameResult>,
    findings: Box<[Finding]>,
}

impl Record {
    /// `untagged_start` is the start of a game whose tags name none.
    pub(super) fn new(source: Source, mut parsed: Parsed, untagged_start: Option<&Position>) -> Self {
        let text = source.text();
        let mut report = std::mem::replace(&mut parsed.report, Report::silent());
        let tagged = tagged_start(&parsed.tags, text).unwrap_or_else(|(tag, cause)| {
            report.add(Code::BadFen, tag.span, || cause);
            // Without its start nothing of the game can be played.
            let mut empty = TreeBuilder::default();
            empty.start(Span::default());
            parsed.tree = empty.finish();
            parsed.notes = Vec::new();
            None
        });
        let is_start_tagged = tagged.is_some();
        let Verified { start, steps, result, report: played, .. } = match tagged.or_else(|| untagged_start.cloned()) {
            Some(start) => verify::verify(&parsed, text, start, ""),
            None => verify::infer(&parsed, text),
        };
        let mut findings = report.finish();
        findings.extend(played.finish());

        let Parsed { mut tree, mut notes, tags, result: token, .. } = parsed;
        if steps.iter().any(Option::is_none) {
            let new_ids;
            (tree, new_ids) = prune(&tree, &steps);
            notes.retain_mut(|note| new_ids[note.node.index()].map(|id| note.node = id).is_some());
            findings.iter_mut().for_each(|finding| finding.node = finding.node.and_then(|node| new_ids[node.index()]));
        }
        notes.sort_by_key(|note| note.node);
        let steps = steps.into_iter().flatten().collect();
        let tags = tags.into();
        let notes = notes.into();
        let findings = findings.into();
        Self { source, tree, start, is_start_tagged, tags, steps, notes, token, result_of_play: result, findings }
    }

    pub(crate) fn is_playable(&self) -> bool {
        !self.findings.iter().any(|finding| finding.code == Code::BadFen)
    }

    pub(crate) fn played(&self, node: NodeId) -> Option<Move> {
        self.steps[node.index()].mv
    }

    /// The child that has this move.
    pub(super) fn child_with(&self, parent: NodeId, mv: Move) -> Option<NodeId> {
        // An old record's 終 has another effect than today's, but is the same move.
        let has_it = |&child: &NodeId| self.played(child).is_some_and(|its| its.to_string() == mv.to_string());
        self.tree.children(parent).find(has_it)
    }

    pub(super) fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.code.severity() == Severity::Error)
    }

    /// Every move in the text, playable or not, and where it stands. `None` is one that cannot be read.
    pub(crate) fn written_moves(&self) -> Vec<(Span, Option<Move>)> {
        let parsed = parse(self.source.text());
        let written = |node: NodeId| (parsed.tree.span(node), parsed.moves[node.index()].map(|written| written.mv));
        parsed.tree.ids().skip(1).map(written).collect()
    }

    pub(super) fn placed_notes(&self, node: NodeId) -> &[PlacedNote] {
        let rest = &self.notes[self.notes.partition_point(|note| note.node < node)..];
        &rest[..rest.partition_point(|note| note.node == node)]
    }

    pub(super) fn notes(&self, node: NodeId, report: &mut Report) -> Notes {
        report.node = Some(node);
        Notes::read(self.source.text(), self.placed_notes(node), report)
    }

    pub(crate) fn signature(&self, node: NodeId) -> Option<String> {
        self.notes(node, &mut Report::silent()).signature().map(str::to_owned)
    }

    pub(crate) fn annotations(&self, node: NodeId) -> Annotations {
        self.notes(node, &mut Report::silent()).annotations
    }

    /// Whether a `FEN` tag gives another start than its mode's own.
    pub(crate) fn is_set_up(&self) -> bool {
        let has_fen = tags::find(&self.tags, "FEN", self.source.text()).is_some();
        has_fen && self.start != Position::start(self.start.mode())
    }

    fn result_tag(&self) -> Option<Option<GameResult>> {
        let text = self.source.text();
        tags::result(&tags::find(&self.tags, "Result", text)?.text(text))
    }

    /// By the tag; without it by the token; and without either by the last position.
    pub(super) fn result(&self) -> Option<GameResult> {
        self.result_tag().or(self.token.map(|(result, _)| result)).unwrap_or(self.result_of_play)
    }

    pub(crate) fn info(&self) -> GameInfo {
        let mut info = tags::info(&self.tags, self.source.text(), &mut Report::silent());
        info.result = self.result();
        info
    }

    pub(crate) fn check(&self, report: &mut Report) {
        report.include(&self.findings);
        if !report.wants(Severity::Warning) {
            return;
        }
        let text = self.source.text();
        report.node = Some(NodeId::ROOT);
        report.undeclared_encoding(text, self.source.decoding);
        tags::info(&self.tags, text, report);
        if let (Some(tagged @ Some(_)), Some((token @ Some(_), span))) = (self.result_tag(), self.token)
            && tagged != token
        {
            report.add(Code::ConflictingProperties, span, || {
                format!(
                    "the result {} contradicts the Result tag, {}, which wins",
                    span.of(text),
                    tags::spell_result(tagged)
                )
            });
        }
        self.notes.chunk_by(|a, b| a.node == b.node).for_each(|notes| drop(self.notes(notes[0].node, report)));
    }
}

/// The start that the tags name, or the `FEN` tag that cannot be read and why.
fn tagged_start(tags: &[Tag], text: &str) -> Result<Option<Position>, (Tag, String)> {
    match tags::find(tags, "FEN", text) {
        Some(tag) => {
            tag.text(text).parse().map(Some).map_err(|error| (tag, format!("the FEN tag cannot be read: {error}")))
        }
        None => Ok(tags::find(tags, "Mode", text)
            .and_then(|tag| Mode::from_name(tag.text(text).trim()))
            .map(Position::start)),
    }
}

/// The tree of the nodes that were accepted, and for each written node its id there.
fn prune(written: &Tree, steps: &[Option<Step>]) -> (Tree, Vec<Option<NodeId>>) {
    let mut builder = TreeBuilder::default();
    let mut new_ids = vec![Some(builder.start(Span::default()))];
    for node in written.ids().skip(1) {
        let parent =
            written.parent(node).and_then(|parent| new_ids[parent.index()]).filter(|_| steps[node.index()].is_some());
        new_ids.push(parent.map(|parent| builder.add(parent, written.span(node))));
    }
    (builder.finish(), new_ids)
}

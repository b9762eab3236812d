//! Editing a game in its own text. Each change is read back before it is accepted, so that none can be misread later.
//!
//! The tree of a record lacks the moves that cannot be played. They are edited around, and stay in the text.

mod branches;
mod tags;

use std::collections::HashMap;
use std::ops::Range;

use encoding_rs::UTF_8;

use super::lexer::Note;
use super::notes::Notes;
use super::parser::{Parsed, PlacedNote, parse};
use super::record::Record;
use super::replay::Replay;
use super::{verify, write};
use crate::error::Error;
use crate::gungi::moves::Move;
use crate::record::annotations::Annotations;
use crate::record::edited::{self, Reach};
use crate::record::rearrange::{Plan, Rearrangement};
use crate::record::report::Report;
use crate::record::stripped::Stripped;
use crate::record::tree::{NodeId, Tree};
use crate::refusal::Refusal;
use crate::text::charset::{Basis, Decoding};
use crate::text::splice::splice;
use crate::text::{Place, Source};

/// A game, and how the lines of its file end.
#[derive(Clone, Copy)]
pub(crate) struct Rewriter<'a> {
    pub(crate) record: &'a Record,
    pub(crate) newline: &'a str,
}

pub(crate) type Edited = Result<edited::Edited<Record>, Error>;

/// A legal move, and how it is written.
pub(crate) struct Spelled(Move, String);

impl Rewriter<'_> {
    fn text(&self) -> &str {
        self.record.source.text()
    }

    /// Reads a text that must be one whole game.
    fn read_back(&self, text: String) -> Result<Record, Error> {
        u32::try_from(text.len()).map_err(|_| Error::too_large())?;
        let parsed = parse(&text);
        if !text[parsed.length..].trim().is_empty() {
            return Err(Error::unwritable());
        }
        let source = Source::owning(text, Place::START, Decoding::exact(UTF_8, Basis::Detected));
        Ok(Record::new(source, parsed, Some(&self.record.start)))
    }

    pub(crate) fn annotate(&self, node: NodeId, wanted: &Annotations) -> Edited {
        self.change_notes(node, |notes| notes.set(wanted, node != NodeId::ROOT))
    }

    /// It is read back once.
    pub(crate) fn annotate_all(&self, wanted: &[(NodeId, &Annotations)]) -> Edited {
        let with_annotations = |&(node, annotations): &(NodeId, &Annotations)| {
            let mut notes = self.record.notes(node, &mut Report::silent());
            notes.set(annotations, node != NodeId::ROOT);
            (node, notes)
        };
        let record = self.with_notes(&wanted.iter().map(with_annotations).collect::<Vec<_>>())?;
        Ok(edited::Edited { record, node: NodeId::ROOT, reach: Reach::Game })
    }

    pub(crate) fn sign(&self, node: NodeId, signature: &str) -> Edited {
        self.change_notes(node, |notes| notes.sign(signature))
    }

    fn change_notes(&self, node: NodeId, change: impl FnOnce(&mut Notes)) -> Edited {
        let mut notes = self.record.notes(node, &mut Report::silent());
        change(&mut notes);
        let record = self.with_notes(&[(node, notes)])?;
        Ok(edited::Edited { record, node, reach: Reach::Node })
    }

    pub(crate) fn strip(&self, kind: Stripped) -> Edited {
        let stripped = |node| {
            let held = self.record.notes(node, &mut Report::silent());
            let mut wanted = held.clone();
            wanted.strip(kind, node != NodeId::ROOT);
            (wanted != held).then_some((node, wanted))
        };
        let record = self.with_notes(&self.record.tree.ids().filter_map(stripped).collect::<Vec<_>>())?;
        Ok(edited::Edited { record, node: NodeId::ROOT, reach: Reach::Game })
    }

    fn with_notes(&self, wanted: &[(NodeId, Notes)]) -> Result<Record, Error> {
        let changes = wanted.iter().flat_map(|(node, notes)| self.respelled_notes(*node, notes));
        let record = self.read_back(splice(self.text(), changes.collect()))?;
        let is_as_wanted = record.tree.len() == self.record.tree.len()
            && wanted.iter().all(|(node, notes)| record.annotations(*node) == notes.annotations);
        is_as_wanted.then_some(record).ok_or_else(Error::unwritable)
    }

    fn respelled_notes(&self, node: NodeId, notes: &Notes) -> Vec<(Range<usize>, String)> {
        let text = self.text();
        let wanted = &notes.annotations;
        let words = notes.words().join(" ").replace('\n', self.newline);

        let mut changes: Vec<_> =
            self.record.placed_notes(node).iter().map(|note| (self.with_blanks(note), String::new())).collect();
        if node == NodeId::ROOT {
            let tags_end = self.record.tags.last().map_or(0, |tag| tag.span.range().end);
            let at = text.len() - text[tags_end..].trim_start().len();
            // Any note that is taken out after this place takes the blank before it along.
            let has_blank = changes.iter().any(|(range, _)| range.contains(&at));
            changes.iter_mut().filter(|(range, _)| range.contains(&at)).for_each(|(range, _)| {
                range.start = at;
                // With no note left, neither is the blank after it.
                range.end += usize::from(
                    words.is_empty()
                        && text[range.end..].starts_with(' ')
                        && !text[range.end..].trim_start().starts_with(['{', '$', ';']),
                );
            });
            let before = if at == tags_end && at > 0 { self.newline } else { "" };
            let after = if has_blank || at == text.len() { "" } else { " " };
            changes.extend((!words.is_empty()).then(|| (at..at, format!("{before}{words}{after}"))));
        } else {
            let end = self.record.tree.span(node).range().end;
            let sign = wanted.move_valuation.map_or("", |valuation| valuation.glyph());
            // A glyph must not run into a move number.
            let rest = changes.iter().fold(end, |rest, (range, _)| if range.start == rest { range.end } else { rest });
            let after = if text[rest..].starts_with(|c: char| !c.is_whitespace() && c != ')') { " " } else { "" };
            changes.push((end..end, format!("{sign}{}{words}{after}", if words.is_empty() { "" } else { " " })));
        }
        changes
    }

    /// A note and the blanks before it, without the line end that closes a `;` comment.
    fn with_blanks(&self, note: &PlacedNote) -> Range<usize> {
        let span = visible(self.text(), note);
        self.text()[..span.start].trim_end_matches(' ').len()..span.end
    }

    /// Verifies a move that is to follow a node.
    pub(crate) fn spell_move(&self, parent: NodeId, mv: Move) -> Result<Spelled, Error> {
        let mut replay = Replay::before(self.record, parent);
        let outcome = replay.enter(parent).outcome;
        let position = &mut replay.position;
        let mv = position.verify_new_move(mv, outcome)?;
        position.apply(mv);
        let mark = position.outcome().map(|outcome| outcome.mark());
        Ok(Spelled(mv, mv.to_string().chars().chain(mark).collect()))
    }

    /// The child that has this move.
    pub(crate) fn child_with(&self, parent: NodeId, Spelled(mv, _): &Spelled) -> Option<NodeId> {
        self.record.child_with(parent, *mv)
    }

    pub(crate) fn correct(&self, node: NodeId, mv: Spelled) -> Edited {
        self.replace_move(self.record.tree.span(node).range(), mv)
    }

    /// Replaces the move that is written after a node and cannot be played.
    pub(crate) fn mend(&self, node: NodeId, mv: Spelled) -> Edited {
        let written = parse(self.text());
        let refused = written.tree.first_child(self.as_written(&written, node));
        match refused.filter(|_| self.record.tree.first_child(node).is_none()) {
            Some(refused) => self.replace_move(written.tree.span(refused).range(), mv),
            None => Err(Error::refused(Refusal::NoMoveToMend, "no move that cannot be played follows this node")),
        }
    }

    fn replace_move(&self, range: Range<usize>, Spelled(_, san): Spelled) -> Edited {
        let record = self.read_back(splice(self.text(), vec![(range.clone(), san)]))?;
        let node = node_at(&record.tree, range.start).ok_or_else(Error::unwritable)?;
        // The moves stand in the same order as before, but other ones of them may be playable.
        let origins = self.origins(&record, Some);
        Ok(edited::Edited { record, node, reach: Reach::Tree(origins) })
    }

    /// `new_move` is used if the change adds a node.
    pub(crate) fn rearrange(&self, node: NodeId, change: Rearrangement, new_move: Option<&Spelled>) -> Edited {
        let written = parse(self.text());
        let change = match change {
            // An alternative to a move that cannot be played would not be read.
            Rearrangement::Append if self.record.tree.first_child(node).is_none() => Rearrangement::Prepend,
            Rearrangement::Displace(sibling) => Rearrangement::Displace(self.as_written(&written, sibling)),
            other => other,
        };
        let plan = Plan::new(&written.tree, self.as_written(&written, node), change);
        let (text, start) = self.lay_out(&written, &plan, new_move).ok_or_else(Error::unwritable)?;
        let record = self.read_back(text)?;
        let focus = start.map_or(Some(NodeId::ROOT), |start| node_at(&record.tree, start));
        let node = focus.ok_or_else(Error::unwritable)?;
        let origins =
            self.origins(&record, |number| Some(written.tree.number(plan.origin(plan.tree.with_number(number)?)?)));
        Ok(edited::Edited { record, node, reach: Reach::Tree(origins) })
    }

    /// For each node of a later version, its number in this one. `written_origin` does the same for the trees of all
    /// the moves that are written.
    fn origins(&self, later: &Record, written_origin: impl Fn(usize) -> Option<usize>) -> Vec<Option<usize>> {
        let own: HashMap<_, _> = written_numbers(self.record).into_iter().zip(0..).collect();
        written_numbers(later).into_iter().map(|number| own.get(&written_origin(number)?).copied()).collect()
    }

    fn as_written(&self, written: &Parsed, node: NodeId) -> NodeId {
        let start = Some(self.record.tree.span(node).range().start).filter(|_| node != NodeId::ROOT);
        start.and_then(|start| node_at(&written.tree, start)).unwrap_or(NodeId::ROOT)
    }

    /// The text to save: with a tag for the start, if the moves no longer lead a reader to it.
    pub(crate) fn naming_start(&self) -> String {
        let inferred = || {
            let written = parse(self.text());
            (written.tree.len() > 1).then(|| verify::infer(&written, self.text()).start)
        };
        match write::start_tag(self.record).filter(|_| inferred().as_ref() != Some(&self.record.start)) {
            Some(tag) => splice(self.text(), vec![self.new_tag(&tag)]),
            None => self.text().to_owned(),
        }
    }
}

/// For each node in order, the number that it has among all the moves that are written.
fn written_numbers(record: &Record) -> Vec<usize> {
    let written = parse(record.source.text()).tree;
    let by_start: HashMap<_, _> = written.ids().skip(1).map(|node| (written.span(node).start, node)).collect();
    let number = |node| by_start.get(&record.tree.span(node).start).map_or(0, |&found| written.number(found));
    record.tree.walk().map(|visit| if visit.node == NodeId::ROOT { 0 } else { number(visit.node) }).collect()
}

/// The node whose move starts at this offset.
fn node_at(tree: &Tree, start: usize) -> Option<NodeId> {
    tree.ids().skip(1).find(|&node| tree.span(node).range().start == start)
}

/// A note without the line end that closes a `;` comment.
fn visible(text: &str, note: &PlacedNote) -> Range<usize> {
    match note.note {
        Note::Comment(contents) if is_line_comment(note.span.of(text)) => note.span.range().start..contents.range().end,
        _ => note.span.range(),
    }
}

fn is_line_comment(written: &str) -> bool {
    written.starts_with([';', '；'])
}

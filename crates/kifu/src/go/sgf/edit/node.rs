//! Rewrites the properties of one node.

use std::collections::{HashMap, HashSet};

use super::rewriter::{Edited, Rewriter};
use crate::error::Error;
use crate::go::sgf::collection;
use crate::go::sgf::escapes::escape;
use crate::go::sgf::lexer::{Lexer, RawProperty};
use crate::go::sgf::names;
use crate::go::sgf::property::Property;
use crate::go::sgf::record::Record;
use crate::go::sgf::replay::Replay;
use crate::go::sgf::spell::spell;
use crate::go::sgf::write::SET_ASIDE;
use crate::record::edited::{self, Reach};
use crate::record::report::Report;
use crate::record::tree::NodeId;
use crate::text::splice::splice;

/// The names that say one thing between them, or spell it in an older way, and so are rewritten together.
const FAMILIES: [&[&str]; 5] =
    [&["B", "W"], &["BM", "DO", "IT", "TE"], &["DM", "GB", "GW", "UC"], &["LB", "L"], &["TR", "MA", "M"]];

/// The properties that only one of two versions of a node has, or that differ.
pub(super) fn differing<'a>(first: &'a [Property], second: &'a [Property]) -> Vec<&'a Property> {
    let lacking = |some: &'a [Property], others: &'a [Property]| {
        let by_name: HashMap<_, _> = others.iter().map(|other| (other.name(), other)).collect();
        some.iter().filter(move |&property| by_name.get(property.name()) != Some(&property))
    };
    lacking(first, second).chain(lacking(second, first)).collect()
}

impl Rewriter<'_> {
    /// Changes a node's properties as they are understood, and respells those that then differ.
    pub(super) fn change(&self, node: NodeId, change: impl FnOnce(&mut Vec<Property>)) -> Edited {
        let held = self.record.properties(node);
        let mut wanted = held.clone();
        change(&mut wanted);
        let changed = differing(&held, &wanted);
        let names: Vec<_> = changed.iter().map(|property| property.name()).collect();
        let mut record = self.rewrite(node, &wanted, &names)?;

        let stays_in_node =
            changed.iter().all(|property| property.stays_in_node()) && record.header == self.record.header;
        if stays_in_node {
            record.inherit_findings(self.record, node);
        }
        Ok(edited::Edited { record, node, reach: if stays_in_node { Reach::Node } else { Reach::Game } })
    }

    /// Respells the named properties. If the node would then be misread, it respells more of it.
    fn rewrite(&self, node: NodeId, wanted: &[Property], names: &[&str]) -> Result<Record, Error> {
        // Fails with the names of what is misread.
        let read_back = |node_text: String| -> Result<Record, Vec<String>> {
            let record = self.record.with_node_text(node, node_text);
            let is_same_game = |record: &Record| record.is_playable() && record.tree.len() == self.record.tree.len();
            let record = record.filter(is_same_game).ok_or_else(Vec::new)?;
            let found = record.properties(node);
            let misread = differing(wanted, &found).into_iter().map(Property::name).filter(|&name| name != SET_ASIDE);
            let misread: Vec<_> = misread.map(str::to_owned).collect();
            if misread.is_empty() { Ok(record) } else { Err(misread) }
        };
        // One value may decide how another is read, as Fox's komi does for its result.
        let with_misread = |misread: Vec<String>| {
            let more = misread.iter().map(String::as_str).filter(|name| names::is_standard(name));
            read_back(self.respell_some(node, wanted, &more.chain(names.iter().copied()).collect::<Vec<_>>()))
        };
        let record = read_back(self.respell_some(node, wanted, names))
            .or_else(with_misread)
            .or_else(|_| read_back(format!(";{}", self.spelled(wanted))))
            .map_err(|_| Error::unwritable())?;
        self.keep_what_was_ignored(node, record, names).ok_or_else(Error::unwritable)
    }

    /// Handicap stones that are only implied depend on the first move and on there being no setup, so they are
    /// written down before either can change.
    pub(super) fn with_handicap_written(&self) -> Result<Option<Record>, Error> {
        if !Replay::new(self.record).implies_handicap() {
            return Ok(None);
        }
        self.rewrite(NodeId::ROOT, &self.record.properties(NodeId::ROOT), &["AB"]).map(Some)
    }

    /// The new text of the node.
    pub(super) fn respell_some(&self, node: NodeId, wanted: &[Property], names: &[&str]) -> String {
        let text = self.record.source.text();
        let span = self.record.tree.span(node).range();
        let written: Vec<_> = self.written(node).collect();
        let has_old_marks = written.iter().any(|raw| raw.name(text) == "M");
        let is_kin = |first: &str, second: &str| {
            let mut families = FAMILIES.iter().filter(|family| has_old_marks || !family.contains(&"M"));
            first == second || families.any(|family| family.contains(&first) && family.contains(&second))
        };
        let is_changed = |name: &str| names.iter().any(|changed| is_kin(changed, name));
        let decoded = self.record.decode(node, &mut Report::silent());
        // Sina's `TE`, for one, is read as another property than it names.
        let meaning = |raw: &RawProperty| {
            let read = decoded.properties.iter().find(|(_, span)| span.start == raw.span.start);
            read.map_or(raw.name(text), |(property, _)| property.name().into())
        };

        let mut unwritten: Vec<_> = wanted.iter().filter(|property| is_changed(property.name())).collect();
        let mut changes = Vec::new();
        for raw in written.iter().filter(|raw| is_changed(&meaning(raw))) {
            let heirs = unwritten.extract_if(.., |property| is_kin(property.name(), &meaning(raw)));
            changes.push((raw.span.range(), self.spelled(heirs)));
        }
        // Without a blank, the last word of some stray text would become part of a name.
        let is_end_respelled = changes.last().is_some_and(|(range, _)| range.end == span.end);
        let blank =
            !unwritten.is_empty() && !is_end_respelled && text[span.clone()].ends_with(|c| !matches!(c, ']' | ';'));
        if !text[span.clone()].starts_with(';') {
            changes.push((span.start..span.start, ";".to_owned()));
        }
        changes.push((span.end..span.end, " ".repeat(blank.into()) + &self.spelled(unwritten)));
        for (range, _) in &mut changes {
            *range = range.start - span.start..range.end - span.start;
        }
        splice(&text[span], changes)
    }

    /// A value that was ignored cannot have been what the user meant to replace, so it moves to [`SET_ASIDE`].
    fn keep_what_was_ignored(&self, node: NodeId, rewritten: Record, names: &[&str]) -> Option<Record> {
        let still_there: HashSet<_> = rewritten.decode(node, &mut Report::silent()).set_aside.into_iter().collect();
        let mut lost = self.record.decode(node, &mut Report::silent()).set_aside;
        // The wording of a date or a result is shown, and so is replaced knowingly.
        let is_reworded = |text: &str| ["DT", "RE"].iter().any(|name| names.contains(name) && text.starts_with(name));
        lost.retain(|text| !still_there.contains(text) && !is_reworded(text));
        if lost.is_empty() {
            return Some(rewritten);
        }
        let text = rewritten.source.text();
        let earlier = self.of(&rewritten).written(node).find(|raw| raw.is(SET_ASIDE, text.as_bytes()));
        let end = earlier.map_or(rewritten.tree.span(node), |raw| raw.span).range().end;
        let mut values = earlier.map_or(format!(" {SET_ASIDE}"), |_| String::new());
        for value in lost {
            values.push('[');
            escape(&value, false, self.newline, &mut values);
            values.push(']');
        }
        collection::read_one(splice(text, vec![(end..end, values)]))
    }

    fn written(&self, node: NodeId) -> impl Iterator<Item = RawProperty> {
        let span = self.record.tree.span(node).range();
        Lexer::new(&self.record.source.text().as_bytes()[..span.end], span.start).node_properties()
    }

    pub(super) fn spelled<'p>(&self, properties: impl IntoIterator<Item = &'p Property>) -> String {
        let mut out = String::new();
        for property in properties {
            match property {
                // Before FF[4], two points are the corners of a view.
                Property::View(points) if self.record.header.version < 4 && points.len() == 2 => {
                    out.push_str("VW");
                    out.extend(points.rectangles().iter().map(|(from, to)| format!("[{from}:{to}]")));
                }
                _ => spell(property, self.newline, &mut out),
            }
        }
        out
    }
}

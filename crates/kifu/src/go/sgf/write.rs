//! Writes a whole game as FF\[4\] in UTF-8.

use super::escapes::{complete_escapes, escape};
use super::lexer::Lexer;
use super::names;
use super::property::Property;
use super::record::Record;
use super::replay::Replay;
use super::spell::spell;
use crate::go::size::Size;
use crate::record::layout::Layout;
use crate::record::report::Report;
use crate::record::tree::{NodeId, Tree, Visit};

/// The private property that holds, as text, what the standard form has no place for.
pub(crate) const SET_ASIDE: &str = "KX";

pub(crate) const DEFAULT_LAYOUT: Layout<'static> = Layout { moves_per_line: 10, newline: "\n" };

/// Writes a game in standard form, and returns how many things were set aside in [`SET_ASIDE`].
pub(crate) fn format(record: &Record, layout: Layout<'_>, out: &mut String) -> usize {
    if !record.is_playable() {
        write_tree(&record.tree, layout, out, |visit| Written::Any(uninterpreted(record, visit.node)));
        return 0;
    }
    // Only a node with more than a move may need the position, so the replay lags until one comes.
    let (mut replay, mut unplayed) = (Replay::new(record), record.tree.walk());
    let mut set_aside = 0;
    write_tree(&record.tree, layout, out, |visit| {
        if let Some(text) = record.standard_move(visit.node) {
            return Written::Move(text);
        }
        for earlier in unplayed.by_ref().take_while(|earlier| earlier.node != visit.node) {
            replay.approach(earlier).enter(earlier.node, &mut Report::silent());
        }
        let mut decoded = replay.approach(visit).enter(visit.node, &mut Report::silent()).into_decoded();
        decoded.set_aside.extend(record.text_between_nodes(visit.node).map(str::to_owned));
        set_aside += decoded.set_aside.len();
        if !decoded.set_aside.is_empty() {
            let values = decoded.set_aside.iter().map(|text| {
                let mut value = String::new();
                escape(text, false, layout.newline, &mut value);
                value
            });
            match decoded.private.iter_mut().find(|(name, _)| name == SET_ASIDE) {
                Some((_, earlier)) => earlier.extend(values),
                None => decoded.private.push((SET_ASIDE.to_owned(), values.collect())),
            }
        }
        let properties = decoded.into_properties();
        Written::Any(if visit.node == NodeId::ROOT { with_header(record.size(), properties) } else { properties })
    });
    set_aside
}

pub(super) fn is_header(property: &Property) -> bool {
    matches!(property, Property::FormatVersion(_) | Property::GameType(_) | Property::Charset(_) | Property::Size(_))
}

pub(super) fn with_header(size: Size, root: Vec<Property>) -> Vec<Property> {
    let header =
        [Property::FormatVersion(4), Property::GameType(1), Property::Charset("UTF-8".into()), Property::Size(size)];
    header.into_iter().chain(root.into_iter().filter(|property| !is_header(property))).collect()
}

/// The properties of a game that we cannot interpret, as they are written. Only the charset changes.
fn uninterpreted(record: &Record, node: NodeId) -> Vec<Property> {
    let (text, span) = (record.source.text(), record.tree.span(node).range());
    let bytes = &text.as_bytes()[..span.end];
    let charset = (node == NodeId::ROOT).then(|| Property::Charset("UTF-8".into()));
    let written = Lexer::new(bytes, span.start).node_properties().map(|property| {
        let values = property.values(bytes).map(|value| complete_escapes(value.of(text)));
        Property::Private(property.name(text).into_owned(), values.collect())
    });
    let kept: Vec<_> = written.filter(|property| charset.is_none() || property.name() != "CA").collect();
    kept.into_iter().chain(charset).collect()
}

/// A node that is to be written.
pub(super) enum Written<'a> {
    /// Nothing but a move, as nearly all are, in its standard spelling.
    Move(&'a str),
    Any(Vec<Property>),
}

impl Written<'_> {
    fn is_brief(&self) -> bool {
        match self {
            Self::Move(_) => true,
            Self::Any(properties) => properties.iter().all(Property::is_of_move_class),
        }
    }

    #[inline]
    fn spell(self, newline: &str, out: &mut String) {
        match self {
            Self::Move(text) => out.push_str(text),
            Self::Any(mut node) => {
                let is_about_turn = |property: &&Property| matches!(property, Property::Move(..) | Property::ToPlay(_));
                let turn_follows_move = matches!(node.iter().rfind(is_about_turn), Some(Property::ToPlay(_)));
                node.sort_by_cached_key(|property| rank(property, turn_follows_move));
                out.push(';');
                node.iter().for_each(|property| spell(property, newline, out));
            }
        }
    }
}

/// Lays out a tree: the root, each variation and each node with more than a move starts a line.
pub(super) fn write_tree<'a>(
    tree: &Tree,
    layout: Layout<'_>,
    out: &mut String,
    mut written: impl FnMut(Visit) -> Written<'a>,
) {
    // For each open variation, whether a sibling follows it.
    let mut open: Vec<bool> = Vec::new();
    // `None` once the line is to take no more nodes.
    let mut moves_on_line = None;
    for visit in tree.walk() {
        let node = written(visit);
        let is_brief = visit.node != NodeId::ROOT && node.is_brief();
        let starts_variation = visit.restore || visit.save;
        if visit.restore {
            while let Some(has_sibling) = open.pop() {
                out.push(')');
                if has_sibling {
                    break;
                }
            }
        }
        let room = moves_on_line.filter(|&moves| is_brief && !starts_variation && !layout.is_full(moves));
        if room.is_none() && visit.node != NodeId::ROOT {
            out.push_str(layout.newline);
        }
        if starts_variation || visit.node == NodeId::ROOT {
            out.push('(');
            open.push(visit.save);
        }
        node.spell(layout.newline, out);
        moves_on_line = is_brief.then(|| room.unwrap_or(0) + 1);
    }
    out.extend(open.iter().map(|_| ')'));
    out.push_str(layout.newline);
}

/// Readers that take properties as they come need the size before the stones, and the stones before the move.
fn rank(property: &Property, turn_follows_move: bool) -> u8 {
    match property {
        Property::Private(..) => 6,
        Property::ToPlay(_) if turn_follows_move => 4,
        _ if names::is_root_property(property.name()) => 0,
        _ if property.is_game_info() => 1,
        _ if property.is_setup() => 2,
        Property::Move(..) => 3,
        Property::Comment(_) => 5,
        _ => 4,
    }
}

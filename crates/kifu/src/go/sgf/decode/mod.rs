//! From a node's text to its properties. All recoveries within a node are made here, so that showing, checking and
//! formatting understand a node alike.

mod game_info;
mod points;
mod scalars;

use std::collections::HashMap;

pub(super) use self::game_info::read_info;
use super::escapes::complete_escapes;
use super::header::Header;
use super::lexer::{Lexer, RawProperty, Token};
use super::names;
use super::property::Property;
use crate::go::point::{Move, Point};
use crate::go::point_set::PointSet;
use crate::go::size::Size;
use crate::record::annotations::{Annotations, MoveValuation};
use crate::record::code::Code;
use crate::record::color::Color;
use crate::record::info::InfoKey;
use crate::record::report::{Report, brief};
use crate::text::Span;

/// A node as it is understood.
#[derive(Debug, Default)]
pub(crate) struct Decoded {
    /// The standard properties, each once, with where each is written.
    pub(super) properties: Vec<(Property, Span)>,
    pub(super) private: Vec<(String, Vec<String>)>,
    /// What was ignored, or respelled at a loss, as it is written.
    pub(super) set_aside: Vec<String>,
    /// The wording of the game information that became a value.
    pub(super) wordings: Vec<(InfoKey, String)>,
    /// FF\[1\]'s `M`, whose shapes depend on the board.
    pub(super) old_marks: PointSet,
}

impl Decoded {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Property> + Clone {
        self.properties.iter().map(|(property, _)| property)
    }

    pub(super) fn played(&self) -> Option<(Color, Move)> {
        self.iter()
            .find_map(|property| if let &Property::Move(color, mv) = property { Some((color, mv)) } else { None })
    }

    pub(super) fn annotations(self) -> Annotations {
        let mut annotations = Annotations::default();
        self.properties.into_iter().for_each(|(property, _)| drop(property.annotate(&mut annotations)));
        annotations
    }

    pub(crate) fn into_properties(self) -> Vec<Property> {
        let private = self.private.into_iter().map(|(name, values)| Property::Private(name, values));
        self.properties.into_iter().map(|(property, _)| property).chain(private).collect()
    }

    /// Adds a list property, or joins it to the one of its name.
    pub(super) fn join(&mut self, property: Property, span: Span) {
        use Property::{AddStones, Arrows, Dimmed, Labels, Lines, Marks, RemoveStones, Territory, View};
        let Some((held, _)) = self.properties.iter_mut().find(|(held, _)| held.name() == property.name()) else {
            return self.properties.push((property, span));
        };
        match (held, property) {
            (Labels(held), Labels(more)) => held.extend(more),
            (Arrows(held) | Lines(held), Arrows(more) | Lines(more)) => held.extend(more),
            (
                AddStones(_, held)
                | RemoveStones(held)
                | Marks(_, held)
                | Territory(_, held)
                | Dimmed(held)
                | View(held),
                AddStones(_, more)
                | RemoveStones(more)
                | Marks(_, more)
                | Territory(_, more)
                | Dimmed(more)
                | View(more),
            ) => held.add_all(&more),
            _ => {}
        }
    }
}

/// The move of a node that is exactly like `;B[pd]` or a pass, as nearly all nodes are.
#[inline]
pub(super) fn plain_move(node: &[u8], size: Size) -> Option<(Color, Move)> {
    let &[b';', color @ (b'B' | b'W'), b'[', ref value @ .., b']'] = node else { return None };
    let mv = match *value {
        [] => Move::Pass,
        [b't', b't'] if size.columns.max(size.rows) <= 19 => Move::Pass,
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Move::Play(Some(Point { column: column - b'a', row: row - b'a' }).filter(|&point| size.contains(point))?)
        }
        _ => return None,
    };
    Some((if color == b'B' { Color::Black } else { Color::White }, mv))
}

pub(super) fn decode(text: &str, node: Span, is_root: bool, header: &Header, report: &mut Report) -> Decoded {
    let text = &text[..node.range().end];
    let mut decoder = Decoder {
        text,
        header,
        size: header.size.unwrap_or_default(),
        is_root,
        report,
        decoded: Decoded::default(),
        seen: Vec::new(),
        private_places: HashMap::new(),
        taken: points::Taken::default(),
    };
    let mut lexer = Lexer::new(text.as_bytes(), node.range().start);
    // The parser has reported the faults of syntax.
    while let Some((_, token)) = lexer.next(&mut Report::silent()) {
        match token {
            Token::Property(raw) => decoder.property(raw),
            Token::Junk(span) if span.of(text) != "]" => decoder.decoded.set_aside.push(span.of(text).to_owned()),
            _ => {}
        }
    }
    decoder.finish()
}

struct Decoder<'a> {
    text: &'a str,
    header: &'a Header,
    size: Size,
    is_root: bool,
    report: &'a mut Report,
    decoded: Decoded,
    /// The standard names met so far, and whether their value was empty.
    seen: Vec<(std::borrow::Cow<'a, str>, bool)>,
    private_places: HashMap<String, usize>,
    taken: points::Taken,
}

/// One value of a property.
#[derive(Clone, Copy)]
struct Value<'a> {
    name: &'a str,
    raw: &'a str,
    /// What a finding points at: the brackets, and the name if it stands before them.
    span: Span,
}

impl Value<'_> {
    fn quoted(&self) -> String {
        format!("{}[{}]", brief(self.name), brief(self.raw))
    }
}

impl<'a> Decoder<'a> {
    fn property(&mut self, raw: RawProperty) {
        let name = raw.name(self.text);
        if self.header.version >= 4 && name.len() != raw.name.range().len() {
            let written = raw.name.of(self.text);
            self.report.add(Code::LowercaseName, raw.name, || {
                format!("FF[4] allows no lower-case letters in a name; {} is read as {}", brief(written), brief(&name))
            });
        }
        let is_old_list = (self.header.version < 4 || self.header.keeps_old_lists) && matches!(&*name, "L" | "M");
        if raw.cut_short && !matches!(&*name, "C" | "GC") {
            self.decoded.set_aside.push(raw.span.of(self.text).to_owned());
        } else if self.is_root && self.stand_in(self.first_value(&name, raw)) {
            self.surplus_values(&name, raw);
        } else if !is_old_list && !names::is_standard(&name) {
            self.private(&name, raw);
        } else if !self.is_root && names::is_root_property(&name) {
            self.ignore_all(&name, raw, Code::NotInRoot, "belongs in the root");
        } else if !self.admit(name.clone(), raw) {
            self.ignore_all(&name, raw, Code::RepeatedProperty, "repeats a property of its node");
        } else if is_old_list || names::is_list(&name) {
            self.list(&name, raw);
        } else {
            self.single(self.first_value(&name, raw));
            self.surplus_values(&name, raw);
        }
    }

    fn values<'n>(&self, name: &'n str, raw: RawProperty) -> impl Iterator<Item = Value<'n>> + use<'a, 'n>
    where
        'a: 'n,
    {
        let text = self.text;
        raw.values(text.as_bytes()).map(move |value| {
            let start = if value == raw.first_value { raw.span.start } else { value.start - 1 };
            Value { name, raw: value.of(text), span: Span { start, end: raw.span.end.min(value.end + 1) } }
        })
    }

    fn first_value<'n>(&self, name: &'n str, raw: RawProperty) -> Value<'n>
    where
        'a: 'n,
    {
        let span = Span { start: raw.span.start, end: raw.span.end.min(raw.first_value.end + 1) };
        Value { name, raw: raw.first_value.of(self.text), span }
    }

    fn surplus_values(&mut self, name: &str, raw: RawProperty) {
        for value in self.values(name, raw).skip(1) {
            self.ignore(value, Code::SurplusValue, "is a further value of a property that takes one");
        }
    }

    /// Whether to read a standard property. Of a repeated one, lists and comments are joined, and otherwise the
    /// first value that is not empty counts.
    fn admit(&mut self, name: std::borrow::Cow<'a, str>, raw: RawProperty) -> bool {
        let is_empty = raw.first_value.range().is_empty() && !matches!(&*name, "B" | "W");
        let Some((_, was_empty)) = self.seen.iter_mut().find(|(seen, _)| *seen == name) else {
            self.seen.push((name, is_empty));
            return true;
        };
        let outcome = if names::is_list(&name) || matches!(&*name, "C" | "GC" | "L" | "M") {
            "the values are joined"
        } else if *was_empty && !is_empty {
            *was_empty = false;
            self.decoded.properties.retain(|(held, _)| held.name() != name);
            "the empty one is ignored"
        } else {
            return false;
        };
        self.report.add(Code::RepeatedProperty, raw.name, || format!("{name} stands twice in one node; {outcome}"));
        true
    }

    fn private(&mut self, name: &str, raw: RawProperty) {
        let values = self.values(name, raw).map(|value| complete_escapes(value.raw));
        if let Some(&place) = self.private_places.get(name) {
            self.report.add(Code::RepeatedProperty, raw.name, || {
                format!("{} stands twice in one node; the values are joined", brief(name))
            });
            self.decoded.private[place].1.extend(values);
        } else {
            self.private_places.insert(name.to_owned(), self.decoded.private.len());
            self.decoded.private.push((name.to_owned(), values.collect()));
        }
    }

    /// Adds a property that takes one value, unless an earlier one excludes it.
    fn add(&mut self, property: Property, value: Value<'_>) {
        use MoveValuation::{Bad, Doubtful, Good, Interesting};
        let Some((held, _)) = self.decoded.properties.iter_mut().find(|(held, _)| held.excludes(&property)) else {
            return self.decoded.properties.push((property, value.span));
        };
        let is_old = self.header.version < 4;
        match (held, property) {
            (Property::Comment(held), Property::Comment(more))
            | (Property::Info(InfoKey::Comment, held), Property::Info(_, more)) => {
                held.extend((!held.is_empty() && !more.is_empty()).then_some('\n'));
                held.push_str(&more);
            }
            (Property::MoveValuation(held @ Good(_)), Property::MoveValuation(Bad(_))) if is_old => *held = Interesting,
            (Property::MoveValuation(held @ Bad(_)), Property::MoveValuation(Good(_))) if is_old => *held = Doubtful,
            (held, _) => {
                let reason = format!("cannot share a node with the {} before it", held.name());
                self.ignore(value, Code::ConflictingProperties, &reason);
            }
        }
    }

    fn ignore(&mut self, value: Value<'_>, code: Code, reason: &str) {
        self.report.add(code, value.span, || format!("{} {reason}, and is ignored", value.quoted()));
        self.set_aside(value);
    }

    fn ignore_all(&mut self, name: &str, raw: RawProperty, code: Code, reason: &str) {
        self.ignore(self.first_value(name, raw), code, reason);
        self.values(name, raw).skip(1).for_each(|value| self.set_aside(value));
    }

    fn set_aside(&mut self, value: Value<'_>) {
        self.decoded.set_aside.push(format!("{}[{}]", value.name, value.raw));
    }

    fn repaired(&mut self, value: Value<'_>, code: Code, property: &Property) {
        self.report.add(code, value.span, || {
            if value.name == "AP" {
                return format!("{} has no colon and version after the program's name", value.quoted());
            }
            let mut standard = String::new();
            super::spell::spell(property, " ", &mut standard);
            format!("{} is not standard, and is read as {}", value.quoted(), brief(&standard))
        });
    }

    /// The checks that need the whole node.
    fn finish(mut self) -> Decoded {
        if self.decoded.played().is_none() {
            for (_, span) in self.decoded.properties.extract_if(.., |(property, _)| property.needs_move()) {
                let written = span.of(self.text);
                self.report.add(Code::NeedsMove, span, || {
                    format!("{} needs a move in its node, and is ignored", brief(written))
                });
                self.decoded.set_aside.push(written.to_owned());
            }
        }
        let first = |fits: fn(&Property) -> bool| self.decoded.properties.iter().find(|(property, _)| fits(property));
        if self.header.version >= 4
            && let (Some((setup, span)), Some((mv, _))) = (first(Property::is_setup), first(Property::is_of_move_class))
        {
            self.report.add(Code::MoveWithSetup, *span, || {
                let (setup, mv) = (setup.name(), mv.name());
                format!(
                    "the setup property {setup} shares its node with the move property {mv}; the setup is applied first"
                )
            });
        }
        self.decoded
    }
}

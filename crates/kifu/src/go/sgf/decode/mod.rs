//! From a node's text to its properties. All recoveries within a node are made here, so that showing, checking and
//! formatting understand a node alike.

mod decoded;
mod decoder;
mod game_info;
mod points;
mod scalars;

use std::collections::{HashMap, HashSet};

pub(crate) use self::decoded::Decoded;
use self::decoder::{Decoder, UsedPoints};
pub(super) use self::game_info::read_info;
use super::escapes::complete_escapes;
use super::header::Header;
use super::lexer::{Lexer, RawProperty, Token};
use super::names;
use super::property::Property;
use crate::go::point::{Move, Point};
use crate::go::size::Size;
use crate::record::code::Code;
use crate::record::color::Color;
use crate::record::report::{Report, brief};
use crate::text::Span;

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
        used_points: UsedPoints::default(),
        last_set_aside: None,
        habits_noted: HashSet::new(),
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
        } else if matches!(&*name, "C" | "GC") {
            self.comment(&name, raw);
        } else {
            self.single(self.first_value(&name, raw));
            self.surplus_values(&name, raw);
        }
    }

    fn comment(&mut self, name: &str, raw: RawProperty) {
        for (index, value) in self.values(name, raw).enumerate() {
            if index == 1 {
                self.note(name, Code::SurplusValue, value.span, || {
                    format!("{name} has several values; they are joined")
                });
            }
            self.single(value);
        }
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
        let Some((_, was_empty)) = self.seen.iter_mut().find(|(seen, _)| names::are_equal(seen, &name)) else {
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
        self.note(&name, Code::RepeatedProperty, raw.name, || format!("{name} stands twice in one node; {outcome}"));
        true
    }

    fn private(&mut self, name: &str, raw: RawProperty) {
        let values = self.values(name, raw).map(|value| complete_escapes(value.raw));
        if let Some(&place) = self.private_places.get(name) {
            self.note(name, Code::RepeatedProperty, raw.name, || {
                format!("{} stands twice in one node; the values are joined", brief(name))
            });
            self.decoded.private[place].1.extend(values);
        } else {
            self.private_places.insert(name.to_owned(), self.decoded.private.len());
            self.decoded.private.push((name.to_owned(), values.collect()));
        }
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
                let setup = setup.name();
                let mv = mv.name();
                format!(
                    "the setup property {setup} shares its node with the move property {mv}; the setup is applied first"
                )
            });
        }
        self.decoded
    }
}

//! A property in its standard spelling.

use std::fmt::{Display, Write};

use super::dates;
use super::escapes::{complete_escapes, escape};
use super::property::Property;
use crate::go::markup::Numbering;
use crate::go::point::{Move, Point};
use crate::go::point_set::PointSet;
use crate::record::annotations::MoveValuation;
use crate::record::info::InfoKey;

/// Smaller rectangles are listed point by point, since some programs cannot read compressed lists.
const LEAST_COMPRESSED_AREA: usize = 20;

pub(super) fn spell(property: &Property, newline: &str, out: &mut String) {
    out.push_str(property.name());
    match property {
        Property::Move(_, Move::Play(point)) => value(out, point),
        Property::Move(_, Move::Pass)
        | Property::KnowinglyIllegal
        | Property::MoveValuation(MoveValuation::Doubtful | MoveValuation::Interesting) => value(out, ""),
        Property::MoveNumber(number) | Property::MovesLeft(_, number) => value(out, number),
        Property::GameType(number) | Property::Handicap(number) => value(out, number),
        Property::FormatVersion(version) => value(out, version),
        Property::TimeLeft(_, real) | Property::Value(real) | Property::Komi(real) | Property::TimeLimit(real) => {
            value(out, real);
        }
        Property::MoveValuation(valuation) => value(out, valuation.emphasis().level()),
        Property::PositionValuation(valuation) => value(out, valuation.emphasis().level()),
        Property::Hotspot(emphasis) => value(out, emphasis.level()),
        Property::ToPlay(color) => value(out, color.pick("B", "W")),
        Property::AddStones(_, set)
        | Property::RemoveStones(set)
        | Property::Marks(_, set)
        | Property::Territory(_, set)
        | Property::Dimmed(set)
        | Property::View(set) => points(out, set),
        Property::Comment(words) | Property::Info(InfoKey::Comment, words) => {
            bracketed(out, |out| escape(words, false, newline, out));
        }
        Property::Name(words) | Property::Charset(words) | Property::Info(_, words) => {
            bracketed(out, |out| escape(words, false, " ", out));
        }
        Property::Labels(labels) => labels.iter().for_each(|(point, label)| composed(out, &point.to_string(), label)),
        Property::Arrows(pairs) | Property::Lines(pairs) => {
            pairs.iter().for_each(|(from, to)| value(out, format_args!("{from}:{to}")));
        }
        Property::Numbering(Numbering::Hidden) => value(out, 0),
        Property::Numbering(Numbering::Full) => value(out, 1),
        Property::Numbering(Numbering::Modulo100) => value(out, 2),
        Property::Figure(figure) => match &figure.settings {
            Some((flags, title)) => composed(out, &flags.to_string(), title),
            None => value(out, ""),
        },
        Property::Application(name, version) => composed(out, name, version),
        Property::VariationStyle(style) => {
            value(out, u8::from(style.offers_siblings()) + 2 * u8::from(!style.is_marked()))
        }
        Property::Size(size) if size.columns == size.rows => value(out, size.columns),
        Property::Size(size) => value(out, format_args!("{}:{}", size.columns, size.rows)),
        Property::Dates(days) => bracketed(out, |out| dates::write(days, out)),
        Property::Result(result) => value(out, result),
        Property::Private(_, values) => values.iter().for_each(|raw| value(out, complete_escapes(raw))),
    }
}

fn bracketed(out: &mut String, write: impl FnOnce(&mut String)) {
    out.push('[');
    write(out);
    out.push(']');
}

fn value(out: &mut String, contents: impl Display) {
    // Writing to a string cannot fail.
    let _ = write!(out, "[{contents}]");
}

fn composed(out: &mut String, first: &str, second: &str) {
    bracketed(out, |out| {
        escape(first, true, " ", out);
        out.push(':');
        escape(second, true, " ", out);
    });
}

fn points(out: &mut String, set: &PointSet) {
    if set.is_empty() {
        value(out, "");
    }
    for (from, to) in set.rectangles() {
        let (columns, rows) = (from.column..=to.column, from.row..=to.row);
        if columns.len() * rows.len() >= LEAST_COMPRESSED_AREA {
            value(out, format_args!("{from}:{to}"));
        } else {
            rows.for_each(|row| columns.clone().for_each(|column| value(out, Point { column, row })));
        }
    }
}

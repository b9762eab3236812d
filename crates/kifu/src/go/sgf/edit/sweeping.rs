//! One change to every node of a game, which is read back once and not for each.

use super::node::differing;
use super::rewriter::{Edited, Rewriter};
use crate::error::Error;
use crate::go::point::{Move, Point};
use crate::go::point_set::PointSet;
use crate::go::sgf::collection;
use crate::go::sgf::property::Property;
use crate::go::sgf::record::Record;
use crate::go::size::Size;
use crate::go::symmetry::Symmetry;
use crate::record::edited::{self, Reach};
use crate::record::report::Report;
use crate::record::stripped::Stripped;
use crate::record::tree::NodeId;
use crate::text::splice::splice;

/// The properties that SGF has retired, and whose values are points.
const RETIRED_WITH_POINTS: [&str; 6] = ["EX", "L", "M", "RG", "SC", "SE"];

pub(super) type Change<'a> = &'a dyn Fn(NodeId, &mut Vec<Property>);

impl Rewriter<'_> {
    pub(crate) fn strip(&self, kind: Stripped) -> Edited {
        let change: Change<'_> = &|_, properties| properties.retain(|property| kind_of(property) != Some(kind));
        self.sweep(change, false)
    }

    pub(crate) fn turn(&self, symmetry: Symmetry) -> Edited {
        let size = self.record.size();
        let explicit = self.with_handicap_written()?;
        let change: Change<'_> =
            &|_, properties| properties.iter_mut().for_each(|property| turn(property, symmetry, size));
        self.of(explicit.as_ref().unwrap_or(self.record)).sweep(change, true)
    }

    /// Some damage cannot be built upon. The standard form has the same nodes, and loses nothing.
    fn sweep(&self, change: Change<'_>, keeps_ignored: bool) -> Edited {
        let in_standard_form = || self.of(&self.standard_form()?).swept(change, keeps_ignored);
        let record = self.swept(change, keeps_ignored).or_else(in_standard_form).ok_or_else(Error::unwritable)?;
        Ok(edited::Edited { record, node: NodeId::ROOT, reach: Reach::Game })
    }

    /// `None` if the result would be misread, or lack an ignored value that it is to keep.
    pub(super) fn swept(&self, change: Change<'_>, keeps_ignored: bool) -> Option<Record> {
        let old = self.record;
        let mut respelled = Vec::new();
        let mut expected = Vec::new();
        for node in old.tree.ids() {
            let span = old.tree.span(node).range();
            if let Some((color, mv)) = old.plain_move(node).filter(|_| node != NodeId::ROOT) {
                let mut wanted = vec![Property::Move(color, mv)];
                change(node, &mut wanted);
                respelled.extend(
                    (wanted != [Property::Move(color, mv)]).then(|| (span, format!(";{}", self.spelled(&wanted)))),
                );
                continue;
            }
            let held = old.properties(node);
            let mut wanted = held.clone();
            change(node, &mut wanted);
            let names: Vec<_> = differing(&held, &wanted).into_iter().map(Property::name).collect();
            respelled.extend((!names.is_empty()).then(|| (span, self.respell_some(node, &wanted, &names))));
            expected.push((node, wanted));
        }

        let new = collection::read_one(splice(old.source.text(), respelled))?;
        let ignored = |record: &Record, node| record.decode(node, &mut Report::silent()).set_aside;
        let is_as_wanted = |(node, wanted): &(NodeId, Vec<Property>)| {
            differing(wanted, &new.properties(*node)).is_empty()
                && (!keeps_ignored || ignored(old, *node) == ignored(&new, *node))
        };
        let is_whole = new.is_playable() && new.tree.len() == old.tree.len() && expected.iter().all(is_as_wanted);
        is_whole.then_some(new)
    }
}

fn kind_of(property: &Property) -> Option<Stripped> {
    use Property::{Arrows, Dimmed, Hotspot, Labels, Lines, Marks, Territory, Value, View};
    match property {
        Property::Comment(_) => Some(Stripped::Comments),
        Property::Name(_) => Some(Stripped::Names),
        Property::MoveValuation(_) | Property::PositionValuation(_) | Value(_) | Hotspot(_) => {
            Some(Stripped::Valuations)
        }
        Marks(..) | Labels(_) | Arrows(_) | Lines(_) | Territory(..) | Dimmed(_) | View(_) => Some(Stripped::Markup),
        Property::TimeLeft(..) | Property::MovesLeft(..) => Some(Stripped::Clocks),
        Property::Private(..) => Some(Stripped::Private),
        _ => None,
    }
}

fn turn(property: &mut Property, symmetry: Symmetry, size: Size) {
    let turned = |point: Point| symmetry.of_point(point, size);
    match property {
        Property::Move(_, Move::Play(point)) => *point = turned(*point),
        Property::AddStones(_, points)
        | Property::RemoveStones(points)
        | Property::Marks(_, points)
        | Property::Territory(_, points)
        | Property::Dimmed(points)
        | Property::View(points) => *points = points.iter().map(turned).collect::<PointSet>(),
        Property::Labels(labels) => labels.iter_mut().for_each(|(point, _)| *point = turned(*point)),
        Property::Arrows(pairs) | Property::Lines(pairs) => {
            pairs.iter_mut().for_each(|(from, to)| (*from, *to) = (turned(*from), turned(*to)));
        }
        Property::Size(own) => *own = symmetry.of_size(size),
        Property::Private(name, values) if RETIRED_WITH_POINTS.contains(&name.as_str()) => {
            for value in values {
                if let Some(point) = Point::from_sgf(value).filter(|&point| size.contains(point)) {
                    *value = turned(point).to_string();
                }
            }
        }
        _ => {}
    }
}

/// Whether it is a private property that turning leaves as it is, though a value of it has a word that names a point.
pub(crate) fn may_hold_points(property: &Property, size: Size) -> bool {
    let Property::Private(name, values) = property else { return false };
    let names_point = |value: &String| value.split([':', ',', ' ']).any(|word| size.point(word).is_some());
    !RETIRED_WITH_POINTS.contains(&name.as_str()) && name != super::SIGNATURE && values.iter().any(names_point)
}

use crate::go::point::Move;
use crate::go::point_set::PointSet;
use crate::go::sgf::property::Property;
use crate::record::annotations::Annotations;
use crate::record::color::Color;
use crate::record::info::{GameInfo, InfoKey};
use crate::text::Span;

/// A node as it is understood.
#[derive(Debug, Default)]
pub(crate) struct Decoded {
    /// The standard properties, each once, with where each is written.
    pub(in crate::go::sgf) properties: Vec<(Property, Span)>,
    pub(in crate::go::sgf) private: Vec<(String, Vec<String>)>,
    /// What was ignored, or respelled at a loss, as it is written.
    pub(in crate::go::sgf) set_aside: Vec<String>,
    /// The wording of the game information that became a value.
    pub(in crate::go::sgf) wordings: Vec<(InfoKey, String)>,
    /// FF\[1\]'s `M`, whose shapes depend on the board.
    pub(in crate::go::sgf) old_marks: PointSet,
}

impl Decoded {
    pub(in crate::go::sgf) fn iter(&self) -> impl Iterator<Item = &Property> + Clone {
        self.properties.iter().map(|(property, _)| property)
    }

    pub(crate) fn played(&self) -> Option<(Color, Move)> {
        self.iter()
            .find_map(|property| if let &Property::Move(color, mv) = property { Some((color, mv)) } else { None })
    }

    pub(crate) fn annotations(self) -> Annotations {
        let mut annotations = Annotations::default();
        self.properties.into_iter().for_each(|(property, _)| drop(property.annotate(&mut annotations)));
        annotations
    }

    pub(crate) fn into_properties(self) -> Vec<Property> {
        let private = self.private.into_iter().map(|(name, values)| Property::Private(name, values));
        self.properties.into_iter().map(|(property, _)| property).chain(private).collect()
    }

    /// Adds a list property, or joins it to the one of its name.
    pub(in crate::go::sgf) fn join(&mut self, property: Property, span: Span) {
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

    /// Fills in the items that `info` does not have yet.
    pub(crate) fn add_info_to(&self, info: &mut GameInfo) {
        let wording = |key| self.wordings.iter().find(|(held, _)| *held == key).map_or("", |(_, text)| text);
        for property in self.iter() {
            let mut is_first = |key| info.offer(key, wording(key));
            match property {
                Property::Dates(dates) if is_first(InfoKey::Date) => info.dates.clone_from(dates),
                Property::Result(result) if is_first(InfoKey::Result) => info.result = Some(*result),
                Property::Komi(komi) if is_first(InfoKey::Komi) => info.komi = Some(*komi),
                Property::Handicap(stones) if is_first(InfoKey::Handicap) => info.handicap = *stones,
                Property::TimeLimit(seconds) if is_first(InfoKey::TimeLimit) => info.time_limit = Some(*seconds),
                Property::Info(key, text) => drop(info.offer(*key, text)),
                _ => {}
            }
        }
    }
}

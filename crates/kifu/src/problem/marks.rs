//! What one node does, and what it says of its line.

use super::words::{Verdict, verdict_of};
use crate::document::{Node, annotations};
use crate::go::Property;
use crate::record::annotations::{MoveValuation, PositionValuation};
use crate::record::color::Color;

/// A node, as far as it can be read without replaying the game.
pub(super) struct Step<'a> {
    pub(super) node: Node<'a>,
    properties: Vec<Property>,
}

impl<'a> Step<'a> {
    pub(super) fn new(node: Node<'a>) -> Self {
        Self { node, properties: node.sgf_properties() }
    }

    pub(super) fn has_move(&self) -> bool {
        if self.node.is_of_go() { self.mover().is_some() } else { self.node.parent().is_some() }
    }

    pub(super) fn mover(&self) -> Option<Color> {
        if !self.node.is_of_go() {
            return self.node.scene().mover();
        }
        self.properties.iter().find_map(|property| match property {
            Property::Move(color, _) => Some(*color),
            _ => None,
        })
    }

    pub(super) fn has_move_of(&self, other: &Self) -> bool {
        if !self.node.is_of_go() {
            return self.node.scene().move_text() == other.node.scene().move_text();
        }
        self.properties.iter().any(|own| matches!(own, Property::Move(..)) && other.properties.contains(own))
    }

    pub(super) fn has_setup(&self) -> bool {
        self.properties.iter().any(|property| matches!(property, Property::AddStones(..) | Property::RemoveStones(_)))
    }

    pub(super) fn verdict_in_words(&self, solver: Color) -> Option<Verdict> {
        let annotations = annotations(self.node);
        annotations.comment().into_iter().chain(annotations.name()).find_map(|text| verdict_of(text, solver))
    }

    /// The author's words count before any sign.
    pub(super) fn verdict(&self, solver: Color) -> Option<Verdict> {
        if let Some(worded) = self.verdict_in_words(solver) {
            return Some(worded);
        }
        if self.properties.iter().any(|property| property.name() == "WV") {
            return Some(Verdict::Wrong);
        }
        let annotations = annotations(self.node);
        match (annotations.move_valuation(), annotations.position_valuation()) {
            (Some(MoveValuation::Good(_)), _) if self.mover() == Some(solver) => Some(Verdict::Right),
            (Some(MoveValuation::Bad(_)), _) if self.mover() == Some(solver) => Some(Verdict::Wrong),
            (_, Some(PositionValuation::GoodFor(color, _))) if color == solver => Some(Verdict::Right),
            (_, Some(PositionValuation::GoodFor(..))) => Some(Verdict::Wrong),
            _ => None,
        }
    }
}

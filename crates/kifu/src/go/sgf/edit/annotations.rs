//! Annotations, and the signature of a review.

use std::collections::HashMap;

use super::rewriter::{Edited, Rewriter};
use crate::error::Error;
use crate::go::sgf::property::Property;
use crate::go::sgf::record::Record;
use crate::record::annotations::Annotations;
use crate::record::edited::{self, Reach};
use crate::record::tree::NodeId;

pub(crate) const SIGNATURE: &str = "KR";

impl Rewriter<'_> {
    pub(crate) fn sign(&self, node: NodeId, signature: &str) -> Edited {
        self.change(node, |properties| {
            properties.retain(|property| property.name() != SIGNATURE);
            if !signature.is_empty() {
                properties.push(Property::Private(SIGNATURE.to_owned(), vec![signature.to_owned()]));
            }
        })
    }

    pub(crate) fn annotate(&self, node: NodeId, before: &Annotations, after: &Annotations) -> Edited {
        self.change(node, |properties| exchange(properties, before, after))
    }

    /// It is read back once. It fails where a node's damage would need more care.
    pub(crate) fn annotate_all(&self, wanted: &[(NodeId, &Annotations)]) -> Edited {
        let by_node: HashMap<_, _> = wanted.iter().copied().collect();
        let change = |node, properties: &mut Vec<Property>| {
            if let Some(after) = by_node.get(&node) {
                exchange(properties, &self.record.annotations_of(node), after);
            }
        };
        let is_as_wanted = |record: &Record| wanted.iter().all(|&(node, after)| record.annotations_of(node) == *after);
        let record = self.swept(&change, true).filter(is_as_wanted).ok_or_else(Error::unwritable)?;
        Ok(edited::Edited { record, node: NodeId::ROOT, reach: Reach::Game })
    }
}

/// Replaces the properties of the annotations that differ.
fn exchange(properties: &mut Vec<Property>, before: &Annotations, after: &Annotations) {
    // SGF reads any other white space as a blank.
    let blanked = |text: &str| text.replace(['\t', '\u{b}', '\u{c}'], " ");
    let spelled = |annotations: &Annotations| {
        [
            annotations.name().map(blanked).map(Property::Name),
            annotations.move_valuation.map(Property::MoveValuation),
            annotations.position_valuation.map(Property::PositionValuation),
            annotations.hotspot.map(Property::Hotspot),
            annotations.value.map(Property::Value),
            annotations.comment().map(blanked).map(Property::Comment),
        ]
    };
    for (old, new) in spelled(before).into_iter().zip(spelled(after)).filter(|(old, new)| old != new) {
        properties.retain(|held| !old.iter().chain(&new).any(|changed| changed.excludes(held)));
        properties.extend(new);
    }
}

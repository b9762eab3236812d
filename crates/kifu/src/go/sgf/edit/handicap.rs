//! The handicap, which is both an item of information and stones on the board.

use super::board::replace;
use super::rewriter::{Edited, Rewriter};
use crate::go::point_set::PointSet;
use crate::go::sgf::property::Property;
use crate::go::size::HandicapPattern;
use crate::record::color::Color;
use crate::record::tree::NodeId;

impl Rewriter<'_> {
    /// The stones follow the number until the game has begun, unless someone has set up others.
    pub(super) fn set_handicap(&self, holder: NodeId, handicap: Option<Property>) -> Edited {
        let has_begun = self.record.tree.ids().any(|node| self.record.has_move(node));
        let old_stones = self.handicap_stones(self.record.info().handicap);
        let new_stones =
            if let Some(Property::Handicap(count)) = handicap { self.handicap_stones(count) } else { None };
        let set = |may_place: bool| {
            self.change(holder, |held| {
                let mut setup = held.iter().filter(|property| property.is_setup() && property.name() != "PL");
                let has_own_setup = setup.any(|property| Some(property) != old_stones.as_ref());
                replace(held, "HA", handicap.clone());
                if holder == NodeId::ROOT && may_place && !has_own_setup {
                    replace(held, "AB", new_stones.clone());
                }
            })
        };
        // Where White begins on an empty board, the number alone would be read as stones too.
        set(!has_begun).or_else(|_| set(true))
    }

    fn handicap_stones(&self, count: u32) -> Option<Property> {
        let points = self.record.size().handicap_points(count, HandicapPattern::Traditional).filter(|_| count >= 2)?;
        Some(Property::AddStones(Color::Black, PointSet::from_iter(points)))
    }
}

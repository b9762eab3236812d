//! Game information.

use super::board::{one_line, replace};
use super::rewriter::{Edited, Rewriter};
use crate::go::sgf::decode::read_info;
use crate::go::sgf::names::info_name;
use crate::go::sgf::property::Property;
use crate::record::edited::{self, Reach};
use crate::record::info::InfoKey;
use crate::record::tree::NodeId;

impl Rewriter<'_> {
    /// Sets an item of the game that a node belongs to. Empty text removes it.
    pub(crate) fn set_info(&self, node: NodeId, key: InfoKey, text: &str) -> Edited {
        let name = info_name(key);
        let holder = self.info_holder(node, name);
        let text = match key {
            InfoKey::Comment => text.replace(['\t', '\u{b}', '\u{c}'], " "),
            _ => one_line(text.trim()),
        };
        let property = match read_info(key, &text, self.record.header.habits) {
            _ if text.is_empty() => None,
            Ok(Some(reading)) => Some(reading.value()),
            Ok(None) => Some(Property::Info(key, text)),
            Err(expected) => return Err(expected.refuse(&text)),
        };
        let edited = match key {
            InfoKey::Handicap => self.set_handicap(holder, property)?,
            InfoKey::Rules => self.set_rules(holder, property)?,
            _ => self.change(holder, |held| replace(held, name, property))?,
        };
        Ok(edited::Edited { node, reach: Reach::Game, ..edited })
    }

    /// Under Chinese rules a komi of 3.75 or 2.75 counts stones, and so means twice as many points from then on.
    fn set_rules(&self, holder: NodeId, rules: Option<Property>) -> Edited {
        let set = |held: &mut Vec<Property>| replace(held, info_name(InfoKey::Rules), rules.clone());
        self.change(holder, set).or_else(|_| {
            self.change(holder, |held| {
                set(held);
                for property in held {
                    if let Property::Komi(komi @ (2.75 | 3.75)) = property {
                        *komi *= 2.0;
                    }
                }
            })
        })
    }

    /// The node of this line that has the item, or else other game information, or else the root.
    fn info_holder(&self, node: NodeId, name: &str) -> NodeId {
        let tree = &self.record.tree;
        let line =
            tree.ancestors(node).into_iter().chain(std::iter::successors(Some(node), |&node| tree.first_child(node)));
        let unusual: Vec<_> = line.filter(|&node| self.record.plain_move(node).is_none()).collect();
        let first_with = |fits: &dyn Fn(&Property) -> bool| {
            unusual.iter().copied().find(|&node| self.record.properties(node).iter().any(fits))
        };
        first_with(&|held| held.name() == name).or_else(|| first_with(&Property::is_game_info)).unwrap_or(NodeId::ROOT)
    }
}

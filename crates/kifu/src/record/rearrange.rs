//! Changes to the shape of a tree. Each format then lays its own text out to match the plan.

use std::collections::HashMap;

use super::tree::{NodeId, Tree, TreeBuilder};
use crate::text::Span;

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rearrangement {
    /// It gets a new last child.
    Append,
    /// It gets a new first child.
    Prepend,
    /// A new node comes between it and its children.
    Interpose,
    /// It goes, with all that follows it.
    Prune,
    /// It goes, and its children take its place.
    Dissolve,
    /// It takes the place of this sibling.
    Displace(NodeId),
    /// It and its ancestors become first children.
    Promote,
    /// Only its ancestors and descendants stay with it.
    Isolate,
}

/// A tree as it is to be.
pub(crate) struct Plan {
    /// Its ids are in pre-order, and its spans mean nothing.
    pub(crate) tree: Tree,
    /// For each node, the old one that it is; `None` for the new node.
    origins: Vec<Option<NodeId>>,
    /// The new node, the one that moved, or the parent of the one that went.
    pub(crate) focus: NodeId,
}

impl Plan {
    pub(crate) fn new(old: &Tree, node: NodeId, change: Rearrangement) -> Self {
        use Rearrangement::{Append, Displace, Dissolve, Interpose, Isolate, Prepend, Promote, Prune};
        let children = |node| old.children(node).map(Some).collect::<Vec<_>>();
        let (here, parent) = (Some(node), old.parent(node));
        let mut family = parent.map(children).unwrap_or_default();
        let place = |family: &[Option<NodeId>], of| family.iter().position(|&child| child == Some(of)).unwrap_or(0);

        let mut changed: HashMap<Option<NodeId>, Vec<Option<NodeId>>> = HashMap::new();
        match change {
            Append => changed.extend([(here, [children(node), vec![None]].concat())]),
            Prepend => changed.extend([(here, [vec![None], children(node)].concat())]),
            Interpose => changed.extend([(here, vec![None]), (None, children(node))]),
            Prune | Dissolve | Displace(_) if parent.is_none() => {}
            Prune | Dissolve => {
                let (at, heirs) = (place(&family, node), if change == Prune { Vec::new() } else { children(node) });
                family.splice(at..=at, heirs);
                changed.insert(parent, family);
            }
            Displace(sibling) => {
                let to = place(&family, sibling);
                family.retain(|&child| child != here);
                family.insert(to, here);
                changed.insert(parent, family);
            }
            Promote | Isolate => {
                let ancestors = old.ancestors(node);
                for (&fork, &taken) in ancestors.iter().zip(ancestors.iter().skip(1).chain([&node])) {
                    let others = old.children(fork).filter(|&child| child != taken && change == Promote);
                    changed.insert(Some(fork), [taken].into_iter().chain(others).map(Some).collect());
                }
            }
        }
        let focus = match change {
            Append | Prepend | Interpose => None,
            Prune | Dissolve => parent.or(here),
            Displace(_) | Promote | Isolate => here,
        };
        Self::grow(old, &changed, focus)
    }

    fn grow(old: &Tree, changed: &HashMap<Option<NodeId>, Vec<Option<NodeId>>>, focused: Option<NodeId>) -> Self {
        let (mut builder, mut origins, mut focus) = (TreeBuilder::default(), Vec::new(), NodeId::ROOT);
        let mut waiting = vec![(None, Some(NodeId::ROOT))];
        while let Some((parent, origin)) = waiting.pop() {
            let id = match parent {
                Some(parent) => builder.add(parent, Span::default()),
                None => builder.start(Span::default()),
            };
            origins.push(origin);
            if origin == focused {
                focus = id;
            }
            let first = waiting.len();
            match changed.get(&origin) {
                Some(children) => waiting.extend(children.iter().map(|&child| (Some(id), child))),
                None => waiting.extend(origin.iter().flat_map(|&at| old.children(at)).map(|at| (Some(id), Some(at)))),
            }
            waiting[first..].reverse();
        }
        Self { tree: builder.finish(), origins, focus }
    }

    pub(crate) fn origin(&self, node: NodeId) -> Option<NodeId> {
        self.origins[node.index()]
    }

    /// Pairs each planned node with the one that was read back, if the two trees have one shape.
    pub(crate) fn matches(&self, read: &Tree) -> Option<Vec<(NodeId, NodeId)>> {
        let pairs: Vec<_> = self.tree.ids().zip(read.walk().map(|visit| visit.node)).collect();
        let has_its_parent = |&(planned, found): &(NodeId, NodeId)| {
            self.tree.parent(planned).map(NodeId::index) == read.parent(found).map(|parent| read.number(parent))
        };
        (read.len() == self.tree.len() && pairs.iter().all(has_its_parent)).then_some(pairs)
    }
}

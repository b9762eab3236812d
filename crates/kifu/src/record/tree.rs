//! The tree of a game: a flat array of nodes that point into the source text. Nothing here recurses.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::OnceLock;

use crate::text::Span;

/// Names a node within its game. Unlike a node's number, it says nothing about the node's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The root of any game.
    pub const ROOT: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The root is nobody's child or sibling, so its index can mean "none".
const NO_LINK: u32 = 0;

#[derive(Clone, Copy, Debug)]
struct Entry {
    span: Span,
    parent: u32,
    first_child: u32,
    next_sibling: u32,
}

#[derive(Debug)]
pub(crate) struct Tree {
    entries: Box<[Entry]>,
    numbering: OnceLock<Box<Numbering>>,
}

#[derive(Debug)]
struct Numbering {
    ids: Vec<NodeId>,
    numbers: Vec<u32>,
}

/// One step of a pre-order walk, with what a replay must do before it enters the node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub(crate) node: NodeId,
    /// The node is not a first child: go back to the state that was saved last, and forget it.
    pub(crate) restore: bool,
    /// A sibling will need this same state: save it (after any restoring).
    pub(crate) save: bool,
}

impl Tree {
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Every node, in no useful order.
    pub(crate) fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.entries.len() as u32).map(NodeId)
    }

    pub(crate) fn span(&self, node: NodeId) -> Span {
        self.entries[node.index()].span
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| NodeId(self.entries[node.index()].parent))
    }

    pub(crate) fn first_child(&self, node: NodeId) -> Option<NodeId> {
        link(self.entries[node.index()].first_child)
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        link(self.entries[node.index()].next_sibling)
    }

    pub(crate) fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| self.first_child(node))
    }

    /// The nodes from the root down to the parent of `node`.
    pub(crate) fn ancestors(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(self.parent(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// Every node in pre-order, main line first.
    pub(crate) fn walk(&self) -> impl Iterator<Item = Visit> {
        let mut next = Some(NodeId::ROOT);
        let mut waiting = Vec::new();
        std::iter::from_fn(move || {
            let restore = next.is_none();
            let node = next.or_else(|| waiting.pop())?;
            let sibling = self.next_sibling(node);
            waiting.extend(sibling);
            next = self.first_child(node);
            Some(Visit { node, restore, save: sibling.is_some() })
        })
    }

    pub(crate) fn number(&self, node: NodeId) -> usize {
        self.numbering().numbers[node.index()] as usize
    }

    pub(crate) fn with_number(&self, number: usize) -> Option<NodeId> {
        self.numbering().ids.get(number).copied()
    }

    fn numbering(&self) -> &Numbering {
        self.numbering.get_or_init(|| {
            let ids: Vec<_> = self.walk().map(|visit| visit.node).collect();
            let mut numbers = vec![0; self.len()];
            for (number, id) in (0..).zip(&ids) {
                numbers[id.index()] = number;
            }
            Box::new(Numbering { ids, numbers })
        })
    }
}

fn link(index: u32) -> Option<NodeId> {
    (index != NO_LINK).then_some(NodeId(index))
}

/// Grows a tree. One builder serves all the games of a file, so that its buffer is allocated once.
#[derive(Clone, Debug, Default)]
pub(crate) struct TreeBuilder {
    entries: Vec<Entry>,
    /// The last child of each node that has several.
    last_children: HashMap<u32, u32>,
}

impl TreeBuilder {
    /// Starts a new tree with only a root.
    pub(crate) fn start(&mut self, span: Span) -> NodeId {
        self.entries.clear();
        // Clearing takes time in proportion to the capacity, which one large game may have left behind.
        if !self.last_children.is_empty() {
            self.last_children = HashMap::new();
        }
        self.entries.push(Entry { span, parent: NO_LINK, first_child: NO_LINK, next_sibling: NO_LINK });
        NodeId::ROOT
    }

    /// Adds a node after the other children of `parent`.
    #[inline]
    pub(crate) fn add(&mut self, parent: NodeId, span: Span) -> NodeId {
        let child = self.entries.len() as u32;
        match &mut self.entries[parent.index()].first_child {
            first @ &mut NO_LINK => *first = child,
            &mut first => self.link_sibling(parent, first, child),
        }
        self.entries.push(Entry { span, parent: parent.0, first_child: NO_LINK, next_sibling: NO_LINK });
        NodeId(child)
    }

    #[inline(never)]
    fn link_sibling(&mut self, parent: NodeId, first_child: u32, child: u32) {
        let last = self.last_children.insert(parent.0, child).unwrap_or(first_child);
        self.entries[last as usize].next_sibling = child;
    }

    pub(crate) fn set_end(&mut self, node: NodeId, end: usize) {
        self.entries[node.index()].span.end = end as u32;
    }

    pub(crate) fn build(&self) -> Tree {
        Tree { entries: self.entries.as_slice().into(), numbering: OnceLock::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_tree_and_not_the_order_of_adding() {
        let mut builder = TreeBuilder::default();
        let root = builder.start(Span::default());
        let [first, second, third] = [(); 3].map(|()| builder.add(root, Span::default()));
        let reply = builder.add(first, Span::default());
        let tree = builder.build();

        assert_eq!([root, first, reply, second, third].map(|node| tree.number(node)), [0, 1, 2, 3, 4]);
        assert_eq!(tree.with_number(2), Some(reply));
        assert_eq!(tree.ancestors(reply), [root, first]);
        let steps: Vec<_> = tree.walk().map(|visit| (visit.restore, visit.save)).collect();
        assert_eq!(steps, [(false, false), (false, true), (false, false), (true, true), (true, false)]);
    }
}

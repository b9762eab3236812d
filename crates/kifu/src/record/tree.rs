//! The tree of a game: a flat array of nodes that point into the source text. Nothing here recurses.

use std::iter::successors;
use std::sync::{Arc, OnceLock};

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
struct Links {
    parent: u32,
    first_child: u32,
    next_sibling: u32,
}

impl Links {
    /// The links of a node in a tree without variations.
    fn in_line(index: u32, length: usize) -> Self {
        let first_child = if index as usize + 1 < length { index + 1 } else { NO_LINK };
        Self { parent: index.saturating_sub(1), first_child, next_sibling: NO_LINK }
    }
}

/// The nodes from `first` up to the next entry's. If there are several, they are evenly spaced and [`RUN_NODE`] long.
#[derive(Clone, Copy, Debug)]
struct Entry {
    first: u32,
    span: Span,
}

/// The length of each node in a run.
pub(crate) const RUN_NODE: usize = ";B[pd]".len();

/// One node, or a run of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    first: u32,
    pub(crate) count: u32,
    pub(crate) span: Span,
}

impl Stretch {
    fn of(entries: &[Entry], index: usize, length: usize) -> Self {
        let (Entry { first, span }, end) =
            (entries[index], entries.get(index + 1).map_or(length as u32, |next| next.first));
        Self { first, count: end - first, span }
    }

    pub(crate) fn nodes(self) -> impl Iterator<Item = NodeId> {
        (self.first..self.first + self.count).map(NodeId)
    }

    pub(crate) fn stride(self) -> u32 {
        // A run has up to two blanks after each node. This spares a division.
        let blanks = self.span.end - self.span.start - self.count * RUN_NODE as u32;
        RUN_NODE as u32 + u32::from(blanks > 0) + u32::from(blanks > self.count)
    }

    fn span_of(self, node: NodeId) -> Span {
        if self.count == 1 {
            return self.span;
        }
        let start = self.span.start + (node.0 - self.first) * self.stride();
        Span { start, end: start + RUN_NODE as u32 }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// With variations, one for each node. Most games have none, and only a few entries in all.
    entries: Box<[Entry]>,
    length: usize,
    /// Empty if there are no variations.
    links: Box<[Links]>,
    numbering: OnceLock<Arc<Numbering>>,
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
        self.length
    }

    /// Every node, in the order of adding.
    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        (0..self.length as u32).map(NodeId)
    }

    #[inline]
    pub(crate) fn span(&self, node: NodeId) -> Span {
        if self.entries.len() == self.length {
            return self.entries[node.index()].span;
        }
        // Most games are a root, one run, and a last move.
        let is_in_second =
            self.entries.get(2).is_some_and(|third| (self.entries[1].first..third.first).contains(&node.0));
        let index = if is_in_second { 1 } else { self.entries.partition_point(|entry| entry.first <= node.0) - 1 };
        Stretch::of(&self.entries, index, self.length).span_of(node)
    }

    /// The same tree for a text in which one node has another length. `None` if some nodes lie in runs.
    pub(crate) fn with_length(&self, node: NodeId, length: usize) -> Option<Self> {
        if self.entries.len() != self.length {
            return None;
        }
        let old = self.span(node);
        let new_end = old.start + length as u32;
        let mut entries = self.entries.clone();
        entries[node.index()].span.end = new_end;
        for Entry { span, .. } in &mut entries[node.index() + 1..] {
            *span = span.moved(old.end, new_end);
        }
        Some(Self { entries, length: self.length, links: self.links.clone(), numbering: self.numbering.clone() })
    }

    pub(crate) fn has_variations(&self) -> bool {
        !self.links.is_empty()
    }

    /// Every node, in the order of adding, with runs in one piece.
    pub(crate) fn stretches(&self) -> impl Iterator<Item = Stretch> {
        (0..self.entries.len()).map(|index| Stretch::of(&self.entries, index, self.length))
    }

    /// The main line, with runs in one piece.
    pub(crate) fn main_stretches(&self) -> impl Iterator<Item = Stretch> {
        let next = |&index: &usize| match self.links.get(index) {
            Some(links) => link(links.first_child).map(NodeId::index),
            None => Some(index + 1).filter(|&next| next < self.entries.len()),
        };
        successors(Some(0), next).map(|index| Stretch::of(&self.entries, index, self.length))
    }

    #[inline]
    fn links(&self, node: NodeId) -> Links {
        self.links.get(node.index()).copied().unwrap_or_else(|| Links::in_line(node.0, self.len()))
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| NodeId(self.links(node).parent))
    }

    pub(crate) fn first_child(&self, node: NodeId) -> Option<NodeId> {
        link(self.links(node).first_child)
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        link(self.links(node).next_sibling)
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
        if self.has_variations() { self.numbering().numbers[node.index()] as usize } else { node.index() }
    }

    pub(crate) fn with_number(&self, number: usize) -> Option<NodeId> {
        match self.has_variations() {
            true => self.numbering().ids.get(number).copied(),
            false => (number < self.length).then_some(NodeId(number as u32)),
        }
    }

    fn numbering(&self) -> &Numbering {
        self.numbering.get_or_init(|| {
            let ids: Vec<_> = self.walk().map(|visit| visit.node).collect();
            let mut numbers = vec![0; self.len()];
            for (number, id) in (0..).zip(&ids) {
                numbers[id.index()] = number;
            }
            Arc::new(Numbering { ids, numbers })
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
    length: usize,
    links: Vec<Links>,
    /// For each node with links, its last child.
    last_children: Vec<u32>,
}

impl TreeBuilder {
    /// Starts a new tree with only a root.
    pub(crate) fn start(&mut self, span: Span) -> NodeId {
        self.entries.clear();
        self.links.clear();
        self.last_children.clear();
        self.entries.push(Entry { first: 0, span });
        self.length = 1;
        NodeId::ROOT
    }

    /// Adds a node after the other children of `parent`.
    #[inline]
    pub(crate) fn add(&mut self, parent: NodeId, span: Span) -> NodeId {
        let child = self.length as u32;
        if !self.links.is_empty() || parent.0 + 1 != child {
            self.link(parent, child);
        }
        self.entries.push(Entry { first: child, span });
        self.length += 1;
        NodeId(child)
    }

    /// Whether a run may follow this node: it ends a tree without variations.
    #[inline]
    pub(crate) fn takes_run(&self, parent: NodeId) -> bool {
        self.links.is_empty() && parent.index() + 1 == self.length
    }

    /// Adds two or more nodes that share a span evenly, and returns the last.
    #[inline]
    pub(crate) fn add_run(&mut self, count: usize, span: Span) -> NodeId {
        self.entries.push(Entry { first: self.length as u32, span });
        self.length += count;
        NodeId(self.length as u32 - 1)
    }

    #[inline]
    fn link(&mut self, parent: NodeId, child: u32) {
        if self.links.is_empty() {
            self.link_the_line();
        }
        match std::mem::replace(&mut self.last_children[parent.index()], child) {
            NO_LINK => self.links[parent.index()].first_child = child,
            last => self.links[last as usize].next_sibling = child,
        }
        self.links.push(Links { parent: parent.0, first_child: NO_LINK, next_sibling: NO_LINK });
        self.last_children.push(NO_LINK);
    }

    #[cold]
    fn link_the_line(&mut self) {
        let length = self.length;
        if self.entries.len() < length {
            let stretches = (0..self.entries.len()).map(|index| Stretch::of(&self.entries, index, length));
            let singly = |stretch: Stretch| {
                stretch.nodes().map(move |node| Entry { first: node.0, span: stretch.span_of(node) })
            };
            self.entries = stretches.flat_map(singly).collect();
        }
        self.links.extend((0..length as u32).map(|index| Links::in_line(index, length)));
        self.last_children.extend(self.links.iter().map(|links| links.first_child));
    }

    /// Lengthens the node that was added last, which is not in a run.
    pub(crate) fn set_end(&mut self, end: usize) {
        if let Some(last) = self.entries.last_mut() {
            last.span.end = end as u32;
        }
    }

    /// Hands over the tree. A small one is copied, so that the buffers serve again; a large one takes them along.
    pub(crate) fn finish(&mut self) -> Tree {
        fn hand_over<T: Copy>(buffer: &mut Vec<T>) -> Box<[T]> {
            if buffer.len() < 4096 { buffer.as_slice().into() } else { std::mem::take(buffer).into() }
        }
        Tree {
            entries: hand_over(&mut self.entries),
            length: self.length,
            links: hand_over(&mut self.links),
            numbering: OnceLock::new(),
        }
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
        let tree = builder.finish();

        assert_eq!([root, first, reply, second, third].map(|node| tree.number(node)), [0, 1, 2, 3, 4]);
        assert_eq!(tree.with_number(2), Some(reply));
        assert_eq!(tree.ancestors(reply), [root, first]);
        let steps: Vec<_> = tree.walk().map(|visit| (visit.restore, visit.save)).collect();
        assert_eq!(steps, [(false, false), (false, true), (false, false), (true, true), (true, false)]);
    }
}

use std::fmt;

use super::body::Body;
use crate::go::Property;
use crate::record::annotations::Annotations;
use crate::record::tree::NodeId;
use crate::scene::Scene;

/// A node of a [`Game`](crate::Game): a move, a setup or only a note.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) body: &'a Body,
    pub(super) game_number: usize,
    pub(super) id: NodeId,
}

impl<'a> Node<'a> {
    /// Its number: 0 for the root, and on from there in pre-order, main line first.
    pub fn number(self) -> usize {
        self.body.tree().number(self.id)
    }

    /// The node before it.
    pub fn parent(self) -> Option<Self> {
        self.body.tree().parent(self.id).map(|id| Self { id, ..self })
    }

    /// The nodes that may follow it. The first continues its line, and the others start variations.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        self.body.tree().children(self.id).map(move |id| Self { id, ..self })
    }

    /// Replays the game up to here. To visit many nodes, [`Game::scenes`](crate::Game::scenes) is faster.
    pub fn scene(self) -> Scene {
        self.body.scene(self.id)
    }

    /// The scenes after an earlier node of its line, up to its own.
    pub(crate) fn scenes_since(self, earlier: Self) -> Vec<Scene> {
        let line = std::iter::successors(Some(self.id), |&id| self.body.tree().parent(id));
        let mut ids: Vec<_> = line.take_while(|&id| id != earlier.id).collect();
        ids.reverse();
        self.body.scenes_along(&ids)
    }

    pub(crate) fn is_of_go(self) -> bool {
        matches!(self.body, Body::Sgf(_))
    }

    /// What `kifu review` has left to know its own annotations by: SGF's `KR`, or PGN's `[%review]`.
    pub fn review_signature(self) -> Option<String> {
        match self.body {
            Body::Sgf(record) => record.properties(self.id).into_iter().find_map(|property| match property {
                Property::Private(name, values) if name == crate::go::sgf::edit::SIGNATURE => Some(values.join(" ")),
                _ => None,
            }),
            Body::Pgn(record) => record.signature(self.id),
        }
    }

    /// The SGF properties of a node in a game of Go, as they are understood: repaired where their meaning is plain,
    /// old forms converted, and without those that [`Game::check`](crate::Game::check) reports as ignored. In Gungi
    /// there are none.
    pub fn sgf_properties(self) -> Vec<Property> {
        match self.body {
            Body::Sgf(record) => record.properties(self.id),
            Body::Pgn(_) => Vec::new(),
        }
    }
}

/// Those of a node's scene, without replaying the game.
pub fn annotations(node: Node<'_>) -> Annotations {
    node.body.annotations(node.id)
}

/// The names and values of a node of SGF as they are written, with only their escapes resolved. In Gungi there are none.
pub fn written_properties(node: Node<'_>) -> Vec<(String, Vec<String>)> {
    match node.body {
        Body::Sgf(record) => record.written_properties(node.id),
        Body::Pgn(_) => Vec::new(),
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "node {} of game {}", self.number(), self.game_number)
    }
}

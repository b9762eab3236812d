use crate::go::sgf;
use crate::gungi::pgn;
use crate::record::annotations::Annotations;
use crate::record::tree::{NodeId, Tree};
use crate::scene::Scene;
use crate::text::Source;
use crate::text::splice::line_end;

/// A game's text and tree, as the reader of its format holds them.
#[derive(Clone, Debug)]
pub(super) enum Body {
    Sgf(sgf::record::Record),
    Pgn(Box<pgn::record::Record>),
}

impl Body {
    pub(super) fn tree(&self) -> &Tree {
        match self {
            Self::Sgf(record) => &record.tree,
            Self::Pgn(record) => &record.tree,
        }
    }

    pub(super) fn source(&self) -> &Source {
        match self {
            Self::Sgf(record) => &record.source,
            Self::Pgn(record) => &record.source,
        }
    }

    pub(super) fn source_mut(&mut self) -> &mut Source {
        match self {
            Self::Sgf(record) => &mut record.source,
            Self::Pgn(record) => &mut record.source,
        }
    }

    pub(super) fn line_end(&self) -> Option<&'static str> {
        line_end(self.source().text().as_bytes())
    }

    /// Those of its scene, without replaying the game.
    pub(super) fn annotations(&self, node: NodeId) -> Annotations {
        match self {
            Self::Sgf(record) => record.annotations_of(node),
            Self::Pgn(record) => record.annotations(node),
        }
    }

    /// Each of the nodes is a child of the one before.
    pub(super) fn scenes_along(&self, line: &[NodeId]) -> Vec<Scene> {
        let Some(&first) = line.first() else { return Vec::new() };
        let numbered = line.iter().map(|&node| (node, self.tree().number(node)));
        match self {
            Self::Sgf(record) => {
                let mut replay = sgf::replay::Replay::before(record, first);
                numbered.map(|(node, number)| Scene::of_go(&mut replay, node, number)).collect()
            }
            Self::Pgn(record) => {
                let mut replay = pgn::replay::Replay::before(record, first);
                numbered.map(|(node, number)| Scene::of_gungi(&mut replay, node, number)).collect()
            }
        }
    }

    pub(super) fn scene(&self, node: NodeId) -> Scene {
        let number = self.tree().number(node);
        match self {
            Self::Sgf(record) => Scene::of_go(&mut sgf::replay::Replay::before(record, node), node, number),
            Self::Pgn(record) => Scene::of_gungi(&mut pgn::replay::Replay::before(record, node), node, number),
        }
    }
}

//! Names for nodes that stay with them, while their numbers shift with every variation that comes or goes.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::Range;

use kifu::internal::game_text;
use kifu::{Color, Document, Game};

use crate::store::Fingerprint;

/// Names one node of one game, for as long as its file is open.
pub type NodeId = u64;

/// The first half is for the nodes that a game is opened with, which is more than fit in the largest.
pub const IDS_PER_OPENING: u64 = 1 << 28;

/// The ids of a game's nodes in the order of their numbers. Most follow one another, so they are held as runs.
#[derive(Clone, Default)]
pub struct NodeIds(Vec<Range<NodeId>>);

impl NodeIds {
    /// So many ids that follow one another.
    pub fn counted(first: NodeId, count: usize) -> Self {
        Self(Vec::from_iter(Some(first..first + count as u64)))
    }

    pub fn runs(&self) -> &[Range<NodeId>] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = NodeId> {
        self.0.iter().cloned().flatten()
    }

    pub fn id(&self, number: usize) -> Option<NodeId> {
        self.iter().nth(number)
    }

    pub fn number(&self, id: NodeId) -> Option<usize> {
        let mut before = 0;
        for run in &self.0 {
            if run.contains(&id) {
                return Some((before + id - run.start) as usize);
            }
            before += run.end - run.start;
        }
        None
    }

    /// The ids for a later version, of which `origins` has each node's number in this one. `fresh` names the new nodes.
    pub fn carried_over(&self, origins: &[Option<usize>], mut fresh: impl FnMut(usize) -> NodeId) -> Self {
        let old: Vec<_> = self.iter().collect();
        let mut runs: Vec<Range<NodeId>> = Vec::new();
        for (number, origin) in origins.iter().enumerate() {
            let id = origin.map_or_else(|| fresh(number), |origin| old[origin]);
            match runs.last_mut().filter(|run| run.end == id) {
                Some(run) => run.end += 1,
                None => runs.push(id..id + 1),
            }
        }
        Self(runs)
    }
}

/// The ids of some games, by their numbers.
pub type IdsByGame = BTreeMap<usize, NodeIds>;

/// The ids in one file. A game gets its own when it is first shown or edited.
pub struct Identities {
    first: NodeId,
    next: NodeId,
    pub games: IdsByGame,
}

impl Identities {
    pub fn starting_at(first: NodeId) -> Self {
        Self { first, next: first + IDS_PER_OPENING / 2, games: IdsByGame::new() }
    }

    pub fn of(&mut self, game: &Game) -> &NodeIds {
        self.games.entry(game.number()).or_insert_with(|| NodeIds::counted(self.first, game.node_count()))
    }

    pub fn fresh(&mut self) -> NodeId {
        self.next += 1;
        self.next
    }

    /// What must be known of a document to [`follow`](Self::follow) its nodes into another.
    pub fn outlines(&self, document: &Document) -> BTreeMap<usize, Outline> {
        self.games.keys().filter_map(|&number| Some((number, Outline::of(document.game(number)?)))).collect()
    }

    /// Gives the nodes of another version the ids of those that the same moves led to, and returns the earlier ids.
    pub fn follow(
        &mut self,
        outlines: &BTreeMap<usize, Outline>,
        moved: &MovedGames,
        document: &Document,
    ) -> IdsByGame {
        let earlier = std::mem::take(&mut self.games);
        for (number, ids) in &earlier {
            let has_lost_its_place = !moved.contains_key(number) && moved.values().any(|taken| taken == number);
            let game = document.game(*moved.get(number).unwrap_or(number)).filter(|_| !has_lost_its_place);
            if let (Some(old), Some(game)) = (outlines.get(number), game) {
                let later = ids.carried_over(&old.origins_of(&Outline::of(game)), |_| self.fresh());
                self.games.insert(game.number(), later);
            }
        }
        earlier
    }
}

/// The new numbers of games, by their old ones.
pub type MovedGames = BTreeMap<usize, usize>;

/// The games that another version has unchanged, but under other numbers.
pub fn moved_games(outlines: &BTreeMap<usize, Outline>, document: &Document) -> MovedGames {
    let places = outlines.iter().filter_map(|(&old, outline)| Some((old, place_of(document, old, outline.text)?)));
    places.filter(|(old, new)| old != new).collect()
}

/// The game with this text, which is looked for under `number` first.
pub fn place_of(document: &Document, number: usize, text: Fingerprint) -> Option<usize> {
    let mut games = document.game(number).into_iter().chain(document.games());
    games.find(|game| text.is_of(game_text(game).as_bytes())).map(Game::number)
}

type Played = Option<(Color, String)>;

pub struct Outline {
    text: Fingerprint,
    /// For each, the number of the node with the move before, and its own move. Nodes without a move may come and go.
    nodes: Vec<(usize, Played)>,
}

impl Outline {
    fn of(game: &Game) -> Self {
        let mut nodes: Vec<(usize, Played)> = Vec::with_capacity(game.node_count());
        for (node, scene) in game.nodes().zip(game.scenes()) {
            let parent = node.parent().map_or(0, |parent| parent.number());
            let before = match nodes.get(parent) {
                Some((before_parent, None)) => *before_parent,
                _ => parent,
            };
            nodes.push((before, scene.mover().zip(scene.move_text())));
        }
        Self { text: Fingerprint::of(game_text(game).as_bytes()), nodes }
    }

    /// Of two variations with one move, the second stays the second.
    fn origins_of(&self, later: &Self) -> Vec<Option<usize>> {
        let mut unmatched: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (number, (before, played)) in self.nodes.iter().enumerate().skip(1) {
            unmatched.entry((*before, played)).or_default().push_back(number);
        }
        let mut origins = vec![Some(0)];
        for (before, played) in &later.nodes[1..] {
            origins.push(origins[*before].and_then(|before| unmatched.get_mut(&(before, played))?.pop_front()));
        }
        origins
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn origins(old: &str, new: &str) -> Vec<Option<usize>> {
        let [old, new] = [old, new].map(|record| Outline::of(&Document::from_bytes(record).games()[0]));
        old.origins_of(&new)
    }

    #[test]
    fn a_node_of_another_version_is_found_by_its_moves() {
        let reordered =
            origins("(;C[];B[aa](;W[bb];B[cc])(;W[dd]))", "(;C[];B[aa](;W[dd])(;W[ee];B[cc])(;W[bb];B[cc]))");
        assert_eq!(reordered, [Some(0), Some(1), Some(4), None, None, Some(2), Some(3)]);
        let twins = origins("(;C[](;B[aa])(;B[aa]))", "(;C[](;B[cc])(;B[aa])(;B[aa]))");
        assert_eq!(twins, [Some(0), None, Some(1), Some(2)]);
        let with_note = origins("(;C[];B[aa];W[bb])", "(;C[];B[aa];C[note];W[bb])");
        assert_eq!(with_note, [Some(0), Some(1), None, Some(2)]);
    }
}

//! Answers from the table of positions. They are those that reading every game would give.

use std::cmp::Reverse;

use kifu::go::{Move, Point, Size};
use kifu::internal::lines::scenes_through;
use kifu::internal::{AnyMove, PositionKey, Symmetry, position_key};
use kifu::{Game, Node, Scene};
use rustc_hash::FxHashMap;

use super::listing::Listing;
use super::positions::{Entry, NextCode};
use crate::protocol::{Match, Matches, NextRow, Novelty};
use crate::query::{Continuations, Next, Occurrence, Search, TableFilter};

/// The board that is searched from.
struct Viewpoint {
    size: Option<Size>,
    /// Each gives it the key's own orientation. There are several if the position is symmetrical.
    symmetries: Vec<Symmetry>,
    /// How it is shown.
    turned: Symmetry,
}

impl Viewpoint {
    /// A move in the key's own orientation as it is seen from here, and what has turned it. Of moves that are alike, that is
    /// the one that is shown nearest the upper right, so that the next moves stay in place when a game opens turned.
    fn seen(&self, mv: AnyMove) -> (AnyMove, Symmetry) {
        let (AnyMove::Go(mv), Some(size)) = (mv, self.size) else { return (mv, Symmetry::default()) };
        let turned_back =
            |symmetry: &Symmetry| (symmetry.inverse().of_move(mv, symmetry.of_size(size)), symmetry.inverse());
        let order = |&(mv, _): &(Move, _)| match self.turned.of_move(mv, size) {
            Move::Play(at) => Some((Reverse(at.column()), at.row())),
            Move::Pass => None,
        };
        let (mv, symmetry) =
            self.symmetries.iter().map(turned_back).min_by_key(order).unwrap_or((mv, Symmetry::default()));
        (AnyMove::Go(mv), symmetry)
    }

    /// The corners of a game's board that this symmetry turns into the one here.
    fn whole_board(&self, symmetry: Symmetry) -> Option<(Point, Point)> {
        let size = symmetry.of_size(self.size?);
        Point::new(0, 0).zip(Point::new(size.columns() - 1, size.rows() - 1))
    }
}

impl Listing {
    fn admitted_with(&self, key: PositionKey) -> impl Iterator<Item = Entry> {
        self.positions.with_key(key).filter(|entry| self.admitted[entry.game as usize])
    }

    fn next_as_seen(&self, code: NextCode, viewpoint: &Viewpoint) -> (Option<Next>, Symmetry) {
        let Some((color, mv)) = self.positions.next_move(code) else {
            return (None, viewpoint.symmetries[0].inverse());
        };
        let (mv, symmetry) = viewpoint.seen(mv);
        (Some(Next { color, mv, mover: color, is_at_once: true }), symmetry)
    }

    /// `None` if the table does not cover the search, which is for this scene.
    pub fn look_up(&mut self, scene: &Scene, search: &Search) -> Option<Matches> {
        let (key, symmetries) = position_key(scene).filter(|_| search.region_place.is_none())?;
        let viewpoint =
            Viewpoint { size: scene.go().map(|go| go.position().size()), symmetries, turned: search.turned };
        self.apply(&search.filter);

        let mut counts = FxHashMap::default();
        let mut is_listed = FxHashMap::default();
        let mut listed = Vec::new();
        let lists = |code| search.lists(self.next_as_seen(code, &viewpoint).0.as_ref());
        for entry in self.admitted_with(key) {
            *counts.entry((entry.next, self.outcomes[entry.game as usize])).or_insert(0) += 1;
            if listed.len() < search.most_listed && *is_listed.entry(entry.next).or_insert_with(|| lists(entry.next)) {
                listed.push(entry);
            }
        }
        let mut continuations = Continuations::default();
        for (&(code, outcome), &count) in &counts {
            if let (Some(next), _) = self.next_as_seen(code, &viewpoint) {
                continuations.add(&next, outcome.winner(), outcome.year(), count);
            }
        }

        let hit = |entry: Entry| {
            let (next, turned_back) = self.next_as_seen(entry.next, &viewpoint);
            let symmetry = entry.symmetry().then(turned_back);
            let occurrence = Occurrence { node: entry.node(), region: viewpoint.whole_board(symmetry), next, symmetry };
            Some(Match::new(self.rows[entry.game as usize].as_ref()?, &occurrence))
        };
        Some(Matches {
            count: counts.values().sum(),
            next: continuations.ranked().into_iter().map(NextRow::from).collect(),
            hits: listed.into_iter().filter_map(hit).collect(),
            region_place: None,
            is_partial: !self.is_complete(),
        })
    }

    /// For the line through a node of a game of this file, which is no other game to itself.
    pub fn novelty(&mut self, file_id: usize, game: &Game, node: Node<'_>, filter: &TableFilter) -> Novelty {
        self.apply(filter);
        let is_other = |entry: Entry| {
            self.rows[entry.game as usize]
                .as_ref()
                .is_some_and(|row| (row.file_id, row.number) != (file_id, game.number()))
        };
        let mut novelty = Novelty { node: None, shared: None, is_partial: !self.is_complete() };
        for scene in scenes_through(game, node).filter(|scene| scene.mover().is_some()) {
            let Some((key, _)) = position_key(&scene) else { break };
            if !self.admitted_with(key).any(is_other) {
                novelty.node = Some(scene.node_number());
                break;
            }
            novelty.shared = Some(scene.node_number());
        }
        novelty
    }
}

//! Questions about a game's lines and nodes that drawing, searching and reviewing share.

use std::iter::successors;

use crate::document::{Game, Node};
use crate::go::{Move, Point};
use crate::problem::{self, Problem};
use crate::record::color::Color;
use crate::scene::{GoScene, Scene};

/// The scenes of the main line.
pub fn main_scenes(game: &Game) -> impl Iterator<Item = Scene> {
    // The main line comes first in the order of the nodes.
    game.main_line().zip(game.scenes()).map(|(_, scene)| scene)
}

/// From the root to a node, and on to the end of its line.
pub fn through(node: Node<'_>) -> Vec<Node<'_>> {
    let last = successors(Some(node), |node| node.children().next()).last();
    let mut line: Vec<_> = successors(last, |node| node.parent()).collect();
    line.reverse();
    line
}

/// The scenes of the line [`through`] a node, each move replayed once.
pub fn scenes_through(game: &Game, node: Node<'_>) -> impl Iterator<Item = Scene> {
    let mut scenes = game.scenes();
    let numbers = through(node).into_iter().map(Node::number);
    numbers.filter_map(move |number| scenes.find(|scene| scene.node_number() == number))
}

/// The scenes after `start`, up to and with `end`, which follows it.
pub fn scenes_between(start: Node<'_>, end: Node<'_>) -> Vec<Scene> {
    end.scenes_since(start)
}

/// The point of the node's move, unless that is a pass.
pub fn played_point(go: &GoScene) -> Option<Point> {
    if let Some(Move::Play(point)) = go.played() { Some(point) } else { None }
}

/// Whether the node adds or removes stones other than by its move.
pub fn has_setup(go: &GoScene) -> bool {
    let is_added = |color| go.became(Some(color)).iter().any(|point| Some(point) != played_point(go));
    is_added(Color::Black) || is_added(Color::White) || (go.played().is_none() && !go.became(None).is_empty())
}

/// The game from its first move on, for a worksheet that is asked for whatever the record looks like.
pub fn as_problem(game: &Game) -> Problem<'_> {
    problem::as_problem(game)
}

//! Moves that are tried from a node, and are no part of its record.

use super::body::Body;
use super::node::Node;
use crate::error::Error;
use crate::go::sgf::replay::Replay;
use crate::go::{Move, Point};
use crate::gungi::pgn::trial::Trial;
use crate::record::report::{Report, brief};
use crate::scene::Scene;

/// The scene after each move, with the node's own number and no annotations. A move is an SGF point, `pass`, or SAN.
///
/// # Errors
///
/// If a move cannot be read, or the rules forbid it.
pub fn tried_scenes(node: Node<'_>, moves: &[&str]) -> Result<Vec<Scene>, Error> {
    let number = node.number();
    let mut scenes = Vec::new();
    match node.body {
        Body::Sgf(record) => {
            let mut replay = Replay::before(record, node.id);
            replay.enter(node.id, &mut Report::silent());
            for text in moves {
                scenes.push(Scene::of_go_move(&mut replay.position, go_move(text)?, number)?);
            }
        }
        Body::Pgn(record) => {
            let mut trial = Trial::at(record, node.id);
            for text in moves {
                let entered = trial.play(text.parse()?)?;
                scenes.push(Scene::of_gungi_move(&trial.replay, &entered, number));
            }
        }
    }
    Ok(scenes)
}

fn go_move(text: &str) -> Result<Move, Error> {
    if text == "pass" {
        return Ok(Move::Pass);
    }
    let not_a_move = || Error::new(format!("\"{}\" is neither a point's two letters nor \"pass\"", brief(text)));
    Point::from_sgf(text).map(Move::Play).ok_or_else(not_a_move)
}

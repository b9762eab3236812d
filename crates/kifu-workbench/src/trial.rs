//! Moves that a reader tries from a node, and that are no edit.

use anyhow::{Context, Result, ensure};
use kifu::{Node, Scene};

use crate::protocol::Trial;

/// So many moves of Gungi still fit into an address.
const MOST_MOVES: usize = 1000;

/// The scene after each of the moves, which have a space between them.
pub fn scenes(node: Node<'_>, after: Option<&str>) -> Result<Vec<Scene>> {
    let moves: Vec<_> = after.unwrap_or_default().split_whitespace().collect();
    ensure!(moves.len() <= MOST_MOVES, "at most {MOST_MOVES} moves can be tried");
    Ok(kifu::internal::tried_scenes(node, &moves)?)
}

pub fn of_gungi(node: Node<'_>, after: Option<&str>) -> Result<Trial> {
    let last = scenes(node, after)?.pop().unwrap_or_else(|| node.scene());
    Ok(Trial::new(last.gungi().context("only Gungi lists its moves")?))
}

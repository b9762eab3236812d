//! The flags that choose a node.

use anyhow::{Context, Result};
use clap::Args;
use kifu::{Game, Node};

use crate::labels::counted;

#[derive(Args)]
pub struct Place {
    /// Which game of a collection, from 1
    #[arg(long, value_name = "N")]
    pub game: Option<usize>,
    /// A node of any variation, as `kifu list` numbers them; the root is 0
    #[arg(long, value_name = "N")]
    node: Option<usize>,
    /// A move number on the main line
    #[arg(long = "move", value_name = "N", conflicts_with = "node")]
    move_number: Option<i64>,
}

impl Place {
    pub fn names_a_node(&self) -> bool {
        self.node.is_some() || self.move_number.is_some()
    }

    /// The node that the flags name, or else the end of the main line.
    pub fn node<'a>(&self, game: &'a Game) -> Result<Node<'a>> {
        match (self.node, self.move_number) {
            (Some(number), _) => game
                .node(number)
                .with_context(|| format!("there is no node {number}; the last is {}", game.node_count() - 1)),
            (None, Some(number)) => {
                // The main line comes first in the order of the nodes.
                let found = game.main_line().zip(game.scenes()).find(|(_, scene)| scene.move_number() == number);
                let (node, _) = found.with_context(|| {
                    format!("the main line has {}, and none is numbered {number}", counted(game.move_count(), "move"))
                })?;
                Ok(node)
            }
            (None, None) => Ok(game.main_line().last().unwrap_or(game.root())),
        }
    }
}

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use kifu::{Game, Node};

use crate::files::Opener;
use crate::labels::counted;
use crate::terminal::{self, go_board, gungi_board, panel};
use crate::{Status, json};

const EXAMPLES: &str = "\
Examples:
  kifu show game.sgf                     The end of the main line
  kifu show game.sgf --move 57           The position after move 57
  kifu show games.sgf --game 3 --node 0  The start of the third game
  kifu show game.sgf --json              The same for a program";

/// Show one position with its annotations
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Show {
    /// The record
    file: PathBuf,
    /// Which game of a collection, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// A node of any variation, as `kifu list` numbers them; the root is 0
    #[arg(long, value_name = "N")]
    node: Option<usize>,
    /// A move number on the main line [default: the last]
    #[arg(long = "move", value_name = "N", conflicts_with = "node")]
    move_number: Option<i64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    opener: Opener,
}

impl Show {
    pub fn run(self) -> Result<Status> {
        let opened = self.opener.open(&self.file)?;
        let status = opened.report_errors();
        let Some(game) = opened.game(self.game)? else { return Ok(status) };
        let node = self.choose_node(game).with_context(|| opened.name.clone())?;
        let scene = node.scene();

        if self.json {
            let mut out = terminal::plain_output();
            json::write_line(&mut out, &json::Shown::new(&scene))?;
            out.flush()?;
        } else {
            let colored = terminal::has_color();
            let board = scene.go().map(|go| go_board::draw(go, colored));
            let board = board.or(scene.gungi().map(|gungi| gungi_board::draw(gungi, colored))).unwrap_or_default();
            let lines = panel::beside(board, &game.info(), node, &scene, terminal::columns().unwrap_or(100));
            terminal::print_lines(&lines)?;
        }
        Ok(status)
    }

    fn choose_node<'a>(&self, game: &'a Game) -> Result<Node<'a>> {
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

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::app::{Server, browser};
use crate::files::Opener;
use crate::{Status, terminal};

const EXAMPLES: &str = "\
The first line printed is the address. It holds a secret without which nothing is served, and only
this machine can connect. Ctrl+C ends the program.

Examples:
  kifu view game.sgf                        Open a game
  kifu view first.sgf second.sgf            Choose among the games of several files
  kifu view game.sgf --no-open --port 8900  Only print the address";

/// Read records in the browser
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct View {
    /// The records
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Listen on this port [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    opener: Opener,
}

impl View {
    pub fn run(self) -> Result<Status> {
        let (files, status) = self.opener.open_playable(&self.paths);
        if files.is_empty() {
            return Ok(status);
        }
        let server = Server::bind(self.port.unwrap_or(0), files, self.opener.options())?;
        let mut out = terminal::plain_output();
        writeln!(out, "{}", server.url())?;
        out.flush()?;
        if !self.no_open {
            browser::open(server.url());
        }
        terminal::note("kifu is serving that address; press Ctrl+C to stop");
        server.run()?;
        Ok(status)
    }
}

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::app::{Server, browser};
use crate::files::Opener;
use crate::{Status, terminal};

const EXAMPLES: &str = "\
The first line printed is the address. It holds a secret without which nothing is served, and without
--listen only this machine can connect. Ctrl+C ends the program; unsaved edits are offered back the
next time.

Examples:
  kifu view game.sgf                        Open a game
  kifu view                                 Start a new game, or drop a record on the page
  kifu view first.sgf second.sgf            Choose among the games of several files
  kifu view game.sgf --listen 0.0.0.0       Let a tablet on this network join
  kifu view game.sgf --no-open --port 8900  Only print the address";

/// Read and edit records in the browser
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct View {
    /// The records
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Listen on this port [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Listen on this IP address, or with 0.0.0.0 on all, and show a QR code [default: 127.0.0.1]
    #[arg(long, value_name = "ADDR", value_parser = socket_address)]
    listen: Option<SocketAddr>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    opener: Opener,
}

fn socket_address(text: &str) -> Result<SocketAddr> {
    let text = text.replacen("localhost", "127.0.0.1", 1);
    let without_port = text.trim_matches(['[', ']']).parse::<IpAddr>().map(|ip| SocketAddr::new(ip, 0));
    without_port
        .or_else(|_| text.parse())
        .ok()
        .context("give an IP address of this machine, such as 192.168.1.20 or 0.0.0.0:8900")
}

impl View {
    pub fn run(self) -> Result<Status> {
        let (files, status) = self.opener.open_playable(&self.paths);
        if files.is_empty() && !self.paths.is_empty() {
            return Ok(status);
        }
        let mut address = self.listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
        address.set_port(self.port.unwrap_or(address.port()));
        let server = Server::bind(address, files, &self.opener.options())?;
        let mut out = terminal::plain_output();
        writeln!(out, "{}", server.url())?;
        out.flush()?;
        if self.listen.is_some() {
            terminal::show_qr_code(&server.url())?;
        }
        if !address.ip().is_loopback() {
            terminal::note(
                "whoever has that address can edit these records, and it travels unencrypted; use a network that you trust",
            );
        }
        if !self.no_open {
            browser::open(server.url());
        }
        terminal::note("kifu is serving that address; press Ctrl+C to stop");
        server.run()?;
        Ok(status)
    }
}

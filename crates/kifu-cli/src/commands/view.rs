use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use kifu_workbench::Workbench;

use crate::flags::engines::EngineFlags;
use crate::flags::filters::AliasFlag;
use crate::flags::reading::ReadFlags;
use crate::server::{Home, Host, Server, browser};
use crate::status::Status;
use crate::terminal;
use crate::terminal::reading;
use kifu_files::Collection;
use kifu_files::DiskStore;
use kifu_files::sources;
use kifu_files::sources::is_standard_stream;

const EXAMPLES: &str = "\
The first line printed is the address. It holds a secret without which nothing is served, and without
--listen only this machine can connect. Ctrl+C ends the program; unsaved edits are offered back the
next time.

Examples:
  kifu view game.sgf                        Open a game
  kifu view                                 Start a new game, or drop a record on the page
  kifu view games/                          List and search a collection
  kifu view game.sgf --listen 0.0.0.0       Let a tablet on this network join
  kifu view game.sgf --no-open --port 8900  Only print the address";

const MOST_OPENED_AT_ONCE: usize = 100;
/// An open tab asks for something every few minutes, so this much silence means that all are closed.
const LONGEST_SILENCE: Duration = Duration::from_secs(3600);

/// Read and edit records in the browser
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct View {
    /// Records, folders of them, and archives: zip, 7z, tar, gzip, bzip2, xz or zstd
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
    aliases: AliasFlag,
    #[command(flatten)]
    reading: ReadFlags,
    /// Read and search a collection with at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Reading")]
    threads: Option<NonZero<usize>>,
    #[command(flatten)]
    engines: EngineFlags,
    /// It was started from the desktop, and nobody sees its errors or can press Ctrl+C.
    #[arg(skip)]
    pub is_unattended: bool,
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
        let settings = self.reading.settings()?;
        let store = Box::new(DiskStore::near(&self.paths));
        let launcher = Arc::new(self.engines.launcher());
        let of_workbench = Arc::clone(&launcher);
        let mut workbench = Workbench::new(store, Box::new(move |game| of_workbench.start(game)), settings.clone());
        workbench.set_aliases(self.aliases.read()?);
        let mut status = Status::Done;
        let mut collection = None;
        let home = if self.paths.is_empty() {
            workbench.start_without_files();
            Home::Start
        } else if self.paths.len() > MOST_OPENED_AT_ONCE || self.paths.iter().any(|path| sources::is_collection(path)) {
            ensure!(
                !self.paths.iter().any(|path| is_standard_stream(path)),
                "standard input cannot be part of a collection, which is read again for each search"
            );
            collection = Some(Collection { paths: self.paths, settings, threads: self.threads });
            Home::Table
        } else {
            let files;
            (files, status) = reading::open_playable(&self.paths, &settings, usize::MAX)?;
            if self.is_unattended && files.len() < self.paths.len() {
                // The table says why a file cannot be read.
                collection = Some(Collection { paths: self.paths, settings, threads: self.threads });
                Home::Table
            } else if files.is_empty() {
                return Ok(status);
            } else {
                for file in files {
                    workbench.open(&file.source, file.document);
                }
                Home::Game
            }
        };
        let host = Host::start(workbench, collection, launcher);
        let mut address = self.listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
        address.set_port(self.port.unwrap_or(address.port()));
        let server = Server::bind(address, host, home)?;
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
        server.run(self.is_unattended.then_some(LONGEST_SILENCE))?;
        Ok(status)
    }
}

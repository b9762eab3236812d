//! The local server behind `kifu view`.

mod assets;
pub mod browser;
mod data;
pub mod export;
mod guard;
mod new_game;
mod open_file;
mod refusal;
mod request;
mod routes;
mod shelf;
mod storage;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::middleware;
use kifu::ReadOptions;

use self::guard::Guard;
use self::shelf::Shelf;
use crate::files::Opened;

pub struct Server {
    listener: TcpListener,
    guard: Guard,
    shelf: Arc<Shelf>,
}

impl Server {
    /// Port 0 takes any free one.
    pub fn bind(address: SocketAddr, files: Vec<Opened>, options: &ReadOptions) -> Result<Self> {
        let listener = TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
        listener.set_nonblocking(true)?;
        Ok(Self { guard: Guard::new(listener.local_addr()?)?, listener, shelf: Arc::new(Shelf::new(files, options)) })
    }

    pub fn url(&self) -> String {
        self.guard.url()
    }

    /// Serves until the process is stopped.
    pub fn run(self) -> Result<()> {
        // The first game is prepared while the browser is still loading the page.
        let early = Arc::clone(&self.shelf);
        std::thread::spawn(move || early.with(0, |file| file.game_json(0)).is_ok());

        let router =
            routes::router(self.shelf).layer(middleware::from_fn_with_state(Arc::new(self.guard), guard::admit));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await })?)
    }
}

//! The local server behind `kifu view`.

pub mod browser;
mod connections;
mod guard;
mod host;
mod listeners;
mod replies;
mod routes;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::middleware;

use self::guard::Guard;
pub use self::host::Host;
pub use self::routes::Home;

pub struct Server {
    listener: TcpListener,
    guard: Guard,
    host: Arc<Host>,
    home: Home,
}

impl Server {
    /// Port 0 takes any free one.
    pub fn bind(address: SocketAddr, host: Arc<Host>, home: Home) -> Result<Self> {
        let listener = TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
        listener.set_nonblocking(true)?;
        Ok(Self { guard: Guard::new(listener.local_addr()?)?, listener, host, home })
    }

    pub fn url(&self) -> String {
        self.guard.url()
    }

    /// Serves until the process is stopped.
    pub fn run(self) -> Result<()> {
        let guard = middleware::from_fn_with_state(Arc::new(self.guard), guard::admit);
        let router = routes::router(self.host, self.home).layer(guard);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            connections::serve(tokio::net::TcpListener::from_std(self.listener)?, router, connections::PATIENCE).await;
            Ok(())
        })
    }
}

//! The local server behind `kifu view`.

pub mod browser;
mod connections;
mod guard;
mod host;
mod listeners;
mod replies;
mod routes;
mod silence;

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::middleware;
use tokio::sync::Notify;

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

    /// Serves until the process is stopped, or nothing has been asked for `longest_silence`.
    pub fn run(self, longest_silence: Option<Duration>) -> Result<()> {
        let guard = middleware::from_fn_with_state(Arc::new(self.guard), guard::admit);
        let requests = Arc::new(Notify::new());
        let noting = middleware::from_fn_with_state(Arc::clone(&requests), silence::note_request);
        let router = routes::router(self.host, self.home).layer(noting).layer(guard);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::select! {
                () = connections::serve(listener, router, connections::PATIENCE) => {}
                () = silence::lasting(longest_silence, &requests) => {}
            }
            Ok(())
        })
    }
}

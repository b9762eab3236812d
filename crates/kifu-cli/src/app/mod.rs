//! The local server behind `kifu view`.

mod assets;
pub mod browser;
mod data;
pub mod export;
mod guard;
mod shelf;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use kifu::ReadOptions;
use serde::Deserialize;

use self::guard::Guard;
use self::shelf::Shelves;
use crate::files::Opened;

pub struct Server {
    listener: TcpListener,
    guard: Guard,
    shelves: Shelves,
}

impl Server {
    /// Listens on a loopback port; 0 takes any free one.
    pub fn bind(port: u16, files: Vec<Opened>, options: ReadOptions) -> Result<Self> {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| format!("cannot listen on port {port}"))?;
        listener.set_nonblocking(true)?;
        Ok(Self { guard: Guard::new(listener.local_addr()?)?, listener, shelves: Shelves::new(files, options) })
    }

    pub fn url(&self) -> String {
        self.guard.url()
    }

    /// Serves until the process is stopped.
    pub fn run(self) -> Result<()> {
        // The first game is prepared while the browser is still loading the page.
        let shelves = Arc::new(self.shelves);
        let early = Arc::clone(&shelves);
        std::thread::spawn(move || early.read_as(None)?.game_json(0).map(drop));

        // The guard has checked the first segment by the time that a request is routed.
        let router = Router::new()
            .route("/{token}/", get(page))
            .route("/{token}/assets/{*name}", get(asset))
            .route("/{token}/games", get(catalog))
            .route("/{token}/games/{index}", get(game))
            .route("/{token}/games/{index}/page", get(exported))
            .with_state(shelves)
            .layer(middleware::from_fn_with_state(Arc::new(self.guard), guard::admit));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await })?)
    }
}

async fn page() -> Response {
    match guard::secret() {
        Ok(nonce) => {
            ([(CONTENT_SECURITY_POLICY, guard::page_policy(&nonce))], Html(assets::page(&nonce))).into_response()
        }
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

async fn asset(Path((_, name)): Path<(String, String)>) -> Response {
    match assets::module(&name) {
        Some(code) => ([(CONTENT_TYPE, "text/javascript; charset=utf-8")], code).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

#[derive(Deserialize)]
struct Reading {
    /// The user's choice from the menu.
    encoding: Option<String>,
}

async fn catalog(State(shelves): State<Arc<Shelves>>, Query(reading): Query<Reading>) -> Response {
    answer("application/json", move || {
        serde_json::to_vec(&shelves.read_as(reading.encoding)?.catalog()).ok().map(Bytes::from)
    })
    .await
}

async fn game(
    State(shelves): State<Arc<Shelves>>,
    Path((_, index)): Path<(String, usize)>,
    Query(reading): Query<Reading>,
) -> Response {
    answer("application/json", move || shelves.read_as(reading.encoding)?.game_json(index)).await
}

async fn exported(
    State(shelves): State<Arc<Shelves>>,
    Path((_, index)): Path<(String, usize)>,
    Query(reading): Query<Reading>,
) -> Response {
    // Not as HTML, so that it is saved and never runs with the token's address.
    answer("application/octet-stream", move || {
        Some(export::page(&[shelves.read_as(reading.encoding)?.file_of(index)?]).ok()?.into())
    })
    .await
}

/// A large record takes a while, so it is prepared off the thread that answers requests.
async fn answer(kind: &'static str, prepare: impl FnOnce() -> Option<Bytes> + Send + 'static) -> Response {
    match tokio::task::spawn_blocking(prepare).await {
        Ok(Some(body)) => ([(CONTENT_TYPE, kind)], body).into_response(),
        Ok(None) => StatusCode::NOT_FOUND.into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

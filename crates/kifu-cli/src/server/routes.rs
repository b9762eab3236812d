//! Each route as a request to the workbench. The guard has checked the token by the time that one is routed.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use kifu_messages::Language;
use kifu_workbench::protocol::{
    AnalysisQuery, AtNode, Content, CountQuery, DrawingQuery, GameAddress, GameRequest, MatchQuery, NoveltyQuery,
    Refusal, Request, Result, TrialQuery,
};
use kifu_workbench::query::GameFilter;
use serde::Deserialize;
use serde_json::Value;

use super::host::Host;
use super::replies;
use kifu_files::{progress, random};

/// Enough for a game of the largest size.
const MOST_UPLOADED: usize = 96 << 20;

/// What the page shows when its address names no game.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Start,
    Game,
    Table,
}

type SharedHost = State<Arc<Host>>;

pub fn router(host: Arc<Host>, home: Home) -> Router {
    let of_game = |part: &str| format!("/{{token}}/files/{{file_id}}/games/{{number}}{part}");
    Router::new()
        .route("/{token}/", get(move || page(home)))
        .route("/{token}/files", get(catalog).post(add_file))
        .route("/{token}/admitted", get(admitted))
        .route("/{token}/shelf", get(shelf))
        .route("/{token}/set", post(problem_set))
        .route("/{token}/progress", get(progress).post(store_progress))
        .route("/{token}/engine", get(engine_setup).post(choose_engine))
        .route("/{token}/engine/test", post(test_engine))
        .route(&of_game(""), get(game).post(change))
        .route(&of_game("/{part}"), get(part))
        .route(&of_game("/page"), get(exported_page))
        .route(&of_game("/news"), get(news))
        .route(&of_game("/free-name"), get(free_name))
        .route(&of_game("/trial"), get(trial))
        .route(&of_game("/count"), get(count))
        .route(&of_game("/analysis"), get(analysis))
        .route(&of_game("/opening"), get(opening))
        .route(&of_game("/matches"), get(matches))
        .route(&of_game("/novelty"), get(novelty))
        .route(&of_game("/drawing"), get(drawing))
        .route(&of_game("/review"), get(review_state).post(steer_review))
        .layer(DefaultBodyLimit::max(MOST_UPLOADED))
        .with_state(host)
}

async fn page(home: Home) -> Response {
    let Ok(nonce) = random::token() else { return StatusCode::INTERNAL_SERVER_ERROR.into_response() };
    let home = match home {
        Home::Start => "start",
        Home::Game => "game",
        Home::Table => "table",
    };
    ([(CONTENT_SECURITY_POLICY, kifu_web::page_policy(&nonce))], Html(kifu_web::page(&nonce, home))).into_response()
}

#[derive(Deserialize)]
struct Paging {
    from: Option<usize>,
}

async fn catalog(host: SharedHost, Query(paging): Query<Paging>) -> Response {
    ask(host, Ok(Request::Catalog { from: paging.from.unwrap_or(0) })).await
}

async fn admitted(host: SharedHost, Query(filter): Query<GameFilter>) -> Response {
    ask(host, Ok(Request::Admitted(filter))).await
}

async fn shelf(host: SharedHost) -> Response {
    ask(host, Ok(Request::Shelf)).await
}

async fn problem_set(host: SharedHost, body: Bytes) -> Response {
    ask(host, parse(&body).and_then(|query| Ok(Request::Set { query, nonce: random::token()? }))).await
}

/// Progress belongs to the device and not to a workbench, so these two go to the disk themselves.
async fn progress() -> Response {
    answer_apart(|| Content::json(&parse::<Value>(&progress::read()?)?)).await
}

async fn store_progress(body: Bytes) -> Response {
    answer_apart(move || {
        parse::<Value>(&body)?;
        Content::json(&progress::write(&body)?)
    })
    .await
}

async fn engine_setup(State(host): SharedHost) -> Response {
    answer_apart(move || Content::json(&host.engine_setup(None)?)).await
}

async fn choose_engine(State(host): SharedHost, body: Bytes) -> Response {
    answer_apart(move || Content::json(&host.engine_setup(Some(&parse(&body)?))?)).await
}

async fn test_engine(host: SharedHost) -> Response {
    listen(host, Request::EngineTest).await
}

#[derive(Deserialize)]
struct Upload {
    /// With a name the body is a record. Without one it asks for a new game.
    name: Option<String>,
}

async fn add_file(host: SharedHost, Query(upload): Query<Upload>, body: Bytes) -> Response {
    let request = match upload.name {
        Some(name) => Ok(Request::Upload { name, record: body.into() }),
        None => parse(&body).map(Request::NewGame),
    };
    ask(host, request).await
}

async fn game(host: SharedHost, game: Path<GameAddress>) -> Response {
    ask_about(host, game, Ok(GameRequest::Data)).await
}

async fn change(host: SharedHost, game: Path<GameAddress>, body: Bytes) -> Response {
    ask_about(host, game, parse(&body).map(GameRequest::Change)).await
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    State,
    Moves,
    Record,
}

#[derive(Deserialize)]
struct PartPath {
    part: Part,
}

async fn part(
    host: SharedHost,
    game: Path<GameAddress>,
    Path(path): Path<PartPath>,
    Query(at): Query<AtNode>,
) -> Response {
    let request = match path.part {
        Part::State => GameRequest::State,
        Part::Moves => GameRequest::LegalMoves(at),
        Part::Record => GameRequest::Record(at),
    };
    ask_about(host, game, Ok(request)).await
}

#[derive(Deserialize)]
struct InLanguage {
    #[serde(default)]
    language: Language,
}

async fn exported_page(host: SharedHost, game: Path<GameAddress>, Query(query): Query<InLanguage>) -> Response {
    let request = random::token().map(|nonce| GameRequest::Page { language: query.language, nonce });
    ask_about(host, game, request.map_err(Refusal::from)).await
}

#[derive(Deserialize)]
struct Since {
    since: u64,
}

async fn news(host: SharedHost, game: Path<GameAddress>, Query(Since { since }): Query<Since>) -> Response {
    ask_about(host, game, Ok(GameRequest::News { since })).await
}

#[derive(Deserialize)]
struct Stem {
    stem: String,
}

async fn free_name(host: SharedHost, game: Path<GameAddress>, Query(Stem { stem }): Query<Stem>) -> Response {
    ask_about(host, game, Ok(GameRequest::FreeName(stem))).await
}

async fn trial(host: SharedHost, game: Path<GameAddress>, Query(query): Query<TrialQuery>) -> Response {
    ask_about(host, game, Ok(GameRequest::Trial(query))).await
}

async fn count(host: SharedHost, game: Path<GameAddress>, Query(query): Query<CountQuery>) -> Response {
    ask_about(host, game, Ok(GameRequest::Count(query))).await
}

async fn analysis(host: SharedHost, Path(address): Path<GameAddress>, Query(query): Query<AnalysisQuery>) -> Response {
    listen(host, Request::Game(address, GameRequest::Analysis(query))).await
}

async fn opening(host: SharedHost, game: Path<GameAddress>, Query(query): Query<TrialQuery>) -> Response {
    ask_about(host, game, Ok(GameRequest::Opening(query))).await
}

async fn novelty(host: SharedHost, game: Path<GameAddress>, Query(query): Query<NoveltyQuery>) -> Response {
    ask_about(host, game, Ok(GameRequest::Novelty(query))).await
}

async fn matches(host: SharedHost, game: Path<GameAddress>, Query(query): Query<MatchQuery>) -> Response {
    ask_about(host, game, Ok(GameRequest::Matches(query))).await
}

async fn drawing(host: SharedHost, game: Path<GameAddress>, Query(query): Query<DrawingQuery>) -> Response {
    ask_about(host, game, Ok(GameRequest::Drawing(query))).await
}

async fn review_state(host: SharedHost, game: Path<GameAddress>) -> Response {
    ask_about(host, game, Ok(GameRequest::Review(None))).await
}

async fn steer_review(host: SharedHost, game: Path<GameAddress>, body: Bytes) -> Response {
    ask_about(host, game, parse(&body).map(|order| GameRequest::Review(Some(order)))).await
}

fn parse<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T> {
    Ok(serde_json::from_slice(json)?)
}

async fn ask_about(host: SharedHost, Path(address): Path<GameAddress>, request: Result<GameRequest>) -> Response {
    ask(host, request.map(|request| Request::Game(address, request))).await
}

async fn ask(State(host): SharedHost, request: Result<Request>) -> Response {
    // When the client leaves, this future is dropped, and the receiver with it.
    let (client, _is_waiting) = tokio::sync::oneshot::channel::<()>();
    answer_apart(move || host.answer(request?, &|| client.is_closed())).await
}

async fn listen(State(host): SharedHost, request: Request) -> Response {
    apart(move || host.listen(request)).await.map_or_else(replies::of_refusal, replies::of_reports)
}

async fn answer_apart(work: impl FnOnce() -> Result<Content> + Send + 'static) -> Response {
    apart(work).await.map_or_else(replies::of_refusal, replies::of_content)
}

/// Away from the thread that serves connections.
async fn apart<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|panic| Err(panic.into()))
}

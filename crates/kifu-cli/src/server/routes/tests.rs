//! The routes, against a store in memory. `tests/program/server.rs` has what needs a socket or a disk.

use std::path::Path;

use axum::body::{Body, to_bytes};
use kifu::Document;
use kifu_workbench::Workbench;
use kifu_workbench::analysis::SteppedGungi;
use kifu_workbench::store::{MemoryStore, ReadSettings, Source, Store};
use serde_json::{Value, json};
use tower::ServiceExt;

use super::*;

struct Served {
    router: Router,
    store: MemoryStore,
}

struct Reply {
    status: u16,
    headers: axum::http::HeaderMap,
    text: String,
}

impl Reply {
    fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }
}

fn serving(record: &str) -> Served {
    let store = MemoryStore::default();
    let source = Source { name: "game.sgf".into(), path: "game.sgf".into(), is_packed: false };
    store.write(&source.path, record.as_bytes()).unwrap();
    let mut workbench = Workbench::new(
        Box::new(store.clone()),
        Box::new(|_| Ok(Box::new(SteppedGungi::new(1000)))),
        ReadSettings::default(),
    );
    workbench.open(&source, Document::from_bytes(record));
    let launcher = Arc::new(crate::engines::Launcher::new(Default::default(), 1000));
    Served { router: router(Host::start(workbench, None, launcher), Home::Game), store }
}

impl Served {
    /// Takes a method and a path, such as `GET files`.
    fn ask(&self, request: &str, body: &str) -> Reply {
        let (method, path) = request.split_once(' ').unwrap();
        let request = axum::http::Request::builder().method(method).uri(format!("/token/{path}"));
        let request = request.body(Body::from(body.to_owned())).unwrap();
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            let (head, body) = self.router.clone().oneshot(request).await.unwrap().into_parts();
            let text = String::from_utf8_lossy(&to_bytes(body, usize::MAX).await.unwrap()).into_owned();
            Reply { status: head.status.as_u16(), headers: head.headers, text }
        })
    }

    fn act(&self, revision: u64, action: Value) -> Reply {
        self.ask("POST files/0/games/1", &json!({ "revision": revision, "action": action }).to_string())
    }
}

fn edit(node: usize, edit: Value) -> Value {
    json!({ "edit": { "node": node, "edits": [edit] } })
}

/// Programs may rely on these, so a release may only add to them.
#[test]
fn every_documented_route_answers() {
    const JSON: &str = "application/json";
    const DOWNLOAD: &str = "application/octet-stream";
    let served = serving("(;SZ[9];B[ee];W[cc])");
    for (request, body, content_type, part) in [
        ("GET files?from=0", "", JSON, "\"is_complete\""),
        ("POST files?name=sent.sgf", "(;B[aa])", JSON, "1"),
        ("POST files", r#"{"gungi":{"mode":"intro"}}"#, JSON, "2"),
        ("GET files/0/games/0", "", JSON, r#"{"white":"cc"}"#),
        ("POST files/0/games/1", r#"{"revision":0,"action":"undo"}"#, JSON, "\"overview\""),
        ("GET files/0/games/1/state", "", JSON, "\"revision\":0"),
        ("GET files/2/games/1/moves?node=0", "", JSON, "\"is_capture\""),
        (
            "GET files/2/games/1/trial?node_id=0&after=%E5%85%B5(7-1-1)(6-1-1)+%E5%85%B5(3-1-1)(4-1-1)",
            "",
            JSON,
            "\"to\":[4,1],\"words",
        ),
        ("GET files/0/games/1/record?node=1", "", DOWNLOAD, ";B[ee];W[cc]"),
        ("GET files/0/games/1/page", "", DOWNLOAD, "<!doctype html>"),
        ("GET files/0/games/1/matches?node=1&region=ddff", "", JSON, "\"count\":1"),
        ("GET files/0/games/1/drawing?node=1&format=svg&style=print&coordinates=true&paper=a4", "", DOWNLOAD, "<svg"),
        ("GET files/0/games/1/drawing?node=1&format=png", "", "image/png", "PNG"),
        ("GET files/0/games/1/drawing?format=pdf", "", DOWNLOAD, "%PDF"),
        ("GET files/2/games/1/analysis?once=true", "", "application/x-ndjson", "\"is_last\":true"),
        ("GET files/0/games/1/opening?node=1&after=gg", "", DOWNLOAD, ";B[ee];W[gg])"),
        ("GET engine", "", JSON, "\"networks\""),
        ("GET files/0/games/1/review", "", JSON, "\"is_running\":false"),
        ("POST files/0/games/1/review", "\"cancel\"", JSON, "\"is_running\":false"),
        ("POST files", r#"{"sample":"tour"}"#, JSON, "3"),
    ] {
        let reply = served.ask(request, body);
        assert!(reply.status == 200 && reply.text.contains(part), "{request}: {}", reply.text);
        assert_eq!(reply.headers["content-type"], content_type, "{request}");
    }
}

#[test]
fn a_tab_that_is_behind_changes_nothing() {
    let served = serving("(;C[old])");
    assert_eq!(served.act(0, edit(0, json!({ "comment": "first tab" }))).status, 200);
    for action in [edit(0, json!({ "comment": "second tab" })), json!("undo")] {
        assert_eq!(served.act(0, action).status, 409);
    }
    assert_eq!(served.ask("GET files/0/games/1/record", "").text, "(;C[first tab])");
}

#[test]
fn a_change_is_answered_with_the_nodes_that_differ() {
    let served = serving("(;SZ[9](;B[aa];W[bb])(;B[cc];W[dd])(;B[ee]))");
    served.ask("GET files/0/games/1", "");
    let update = served.act(0, edit(2, json!({ "move": { "how": "play", "text": "ff" } }))).json();
    let changed =
        json!({ "3": { "black": "ff" }, "4": { "back": 4, "black": "cc" }, "6": { "back": 6, "black": "ee" } });
    assert_eq!(update["nodes"], json!({ "count": 7, "same": 3, "changed": changed }));
}

#[test]
fn a_refusal_has_its_status_and_its_sentence_by_id_and_in_english() {
    let served = serving("(;SZ[9];B[ee])");
    let illegal = served.act(0, edit(1, json!({ "move": { "how": "play", "text": "ee" } })));
    let expected = json!({
        "reason": "illegal_move",
        "message": "White E5 is on an occupied point.",
        "id": "edit.white-plays-on-stone",
        "args": { "point": "E5" },
    });
    assert_eq!((illegal.status, illegal.json()), (422, expected));

    for (path, id) in [("1/games/1", "file"), ("0/games/2", "game"), ("0/games/1/record?node=2", "node")] {
        let absent = served.ask(&format!("GET files/{path}"), "");
        assert_eq!((absent.status, &absent.json()["id"]), (404, &json!(format!("refusal.no-such-{id}"))));
    }

    served.act(0, edit(0, json!({ "comment": "mine" })));
    served.store.write(Path::new("game.sgf"), b"(;C[theirs])").unwrap();
    let conflict = served.act(1, json!({ "save": {} }));
    assert_eq!((conflict.status, &conflict.json()["reason"]), (409, &json!("changed_on_disk")));
    assert_eq!(served.store.read(Path::new("game.sgf")).unwrap(), b"(;C[theirs])");
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    let served = serving("(;SZ[9])");
    assert_eq!(served.ask("GET files/0/games/1/drawing?format=png", "").status, 422);
    assert_eq!(served.ask("POST files/0/games/1", "{").status, 422);
    assert_eq!(served.ask("GET files/0/games/1/other", "").status, 400);
    let reply = served.act(0, edit(0, json!({ "hotspot": 7 })));
    assert!(reply.status == 422 && reply.text.contains("0, 1 or 2"), "{}", reply.text);
}

#[test]
fn a_drawing_says_which_characters_no_font_has() {
    let reply = serving("(;SZ[9]LB[ee:똠])").ask("GET files/0/games/1/drawing?node=0&format=png", "");
    assert!(reply.headers["kifu-advice"].to_str().unwrap().contains("U+B620"));
    let advice: Value = serde_json::from_slice(reply.headers["kifu-advice-message"].as_bytes()).unwrap();
    assert_eq!(
        advice,
        json!({ "id": "draw.missing.one", "args": { "character": "U+B620", "fonts": [{ "id": "draw.font.cjk" }] } })
    );
}

#[test]
fn the_host_drives_a_review_to_its_end() {
    let served = serving("[Mode \"intro\"]\n\n1.兵(7-1-1)(6-1-1) *\n");
    assert_eq!(served.ask("POST files/0/games/1/review", "\"start\"").json()["is_running"], true);
    let states = std::iter::repeat_with(|| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        served.ask("GET files/0/games/1/review", "").json()
    });
    let ended = states.take(3000).find(|state| state["is_running"] == false).unwrap();
    assert_eq!(
        (&ended["done"], &ended["total"], &ended["summary"]["unit"]),
        (&json!(2), &json!(2), &json!("soldiers"))
    );
}

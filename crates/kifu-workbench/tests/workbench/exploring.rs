//! The table of positions, against searches that read every game.

use std::sync::Arc;

use kifu::Document;
use kifu_workbench::collection::{FoundGames, ListedGames, SearchResults};
use kifu_workbench::protocol::{GameAddress, GameRequest, Request, Response};
use kifu_workbench::store::MemoryStore;
use serde_json::{Value, json};

use crate::{Tab, parsed, source};

const GAMES: usize = 150;

/// Small boards, on which games often meet, take stones and repeat themselves. Some moves are illegal.
fn random_game(random: &mut fastrand::Rng) -> String {
    let (columns, rows, length) = [(3, 3, 14), (4, 3, 20), (3, 4, 20), (7, 7, 130)][random.usize(..4)];
    let root =
        format!("(;SZ[{columns}:{rows}]DT[{}]RE[{}]", random.u16(2000..2003), ["B+R", "W+1", "0"][random.usize(..3)]);
    let node = |number: usize| {
        let point = format!("{}{}", char::from(b'a' + random.u8(..columns)), char::from(b'a' + random.u8(..rows)));
        let color = ["B", "W"][number % 2];
        match random.u8(..40) {
            0 => format!(";{color}[]"),
            1 => format!(";AE[{point}]"),
            2 => format!(";A{color}[{point}]"),
            3 => ";C[a note]".to_owned(),
            4 => format!(";{color}[{point}]C[a note]"),
            _ => format!(";{color}[{point}]"),
        }
    };
    root + &(0..length).map(node).collect::<String>() + ")"
}

fn listed(record: &str) -> (Tab, Document) {
    let store = MemoryStore::default();
    store.write("all.sgf".as_ref(), record.as_bytes()).unwrap();
    let mut tab = Tab::on(&store);
    tab.workbench.start_listing();
    let document = Document::from_bytes(record);
    tab.workbench.add_listed(&Arc::new(source("all.sgf")), ListedGames::of(&document));
    (tab, document)
}

fn ask(tab: &mut Tab, number: usize, query: &Value) -> Response {
    let request = GameRequest::Matches(serde_json::from_value(query.clone()).unwrap());
    tab.workbench.handle(Request::Game(GameAddress { file_id: 0, number }, request)).ok().unwrap()
}

/// `None` if the table does not cover it.
fn looked_up(tab: &mut Tab, number: usize, mut query: Value) -> Option<Value> {
    query["partial"] = json!(true);
    let Response::Content(content) = ask(tab, number, &query) else { return None };
    Some(parsed(content))
}

/// The list is not complete, so without `partial` the host has to search.
fn searched(tab: &mut Tab, document: &Document, number: usize, query: &Value) -> Value {
    let Response::Search(search) = ask(tab, number, query) else { panic!("the table has answered") };
    let mut results = SearchResults::default();
    results.add(0, FoundGames::of(document, "all.sgf", &search), &search);
    parsed(results.finish(&search).unwrap())
}

fn assert_same_answers(record: &str, queries: impl Iterator<Item = (usize, Value)>) -> usize {
    let (mut tab, document) = listed(record);
    let places = |found: &Value| {
        let place = |hit: &Value| json!([hit["entry"]["number"], hit["node"], hit["region"]]);
        found["hits"].as_array().unwrap().iter().map(place).collect::<Vec<_>>()
    };
    let mut covered = 0;
    for (number, query) in queries {
        let Some(from_table) = looked_up(&mut tab, number, query.clone()) else { continue };
        let read = searched(&mut tab, &document, number, &query);
        assert_eq!(
            (&from_table["count"], &from_table["next"]),
            (&read["count"], &read["next"]),
            "game {number}: {query}"
        );
        assert_eq!(places(&from_table), places(&read), "game {number}: {query}");
        covered += 1;
    }
    covered
}

#[test]
fn the_table_counts_what_a_search_does() {
    let mut random = fastrand::Rng::with_seed(21);
    let record: String = (0..GAMES).map(|_| random_game(&mut random)).collect();
    let document = Document::from_bytes(record.as_str());
    let query = |index: usize| {
        let game = &document.games()[index % GAMES];
        let node = random.usize(..if index.is_multiple_of(2) { 5 } else { game.node_count() });
        (
            game.number(),
            if index.is_multiple_of(5) { json!({ "node": node, "date": "2001.." }) } else { json!({ "node": node }) },
        )
    };
    assert!(assert_same_answers(&record, (0..400).map(query)) > 350);
}

#[test]
fn so_it_does_for_gungi() {
    let game = include_str!("../../samples/gungi.pgn");
    let record = format!("{game}\n[Mode \"advanced\"]\n\n1. 新帥(9-5-1) 新帥(1-4-1) *\n\n{game}");
    assert_eq!(assert_same_answers(&record, [0, 1, 2, 40, 75].map(|node| (1, json!({ "node": node }))).into_iter()), 5);
}

#[test]
fn a_game_that_has_gone_is_not_counted() {
    let (mut tab, _) = listed("(;;B[pd];W[dp])(;;B[dd])");
    assert_eq!(looked_up(&mut tab, 1, json!({ "node": 1 })).unwrap()["count"], 2);
    tab.workbench.unlist("all.sgf".as_ref());
    tab.workbench.add_listed(&Arc::new(source("all.sgf")), ListedGames::of(&Document::from_bytes("(;;B[pp];W[pd])")));
    let found = looked_up(&mut tab, 1, json!({ "node": 1 })).unwrap();
    assert_eq!((&found["count"], &found["next"][0]["text"]), (&json!(1), &json!("pp")));
}

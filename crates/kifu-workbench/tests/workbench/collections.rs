//! The tests are the host here, and read the collection one file at a time.

use std::sync::Arc;

use kifu::Document;
use kifu_workbench::collection::{FoundGames, ListedGames, SearchResults};
use kifu_workbench::protocol::{GameAddress, GameRequest, Request, Response};
use kifu_workbench::store::{MemoryStore, Source, Store};
use serde_json::json;

use crate::writers::Client;
use crate::{Tab, comment, parsed, save, source};

const FILES: usize = 12;

fn stretches(store: &MemoryStore) -> Vec<(Arc<Source>, Document)> {
    let read = |path: std::path::PathBuf| {
        (Arc::new(source(path.to_str().unwrap())), Document::from_bytes(store.read(&path).unwrap()))
    };
    store.paths().into_iter().map(read).collect()
}

/// White answers at `cc` in every third game, and at `ce` in the others.
fn collection() -> Tab {
    let store = MemoryStore::default();
    for number in 0..FILES {
        let record = format!("(;SZ[9];B[dc];W[{}])", if number % 3 == 0 { "cc" } else { "ce" });
        store.write(format!("{number:02}.sgf").as_ref(), record.as_bytes()).unwrap();
    }
    store.write("notes.sgf".as_ref(), b"no game").unwrap();
    let mut tab = Tab::on(&store);
    tab.workbench.start_listing();
    tab
}

fn list(tab: &mut Tab) {
    for (source, stretch) in stretches(&tab.store) {
        tab.workbench.add_listed(&source, ListedGames::of(&stretch));
    }
}

#[test]
fn the_list_grows_and_names_its_problems_at_the_end() {
    let mut tab = collection();
    assert!(tab.workbench.may_yet_list(3));
    list(&mut tab);
    let growing = parsed(tab.request(Request::Catalog { from: 10 }).unwrap());
    assert_eq!((&growing["games"][1]["file"], &growing["games"][1]["place"]), (&json!("11.sgf"), &json!(11)));
    assert_eq!((&growing["is_complete"], &growing["problems"]), (&json!(false), &json!([])));
    assert!(!tab.workbench.may_yet_list(3) && tab.workbench.may_yet_list(99));

    tab.workbench.end_listing();
    let complete = parsed(tab.request(Request::Catalog { from: FILES }).unwrap());
    assert_eq!((&complete["is_complete"], &complete["games"]), (&json!(true), &json!([])));
    assert!(complete["problems"][0].as_str().unwrap().starts_with("notes.sgf: "));
    assert!(!tab.workbench.may_yet_list(99));
}

#[test]
fn a_search_counts_every_game_and_lists_those_with_one_next_move() {
    let mut tab = collection();
    list(&mut tab);
    // Until the list is complete, its table of positions is no answer.
    let query = serde_json::from_value(json!({ "node": 1, "next": "White cc" })).unwrap();
    let Ok(Response::Search(search)) = tab.workbench.handle(tab.about_game(GameRequest::Matches(query))) else {
        panic!("the workbench cannot search files that it does not hold")
    };
    let mut results = SearchResults::default();
    for (source, stretch) in stretches(&tab.store) {
        results.add(tab.workbench.file_id(&source), FoundGames::of(&stretch, &source.name, &search), &search);
    }
    let matches = parsed(results.finish(&search).unwrap());
    let places: Vec<_> = matches["hits"].as_array().unwrap().iter().map(|hit| &hit["entry"]["place"]).collect();
    assert_eq!(places, [0, 3, 6, 9]);
    assert_eq!(
        (&matches["count"], &matches["next"][0]["text"], &matches["next"][0]["games"]),
        (&json!(12), &json!("ce"), &json!(8))
    );
}

#[test]
fn idle_files_are_closed_but_never_one_with_edits() {
    let mut tab = collection();
    list(&mut tab);
    tab.act(comment("mine"));
    let mut revisions = Vec::new();
    for file_id in 1..FILES {
        tab.file_id = file_id;
        let state = tab.state();
        assert_eq!(state["other_unsaved"], json!([[0, "00.sgf"]]));
        revisions.push(state["revision"].as_u64().unwrap());
    }
    // An open file would take the change as one more revision.
    tab.store.write("01.sgf".as_ref(), b"(;C[new])").unwrap();
    tab.file_id = 1;
    assert!(tab.state()["revision"].as_u64() > revisions.last().copied());
    tab.file_id = 2;
    assert_eq!(tab.json(GameRequest::Data)["state"]["revision"], revisions[1], "a tab need not notice the closing");
    tab.file_id = 0;
    assert_eq!(tab.json(GameRequest::Data)["nodes"][0]["comment"], "mine");
}

#[test]
fn a_large_file_is_closed_once_it_is_saved_and_another_is_used() {
    let mut tab = collection();
    let padding = " ".repeat(33 << 20);
    tab.store.write("00.sgf".as_ref(), format!("(;SZ[9]){padding}").as_bytes()).unwrap();
    list(&mut tab);
    for (action, is_still_open) in [(comment("mine"), true), (save(), false)] {
        tab.act(action);
        tab.file_id = 1;
        tab.state();
        tab.file_id = 0;
        assert_eq!(tab.state()["can_undo"], is_still_open);
    }
}

#[test]
fn after_save_as_the_originals_row_opens_the_original() {
    let mut tab = collection();
    list(&mut tab);
    tab.workbench.end_listing();
    let catalog = |tab: &mut Tab| parsed(tab.request(Request::Catalog { from: 0 }).unwrap());
    let before = catalog(&mut tab);
    tab.act(comment("mine"));
    tab.act(json!({ "save_as": { "name": "copy.sgf" } }));
    assert_eq!(tab.state()["name"], "copy.sgf");

    let after = catalog(&mut tab);
    assert!(after["version"] != before["version"] && after["games"][0]["file"] == "00.sgf");
    tab.file_id = after["games"][0]["place"].as_u64().unwrap() as usize;
    assert_eq!((tab.state()["name"].clone(), tab.text()), (json!("00.sgf"), tab.stored_text("00.sgf")));
}

fn in_archive(record: &str) -> Tab {
    let mut tab = Tab::on(&MemoryStore::default());
    tab.store.write("all.sgf.gz".as_ref(), record.as_bytes()).unwrap();
    let source = Arc::new(Source { is_packed: true, ..source("all.sgf.gz") });
    tab.workbench.start_listing();
    tab.workbench.add_listed(&source, ListedGames::of(&Document::from_bytes(record)));
    tab
}

#[test]
fn one_game_of_an_archive_is_saved_by_itself() {
    let mut tab = in_archive("(;PB[Ada])\n(;PB[Ben])\n");
    tab.act(comment("mine"));
    let update = tab.act(json!({ "save_game_as": { "name": "one.sgf" } }));
    assert_eq!(tab.stored_text("one.sgf"), "(;PB[Ada]C[mine])\n");
    assert_eq!((&tab.state()["is_edited"], tab.store.journals().len()), (&json!(false), 0));
    tab.file_id = update["new_place"].as_u64().unwrap() as usize;
    assert_eq!(tab.state()["name"], "one.sgf");
}

#[test]
fn discarding_an_archives_member_gives_up_only_its_edits() {
    let mut tab = in_archive("(;PB[Ada])");
    tab.act(comment("mine"));
    tab.act(json!("discard"));
    assert_eq!((tab.text(), tab.store.journals().len()), ("(;PB[Ada])".into(), 0));
}

#[test]
fn an_archive_has_no_unsaved_edits_once_each_edited_game_is_saved() {
    let mut tab = in_archive("(;PB[Ada])\n(;PB[Ben])\n");
    let save_as = |name: &str| json!({ "save_game_as": { "name": name } });
    let steps = [(1, comment("one")), (2, comment("two")), (1, save_as("one.sgf")), (2, save_as("two.sgf"))];
    let edited = steps.map(|(number, action)| {
        let change = json!({ "revision": tab.state()["revision"], "action": action });
        let change = GameRequest::Change(serde_json::from_value(change).unwrap());
        tab.request(Request::Game(GameAddress { file_id: 0, number }, change)).unwrap();
        tab.state()["is_edited"] == true
    });
    assert_eq!(edited, [true, true, true, false]);
}

#[test]
fn another_tabs_edits_of_an_archive_outlast_saving_the_game_and_are_named_before_a_discard() {
    let mut tab = in_archive("(;PB[Ada])\n(;PB[Ben])\n");
    let [mut a, mut b] = ["A", "B"].map(|name| Client::new(name, &mut tab));
    b.add_text(&mut tab, 0, "Yours.");
    a.act(&mut tab, None, json!({ "save_game_as": { "name": "one.sgf" } }));
    let request = a.request(None, json!("discard"));
    assert_eq!(json!(a.send(&mut tab, &request).unwrap_err())["others_work"][0]["text"], "Yours.");
    assert!(tab.text().contains("Yours."));
}

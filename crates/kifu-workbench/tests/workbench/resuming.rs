//! A host that is stopped and started while its pages stay.

use kifu_workbench::protocol::GameRequest;
use kifu_workbench::store::MemoryStore;
use serde_json::json;

use crate::{FILE, Tab, comment, save, source};

/// A start on which the file has the id 1, and the id 0 is that of a file that was deleted.
fn resumed(store: &MemoryStore, start: u16) -> Tab {
    let mut tab = Tab::on(store);
    tab.workbench.resume(vec![None, Some(source(FILE))], start);
    Tab { file_id: 1, ..tab }
}

fn store_with_draft() -> MemoryStore {
    let mut tab = Tab::with_file("(;B[aa])");
    tab.act(comment("Mine"));
    tab.store.clone()
}

#[test]
fn a_file_opens_with_its_draft_and_writes_nothing_for_that() {
    let store = store_with_draft();
    let journals = store.journals();
    let mut tab = resumed(&store, 1);
    assert_eq!(tab.text(), "(;B[aa]C[Mine])");
    assert_eq!([&tab.state()["is_edited"], &tab.state()["draft"]], [&json!(true), &json!(null)]);
    assert_eq!(store.journals(), journals);

    tab.act(json!("undo"));
    assert_eq!((tab.text().as_str(), store.journals().len()), ("(;B[aa])", 0));
    tab.act(json!("redo"));
    tab.act(save());
    assert_eq!((tab.stored_text(FILE).as_str(), store.journals().len()), ("(;B[aa]C[Mine])", 0));
}

#[test]
fn a_draft_of_another_version_is_only_offered() {
    let mut tab = resumed(&store_with_draft(), 1);
    tab.write_elsewhere("(;B[bb])");
    assert_eq!(tab.text(), "(;B[bb])");
    assert_eq!(tab.state()["draft"]["is_of_this_version"], false);
}

#[test]
fn a_page_of_an_earlier_start_is_sent_the_whole_game() {
    let store = store_with_draft();
    let since = resumed(&store, 1).state()["revision"].as_u64().unwrap();
    let mut tab = resumed(&store, u16::MAX);
    assert_eq!(tab.json(GameRequest::News { since })["update"]["nodes"]["same"], 0);
    assert!(tab.state()["revision"].as_u64().unwrap() < 1 << 53);
}

#[test]
fn an_id_is_never_given_again_and_follows_a_copy() {
    let mut tab = resumed(&store_with_draft(), 1);
    assert!(tab.workbench.take_sources().is_none());
    tab.act(json!({ "save_as": { "name": "copy.sgf", "branch": null } }));
    let sources = tab.workbench.take_sources().unwrap();
    let names: Vec<_> = sources.into_iter().map(|source| source.map(|source| source.file_name())).collect();
    assert_eq!(names, [None, Some("copy.sgf".to_owned()), Some("game.sgf".to_owned())]);
}

#[test]
fn unsaved_records_are_given_once_whether_they_are_open_or_not() {
    let mut tab = resumed(&store_with_draft(), 1);
    let expected = [(FILE.to_owned(), "sgf", b"(;B[aa]C[Mine])".to_vec())];
    assert_eq!(tab.workbench.unsaved_records().unwrap(), expected);
    tab.state();
    assert_eq!(tab.workbench.unsaved_records().unwrap(), expected);
}

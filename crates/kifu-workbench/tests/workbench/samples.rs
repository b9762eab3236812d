//! The records that the start page offers.

use std::path::Path;

use kifu_workbench::protocol::{GameRequest, Request};
use kifu_workbench::store::{MemoryStore, Store};
use serde_json::json;

use crate::{Tab, comment, parsed};

const SAMPLES: [(&str, &str); 4] =
    [("problems", "problems.sgf"), ("tour", "tour.sgf"), ("reviewed", "reviewed.sgf"), ("gungi", "gungi.pgn")];

fn open(sample: &str) -> Tab {
    let mut tab = Tab::on(&MemoryStore::default());
    tab.request(Request::NewGame(serde_json::from_value(json!({ "sample": sample })).unwrap())).unwrap();
    tab
}

#[test]
fn a_sample_is_unsaved_work_only_once_it_is_edited() {
    for (sample, name) in SAMPLES {
        let mut tab = open(sample);
        let state = tab.json(GameRequest::Data)["state"].clone();
        assert_eq!(
            [&state["name"], &state["has_file"], &state["is_edited"]],
            [&json!(name), &json!(false), &json!(false)]
        );
        assert_eq!(parsed(tab.request(Request::Shelf).unwrap())["unsaved"], json!([]));
        assert!(tab.store.drafts().is_empty());

        tab.act(comment("Mine."));
        assert_eq!(parsed(tab.request(Request::Shelf).unwrap())["unsaved"][0]["name"], name);
    }
}

#[test]
#[allow(clippy::disallowed_methods, reason = "this test keeps the crate's copies up to date")]
fn the_samples_are_those_of_the_repository() {
    let own_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let originals = own_folder.join("../../samples");
    // A package has only the copies.
    if !originals.is_dir() {
        return;
    }
    for (sample, name) in SAMPLES {
        let original = std::fs::read_to_string(originals.join(name)).unwrap();
        if std::env::var("SNAPSHOTS").is_ok_and(|action| action == "overwrite") {
            std::fs::write(own_folder.join("samples").join(name), original).unwrap();
        } else {
            assert!(open(sample).text() == original, "renew {name} with `SNAPSHOTS=overwrite cargo test`");
        }
    }
}

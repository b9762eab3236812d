//! `kifu problems`, and the pages and routes for studying.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::server::Server;
use crate::{PROGRAM, kifu, objects, output};

const PROBLEM: &str = "(;AB[bb]AW[cc];B[aa])";

fn page(arguments: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    kifu(&format!("export {arguments} -o")).arg(&path).assert().success();
    fs::read_to_string(path).unwrap()
}

#[test]
fn problems_are_listed_with_their_lines() {
    let expected = json!({
        "file": "problems.sgf", "number": 1, "node": 0, "to_play": "black",
        "right": [3], "wrong": [5], "answer": 3, "is_marked": true,
    });
    assert_eq!(objects(kifu("problems problems.sgf"))[0], expected);
    let line = "problems.sgf  game 1, node 0  Black to play  1 right, 1 wrong  S19 T19 S19\n";
    assert!(output(kifu("problems problems.sgf")).starts_with(line));
    kifu("problems reviewed.sgf").assert().code(1).stdout_eq("").stderr_eq("note: no record is a problem[..]\n");
}

#[test]
fn a_reviewed_game_has_each_players_mistakes() {
    let [black, white, both] =
        ["black", "white", "both"].map(|player| objects(kifu(&format!("problems reviewed.sgf --mistakes {player}"))));
    assert!(!black.is_empty() && black.iter().all(|problem| problem["to_play"] == "black"));
    assert_eq!(black.len() + white.len(), both.len());
}

#[test]
fn problems_come_in_natural_order_unless_another_is_given() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["2.sgf", "11.sgf", "1.sgf"] {
        fs::write(folder.path().join(name), PROBLEM).unwrap();
    }
    let order = |paths: &str| {
        let problems = objects(kifu(&format!("problems {paths}")).current_dir(folder.path()));
        let number = |problem: &Value| problem["file"].as_str().unwrap().replace(|c: char| !c.is_ascii_digit(), "");
        problems.iter().map(number).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([".", "1.sgf 11.sgf 2.sgf", "2.sgf 11.sgf 1.sgf"].map(order), ["1 2 11", "1 2 11", "2 11 1"]);
}

#[test]
fn a_page_opens_as_it_is_told() {
    let opens_at = |arguments: &str, address: &str| {
        assert!(page(arguments).contains(&format!("name=\"kifu-opening\" content=\"#{address}\"")), "{arguments}");
    };
    opens_at("problems.sgf problem.pgn", "mode=solve");
    opens_at("problems.sgf tour.sgf", "mode=read");
    opens_at("problems.sgf --mode read", "mode=read");
    opens_at("reviewed.sgf --mode solve", "mode=solve");
    opens_at("reviewed.sgf --mode guess --move 30", "mode=guess&amp;node=30");
    let third = page("problems.sgf --game 3");
    assert!(third.contains("Bulky five") && !third.contains("Snapback"));
}

#[test]
fn a_page_that_cannot_open_so_is_refused() {
    for (arguments, words) in [
        ("- --mode solve -o x.html", "there is nothing to solve"),
        ("tour.sgf reviewed.sgf --move 3 -o x.html", "--node and --move name a place in one file"),
        ("tour.sgf reviewed.sgf --game 1 -o x.html", "--game chooses a game of one file"),
        ("reviewed.sgf --move 999 -o x.html", "reviewed.sgf: the main line has 170 moves"),
        ("tour.sgf --mode guess -o x.csv", "--mode, --game, --node and --move are for a page"),
    ] {
        kifu(&format!("export {arguments}"))
            .stdin("(;B[aa])")
            .assert()
            .code(2)
            .stderr_eq(format!("error: {words}[..]\n"));
    }
}

#[test]
fn progress_outlives_the_server() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("state/progress.json");
    let start = || Server::of(Command::new(PROGRAM).arg("view").env("KIFU_PROGRESS", &path), folder.path());
    let progress = json!({ "version": 1, "problems": { "0123": "solved" } });
    let first = start();
    assert_eq!(first.json("progress", None), Value::Null);
    first.json("progress", Some(progress.clone()));
    assert_eq!(start().json("progress", None), progress);
}

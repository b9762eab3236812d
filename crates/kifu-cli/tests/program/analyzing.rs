//! Live analysis with an engine whose every line the test writes. `katago-live.jsonl` is what KataGo 1.16.4 answered about
//! the nodes 1 and 2 of `GAME`, with all but six moves left out.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Write;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::reviewing::write_engine;
use crate::server::Server;
use crate::{PROGRAM, kifu, objects, output};

const GAME: &str = "(;SZ[5]KM[0.5];B[cc];W[ae])";
const RECORDED: &str = include_str!("katago-live.jsonl");
/// The visits of each recorded reply: two for node 1, and one for node 2.
const EARLY: u64 = 3;
const LATE: u64 = 60;
const OF_NODE_2: u64 = 20;

fn recorded(visits: u64, id: &Value, is_during_search: bool) -> Value {
    let mut replies = RECORDED.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut reply = replies.find(|reply| reply["rootInfo"]["visits"] == visits).unwrap();
    reply["id"] = id.clone();
    reply["isDuringSearch"] = json!(is_during_search);
    reply
}

fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    for _ in 0..6000 {
        match look() {
            Some(found) => return found,
            None => std::thread::sleep(Duration::from_millis(10)),
        }
    }
    panic!("it has not happened in a minute");
}

struct Puppet {
    server: Server,
    folder: TempDir,
    /// The engine ends when this is closed.
    mouth: Option<File>,
    queries_read: usize,
}

impl Puppet {
    fn start(flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game.sgf"), GAME).unwrap();
        assert!(Command::new("mkfifo").arg(folder.path().join("replies")).status().unwrap().success());
        write_engine(folder.path(), "", "echo Tuning >&2\nexec 3<&0\ncat <&3 >> queries &\nexec cat replies");
        let arguments = format!("view game.sgf --katago ./katago --model game.sgf {flags}");
        let server = Server::of(Command::new(PROGRAM).args(arguments.split_whitespace()), folder.path());
        Self { server, folder, mouth: None, queries_read: 0 }
    }

    fn watch(&self, query: &str) -> impl Iterator<Item = Value> + use<> {
        self.server.listen(&format!("files/0/games/1/analysis?{query}"))
    }

    fn next_query(&mut self) -> Value {
        let line = eventually(|| {
            let queries = fs::read_to_string(self.folder.path().join("queries")).ok()?;
            serde_json::from_str(queries.lines().nth(self.queries_read)?).ok()
        });
        self.queries_read += 1;
        line
    }

    fn say(&mut self, line: impl std::fmt::Display) {
        let path = self.folder.path().join("replies");
        let mouth = self.mouth.get_or_insert_with(|| File::options().write(true).open(path).unwrap());
        mouth.write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    fn starts(&self) -> usize {
        fs::read_to_string(self.folder.path().join("started")).unwrap().lines().count()
    }
}

/// Passes over those that only say that the engine is starting.
fn next_news(reports: &mut impl Iterator<Item = Value>) -> Value {
    reports.find(|report| !report["analysis"].is_null() || report["is_last"] == true).unwrap()
}

fn next_visits(reports: &mut impl Iterator<Item = Value>) -> Value {
    next_news(reports)["analysis"]["visits"].clone()
}

#[test]
fn reports_are_pushed_as_the_search_goes_on_and_a_position_is_searched_once() {
    let mut katago = Puppet::start("");
    let mut reports = katago.watch("node=1");
    assert!(reports.any(|report| report["starting"] == "Tuning"));
    let query = katago.next_query();
    assert!(query["priority"] == 1 && query["reportDuringSearchEvery"].is_number(), "{query}");
    katago.say(recorded(EARLY, &query["id"], true));
    assert_eq!(next_visits(&mut reports), EARLY);
    katago.say(recorded(LATE, &query["id"], false));
    let last = reports.last().unwrap();
    let Value::Array(candidates) = &last["analysis"]["candidates"] else { panic!("{last}") };
    let losses: Vec<_> =
        candidates.iter().map(|it| (it["text"].as_str().unwrap(), it["loss"].as_f64().unwrap())).collect();
    assert_eq!(losses, [("bc", 0.0), ("pass", 0.0), ("bd", 1.57)], "White's, without their mirror images");
    assert_eq!((&last["is_last"], &last["starting"]), (&json!(true), &Value::Null));

    assert_eq!(katago.watch("node=0&after=cc").collect::<Vec<_>>(), [last]);
    let _next = katago.watch("node=2");
    assert_eq!((katago.next_query()["moves"].as_array().unwrap().len(), katago.starts()), (2, 1));
}

#[test]
fn a_position_that_is_left_is_terminated_and_its_late_answers_go_nowhere() {
    let mut katago = Puppet::start("");
    let mut first = katago.watch("node=1");
    let left = katago.next_query()["id"].clone();
    katago.say(recorded(LATE, &left, true));
    assert_eq!(next_visits(&mut first), LATE);
    drop(first);
    let termination = katago.next_query();
    assert_eq!((&termination["action"], &termination["terminateId"]), (&json!("terminate"), &left));

    let mut second = katago.watch("node=2");
    let id = katago.next_query()["id"].clone();
    katago.say(termination);
    katago.say(recorded(LATE, &left, true));
    katago.say(json!({ "id": left, "isDuringSearch": false, "noResults": true, "turnNumber": 1 }));
    katago.say(recorded(OF_NODE_2, &id, false));
    let analysis = &next_news(&mut second)["analysis"];
    assert_eq!((&analysis["visits"], &analysis["dead"]), (&json!(OF_NODE_2), &json!(["ae"])));

    let mut again = katago.watch("node=1");
    assert_eq!(next_visits(&mut again), LATE, "at once, from the search that was cut off");
    let id = katago.next_query()["id"].clone();
    katago.say(recorded(EARLY, &id, true));
    katago.say(recorded(LATE, &id, false));
    assert_eq!(next_visits(&mut again), LATE, "never a step back");
}

#[test]
fn answers_that_come_out_of_order_reach_their_own_tabs_beside_a_review() {
    let mut katago = Puppet::start("");
    katago.server.json("files/0/games/1/review", Some(json!("start")));
    let of_review = [(); 3].map(|()| katago.next_query());
    assert!(of_review.iter().all(|query| query["priority"].is_null()));
    let (mut first, first_id) = (katago.watch("node=1"), katago.next_query()["id"].clone());
    let (mut second, second_id) = (katago.watch("node=2"), katago.next_query()["id"].clone());
    katago.say(recorded(OF_NODE_2, &second_id, false));
    katago.say(recorded(EARLY, &of_review[1]["id"], false));
    katago.say(recorded(LATE, &first_id, false));
    assert_eq!([next_visits(&mut first), next_visits(&mut second)], [LATE, OF_NODE_2]);

    assert_eq!(katago.server.json("files/0/games/0/review", Some(json!("cancel")))["done"], 1);
    let terminated = [(); 2].map(|()| katago.next_query()["terminateId"].clone());
    assert_eq!(terminated, [of_review[2]["id"].clone(), of_review[0]["id"].clone()]);
}

#[test]
fn an_engine_that_dies_is_reported_and_the_next_question_starts_another() {
    let mut katago = Puppet::start("");
    let reports = katago.watch("node=1");
    let id = katago.next_query()["id"].clone();
    katago.say(recorded(EARLY, &id, true));
    katago.mouth = None;
    let failure = reports.last().unwrap()["failure"].to_string();
    assert!(failure.contains("KataGo has stopped") && failure.contains("Tuning"), "{failure}");

    let mut reports = katago.watch("node=2");
    let id = katago.next_query()["id"].clone();
    katago.say(recorded(OF_NODE_2, &id, false));
    assert_eq!((next_visits(&mut reports), katago.starts()), (json!(OF_NODE_2), 2));
}

#[test]
fn an_engine_that_hangs_is_given_up() {
    let katago = Puppet::start("--timeout 1");
    let failure = katago.watch("node=1").last().unwrap()["failure"].to_string();
    assert!(failure.contains("has not answered for 1 s"), "{failure}");
}

#[test]
fn a_flood_reaches_no_tab_whole_and_holds_up_no_request() {
    let mut katago = Puppet::start("");
    let reports = katago.watch("node=1");
    let id = katago.next_query()["id"].clone();
    let mut partial = recorded(EARLY, &id, true);
    for visits in 1..=2000 {
        partial["rootInfo"]["visits"] = json!(visits);
        katago.say(format!("{partial}\nnoise\n{{\"id\":\"other\"}}"));
        if visits == 1000 {
            assert_eq!(katago.server.json("files/0/games/1/state", None)["revision"], 0);
        }
    }
    katago.say(recorded(LATE, &id, false));
    let reports: Vec<_> = reports.collect();
    assert!(reports.len() < 2000 && reports.last().unwrap()["analysis"]["visits"] == LATE);
}

#[test]
fn a_refused_position_costs_neither_the_engine_nor_other_tabs() {
    let mut katago = Puppet::start("");
    let (mut refused, refused_id) = (katago.watch("node=1"), katago.next_query()["id"].clone());
    let (mut other, other_id) = (katago.watch("node=2&level=full"), katago.next_query()["id"].clone());
    katago.say(json!({ "id": refused_id, "error": "too wide", "field": "boardXSize" }));
    katago.say(recorded(OF_NODE_2, &other_id, false));
    assert_eq!(next_news(&mut refused)["failure_message"]["id"], "refusal.katago-board-size");
    assert_eq!((&next_news(&mut other)["choice"], katago.starts()), (&json!("bd"), 1));
}

#[test]
fn analyze_prints_the_same_for_scripts() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), GAME).unwrap();
    write_engine(folder.path(), "", &format!("head -1 > query\necho '{}'", recorded(OF_NODE_2, &json!("0"), false)));
    let analyze =
        || kifu("analyze game.sgf --move 1 --after A1 --katago ./katago --model game.sgf").current_dir(folder.path());
    let analysis = &objects(analyze())[0];
    assert_eq!((&analysis["value"], &analysis["win_rate"]), (&json!(20.895), &json!(0.991)));
    assert_eq!((&analysis["candidates"][0]["line"][0], &analysis["ownership"][4][0]), (&json!("bd"), &json!(0.923)));
    assert!(fs::read_to_string(folder.path().join("query")).unwrap().contains(r#"["W","(0,4)"]"#));
    snapbox::assert_data_eq!(output(analyze()), snapbox::file!["expected/analyze.txt"]);
}

#[test]
fn gungi_is_analyzed_without_any_engine_installed() {
    let hung = "[FEN \"m8/9/9/4d4/4G4/9/9/9/8M -/- b 1 - 1\"]\n\n*\n";
    let analysis = &objects(kifu("analyze - --positions 20000").stdin(hung))[0];
    let [best, second] = [0, 1].map(|index| &analysis["candidates"][index]);
    assert_eq!(
        (&best["text"], &best["loss"], &analysis["ownership"]),
        (&json!("兵(4-5-1)取(5-5-1)"), &json!(0.0), &Value::Null)
    );
    assert!(second["loss"].as_f64().unwrap() > 5.0 && analysis["win_rate"].as_f64().unwrap() > 0.5);
    kifu("analyze - --after 兵(4-5-1)(6-5-1)")
        .stdin(hung)
        .assert()
        .code(2)
        .stderr_eq("error: [..]cannot go from 4-5[..]\n");
}

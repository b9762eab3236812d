//! Shell scripts stand in for KataGo. `katago-replies.jsonl` is what version 1.16.4 answered about `GAME`.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::json;
use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{kifu, objects, output};

const GAME: &str = "(;SZ[9]KM[7];B[ee]V[99];W[aa]C[Mine.];B[cg];W[ia]IT[])\n";
const REPLIES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/katago-replies.jsonl");

/// A folder with `game.sgf`, and an engine that does this once it has a first query.
fn bench(script: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), GAME).unwrap();
    write_engine(folder.path(), "", &format!("read -r query\n{script}"));
    folder
}

/// A `katago` that prints `version` when it is asked for that, and otherwise notes its start and runs the script.
pub(crate) fn write_engine(folder: &Path, version: &str, script: &str) {
    // Written by another process, since a file that a thread of this one holds open cannot be run.
    let engine = folder.join("katago");
    let text = format!("#!/bin/sh\n[ $1 != version ] || exec printf '{version}'\necho $$ >> started\n{script}\n");
    Command::new("sh").args(["-c", "cat > \"$0\""]).arg(&engine).stdin(text).assert().success();
    fs::set_permissions(engine, fs::Permissions::from_mode(0o755)).unwrap();
}

fn replaying() -> TempDir {
    bench(&format!("sort -r '{REPLIES}'\ncat > /dev/null"))
}

fn run(folder: &TempDir, arguments: &str) -> Command {
    kifu(arguments).current_dir(folder.path()).env("KIFU_KATAGO", "./katago").env("KIFU_KATAGO_MODEL", REPLIES)
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// Waits for the processes that an engine has listed to end. An orphan may stay a zombie.
fn assert_engine_is_gone(folder: &TempDir) {
    let wait = "for _ in $(seq 100); do ps -o stat= -p $0 | grep -qv Z || exit 0; sleep 0.1; done; exit 1";
    for process in read(folder, "started").lines() {
        Command::new("sh").args(["-c", wait, process]).assert().success();
    }
}

#[test]
fn a_review_fills_in_what_a_person_has_left_empty() {
    let folder = replaying();
    let outcome = run(&folder, "review game.sgf").assert().success();
    outcome.stderr_eq("note: saved as game.reviewed.sgf\n").stdout_eq(snapbox::file!["expected/review.txt"]);
    assert_engine_is_gone(&folder);
    assert_eq!(read(&folder, "game.sgf"), GAME);
    let nodes = objects(run(&folder, "list game.reviewed.sgf"));
    assert_eq!((&nodes[1]["value"], &nodes[4]["move_valuation"]["kind"]), (&json!(99.0), &json!("interesting")));
    assert_eq!(nodes[2]["move_valuation"]["kind"], "bad");
    assert!(nodes[2]["value"].as_f64().unwrap() > 6.0);
    assert!(nodes[2]["comment"].as_str().unwrap().starts_with("Mine.\n\nA9 loses about "));
    assert_eq!(nodes.iter().filter(|node| node["move_number"] == 2).count(), 2, "the better line");
}

#[test]
fn a_second_review_replaces_the_first_and_removal_leaves_what_people_wrote() {
    let folder = replaying();
    run(&folder, "review game.sgf -o once.sgf").assert().success();
    run(&folder, "review once.sgf -o twice.sgf").assert().success();
    assert_eq!(output(run(&folder, "fmt twice.sgf")), output(run(&folder, "fmt once.sgf")));
    assert_eq!(output(run(&folder, "review twice.sgf --remove -o -")), GAME);

    run(&folder, "annotate once.sgf --node 2 --judge doubtful").assert().success();
    run(&folder, "annotate once.sgf --node 5 --comment Yes").assert().success();
    run(&folder, "review once.sgf --remove").assert().success();
    let nodes = objects(run(&folder, "list once.unreviewed.sgf"));
    assert_eq!((&nodes[2]["move_valuation"]["kind"], &nodes[2]["comment"]), (&json!("doubtful"), &json!("Mine.")));
    assert_eq!((nodes.len(), &nodes[5]["comment"]), (6, &json!("Yes")));
}

#[test]
fn the_signatures_of_saved_records_keep_their_meaning() {
    let record = "(;V[0.9]KR[Vbda6];B[aa]GB[1]V[4]KR[P9173 V1b38](;W[bb]V[5]KR[Vbda6])(;W[cc]KR[L]))";
    kifu("review - --remove").stdin(record).assert().success().stdout_eq("(;;B[aa];W[bb]V[5])");
}

/// An engine that gives every position the value 1, and does something before each answer but the first.
fn constant_but(action: &str) -> TempDir {
    let answer = r#"echo "$query" | sed 's/.*"id":\("[0-9]*"\).*/{"id":\1,"rootInfo":{"scoreLead":1}}/'"#;
    bench(&format!("{answer}\nwhile read -r query; do {action}; {answer}; done"))
}

fn constant() -> TempDir {
    constant_but("true")
}

#[test]
fn what_someone_saves_during_a_review_stays() {
    let rewrite =
        |file: &str, change: &str| format!("[ ! -f {file} ] || {{ sed '{change}' {file} > new; mv new {file}; }}");
    let folder = constant_but(&rewrite("game.reviewed.sgf", "s/Mine/Theirs/"));
    fs::write(folder.path().join("game.sgf"), GAME.repeat(2)).unwrap();
    run(&folder, "review game.sgf").assert().success();
    let reviewed = read(&folder, "game.reviewed.sgf");
    assert!(reviewed.lines().all(|game| game.contains("V[1]") && game.contains("Theirs")), "{reviewed}");

    let folder = constant_but(&rewrite("game.sgf", "s/cg/gg/"));
    run(&folder, "review game.sgf -o game.sgf").assert().success();
    let reviewed = read(&folder, "game.sgf");
    assert!(reviewed.contains("C[Mine.]V[1]") && reviewed.contains(";B[gg];W[ia]IT[])"), "{reviewed}");

    let folder = constant_but(&rewrite("game.sgf", "s/ee/gg/"));
    run(&folder, "review game.sgf -o game.sgf").assert().code(2).stderr_eq("[..]has got other moves[..]\n");
    assert_eq!(read(&folder, "game.sgf"), GAME.replace("ee", "gg"));
}

#[test]
fn a_file_that_becomes_utf8_during_a_review_is_read_as_that() {
    let folder = constant_but("[ ! -f converted ] || mv converted game.sgf");
    let (before, after) = GAME.split_once("Mine").unwrap();
    fs::write(folder.path().join("game.sgf"), [before.as_bytes(), b"Jos\xe9", after.as_bytes()].concat()).unwrap();
    fs::write(folder.path().join("converted"), GAME.replace("Mine", "Zoë")).unwrap();
    run(&folder, "review game.sgf -o game.sgf --encoding latin1").assert().success();
    let reviewed = read(&folder, "game.sgf");
    assert!(reviewed.contains("C[Zoë.]V[1]"), "{reviewed}");
}

#[test]
fn a_hung_engine_behind_a_script_ends_when_kifu_is_killed() {
    let folder = bench("sleep 100 &\necho $! >> started\nkill -s KILL $PPID\nwait");
    run(&folder, "review game.sgf").assert().interrupted();
    assert_eq!(read(&folder, "started").lines().count(), 2);
    assert_engine_is_gone(&folder);
}

#[test]
fn a_file_of_several_games_goes_on_where_it_stopped() {
    let folder = constant();
    fs::write(folder.path().join("game.sgf"), GAME.repeat(3)).unwrap();
    run(&folder, "review game.sgf --game 2").assert().success();
    run(&folder, "annotate game.reviewed.sgf --game 2 --node 0 --name Kept").assert().success();
    let summaries = output(run(&folder, "review ."));
    assert_eq!(summaries.matches(", by KataGo").count(), 2, "{summaries}");
    let reviewed = read(&folder, "game.reviewed.sgf");
    assert!(reviewed.lines().all(|game| game.contains("V[1]")) && reviewed.contains("N[Kept]"), "{reviewed}");

    run(&folder, "review game.sgf --game 1").assert().success().stderr_eq("note: saved as game.reviewed-2.sgf\n");
    fs::write(folder.path().join("game.sgf"), GAME.replace("Mine", "New").repeat(3)).unwrap();
    run(&folder, "review game.sgf").assert().success().stderr_eq("note: saved as game.reviewed-3.sgf\n");
}

#[test]
fn a_file_that_cannot_be_written_is_reported_before_the_work() {
    let folder = constant();
    run(&folder, "review game.sgf -o absent/game.sgf").assert().code(2).stderr_eq("error: cannot write absent/[..]\n");
    assert!(!folder.path().join("started").exists());
}

#[test]
fn a_folder_has_one_engine_and_goes_on_where_it_stopped() {
    let folder = constant();
    for name in ["other.sgf", "other.gib", "done.sgf", "done.reviewed.sgf"] {
        fs::write(folder.path().join(name), GAME).unwrap();
    }
    run(&folder, "review .").assert().success();
    assert_eq!(read(&folder, "started").lines().count(), 1);
    assert_eq!(read(&folder, "done.reviewed.sgf"), GAME);
    assert!(
        ["game", "other", "other.gib"]
            .iter()
            .all(|name| read(&folder, &format!("{name}.reviewed.sgf")).contains("V[1]"))
    );
}

#[test]
fn an_engine_may_warn_and_flood() {
    let warning = r#"echo '{"warning":"odd rules","field":"rules","id":"0"}'"#;
    let folder = bench(&format!("head -c 3000000 /dev/zero >&2\n{warning}\n{warning}\ncat '{REPLIES}' -"));
    run(&folder, "review game.sgf")
        .assert()
        .success()
        .stderr_eq("note: game.sgf: KataGo warns: odd rules\nnote: saved[..]\n");
}

#[test]
fn a_missing_engine_or_network_is_reported_with_its_flag() {
    let folder = constant();
    let review = || run(&folder, "review game.sgf").env("HOME", folder.path());
    let no_engine = review().env("KIFU_KATAGO", "").env("PATH", folder.path().join("empty"));
    no_engine.assert().code(2).stderr_eq("error: game.sgf: [..]\n...\n  --katago FILE [..]\n");
    let no_network = review().env("KIFU_KATAGO_MODEL", "");
    no_network.assert().code(2).stderr_eq("error: game.sgf: [..]\n...\n  --model FILE [..]\n");
}

#[test]
fn an_engine_that_fails_is_reported_and_stopped() {
    for (script, why) in [
        ("echo 'no such layer' >&2; exit 3", "error: game.sgf: KataGo has stopped[..]\n  no such layer\n"),
        ("exec sleep 100", "error: game.sgf: KataGo has not answered for 1 s[..]; see --timeout\n"),
        (
            r#"echo '{"error":"too large","field":"komi","id":"0"}'; exec sleep 100"#,
            "[..]refuses the game: komi: too large\n",
        ),
    ] {
        let folder = bench(script);
        run(&folder, "review game.sgf --timeout 1").assert().code(2).stderr_eq(why);
        assert_engine_is_gone(&folder);
        assert!(!folder.path().join("game.reviewed.sgf").exists());
    }
}

#[test]
fn an_engine_that_tunes_for_long_is_waited_for_and_quoted() {
    let tuning = "for step in 1 2 3 4 5 6 7 8 9 10 11 12; do echo Tuning $step >&2; sleep 0.5; done";
    let folder = bench(&format!("{tuning}\ncat '{REPLIES}' -"));
    let outcome = run(&folder, "review game.sgf --timeout 4").assert().success();
    outcome.stderr_eq("note: KataGo is starting[..]: Tuning [..]\n...\nnote: saved[..]\n");
}

#[test]
fn without_katago_it_says_how_to_get_it() {
    let command = kifu("review - ").stdin(GAME).env("PATH", "").env("HOME", "/absent").env("KIFU_KATAGO", "");
    command
        .assert()
        .code(2)
        .stdout_eq("")
        .stderr_eq("[..]needs KataGo[..]\n  conda install -c conda-forge katago\n...\n");
}

#[test]
fn gungi_blunders_are_marked_without_any_engine_installed() {
    let review = |fen: &str, moves: &str| {
        let record = format!("[FEN \"{fen}\"]\n\n{moves} *\n");
        let reviewed = output(kifu("review - --positions 20000").stdin(record.clone()));
        assert_eq!(output(kifu("review - --remove").stdin(reviewed.clone())), record);
        objects(kifu("list -").stdin(reviewed))
    };
    // White's general steps in front of a soldier.
    let hung = review("m8/9/9/4d4/9/4G4/9/9/8M -/- w 1 - 1", "1.大(6-5-1)(5-5-1)");
    assert_eq!(hung[1]["move_valuation"], json!({"kind": "bad", "emphasis": 2}));
    assert!(hung[0]["value"].as_f64().unwrap() < -4.0 && hung[1]["value"].as_f64().unwrap() > 0.0);
    assert!(hung[1]["comment"].as_str().unwrap().contains(", as 兵(4-5-1)取(5-5-1) takes a general;"));
    // Black's marshal steps onto the general's file.
    let lost = review("3m5/9/9/9/9/4G4/9/9/8M -/- b 1 - 1", "1...帥(1-6-1)(1-5-1)");
    assert_eq!(lost[1]["value"], -50.0);
    assert!(lost[1]["comment"].as_str().unwrap().contains("lets White force a win"));
}

//! Finding KataGo and its networks, and the choices of the app's engine panel.
#![cfg(unix)]

use std::fs::{self, File};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::reviewing::write_engine;
use crate::server::Server;
use crate::{PROGRAM, kifu};

/// A home with KataGo in `.katago`, and three networks of which the largest is the newest. It notes its arguments, and ends.
fn home(backend: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join(".katago");
    fs::create_dir(&folder).unwrap();
    fs::write(home.path().join("game.sgf"), "(;)").unwrap();
    write_engine(&folder, &format!("KataGo v1.16.4\\nUsing {backend} backend\\n"), "echo \"$@\" > arguments");
    for (name, megabytes) in [("a-b6", 4), ("b-b10", 11), ("c-b28", 271)] {
        File::create(folder.join(format!("{name}-s1-d2.bin.gz"))).unwrap().set_len(megabytes * 1_000_000).unwrap();
    }
    home
}

/// No KataGo of this machine is on it.
const PATH: &str = "/usr/bin:/bin";

fn serve(home: &TempDir, flags: &[&str]) -> Server {
    let mut command = Command::new(PROGRAM);
    command.args(["view", "game.sgf"]).args(flags).env("HOME", home.path()).env("PATH", PATH);
    Server::of(command.env("KIFU_KATAGO", "").env("KIFU_KATAGO_MODEL", ""), home.path())
}

fn arguments_of(home: &TempDir, command: &str) -> String {
    let run = kifu(command).current_dir(home.path()).env("HOME", home.path()).env("PATH", PATH);
    run.env("KIFU_KATAGO", "").env("KIFU_KATAGO_MODEL", "").assert().code(2);
    fs::read_to_string(home.path().join("arguments")).unwrap()
}

#[track_caller]
fn assert_has(arguments: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| arguments.contains(part)), "{arguments}");
}

#[test]
fn a_graphics_card_gets_the_newest_network_and_the_threads_of_the_example() {
    let home = home("OpenCL");
    let few = ["c-b28", "numAnalysisThreads=2,", "PerAnalysisThread=16,", "nnMaxBatchSize=64,"];
    assert_has(&arguments_of(&home, "analyze game.sgf"), &few);
    assert_has(&arguments_of(&home, "review game.sgf"), &["numAnalysisThreads=32,", "PerAnalysisThread=1,"]);
    let chosen = arguments_of(&home, "review game.sgf --katago-threads 5 --katago-batch 7");
    assert_has(&chosen, &["numAnalysisThreads=5,", "nnMaxBatchSize=7,"]);
}

#[test]
fn a_processor_gets_a_network_that_it_can_run() {
    let home = home("Eigen(CPU)");
    assert_has(&arguments_of(&home, "analyze game.sgf"), &["b-b10"]);
    let setup = serve(&home, &[]).json("engine", None);
    let networks = setup["networks"].as_array().unwrap().iter();
    let slow: Vec<_> = networks.filter(|it| it["is_slow"] == true).map(|it| &it["name"]).collect();
    assert_eq!(
        (slow, &setup["version"], &setup["backend"]),
        (vec![&json!("c-b28")], &json!("1.16.4"), &json!("Eigen"))
    );
}

#[test]
fn choices_are_remembered_and_a_flag_counts_before_them() {
    let home = home("OpenCL");
    let server = serve(&home, &["--visits", "9"]);
    let setup = server.json("engine", None);
    assert_eq!(setup["choices"]["visits"], 9);
    let smallest = &setup["networks"][2]["path"];
    server.json("engine", Some(json!({ "network": smallest })));
    assert_eq!(server.json("engine", Some(json!({ "visits": 200, "threads": 8 })))["choices"]["visits"], 200);

    let expected = json!({ "network": smallest, "visits": 200, "threads": 6, "batch": 64 });
    assert_eq!(serve(&home, &["--katago-threads", "6"]).json("engine", None)["choices"], expected);
    assert_has(&arguments_of(&home, "review game.sgf"), &["a-b6", "numAnalysisThreads=8,"]);
}

#[test]
fn the_choices_of_version_1_open() {
    let home = home("OpenCL");
    let stored = r#"{"version":1,"katago":{"network":"/gone.bin.gz","visits":400,"threads":null,"batch":16}}"#;
    fs::write(home.path().join("engine.json"), stored).unwrap();
    let choices = &serve(&home, &[]).json("engine", None)["choices"];
    assert_eq!((&choices["visits"], &choices["batch"]), (&json!(400), &json!(16)));
    assert_has(choices["network"].as_str().unwrap(), &["c-b28"]);
}

#[test]
fn a_request_names_no_program_and_no_file_that_was_not_found() {
    let home = home("OpenCL");
    let server = serve(&home, &[]);
    let record = home.path().join("game.sgf");
    for choices in [json!({ "program": "/bin/sh" }), json!({ "network": record }), json!({ "threads": 0 })] {
        assert_eq!(server.json("engine", Some(choices.clone()))["reason"], "other", "{choices}");
    }
    assert!(!home.path().join("engine.json").exists());
}

#[test]
fn what_is_missing_is_said_until_it_is_there() {
    let home = home("OpenCL");
    let [folder, aside] = [".katago", "aside"].map(|name| home.path().join(name));
    fs::rename(&folder, &aside).unwrap();
    let server = serve(&home, &[]);
    assert_eq!(server.json("engine", None)["problem_message"]["id"], "refusal.katago-missing");
    fs::rename(&aside, &folder).unwrap();
    assert_eq!(server.json("engine", None)["problem"], Value::Null);
}

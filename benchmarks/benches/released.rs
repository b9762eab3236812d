//! The program on 50,000 games and one thread, beside version 0.1.0, which is built from this repository's history.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use kifu_benchmarks::{PATTERNS, PROGRAM, corpus, race, time};

const RELEASED_COMMIT: &str = "04bc8f2";
const ROUNDS: usize = 9;

fn main() {
    let released = build_released();
    let folder = std::env::temp_dir().join(format!("kifu-{}", std::process::id()));
    std::fs::create_dir(&folder).expect("a temporary folder");
    std::fs::write(folder.join("games.sgf"), corpus("tygem-50k.sgf.gz")).expect("a temporary file");

    println!("| Work | Now | Version 0.1.0 | Times as fast |\n|---|---|---|---|");
    let row = |work: &str, arguments: &[&str]| {
        let timed = |program: &Path| {
            time(|| run(Command::new(program).args(arguments).arg("games.sgf").current_dir(&folder))).0
        };
        let (ours, theirs) = race(ROUNDS, || timed(Path::new(PROGRAM)), || timed(&released));
        println!("| {work} | {:.0} ms | {:.0} ms | {:.2} |", ours * 1e3, theirs * 1e3, theirs / ours);
    };
    row("`check`", &["check", "--threads", "1"]);
    for (name, flags) in PATTERNS {
        row(&format!("`find`, {name}"), &[&["find", "--count", "--threads", "1"], flags].concat());
    }
    row("`export --nodes` to Parquet", &["export", "--nodes", "--threads", "1", "-o", "nodes.parquet"]);
    row("`fmt`", &["fmt"]);
    std::fs::remove_dir_all(folder).expect("a temporary folder");
}

fn run(command: &mut Command) {
    let status = command.stdout(Stdio::null()).status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?}");
}

fn build_released() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let source = root.join("target/released/source");
    if !source.exists() {
        run(Command::new("git").args(["clone", "--quiet", "--no-checkout"]).args([&root, &source]));
        run(Command::new("git").args(["checkout", "--quiet", RELEASED_COMMIT]).current_dir(&source));
    }
    run(Command::new("cargo").args(["build", "--release", "--locked", "--target-dir", "target"]).current_dir(&source));
    source.join("target/release/kifu")
}

//! The program as a user runs it. `SNAPSHOTS=overwrite cargo test` renews the files in `expected/`.

mod analyzing;
mod annotating;
mod archives;
mod collections;
mod commands;
mod crashes;
#[cfg(target_os = "linux")]
mod desktop;
mod drawing;
mod engine_setup;
mod finding;
mod housekeeping;
mod languages;
mod packing;
mod problems;
mod reviewing;
mod saving;
mod scoring;
mod server;
mod side_by_side;

use std::path::PathBuf;

use serde_json::Value;
use snapbox::cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_kifu");

fn samples() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../samples")
}

/// Runs in the folder of samples. The arguments are separated by spaces.
fn kifu(arguments: &str) -> Command {
    Command::new(PROGRAM)
        .args(arguments.split_whitespace())
        .current_dir(samples())
        .env("KIFU_ENGINE_CHOICES", "engine.json")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR")
}

fn output(command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn objects(command: Command) -> Vec<Value> {
    output(command.arg("--json")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

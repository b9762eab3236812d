//! The library through its public interface.

mod allocations;
mod building;
mod circles;
mod counting;
mod diagrams;
mod dialects;
mod editing;
mod encodings;
mod findings;
mod formatting;
mod fuzz_finds;
mod gungi_rules;
mod imports;
mod interface;
mod invariants;
mod mutations;
mod only_what_was_asked;
mod pgn;
mod problems;
mod properties;
mod random_edits;
mod random_go;
mod random_gungi;
mod real_files;
mod refusals;
mod replaying;
mod searching;

use kifu::go::Point;
use kifu::{Color, Document, FormatOptions, Scene};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..Config::default() }
}

fn point(letters: &str) -> Point {
    Point::from_sgf(letters).unwrap()
}

fn scene(record: impl Into<Vec<u8>>, node: usize) -> Scene {
    Document::from_bytes(record).games()[0].node(node).unwrap().scene()
}

fn codes(record: impl Into<Vec<u8>>) -> Vec<&'static str> {
    Document::from_bytes(record).check().map(|finding| finding.code()).collect()
}

fn formatted(record: impl Into<Vec<u8>>) -> String {
    Document::from_bytes(record).format(&FormatOptions::new()).unwrap().text().to_owned()
}

/// Rows of `X`, `O` and `.`, joined by `/`.
fn diagram(scene: &Scene) -> String {
    let position = scene.go().unwrap().position();
    let sign = |column, row| match position.stone(Point::new(column, row).unwrap()) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let row = |row| (0..position.size().columns()).map(|column| sign(column, row)).collect::<String>();
    (0..position.size().rows()).map(row).collect::<Vec<_>>().join("/")
}

/// A file of `tests/seeds`, which the fuzzers start from too.
fn seed(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

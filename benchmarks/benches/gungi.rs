//! Loading PGN with every move verified, and perft, beside PyPI's `gungi`. `PYTHON` names a Python that has it.

use std::process::Command;
use std::time::Duration;

use kifu::gungi::{Mode, Position};
use kifu::{Document, FormatOptions, ReadOptions};
use kifu_benchmarks::{median, time};

fn main() {
    println!("| Work | kifu | gungi 0.1.1 | Ratio |\n|---|---|---|---|");
    let sample = Document::from_bytes(include_str!("../../samples/gungi.pgn"));
    let lesson = sample.format(&FormatOptions::new().for_gungi_js()).expect("Gungi").text().to_owned();
    let games = [
        (Mode::Advanced, lesson),
        (Mode::Intro, random_game(Mode::Intro)),
        (Mode::Beginner, random_game(Mode::Beginner)),
    ];
    row("Loading PGN, moves a second", games.map(|(mode, movetext)| load(mode, &movetext)));
    row("Perft to depth 2, nodes a second", [Mode::Intro, Mode::Beginner].map(perft));
}

/// How much work was done, and the seconds that it took us and the peer.
struct Measured(f64, f64, f64);

fn row<const N: usize>(name: &str, parts: [Measured; N]) {
    let [work, ours, theirs] =
        parts.iter().fold([0.0; 3], |sum, part| [sum[0] + part.0, sum[1] + part.1, sum[2] + part.2]);
    println!("| {name} | {:.0} | {:.1} | {:.0} |", work / ours, work / theirs, theirs / ours);
}

fn load(mode: Mode, movetext: &str) -> Measured {
    let start = Position::start(mode);
    let options = ReadOptions::new().gungi_start(start.clone());
    let document = Document::read(movetext, &options);
    let game = &document.games()[0];
    let end = game.main_line().last().expect("a root").scene().gungi().expect("Gungi").position().to_string();
    assert_eq!(document.check().count(), 0);
    Measured(
        game.move_count() as f64,
        repeat(|| time(|| Document::read(movetext, &options)).0),
        peer("load", &start, movetext, &end),
    )
}

fn perft(mode: Mode) -> Measured {
    let start = Position::start(mode);
    let nodes = start.perft(2);
    Measured(nodes as f64, repeat(|| time(|| start.perft(2)).0), peer("perft", &start, "2", &nodes.to_string()))
}

fn repeat(work: impl FnMut() -> Duration) -> f64 {
    median(std::iter::repeat_with(work).take(2001).collect())
}

fn peer(task: &str, start: &Position, argument: &str, expected: &str) -> f64 {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/gungi_peer.py");
    let run = Command::new(python).args([script, task, &start.to_string(), argument]).output().expect("Python starts");
    assert!(run.status.success(), "the peer failed: {}", String::from_utf8_lossy(&run.stderr));
    let output = String::from_utf8_lossy(&run.stdout);
    let (seconds, result) = output.trim().split_once(' ').expect("seconds and a result");
    assert_eq!(result, expected, "the peer disagrees");
    seconds.parse().expect("seconds")
}

/// Forty moves that are the same in every run. These modes have no cannon, on which the peer can crash.
fn random_game(mode: Mode) -> String {
    let (mut position, mut movetext) = (Position::start(mode), String::new());
    for ply in 0..40_usize {
        let mut moves = position.legal_moves();
        moves.retain(|&mv| {
            let mut next = position.clone();
            next.make(mv).is_ok() && next.outcome().is_none()
        });
        let mv = moves[ply.wrapping_mul(2_654_435_761) % moves.len()];
        position.make(mv).expect("a legal move");
        movetext += &format!("{mv} ");
    }
    movetext
}

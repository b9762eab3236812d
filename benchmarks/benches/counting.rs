//! Judging dead stones, beside GNU Go and @sabaki/deadstones. `KIFU_COUNTED` names the file of labelled games, and
//! `GNUGO` the program if it is not `gnugo`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use kifu::go::{CountOptions, Point, PointSet, Position};
use kifu::{Color, Document, Game, GameResult, Victory};
use kifu_benchmarks::{corpus, time};
use serde_json::{Value, json};

/// So many of the unlabelled counted games were used to fit the judge's weights.
const FITTED: usize = 9000;

fn main() {
    let labels = std::env::var_os("KIFU_COUNTED").expect("set KIFU_COUNTED to the file of labelled games");
    let labels = std::fs::read_to_string(labels).expect("a readable file");
    let document = Document::from_bytes(corpus("tygem-50k.sgf.gz"));
    let mut gnu_go = Peer::start(Command::new(std::env::var_os("GNUGO").unwrap_or("gnugo".into())).arg("--mode=gtp"));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/deadstones_peer.js");
    let mut sabaki = Peer::start(Command::new("node").arg(script));

    let mut scores = [Score::default(); 3];
    let mut right_results = 0;
    let mut labelled = HashSet::new();
    for (done, line) in (1..).zip(labels.lines()) {
        let label: Value = serde_json::from_str(line).expect("JSON");
        let game = &document.games()[label["game"].as_u64().expect("a game's number") as usize - 1];
        labelled.insert(game.number());
        let stones = label["dead"].as_array().expect("dead stones").iter();
        let dead: PointSet = stones.filter_map(|stone| Point::from_sgf(stone.as_str()?)).collect();
        let end = game.main_line().last().expect("a root");
        let scene = end.scene();
        let position = scene.go().expect("Go").position();

        let (duration, judged) = time(|| end.count(&CountOptions::new()).expect("Go"));
        scores[0].add(duration.as_secs_f64(), *judged.dead() == dead);
        let (duration, found) = time(|| ask_gnu_go(&mut gnu_go, game, position));
        scores[1].add(duration.as_secs_f64(), found == dead);
        let (seconds, found) = ask_sabaki(&mut sabaki, position);
        scores[2].add(seconds, found == dead);

        let given = end.count(&CountOptions::new().dead(dead)).expect("stones");
        right_results += usize::from(label["result"] == given.result().to_string());
        eprintln!("{done} games: {scores:.1?}");
    }

    let games = labels.lines().count();
    println!("| Judge | Right, of {games} | A game | Times kifu's |\n|---|---|---|---|");
    for (name, Score { right, seconds }) in ["kifu", "GNU Go", "@sabaki/deadstones"].into_iter().zip(scores) {
        let milliseconds = 1e3 * seconds / games as f64;
        println!("| {name} | {right} | {milliseconds:.1} ms | {:.1} |", seconds / scores[0].seconds);
    }
    println!("\nWith the labelled dead stones, kifu's result is right in {right_results}.");

    let is_counted = |game: &&Game| game.info().result().and_then(lead).is_some();
    let unlabelled = document.games().iter().filter(|game| !labelled.contains(&game.number()));
    let unseen: Vec<_> = unlabelled.filter(is_counted).skip(FITTED).collect();
    compare_with_records(&unseen);
    time_estimates(&unseen[..games]);
}

/// Black's, in a game that was won on points.
fn lead(result: GameResult) -> Option<f64> {
    let GameResult::Win(winner, Victory::Points(points)) = result else { return None };
    Some(if winner == Color::Black { points } else { -points })
}

fn compare_with_records(games: &[&Game]) {
    let difference = |game: &&Game| {
        let count = game.main_line().last().expect("a root").count(&CountOptions::new()).expect("Go");
        let recorded = game.info().result().and_then(lead).expect("a counted game");
        (lead(count.result()).unwrap_or(0.0) - recorded).abs()
    };
    let differences: Vec<_> = games.iter().map(difference).collect();
    println!("\nIn {} other games, kifu's count differs from the record's", games.len());
    for most in [0.0, 2.0, 5.0] {
        let within = differences.iter().filter(|&&difference| difference <= most).count();
        println!("- by at most {most} points in {:.1}%", 100.0 * within as f64 / games.len() as f64);
    }
}

fn time_estimates(games: &[&Game]) {
    for moves in [50, 100, 150] {
        let nodes: Vec<_> = games.iter().filter_map(|game| game.main_line().nth(moves)).collect();
        let (duration, _) = time(|| nodes.iter().map(|node| node.count(&CountOptions::new())).collect::<Vec<_>>());
        println!("An estimate after {moves} moves takes {:.1} ms.", 1e3 * duration.as_secs_f64() / nodes.len() as f64);
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Score {
    right: usize,
    seconds: f64,
}

impl Score {
    fn add(&mut self, seconds: f64, is_right: bool) {
        self.right += usize::from(is_right);
        self.seconds += seconds;
    }
}

/// A program that answers lines, and ends when its input does.
struct Peer {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Peer {
    fn start(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the peer starts");
        Self { output: BufReader::new(process.stdout.take().expect("a pipe")), process }
    }

    fn send(&mut self, line: &str) {
        writeln!(self.process.stdin.as_mut().expect("a pipe"), "{line}").expect("the peer listens");
    }

    fn receive(&mut self) -> String {
        (&mut self.output).lines().next().expect("an answer").expect("text")
    }

    /// A command of the Go Text Protocol, whose answer ends with an empty line.
    fn gtp(&mut self, command: &str) -> String {
        self.send(command);
        let lines: Vec<_> = std::iter::repeat_with(|| self.receive()).take_while(|line| !line.is_empty()).collect();
        lines.join(" ").strip_prefix('=').unwrap_or_else(|| panic!("`{command}` is refused")).to_owned()
    }
}

fn ask_gnu_go(peer: &mut Peer, game: &Game, position: &Position) -> PointSet {
    peer.gtp("clear_board");
    for scene in game.scenes() {
        if let Some((color, label)) = scene.mover().zip(scene.move_label()) {
            peer.gtp(&format!("play {color} {label}"));
        }
    }
    let dead = peer.gtp("final_status_list dead");
    dead.split_whitespace().map(|label| position.size().point(label).expect("a point")).collect()
}

fn ask_sabaki(peer: &mut Peer, position: &Position) -> (f64, PointSet) {
    let sign = |column, row| match Point::new(column, row).and_then(|point| position.stone(point)) {
        Some(Color::Black) => 1,
        Some(Color::White) => -1,
        None => 0,
    };
    let row = |row| (0..position.size().columns()).map(|column| sign(column, row)).collect::<Vec<_>>();
    peer.send(&json!((0..position.size().rows()).map(row).collect::<Vec<_>>()).to_string());
    let (seconds, dead): (f64, Vec<(u8, u8)>) = serde_json::from_str(&peer.receive()).expect("JSON");
    (seconds, dead.into_iter().filter_map(|(column, row)| Point::new(column, row)).collect())
}

//! The program on 50,000 games, beside sgf-parse and go_game_board. Every contestant runs once in each round.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use go_game_board::{Board, Player, Vertex};
use kifu::Document;
use kifu_benchmarks::{PATTERNS, PROGRAM, corpus, measured, median, run_measured, time};
use sgf_parse::go::{Move, Prop};

const ROUNDS: usize = 9;

fn main() {
    if let Some(path) = std::env::args().skip_while(|argument| argument != "hold").nth(1) {
        return drop(std::hint::black_box(Document::from_bytes(std::fs::read(path).expect("the games"))));
    }
    let text = String::from_utf8(corpus("tygem-50k.sgf.gz")).expect("UTF-8");
    let [path, tenfold] =
        ["1", "10"].map(|name| std::env::temp_dir().join(format!("kifu-{}-{name}.sgf", std::process::id())));
    std::fs::write(&path, &text).expect("a temporary file");
    speed(&text, &path);
    std::fs::write(&tenfold, text.repeat(10)).expect("a temporary file");
    memory(text.len(), &path, &tenfold);
    [path, tenfold].into_iter().try_for_each(std::fs::remove_file).expect("temporary files");
}

fn speed(text: &str, path: &Path) {
    let run = |arguments: &[&str], threads: &str| {
        let mut command = Command::new(PROGRAM);
        command.args(arguments).args(["--threads", threads]).arg(path).stdout(Stdio::null());
        let (duration, status) = time(|| command.status().expect("a release build"));
        assert!(status.success());
        duration
    };
    let commands = [vec!["check"], vec!["info", "--json"]].into_iter();
    let commands: Vec<_> = commands.chain(PATTERNS.map(|(_, flags)| [&["find", "--count"], flags].concat())).collect();
    let round = |_| {
        let (their_parse, their_replay) = peers(text);
        let bytes = text.as_bytes().to_vec();
        let ours = commands.iter().flat_map(|command| [run(command, "1"), run(command, "2")]);
        [their_parse, their_parse + their_replay, time(|| Document::from_bytes(bytes)).0]
            .into_iter()
            .chain(ours)
            .collect::<Vec<_>>()
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    let seconds: Vec<_> =
        (0..rounds[0].len()).map(|index| median(rounds.iter().map(|round| round[index]).collect())).collect();
    let (their_parse, their_check, parse, commands) = (seconds[0], seconds[1], seconds[2], &seconds[3..]);

    println!("| Work | One thread | Against | Ratio | Two threads |\n|---|---|---|---|---|");
    let row = |work: &str, ours: &[f64], against: String, ratio: String| {
        let two = ours.get(1).map(|two| format!("{:.0} ms ({:.2}×)", two * 1e3, ours[0] / two)).unwrap_or_default();
        println!("| {work} | {:.0} ms | {against} | {ratio} | {two} |", ours[0] * 1e3);
    };
    let faster = |work, ours: &[f64], peer, theirs: f64| {
        row(work, ours, format!("{peer}, {:.0} ms", theirs * 1e3), format!("{:.1}× as fast", theirs / ours[0]))
    };
    faster("Parsing to full trees", &[parse], "sgf-parse", their_parse);
    faster("`check`", &commands[..2], "sgf-parse with go_game_board", their_check);
    faster("`info --json`", &commands[2..4], "sgf-parse", their_parse);
    for ((name, _), ours) in PATTERNS.iter().zip(commands[4..].chunks(2)) {
        row(&format!("`find`, {name}"), ours, "`check`".into(), format!("{:.2} of its time", ours[0] / commands[0]));
    }
}

/// The time to parse every game, one at a time since all at once would take gigabytes, and to test and play its moves.
/// Freeing the trees is not counted.
fn peers(text: &str) -> (Duration, Duration) {
    let (mut parsing, mut replaying, mut board) = (Duration::ZERO, Duration::ZERO, Board::new());
    for game in text.split_inclusive(")\n") {
        let (duration, roots) = time(|| sgf_parse::go::parse(game).expect("SGF that sgf-parse reads"));
        parsing += duration;
        let replay = || {
            board.clear();
            for node in roots[0].main_variation() {
                let (player, point) = match node.get_move() {
                    Some(Prop::B(Move::Move(point))) => (Player::Black, point),
                    Some(Prop::W(Move::Move(point))) => (Player::White, point),
                    _ => continue,
                };
                let vertex =
                    (point.x < 19 && point.y < 19).then(|| Vertex::from_coords(point.y.into(), point.x.into()));
                if let Some(vertex) = vertex.filter(|&vertex| board.is_legal(player, vertex)) {
                    board.play_legal(player, vertex);
                }
            }
            board.move_count()
        };
        replaying += time(replay).0;
    }
    (parsing, replaying)
}

fn memory(size: usize, path: &Path, tenfold: &Path) {
    println!("\n| Peak memory | 50,000 games | 500,000 games |\n|---|---|---|");
    for arguments in [
        &["check"][..],
        &["info"],
        &["info", "--json"],
        &["find", "--pattern", ".X./X.X/.X."],
        &["find", "--duplicates", "--count"],
    ] {
        let [small, large] = [path, tenfold].map(|path| run_measured(arguments, path).1);
        println!("| `{}` | {small:.0} MB | {large:.0} MB |", arguments.join(" "));
    }
    let (_, held) = measured(Command::new(std::env::current_exe().expect("this program")).arg("hold").arg(path));
    println!("| Every tree held at once | {held:.0} MB, {:.1} times the file | |", held * 1e6 / size as f64);
}

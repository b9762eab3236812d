//! Extreme records at one size and at ten times that: time and memory should grow about tenfold, and no more.
//! It runs `target/release/kifu`, and needs Linux, GNU time and curl. An argument picks the records with that in their name.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use kifu::gungi::Position;
use kifu_benchmarks::{PROGRAM, run_measured, time};

const PGN: &str = "[Mode \"intro\"]\n";
const PAWN: &str = "兵(7-1-1)(6-1-1)";

type Shape = (&'static str, usize, fn(usize) -> String);

const SHAPES: [Shape; 14] = [
    ("SGF: nested variations", 1_000_000, |n| format!("(;{}{})", "(;".repeat(n), ")(;)".repeat(n))),
    ("SGF: nodes in a line", 1_000_000, |n| format!("(;{})", ";B[];W[]".repeat(n / 2))),
    ("SGF: siblings", 100_000, |n| format!("(;{})", "(;B[aa])".repeat(n))),
    ("SGF: bytes in one comment", 5_000_000, |n| format!("(;C[{}])", "some text\n".repeat(n / 10))),
    ("SGF: unescaped `]`", 1_000_000, |n| format!("(;C[{}])", "a] ".repeat(n))),
    ("SGF: `AB[aa:ZZ]` and `AW[aa:ZZ]`", 100_000, |n| {
        format!("(;FF[4]SZ[52]{})", ";AB[aa:ZZ];AW[aa:ZZ]".repeat(n / 2))
    }),
    ("SGF: nodes under one `VW`", 100_000, |n| format!("(;FF[4]SZ[52]VW[aa:ZY]{})", "(;B[aa];W[bb])".repeat(n / 2))),
    ("SGF: nodes with a finding", 100_000, |n| format!("(;FF[4]{})", ";B[aa]GB[3]".repeat(n))),
    ("PGN: nested variations", 100_000, |n| format!("{PGN}{PAWN}{}{}", format!("({PAWN}").repeat(n), ")".repeat(n))),
    ("PGN: moves in a line", 100_000, endless_game),
    ("PGN: siblings", 100_000, |n| format!("{PGN}{PAWN}{}", format!("({PAWN})").repeat(n))),
    ("PGN: bytes in one comment", 5_000_000, |n| format!("{PGN}{PAWN}{{{}}}", "some text\n".repeat(n / 10))),
    ("PGN: unclosed `[%`", 1_000_000, |n| format!("{PGN}{PAWN}{{{}}}", "[% ".repeat(n))),
    ("PGN: moves with a finding", 100_000, |n| format!("{PGN}{PAWN}{}", format!("({PAWN}#)").repeat(n))),
];

/// Quiet moves that never repeat a placement or end the game. At a dead end, the last move is taken back.
fn endless_game(length: usize) -> String {
    const FEN: &str = "m1g1i1j2/9/9/9/9/9/9/9/M1G1I1J2 -/- w 0 - 1";
    let mut position = FEN.parse::<Position>().expect("a FEN");
    let (mut seen, mut played, mut random) = (HashSet::new(), Vec::new(), 1_u64);
    while played.len() < length {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let moves = position.legal_moves();
        let from_random_start = moves.iter().cycle().skip((random >> 33) as usize % moves.len()).take(moves.len());
        let next = from_random_start.filter(|mv| mv.tier() == 1 && !mv.is_capture()).find(|&&mv| {
            let mut after = position.clone();
            after.make(mv).expect("a legal move");
            let placement = after.to_string().split(' ').next().unwrap_or_default().to_owned();
            !after.is_check() && after.outcome().is_none() && seen.insert(placement)
        });
        match next {
            Some(&mv) => played.push((mv, position.make(mv).expect("a legal move"))),
            None => position.unmake(played.pop().expect("a move to take back").1),
        }
    }
    played.iter().fold(format!("[FEN \"{FEN}\"]\n"), |text, (mv, _)| text + &format!("{mv} "))
}

fn main() {
    println!("| Record | Count | MB | `check` | `fmt` | Browser's data | Its size |\n|---|---|---|---|---|---|---|");
    let path = std::env::temp_dir().join(format!("kifu-limits-{}", std::process::id()));
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    for (name, count, make) in SHAPES.into_iter().filter(|shape| shape.0.contains(&wanted)) {
        let [small, large] = [count, 10 * count].map(|count| {
            let record = make(count);
            std::fs::write(&path, &record).expect("a temporary file");
            let (served, bytes) = serve(&path);
            (record.len() as f64 / 1e6, [run_measured(&["check"], &path), run_measured(&["fmt"], &path), served], bytes)
        });
        let cells = small.1.iter().zip(large.1).map(|(small, large)| {
            format!("{:.1} s (×{:.0}), {:.0} MB (×{:.0})", large.0, large.0 / small.0, large.1, large.1 / small.1)
        });
        let cells = cells.collect::<Vec<_>>().join(" | ");
        println!(
            "| {name} | {} | {:.0} | {cells} | {:.0} MB (×{:.0}) |",
            10 * count,
            large.0,
            large.2 / 1e6,
            large.2 / small.2
        );
    }
    std::fs::remove_file(path).expect("a temporary file");
}

/// Seconds and peak memory from starting the server until a game's data has arrived, and the size of that data.
fn serve(path: &Path) -> ((f64, f64), f64) {
    let (duration, (mut server, size)) = time(|| {
        let mut view = Command::new(PROGRAM);
        let mut server = view
            .args(["view", "--no-open"])
            .arg(path)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("a release build");
        let url =
            BufReader::new(server.stdout.take().expect("a pipe")).lines().next().expect("an address").expect("text");
        let mut curl = Command::new("curl");
        let fetched = curl
            .args(["-sf", "--noproxy", "*", "-o", "/dev/null", "-w", "%{size_download}", &(url + "files/0/games/1")])
            .output()
            .expect("curl");
        assert!(fetched.status.success());
        (server, String::from_utf8_lossy(&fetched.stdout).parse::<f64>().expect("a size"))
    });
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).expect("Linux");
    server.kill().and_then(|()| server.wait()).expect("the server ends");
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
    ((duration.as_secs_f64(), peak.expect("the peak") / 1e3), size)
}

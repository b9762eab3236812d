//! What the benchmarks share.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/release/kifu");

/// The searches that are timed, with their flags.
pub const PATTERNS: [(&str, &[&str]); 4] = [
    (
        "a joseki in the corner",
        &["--pattern", "......./......./...X.../..X..../..XO.../..OO.../.......", "--at", "corner"],
    ),
    ("two stones in the corner", &["--pattern", "....../....../..O.../...X../....../......", "--at", "corner"]),
    ("a ponnuki anywhere", &["--pattern", ".X./X.X/.X."]),
    ("a crosscut anywhere", &["--pattern", "..../.XO./.OX./...."]),
];

/// A file of the corpus, unpacked. `KIFU_CORPUS` names the folder.
pub fn corpus(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("KIFU_CORPUS").expect("set KIFU_CORPUS to the folder of real records");
    let path = PathBuf::from(folder).join(name);
    let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    if !name.ends_with(".gz") {
        return bytes;
    }
    let mut unpacked = Vec::new();
    flate2::read::MultiGzDecoder::new(&bytes[..]).read_to_end(&mut unpacked).expect("a gzip file");
    unpacked
}

/// Times some work. Its result is dropped after the clock has stopped.
pub fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed(), result)
}

/// The median seconds of two contestants, which take turns so that both meet the same noise.
pub fn race(rounds: usize, mut ours: impl FnMut() -> Duration, mut theirs: impl FnMut() -> Duration) -> (f64, f64) {
    let (first, second): (Vec<_>, Vec<_>) = (0..rounds).map(|_| (ours(), theirs())).unzip();
    (median(first), median(second))
}

pub fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

/// Runs the program on a file, and returns the seconds and the peak memory in MB.
pub fn run_measured(arguments: &[&str], path: &Path) -> (f64, f64) {
    measured(Command::new(PROGRAM).args(arguments).arg(path))
}

pub fn measured(command: &Command) -> (f64, f64) {
    let mut timed = Command::new("/usr/bin/time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
    let (duration, output) = time(|| timed.output().expect("GNU time"));
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
    (
        duration.as_secs_f64(),
        report.lines().last().and_then(|line| line.parse::<f64>().ok()).expect("kilobytes") * 1024.0 / 1e6,
    )
}

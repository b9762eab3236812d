//! What the benchmarks share.

use std::io::Read;
use std::path::PathBuf;
use std::time::{Duration, Instant};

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

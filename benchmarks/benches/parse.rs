//! From text in memory to full trees, on one thread, beside sgf-parse.

use std::time::Duration;

use kifu::{Document, Game};
use kifu_benchmarks::{corpus, race, time};

fn main() {
    println!("| File | kifu | sgf-parse | Ratio |\n|---|---|---|---|");

    let games = String::from_utf8(corpus("tygem-50k.sgf.gz")).expect("UTF-8");
    // sgf-parse would need gigabytes for all of them at once, so it gets every tenth game, one at a time.
    let tenth: Vec<_> = games.split_inclusive(")\n").step_by(10).collect();
    compare("tygem-50k.sgf", &games, &tenth, 7);

    let joseki = String::from_utf8(corpus("kogo.sgf")).expect("UTF-8");
    // sgf-parse refuses a byte order mark.
    compare("kogo.sgf", &joseki, &[joseki.trim_start_matches('\u{feff}')], 51);

    // What the library's one unsafe line saves is the second of these.
    let vectors = || time(|| simdutf8::basic::from_utf8(games.as_bytes()).is_ok()).0;
    let (ours, standard) = race(21, vectors, || time(|| str::from_utf8(games.as_bytes()).is_ok()).0);
    println!("\nChecking the UTF-8: {:.1} ms; the standard library, {:.1} ms", ours * 1e3, standard * 1e3);
}

fn compare(name: &str, whole: &str, pieces: &[&str], rounds: usize) {
    for piece in pieces {
        assert_eq!(our_nodes(piece), their_nodes(piece), "the parsers disagree about a game of {name}");
    }
    let ours = || {
        let bytes = whole.as_bytes().to_vec();
        time(|| Document::from_bytes(bytes)).0
    };
    let theirs = || pieces.iter().map(|piece| time(|| sgf_parse::go::parse(piece)).0).sum::<Duration>();
    let (our_seconds, their_seconds) = race(rounds, ours, theirs);

    let our_rate = whole.len() as f64 / our_seconds / 1e6;
    let their_rate = pieces.iter().map(|piece| piece.len()).sum::<usize>() as f64 / their_seconds / 1e6;
    println!("| {name} | {our_rate:.0} MB/s | {their_rate:.1} MB/s | {:.0} |", our_rate / their_rate);
}

fn our_nodes(text: &str) -> usize {
    Document::from_bytes(text).games().iter().map(Game::node_count).sum()
}

fn their_nodes(text: &str) -> usize {
    let roots = sgf_parse::go::parse(text).expect("SGF that sgf-parse reads");
    let (mut waiting, mut count) = (Vec::from_iter(&roots), 0);
    while let Some(node) = waiting.pop() {
        count += 1;
        waiting.extend(node.children());
    }
    count
}

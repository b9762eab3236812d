//! The Gungi engine against simple players.

use std::collections::HashMap;

use kifu::Color;
use kifu::gungi::{Mode, Move, Outcome, PieceKind, Position};

const GAMES: u64 = 50;
const NODES: u64 = 20_000;
const LONGEST: usize = 400;

#[derive(Clone, Copy, Debug)]
enum Opponent {
    Random,
    /// Takes the most that it can in one move.
    Greedy,
    /// Also counts the most that can be taken in reply, so it guards its marshal and its other pieces.
    Careful,
}

impl Opponent {
    fn worth(self, position: &Position, mv: Move) -> i32 {
        match self {
            Self::Random => 0,
            Self::Greedy => taken(position, mv),
            Self::Careful => {
                let mut after = position.clone();
                after.make(mv).expect("a legal move");
                taken(position, mv)
                    - after.legal_moves().into_iter().map(|reply| taken(&after, reply)).max().unwrap_or(0)
            }
        }
    }
}

fn main() {
    println!("| Opponent | Won | Lost | Neither |\n|---|---|---|---|");
    for opponent in [Opponent::Random, Opponent::Greedy, Opponent::Careful] {
        let results: Vec<_> = (0..GAMES).map(|seed| play(seed, opponent)).collect();
        let [won, lost, neither] =
            [Some(true), Some(false), None].map(|kind| results.iter().filter(|&&result| result == kind).count());
        println!("| {opponent:?} | {won} | {lost} | {neither} |");
    }
}

/// Whether the engine won, if anyone did. The colours and the two fixed starts take turns.
fn play(seed: u64, opponent: Opponent) -> Option<bool> {
    let engine = if seed.is_multiple_of(2) { Color::White } else { Color::Black };
    let mut position = Position::start(if seed % 4 < 2 { Mode::Intro } else { Mode::Beginner });
    let (mut random, mut seen) = (seed + 1, HashMap::<String, u8>::new());
    for _ in 0..LONGEST {
        let mover = position.to_play();
        let mv = if mover == engine {
            position.assess(NODES, &[]).line()[0]
        } else {
            let mut moves = position.legal_moves();
            let most = moves.iter().map(|&mv| opponent.worth(&position, mv)).max();
            moves.retain(|&mv| Some(opponent.worth(&position, mv)) == most);
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            moves[(random >> 33) as usize % moves.len()]
        };
        position.make(mv).expect("a legal move");
        let times = seen.entry(position.to_string().split(' ').next()?.to_owned()).or_default();
        *times += 1;
        match position.outcome() {
            Some(Outcome::MarshalCaptured | Outcome::Checkmate) => return Some(mover == engine),
            None if *times < 4 => {}
            _ => return None,
        }
    }
    None
}

fn taken(position: &Position, mv: Move) -> i32 {
    let worth = |kind| match kind {
        PieceKind::Marshal => 1000,
        PieceKind::General | PieceKind::LieutenantGeneral => 6,
        PieceKind::Soldier => 1,
        _ => 3,
    };
    let captured = position.tower(mv.to()).filter(|piece| mv.is_capture() && piece.color() != position.to_play());
    captured.map(|piece| piece.kind()).chain(mv.converted()).map(worth).sum()
}

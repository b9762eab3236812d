//! Alpha-beta with a transposition table and quiescence. Scores are for the player to move.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use super::evaluation::{evaluate, gain, worth};
use crate::gungi::endings::REPETITIONS;
use crate::gungi::moves::Move;
use crate::gungi::position::Position;

/// Taking the marshal now; one less for each ply before that.
pub(super) const WIN: i32 = 100_000;
pub(super) const MOST_PLIES: usize = 40;
const TABLE_SIZE: usize = 1 << 15;

pub(super) fn is_decided(score: i32) -> bool {
    score.abs() >= WIN - MOST_PLIES as i32
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    depth: u8,
    /// The score lies between these.
    bounds: (i32, i32),
    best: Option<Move>,
}

pub(super) struct Search {
    position: Position,
    /// Moves that the root may not play.
    barred: Vec<Move>,
    /// How often each placement has appeared in the game, by its hash.
    placements: HashMap<u64, u8>,
    pub(super) nodes_left: u64,
    table: Vec<Option<Entry>>,
    /// The keys of the positions that lead here.
    path: Vec<u64>,
    killers: [Option<Move>; MOST_PLIES + 1],
}

/// A score and the moves that lead to it, last move first; `None` once the nodes are used up.
type Found = Option<(i32, Vec<Move>)>;

impl Search {
    pub(super) fn new(position: &Position, barred: &[Move]) -> Self {
        Self {
            position: position.clone(),
            barred: barred.to_vec(),
            placements: HashMap::new(),
            nodes_left: u64::MAX,
            table: vec![None; TABLE_SIZE],
            path: Vec::new(),
            killers: [None; MOST_PLIES + 1],
        }
    }

    /// For a caller that tries the root's moves itself, with [`after`](Self::after). `game` is every position so far.
    pub(super) fn below(root: &Position, game: &[Position]) -> Self {
        let mut search = Self::new(root, &[]);
        search.path.push(search.key());
        for position in game {
            let times = search.placements.entry(position.board.hash()).or_default();
            *times = times.saturating_add(1);
        }
        search
    }

    fn is_last_repetition(&self) -> bool {
        self.placements.get(&self.position.board.hash()).is_some_and(|&times| times >= REPETITIONS - 1)
    }

    fn key(&self) -> u64 {
        let rest = (self.position.hands, self.position.to_play());
        self.position.board.hash() ^ BuildHasherDefault::<DefaultHasher>::default().hash_one(rest)
    }

    /// The moves that `rank` accepts, the highest first; or else the one that takes the marshal.
    fn moves(&self, only_attacks: bool, rank: impl Fn(Move, i32) -> Option<i32>) -> Result<Vec<(i32, Move)>, Move> {
        let (mut moves, mut winning) = (Vec::new(), None);
        let take = |mv| {
            match gain(&self.position, mv) {
                _ if self.path.len() <= 1 && self.barred.contains(&mv) => {}
                Some(gain) => moves.extend(rank(mv, gain).map(|rank| (rank, mv))),
                None => winning = Some(mv),
            }
            if winning.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let _ = if only_attacks { self.position.try_each_attack(take) } else { self.position.try_each_move(take) };
        moves.sort_by_key(|&(rank, _)| -rank);
        winning.map_or(Ok(moves), Err)
    }

    pub(super) fn after(&mut self, mv: Move, depth: u8, alpha: i32, beta: i32) -> Found {
        let undo = self.position.apply(mv);
        let found = self.best(depth, -beta, -alpha);
        self.position.unmake(undo);
        found.map(|(score, line)| (-score, line))
    }

    pub(super) fn best(&mut self, depth: u8, alpha: i32, beta: i32) -> Found {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let key = self.key();
        if self.path.contains(&key) || self.is_last_repetition() {
            return Some((0, Vec::new()));
        }
        if self.path.len() >= MOST_PLIES {
            return Some((evaluate(&self.position), Vec::new()));
        }
        self.path.push(key);
        let found = if depth == 0 { self.quiet(alpha, beta) } else { self.full(key, depth, alpha, beta) };
        self.path.pop();
        found
    }

    fn win_by(&self, mv: Move) -> Found {
        Some((WIN - (self.path.len() as i32 - 1), vec![mv]))
    }

    fn full(&mut self, key: u64, depth: u8, mut alpha: i32, beta: i32) -> Found {
        let (slot, ply, first_alpha) = (key as usize % TABLE_SIZE, self.path.len() - 1, alpha);
        let known = self.table[slot].filter(|entry| entry.key == key);
        match known.filter(|entry| entry.depth >= depth && beta - alpha == 1).map(|entry| entry.bounds) {
            Some((lower, _)) if lower >= beta => return Some((lower, Vec::new())),
            Some((_, upper)) if upper <= alpha => return Some((upper, Vec::new())),
            _ => {}
        }
        let (hint, killer) = (known.and_then(|entry| entry.best), self.killers[ply]);
        let rank = |mv: Move, gain: i32| match () {
            () if Some(mv) == hint => Some(WIN),
            () if gain > 0 => Some(1000 + 8 * gain - worth(mv.piece())),
            () if Some(mv) == killer => Some(2),
            () => Some(mv.from().is_some().into()),
        };
        let moves = match self.moves(false, rank) {
            Ok(moves) => moves,
            Err(winning) => return self.win_by(winning),
        };

        let (is_check, mut best) = (self.position.is_check(), (-WIN, Vec::new()));
        for (index, &(rank, mv)) in moves.iter().enumerate() {
            // Most of the hundreds of quiet moves are no good, and get a shorter look first.
            let is_late = index >= 6 && rank <= 1 && depth >= 3 && !is_check;
            let mut found = (WIN, Vec::new());
            if index > 0 {
                found = self.after(mv, depth - 1 - u8::from(is_late), alpha, alpha + 1)?;
            }
            if found.0 > alpha && (index == 0 || is_late || found.0 < beta) {
                found = self.after(mv, depth - 1, alpha, beta)?;
            }
            if found.0 > best.0 {
                found.1.push(mv);
                (alpha, best) = (alpha.max(found.0), found);
            }
            if alpha >= beta {
                self.killers[ply] = if rank <= 2 { Some(mv) } else { killer };
                break;
            }
        }
        // Without check, having only moves that lose the marshal at once is a stalemate.
        if !is_check && ply > 0 && best.0 <= -(WIN - ply as i32 - 1) {
            best = (0, Vec::new());
        }
        // A win's score depends on the ply, so only its move is kept.
        let score = Some(best.0).filter(|&score| !is_decided(score));
        let lower = score.filter(|&score| score > first_alpha).unwrap_or(-WIN);
        let upper = score.filter(|&score| score < beta).unwrap_or(WIN);
        self.table[slot] = Some(Entry { key, depth, bounds: (lower, upper), best: best.1.last().copied() });
        Some(best)
    }

    /// Only captures and betrayals or, in check, every move.
    fn quiet(&mut self, mut alpha: i32, beta: i32) -> Found {
        const MARGIN: i32 = 60;
        let (standing, is_check) = (evaluate(&self.position), self.position.is_check());
        if standing >= beta && !is_check && !self.position.board.is_in_check(self.position.to_play().opponent()) {
            return Some((standing, Vec::new()));
        }
        let may_matter = |gain| is_check || (gain > 0 && standing + gain + MARGIN > alpha);
        let moves = match self.moves(!is_check, |mv, gain| may_matter(gain).then(|| 8 * gain - worth(mv.piece()))) {
            Ok(moves) => moves,
            Err(winning) => return self.win_by(winning),
        };
        let mated = -(WIN - self.path.len() as i32);
        let mut best = (if is_check { mated } else { standing }, Vec::new());
        for (_, mv) in moves {
            alpha = alpha.max(best.0);
            if alpha >= beta {
                break;
            }
            if is_check && !is_safe(&self.position, mv) {
                continue;
            }
            let mut found = self.after(mv, 0, alpha, beta)?;
            if found.0 > best.0 {
                found.1.push(mv);
                best = found;
            }
        }
        Some(best)
    }
}

/// Whether the mover's marshal is out of check afterwards.
pub(super) fn is_safe(position: &Position, mv: Move) -> bool {
    let mut board = position.board.clone();
    board.apply(mv, position.to_play());
    !board.is_in_check(position.to_play())
}

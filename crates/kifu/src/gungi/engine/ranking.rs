//! The few best moves of a position, found by a search that can pause between any two of the root's moves.

use super::evaluation::{evaluate, gain};
use super::search::{Search, WIN, is_decided, is_safe};
use super::{Assessment, DEEPEST, draft};
use crate::gungi::moves::Move;
use crate::gungi::position::Position;

/// Every move gets a first look, however few positions are allowed, of at most so many.
const FIRST_LOOK: u64 = 2_000;

#[derive(Clone)]
struct Tried {
    mv: Move,
    /// For the player to move.
    score: i32,
    /// Last move first.
    line: Vec<Move>,
    positions: u64,
}

/// A search for the best moves, which goes deeper each time that it is asked to.
pub struct Ranking {
    root: Position,
    search: Search,
    /// Those that were best at the last depth come first.
    moves: Vec<Tried>,
    wanted: usize,
    depth: u8,
    /// The index of the move that is searched next.
    next: usize,
    /// The best so far at this depth.
    leading: Vec<Tried>,
    /// The best at the last depth that has got far enough.
    settled: Vec<Tried>,
    positions: u64,
    most_positions: u64,
    is_done: bool,
}

impl Ranking {
    /// `game` is every position so far, ending with `root`. The search looks for the `wanted` best of the moves that it
    /// `notices`, or of all if none of those is safe.
    pub fn new(
        root: &Position,
        game: &[Position],
        wanted: usize,
        most_positions: u64,
        notices: impl FnMut(&Move) -> bool,
    ) -> Self {
        let tried = |mv| Tried { mv, score: evaluate(root), line: vec![mv], positions: 0 };
        let mut moves: Vec<_> = moves_to_try(root, notices).into_iter().map(tried).collect();
        let mut settled = Vec::new();
        if root.in_draft() {
            moves.sort_by_cached_key(|tried| draft::faults(root, tried.mv));
            settled = moves.drain(..).take(wanted).collect();
        }
        Self {
            root: root.clone(),
            search: Search::below(root, game),
            is_done: moves.is_empty(),
            moves,
            wanted,
            depth: 1,
            next: 0,
            leading: Vec::new(),
            settled,
            positions: 0,
            most_positions,
        }
    }

    /// Goes on for about so many positions.
    pub fn deepen(&mut self, positions: u64) {
        let pause = self.positions + positions;
        while !self.is_done && self.positions < pause {
            self.search_next_move();
        }
    }

    /// Whether the positions are used up, or nothing is left to find.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// How many it has searched.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Best first, each with the positions that were searched for it. Each line starts with its move.
    pub fn best(&self) -> Vec<(Assessment, u64)> {
        let assessed =
            |tried: &Tried| (Assessment::found(&self.root, tried.score, tried.line.clone()), tried.positions);
        self.settled.iter().map(assessed).collect()
    }

    fn search_next_move(&mut self) {
        let allowed = if self.depth == 1 { FIRST_LOOK } else { self.most_positions.saturating_sub(self.positions) };
        self.search.nodes_left = allowed;
        let found = self.score(self.moves[self.next].mv);
        let used = allowed - self.search.nodes_left;
        self.positions += used;
        let tried = &mut self.moves[self.next];
        tried.positions += used;
        match found {
            Some((score, line)) => {
                tried.score = score;
                tried.line = line;
                tried.line.push(tried.mv);
            }
            None if self.depth == 1 => {}
            None => {
                self.is_done = true;
                return;
            }
        }
        let place = self.leading.partition_point(|leader| leader.score >= tried.score);
        self.leading.insert(place, tried.clone());
        self.leading.truncate(self.wanted);
        self.next += 1;
        // The best moves of the last depth have had their turn, so what leads now is no worse a choice.
        if self.depth > 1 && self.leading.len() == self.wanted {
            self.settled.clone_from(&self.leading);
        }
        if self.next == self.moves.len() {
            self.end_depth();
        }
    }

    /// It is exact only for a move that gets among the leading ones.
    fn score(&mut self, mv: Move) -> Option<(i32, Vec<Move>)> {
        if gain(&self.root, mv).is_none() {
            return Some((WIN, Vec::new()));
        }
        let Some(to_beat) = self.leading.get(self.wanted - 1).map(|last| last.score) else {
            return self.search.after(mv, self.depth - 1, -WIN, WIN);
        };
        let glance = self.search.after(mv, self.depth - 1, to_beat, to_beat + 1)?;
        if glance.0 > to_beat { self.search.after(mv, self.depth - 1, to_beat, WIN) } else { Some(glance) }
    }

    fn end_depth(&mut self) {
        self.settled = std::mem::take(&mut self.leading);
        let place = |tried: &Tried| self.settled.iter().position(|leader| leader.mv == tried.mv).unwrap_or(usize::MAX);
        self.moves.sort_by_key(|tried| (place(tried), -tried.score));
        self.is_done = self.depth == DEEPEST || is_decided(self.settled[0].score);
        self.depth += 1;
        self.next = 0;
    }
}

fn moves_to_try(root: &Position, mut notices: impl FnMut(&Move) -> bool) -> Vec<Move> {
    let legal = root.legal_moves();
    let takes_marshal = |mv: &Move| gain(root, *mv).is_none();
    let is_sound = |mv: &Move| root.in_draft() || takes_marshal(mv) || is_safe(root, *mv);
    let sound: Vec<_> = legal.into_iter().filter(is_sound).collect();
    // A slip in the draft would spoil the game before it has begun.
    let is_noticed = |mv: &Move| root.in_draft() || takes_marshal(mv) || notices(mv);
    let noticed: Vec<_> = sound.iter().copied().filter(is_noticed).collect();
    if noticed.is_empty() { sound } else { noticed }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gungi::{Mode, PieceKind, Square};
    use crate::record::color::Color;

    fn ranked(game: &[Position], wanted: usize) -> Vec<Assessment> {
        let mut ranking = Ranking::new(game.last().unwrap(), game, wanted, 20_000, |_| true);
        while !ranking.is_done() {
            ranking.deepen(500);
        }
        ranking.best().into_iter().map(|(assessment, _)| assessment).collect()
    }

    fn game(fen: &str, moves: &[&str]) -> Vec<Position> {
        let mut game = vec![fen.parse::<Position>().unwrap()];
        for mv in moves {
            let mut next = game.last().unwrap().clone();
            next.make(mv.parse().unwrap()).unwrap();
            game.push(next);
        }
        game
    }

    #[test]
    fn the_best_moves_come_in_order_each_with_its_own_value() {
        let best = ranked(&game("m8/9/9/4d4/4G4/9/9/9/8M -/- b 1 - 1", &[]), 3);
        assert_eq!(best[0].line()[0].to_string(), "兵(4-5-1)取(5-5-1)");
        let values: Vec<_> = best.iter().map(Assessment::value).collect();
        assert!(values[0] > 0.0 && values[1] < -3.0 && values[1] >= values[2], "{values:?}");
    }

    #[test]
    fn the_side_that_is_behind_takes_a_fourth_repetition() {
        let fen = "m8/9/9/9/9/9/9/6G2/6G1M -/- w 1 - 1";
        let round = ["帥(9-1-1)(8-1-1)", "帥(1-9-1)(2-9-1)", "帥(8-1-1)(9-1-1)", "帥(2-9-1)(1-9-1)"];
        let moves = round.repeat(3);
        assert!(ranked(&game(fen, &moves[..7]), 1)[0].value() < -5.0);
        let drawn = &ranked(&game(fen, &moves[..11]), 1)[0];
        assert_eq!((drawn.value(), drawn.line()[0].to_string().as_str()), (0.0, round[3]));
    }

    #[test]
    fn two_engines_draft_the_beginners_formation_and_then_stop() {
        let mut position = Position::start(Mode::Advanced);
        while position.in_draft() {
            position.make(ranked(&[position.clone()], 1)[0].line()[0]).unwrap();
        }
        assert!(position.board == Position::start(Mode::Beginner).board, "{position}");
        assert_eq!(position.in_hand(Color::Black, PieceKind::Cannon), 1);
    }

    #[test]
    fn black_covers_its_marshal_before_the_draft_ends() {
        let start = Position::start(Mode::Advanced).to_string();
        let game = game(&start, &["新帥(9-1-1)", "新帥(1-5-1)", "新大(7-5-1)終"]);
        let cover = ranked(&game, 1)[0].line()[0];
        assert!([Square::new(2, 5), Square::new(3, 5)].contains(&Some(cover.to())), "{cover}");
    }
}

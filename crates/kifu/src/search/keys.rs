//! Numbers for whole positions, from which a table can tell what a search for each would find.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::successors;
use std::ops::ControlFlow;

use super::fingerprint::mixed;
use super::opening::AnyMove;
use crate::go::board::Board;
use crate::go::point::{MAX_SIDE, Point};
use crate::go::position::Position;
use crate::go::sgf::main_line::Change;
use crate::go::sgf::{self, replay::Replay};
use crate::go::size::Size;
use crate::go::symmetry::Symmetry;
use crate::gungi::{self, pgn};
use crate::record::color::Color;
use crate::record::report::Report;

/// A position of Go has a key if it has at most so many stones: thirty moves, even after the largest handicap.
const MOST_STONES: usize = 40;
/// A key's group is less than this.
pub const KEY_GROUPS: usize = MOST_STONES + 1;

/// It is the same for two positions that a search takes for one. In Go it stands for the board in one of its eight
/// orientations, which is called the key's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionKey {
    /// The keys of a game are spread evenly over the groups. In Go it is the number of stones.
    pub group: u8,
    /// It may change between releases.
    pub hash: u64,
}

/// The first node of a main line that has some position.
#[derive(Debug)]
pub struct KeyedNode {
    /// That of the position.
    pub key: PositionKey,
    /// The node's number.
    pub node: usize,
    /// What gives the game's board the key's own orientation.
    pub symmetry: Symmetry,
    /// The move that follows, in that orientation.
    pub next: Option<(Color, AnyMove)>,
}

/// A hash of the stones for each way of turning the board.
struct Hashes {
    size: Size,
    sums: [u64; 8],
}

impl Hashes {
    fn of(board: &Board) -> Self {
        let size = board.size();
        let of_size = |symmetry: Symmetry| {
            let Size { columns, rows } = symmetry.of_size(size);
            mixed(u64::from_le_bytes([columns, rows, 0, 2, 0, 0, 0, 0]))
        };
        let mut hashes = Self { size, sums: Symmetry::ALL.map(of_size) };
        board.stones().for_each(|(color, point)| hashes.add(color, point));
        hashes
    }

    #[inline(always)]
    fn add(&mut self, color: Color, point: Point) {
        for (sum, symmetry) in self.sums.iter_mut().zip(Symmetry::ALL) {
            let Point { column, row } = symmetry.of_point(point, self.size);
            *sum ^= mixed(u64::from_le_bytes([column, row, color as u8, 1, 0, 0, 0, 0]));
        }
    }

    #[inline(always)]
    fn least(&self) -> (u64, Symmetry) {
        let index = (1..8).fold(0, |best, index| if self.sums[index] < self.sums[best] { index } else { best });
        (self.sums[index], Symmetry::ALL[index])
    }
}

/// With every symmetry that gives the board the key's own orientation. `None` if it has too many stones.
pub(crate) fn key_of_go(position: &Position) -> Option<(PositionKey, Vec<Symmetry>)> {
    let count = Some(position.board.stones().count()).filter(|&count| count <= MOST_STONES)?;
    let hashes = Hashes::of(&position.board);
    let (hash, _) = hashes.least();
    let symmetries = Symmetry::ALL.into_iter().filter(|symmetry| hashes.sums[symmetry.index()] == hash);
    Some((PositionKey { group: count as u8, hash }, symmetries.collect()))
}

pub(crate) fn key_of_gungi(position: &gungi::Position) -> PositionKey {
    let fen = position.to_string();
    let without_move_number = fen.rsplit_once(' ').map_or(fen.as_str(), |(rest, _)| rest);
    let mut hasher = DefaultHasher::new();
    without_move_number.hash(&mut hasher);
    let hash = hasher.finish();
    PositionKey { group: (hash % KEY_GROUPS as u64) as u8, hash }
}

/// Counts the stones on a board as it changes.
struct Census {
    stones: usize,
    prisoners: u64,
    /// For each row, a bit for each column.
    occupied: [u64; MAX_SIDE as usize],
}

impl Census {
    fn of(position: &Position) -> Self {
        let mut census = Self { stones: position.board.stones().count(), prisoners: 0, occupied: [0; _] };
        census.look_again(position);
        census
    }

    /// Returns how many stones have been taken since the last look.
    fn look_again(&mut self, position: &Position) -> u64 {
        for row in 0..position.size().rows {
            let [black, white] = position.board.row(row);
            self.occupied[usize::from(row)] = black | white;
        }
        let prisoners = position.captures(Color::Black) + position.captures(Color::White);
        prisoners - std::mem::replace(&mut self.prisoners, prisoners)
    }

    /// Says whether the board is as before but for one more stone.
    #[inline(always)]
    fn play(&mut self, position: &Position, point: Point, has_removed: bool) -> bool {
        let row = &mut self.occupied[usize::from(point.row)];
        let was_empty = *row >> point.column & 1 == 0;
        *row |= 1 << point.column;
        self.stones += usize::from(was_empty);
        if has_removed {
            self.stones -= self.look_again(position) as usize;
        }
        was_empty && !has_removed
    }
}

/// The whole game is replayed, since captures may leave few stones again.
pub(crate) fn keyed_nodes_of_go(record: &sgf::record::Record) -> Vec<KeyedNode> {
    let size = record.size();
    let mut nodes: Vec<KeyedNode> = Vec::with_capacity(KEY_GROUPS);
    let mut replay = Replay::new(record);
    let mut census = Census::of(&replay.position);
    let mut hashes = Hashes::of(&replay.position.board);
    // Until a stone has gone, no position can come twice.
    let mut may_repeat = false;
    let _ = replay.follow_main_line::<()>(&mut Report::silent(), |node, position, change| {
        match change {
            Change::Nothing if node.index() > 0 => return ControlFlow::Continue(()),
            Change::Stone(color, point, removed) if node.index() > 0 => {
                let has_only_grown = census.play(position, point, !removed.is_empty());
                if census.stones > MOST_STONES {
                    return ControlFlow::Continue(());
                }
                may_repeat |= !has_only_grown;
                if has_only_grown { hashes.add(color, point) } else { hashes = Hashes::of(&position.board) }
            }
            _ => {
                census = Census::of(position);
                if census.stones > MOST_STONES {
                    return ControlFlow::Continue(());
                }
                may_repeat |= node.index() > 0;
                hashes = Hashes::of(&position.board);
            }
        }
        let (hash, symmetry) = hashes.least();
        let key = PositionKey { group: census.stones as u8, hash };
        let mut later = successors(record.tree.first_child(node), |&node| record.tree.first_child(node));
        let next = later.find_map(|node| record.played(node));
        let next = next.map(|(color, mv)| (color, AnyMove::Go(symmetry.of_move(mv, size))));
        // The main line comes first in the order of the nodes, and is written first.
        nodes.push(KeyedNode { key, node: node.index(), symmetry, next });
        ControlFlow::Continue(())
    });
    if may_repeat {
        keep_first_of_each(&mut nodes);
    }
    nodes
}

pub(crate) fn keyed_nodes_of_gungi(record: &pgn::record::Record) -> Vec<KeyedNode> {
    let mut replay = pgn::replay::Replay::new(record);
    let mut nodes: Vec<KeyedNode> = Vec::new();
    for (number, node) in record.tree.main_line().enumerate() {
        let played = replay.enter(node).played;
        if let Some(before) = nodes.last_mut() {
            before.next = played.map(|(mv, color, _)| (color, AnyMove::Gungi(mv)));
        }
        let key = key_of_gungi(&replay.position);
        nodes.push(KeyedNode { key, node: number, symmetry: Symmetry::default(), next: None });
    }
    keep_first_of_each(&mut nodes);
    nodes
}

fn keep_first_of_each(nodes: &mut Vec<KeyedNode>) {
    nodes.sort_unstable_by_key(|keyed| (keyed.key.hash, keyed.node));
    nodes.dedup_by_key(|keyed| keyed.key.hash);
}

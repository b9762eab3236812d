//! Numbers for whole positions, from which a table can tell what a search for each would find.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::successors;
use std::ops::ControlFlow;
use std::sync::LazyLock;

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
use crate::record::tree::NodeId;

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

/// A hash of the stones for each way of turning the board. Its lowest bits are the index of that way, so that one
/// comparison finds both the least hash and its way.
struct Hashes {
    size: Size,
    sums: [u64; 8],
}

const INDEX_BITS: u64 = 7;

fn stone_hashes(color: Color, point: Point, size: Size) -> [u64; 8] {
    Symmetry::ALL.map(|symmetry| {
        let Point { column, row } = symmetry.of_point(point, size);
        mixed(u64::from_le_bytes([column, row, color as u8, 1, 0, 0, 0, 0])) & !INDEX_BITS
    })
}

/// Those of each point of the usual board, row by row, for Black and for White.
static USUAL_HASHES: LazyLock<Vec<[[u64; 8]; 2]>> = LazyLock::new(|| {
    let size = Size::default();
    let points = (0..size.rows).flat_map(|row| (0..size.columns).map(move |column| Point { column, row }));
    points.map(|point| Color::BOTH.map(|color| stone_hashes(color, point, size))).collect()
});

impl Hashes {
    fn of(board: &Board) -> Self {
        let size = board.size();
        let of_size = |symmetry: Symmetry| {
            let Size { columns, rows } = symmetry.of_size(size);
            mixed(u64::from_le_bytes([columns, rows, 0, 2, 0, 0, 0, 0])) & !INDEX_BITS | symmetry.index() as u64
        };
        let mut hashes = Self { size, sums: Symmetry::ALL.map(of_size) };
        board.stones().for_each(|(color, point)| hashes.add(color, point));
        hashes
    }

    #[inline(always)]
    fn add(&mut self, color: Color, point: Point) {
        let place = usize::from(point.row) * usize::from(self.size.columns) + usize::from(point.column);
        let hashes = match self.size == Size::default() {
            true => USUAL_HASHES[place][color.index()],
            false => stone_hashes(color, point, self.size),
        };
        self.sums = std::array::from_fn(|index| self.sums[index] ^ hashes[index]);
    }

    #[inline(always)]
    fn least(&self) -> (u64, Symmetry) {
        let least = self.sums.into_iter().fold(u64::MAX, u64::min);
        (least & !INDEX_BITS, Symmetry::ALL[(least & INDEX_BITS) as usize])
    }
}

/// With every symmetry that gives the board the key's own orientation. `None` if it has too many stones.
pub(crate) fn key_of_go(position: &Position) -> Option<(PositionKey, Vec<Symmetry>)> {
    let count = Some(position.board.stone_count()).filter(|&count| count <= MOST_STONES)?;
    let hashes = Hashes::of(&position.board);
    let (hash, _) = hashes.least();
    let symmetries = Symmetry::ALL.into_iter().filter(|symmetry| hashes.sums[symmetry.index()] & !INDEX_BITS == hash);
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

/// Collects the keys of one game of Go.
struct Keying<'a> {
    record: &'a sgf::record::Record,
    nodes: Vec<KeyedNode>,
    /// While the board has few enough stones: their number, their hashes, and a bit for each in its row.
    stones: usize,
    hashes: Hashes,
    occupied: [u64; MAX_SIDE as usize],
    /// While it has too many: how many prisoners there must be before it can have few again.
    awaited_prisoners: Option<u64>,
    /// Until a stone has gone, no position can come twice.
    may_repeat: bool,
}

fn prisoners(position: &Position) -> u64 {
    position.captures(Color::Black) + position.captures(Color::White)
}

impl Keying<'_> {
    #[inline(always)]
    fn follow(&mut self, node: NodeId, position: &Position, change: Change) {
        match (change, self.awaited_prisoners) {
            _ if node == NodeId::ROOT => self.look_again(node, position),
            (Change::Nothing, _) => {}
            (Change::Stone(_, _, removed, _), Some(awaited)) if removed.is_empty() || prisoners(position) < awaited => {
            }
            (Change::Stone(color, point, removed, _), None) if removed.is_empty() => {
                self.add(node, position, color, point)
            }
            _ => self.look_again(node, position),
        }
    }

    #[inline(never)]
    fn add(&mut self, node: NodeId, position: &Position, color: Color, point: Point) {
        let row = &mut self.occupied[usize::from(point.row)];
        if *row >> point.column & 1 == 1 || self.stones == MOST_STONES {
            return self.look_again(node, position);
        }
        *row |= 1 << point.column;
        self.stones += 1;
        self.hashes.add(color, point);
        self.note(node);
    }

    #[inline(never)]
    fn look_again(&mut self, node: NodeId, position: &Position) {
        let board = &position.board;
        self.stones = board.stone_count();
        let surplus = self.stones.saturating_sub(MOST_STONES) as u64;
        self.awaited_prisoners = (surplus > 0).then(|| prisoners(position) + surplus);
        if surplus == 0 {
            for row in 0..board.size().rows {
                let [black, white] = board.row(row);
                self.occupied[usize::from(row)] = black | white;
            }
            self.hashes = Hashes::of(board);
            self.may_repeat |= node != NodeId::ROOT;
            self.note(node);
        }
    }

    #[inline(always)]
    fn note(&mut self, node: NodeId) {
        let record = self.record;
        let (hash, symmetry) = self.hashes.least();
        let mut later = successors(record.tree.first_child(node), |&node| record.tree.first_child(node));
        let next = later.find_map(|node| record.played(node));
        let next = next.map(|(color, mv)| (color, AnyMove::Go(symmetry.of_move(mv, record.size()))));
        let key = PositionKey { group: self.stones as u8, hash };
        // The main line comes first in the order of the nodes, and is written first.
        self.nodes.push(KeyedNode { key, node: node.index(), symmetry, next });
    }
}

/// The whole game is replayed, since captures may leave few stones again.
pub(crate) fn keyed_nodes_of_go(record: &sgf::record::Record) -> Vec<KeyedNode> {
    let mut keying = Keying {
        record,
        nodes: Vec::with_capacity(2 * KEY_GROUPS),
        stones: 0,
        hashes: Hashes { size: record.size(), sums: [0; 8] },
        occupied: [0; _],
        awaited_prisoners: None,
        may_repeat: false,
    };
    let _ = Replay::new(record).follow_main_line::<()>(
        &mut Report::silent(),
        #[inline(always)]
        |node, position, change| {
            keying.follow(node, position, change);
            ControlFlow::Continue(())
        },
    );
    if keying.may_repeat {
        keep_first_of_each(&mut keying.nodes);
    }
    keying.nodes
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
    // In Go the groups are nearly in order already.
    nodes.sort_by_key(|keyed| (keyed.key.group, keyed.key.hash));
    nodes.dedup_by_key(|keyed| keyed.key);
}

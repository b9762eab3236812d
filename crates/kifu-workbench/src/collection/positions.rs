//! The table of positions: for each game and each of its keys, where that stands and what was played next.
//!
//! Nothing is sorted or hashed into place, so games are added as fast as they are read. Looking a key up goes through its
//! group, which has about one entry for each game: a millisecond for half a million.

use kifu::go::{Move, Point};
use kifu::internal::{AnyMove, KEY_GROUPS, KeyedNode, PositionKey, Symmetry, keyed_nodes};
use kifu::{Color, Game};
use rustc_hash::FxHashMap;

/// The low bits of a hash make room for these. The 45 that are left give a false hit in one search of 70 million, among half a
/// million games.
const NODE_BITS: u32 = 16;
const SYMMETRY_BITS: u32 = 3;
const HASH_SHIFT: u32 = NODE_BITS + SYMMETRY_BITS;

/// A next move. The lowest bit is set for White. Above it is 1 for a pass, a point, or a place in the list of Gungi's moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NextCode(u32);

impl NextCode {
    const NONE: Self = Self(0);
    const PASS: u32 = 1;
    /// More than any board has points in a row.
    const ROW: u32 = 64;
    const FIRST_POINT: u32 = 2;
    const FIRST_OF_GUNGI: u32 = Self::ROW * Self::ROW;
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    packed: u64,
    /// Its place among all that have been added.
    pub(super) game: u32,
    pub(super) next: NextCode,
}

impl Entry {
    pub(super) fn node(self) -> usize {
        usize::from(self.packed as u16)
    }

    /// What gives the game's board the key's own orientation.
    pub(super) fn symmetry(self) -> Symmetry {
        Symmetry::ALL[(self.packed >> NODE_BITS) as usize % Symmetry::ALL.len()]
    }
}

pub(super) struct Positions {
    groups: [Vec<Entry>; KEY_GROUPS],
    gungi_moves: Vec<AnyMove>,
    /// The place of each in that list.
    gungi_places: FxHashMap<AnyMove, u32>,
}

impl Default for Positions {
    fn default() -> Self {
        Self {
            groups: std::array::from_fn(|_| Vec::new()),
            gungi_moves: Vec::new(),
            gungi_places: FxHashMap::default(),
        }
    }
}

impl Positions {
    pub(super) fn of(games: &[Game]) -> Self {
        let groups = std::array::from_fn(|_| Vec::with_capacity(games.len()));
        let mut positions = Self { groups, ..Self::default() };
        for (place, game) in (0..).zip(games) {
            for KeyedNode { key, node, symmetry, next } in keyed_nodes(game) {
                let node = u16::try_from(node).unwrap_or(u16::MAX);
                let packed =
                    key.hash >> HASH_SHIFT << HASH_SHIFT | (symmetry.index() as u64) << NODE_BITS | u64::from(node);
                let next = next.map_or(NextCode::NONE, |(color, mv)| positions.code(color, mv));
                positions.groups[usize::from(key.group)].push(Entry { packed, game: place, next });
            }
        }
        positions
    }

    fn code(&mut self, color: Color, mv: AnyMove) -> NextCode {
        let number = match mv {
            AnyMove::Go(Move::Play(point)) => {
                NextCode::FIRST_POINT + NextCode::ROW * u32::from(point.row()) + u32::from(point.column())
            }
            AnyMove::Go(_) => NextCode::PASS,
            AnyMove::Gungi(_) => {
                let place = self.gungi_places.entry(mv).or_insert_with(|| {
                    self.gungi_moves.push(mv);
                    self.gungi_moves.len() as u32 - 1
                });
                NextCode::FIRST_OF_GUNGI + *place
            }
        };
        NextCode(number << 1 | u32::from(color == Color::White))
    }

    /// In the key's own orientation.
    pub(super) fn next_move(&self, NextCode(code): NextCode) -> Option<(Color, AnyMove)> {
        let mv = match code >> 1 {
            0 => return None,
            NextCode::PASS => AnyMove::Go(Move::Pass),
            number @ ..NextCode::FIRST_OF_GUNGI => {
                let place = number - NextCode::FIRST_POINT;
                AnyMove::Go(Move::Play(Point::new((place % NextCode::ROW) as u8, (place / NextCode::ROW) as u8)?))
            }
            number => self.gungi_moves[(number - NextCode::FIRST_OF_GUNGI) as usize],
        };
        Some((if code & 1 == 1 { Color::White } else { Color::Black }, mv))
    }

    /// Takes those of some more games, of which the first gets this place.
    pub(super) fn append(&mut self, more: &Self, first_game: u32) {
        let of_black: Vec<_> = more.gungi_moves.iter().map(|&mv| self.code(Color::Black, mv)).collect();
        let moved = |entry: &Entry| {
            let NextCode(code) = entry.next;
            let next = match (code >> 1).checked_sub(NextCode::FIRST_OF_GUNGI) {
                Some(place) => NextCode(of_black[place as usize].0 | code & 1),
                None => entry.next,
            };
            Entry { game: first_game + entry.game, next, ..*entry }
        };
        for (group, more) in self.groups.iter_mut().zip(&more.groups) {
            group.extend(more.iter().map(moved));
        }
    }

    pub(super) fn retain(&mut self, is_listed: impl Fn(u32) -> bool) {
        self.groups.iter_mut().for_each(|group| group.retain(|entry| is_listed(entry.game)));
    }

    /// In the order in which their games were added.
    pub(super) fn with_key(&self, key: PositionKey) -> impl Iterator<Item = Entry> {
        let group = self.groups[usize::from(key.group)].iter().copied();
        group.filter(move |entry| entry.packed >> HASH_SHIFT == key.hash >> HASH_SHIFT)
    }
}

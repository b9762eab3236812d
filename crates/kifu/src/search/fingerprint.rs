//! A number that is the same for two records of one game.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use crate::go::point::Point;
use crate::go::position::Position;
use crate::go::sgf;
use crate::go::sgf::main_line::Change;
use crate::go::symmetry::Symmetry;
use crate::gungi::pgn;
use crate::record::color::Color;
use crate::record::report::Report;

/// SplitMix64's finaliser.
#[inline(always)]
pub(super) fn mixed(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A hash of a game for each way of turning its board.
struct Hashes {
    size: (u8, u8),
    sums: [u64; 8],
    /// The position after setup that no move has followed yet. How many nodes it took does not count.
    set_up: Option<Position>,
    is_empty: bool,
}

impl Hashes {
    fn stone(&self, symmetry: Symmetry, color: Color, point: Point) -> u64 {
        let (x, y) = symmetry.apply((point.column, point.row), self.size);
        u64::from_le_bytes([x, y, color as u8, 1, 0, 0, 0, 0])
    }

    fn add(&mut self, value: impl Fn(&Self, Symmetry) -> u64) {
        self.sums = std::array::from_fn(|index| mixed(self.sums[index] ^ value(self, Symmetry::ALL[index])));
    }

    fn add_setup(&mut self) {
        let Some(position) = self.set_up.take() else { return };
        let points = (0..self.size.1).flat_map(|row| (0..self.size.0).map(move |column| Point { column, row }));
        let stones: Vec<_> = points.filter_map(|point| Some((position.stone(point)?, point))).collect();
        if !stones.is_empty() {
            self.is_empty = false;
            self.add(|hashes, symmetry| {
                stones.iter().fold(0, |sum, &(color, point)| sum ^ mixed(hashes.stone(symmetry, color, point)))
            });
        }
    }
}

pub(crate) fn of_go(record: &sgf::record::Record) -> Option<u64> {
    let size = (record.size().columns, record.size().rows);
    let mut hashes = Hashes { size, sums: [0; 8], set_up: None, is_empty: true };
    hashes.add(|_, symmetry| u16::from_le_bytes(symmetry.size(size).into()).into());
    let _ = sgf::replay::Replay::new(record).follow_main_line::<()>(&mut Report::silent(), |_, position, change| {
        match change {
            Change::Nothing => {}
            Change::Anything => hashes.set_up = Some(position.clone()),
            Change::Stone(color, point, ..) => {
                hashes.add_setup();
                hashes.add(|hashes, symmetry| hashes.stone(symmetry, color, point));
                hashes.is_empty = false;
            }
        }
        ControlFlow::Continue(())
    });
    hashes.add_setup();
    hashes.sums.into_iter().min().filter(|_| !hashes.is_empty)
}

pub(crate) fn of_gungi(record: &pgn::record::Record) -> Option<u64> {
    let (mut replay, mut hasher) = (pgn::replay::Replay::new(record), DefaultHasher::new());
    // The two drafts have one placement, and a record without tags may not tell them apart.
    replay.position.to_string().split(' ').next().hash(&mut hasher);
    record.tree.main_line().for_each(|node| replay.enter(node).played.map(|(mv, ..)| mv).hash(&mut hasher));
    (replay.depth() > 0).then(|| hasher.finish())
}

//! How a game begins, the same whichever way its board is turned.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use crate::go::point::{Move, Point};
use crate::go::sgf::main_line::Change;
use crate::go::sgf::{self, replay::Replay};
use crate::go::size::Size;
use crate::go::symmetry::Symmetry;
use crate::gungi::{self, pgn};
use crate::record::color::Color;
use crate::record::report::Report;

/// A move of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyMove {
    /// Of Go.
    Go(Move),
    /// Of Gungi.
    Gungi(gungi::Move),
}

impl AnyMove {
    /// An SGF point, `pass`, or SAN.
    pub fn text(self) -> String {
        match self {
            Self::Go(mv) => mv.to_string(),
            Self::Gungi(mv) => mv.to_string(),
        }
    }
}

/// What is on the board before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// The stones that are set up.
    Go(Size, Vec<(Color, Point)>),
    /// The FEN.
    Gungi(String),
}

/// The first moves of a main line.
#[derive(Debug)]
pub struct Opening {
    /// What they are played from.
    pub start: Start,
    /// They end before any further setup.
    pub moves: Vec<(Color, AnyMove)>,
}

/// By custom the first stone lies at the upper right, and the next leaves the corner at White's right hand to White.
fn distance_from_custom(index: usize, mv: Move) -> Option<(i16, i16)> {
    let Move::Play(Point { column, row }) = mv else { return None };
    let [from_right, from_top] = [-i16::from(column), i16::from(row)];
    Some(if index == 0 { (from_right, from_top) } else { (from_top, from_right) })
}

fn by_custom(moves: &[(Color, Move)], symmetry: Symmetry, size: Size) -> Vec<Option<(i16, i16)>> {
    let stones = moves.iter().filter(|(_, mv)| *mv != Move::Pass);
    stones.enumerate().map(|(index, &(_, mv))| distance_from_custom(index, symmetry.of_move(mv, size))).collect()
}

fn keeping_shape(size: Size) -> impl Iterator<Item = Symmetry> {
    Symmetry::ALL.into_iter().filter(move |symmetry| symmetry.of_size(size) == size)
}

/// What brings the first move to the upper right. Where several do, the later moves decide.
pub(crate) fn standard_symmetry(record: &sgf::record::Record) -> Symmetry {
    let moves: Vec<_> = record.tree.main_line().filter_map(|node| record.played(node)).collect();
    let size = record.size();
    keeping_shape(size).min_by_key(|&symmetry| by_custom(&moves, symmetry, size)).unwrap_or_default()
}

pub(crate) fn of_go(record: &sgf::record::Record, depth: usize) -> Opening {
    let size = record.size();
    let mut stones = Vec::new();
    let mut moves = Vec::new();
    let _ = Replay::new(record).follow_main_line(&mut Report::silent(), |node, position, change| {
        let played = record.played(node);
        if matches!(change, Change::Anything) {
            if !moves.is_empty() {
                return ControlFlow::Break(());
            }
            let is_set_up = |&(color, point): &(Color, Point)| played != Some((color, Move::Play(point)));
            stones = position.board.stones().filter(is_set_up).collect();
        }
        moves.extend(played);
        if moves.len() >= depth { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });

    let turned_stones = |symmetry: Symmetry| {
        let turned = |&(color, point): &(Color, Point)| {
            let Point { column, row } = symmetry.of_point(point, size);
            (color, Reverse(column), row)
        };
        let mut all: Vec<_> = stones.iter().map(turned).collect();
        all.sort();
        all
    };
    let order = |&symmetry: &Symmetry| (turned_stones(symmetry), by_custom(&moves, symmetry, size));
    let symmetry = keeping_shape(size).min_by_key(order).unwrap_or_default();
    let stones =
        turned_stones(symmetry).into_iter().map(|(color, Reverse(column), row)| (color, Point { column, row }));
    Opening {
        start: Start::Go(size, stones.collect()),
        moves: moves.iter().map(|&(color, mv)| (color, AnyMove::Go(symmetry.of_move(mv, size)))).collect(),
    }
}

pub(crate) fn of_gungi(record: &pgn::record::Record, depth: usize) -> Opening {
    let mut replay = pgn::replay::Replay::new(record);
    let start = Start::Gungi(replay.position.to_string());
    let played = record.tree.main_line().filter_map(|node| replay.enter(node).played);
    Opening { start, moves: played.take(depth).map(|(mv, color, _)| (color, AnyMove::Gungi(mv))).collect() }
}

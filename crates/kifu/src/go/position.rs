//! A position, with all that it carries over from the nodes before it.

use std::sync::Arc;

use super::board::{Board, Placed, Removed, SavedRow};
use super::markup::Numbering;
use super::point::{Move, Point};
use super::point_set::PointSet;
use super::size::Size;
use super::window::{OnBoard, Window};
use crate::record::clock::Clock;
use crate::record::color::Color;
use crate::refusal::Refusal;

/// The state of a game of Go at one node.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) carried: Carried,
}

/// Everything but the stones that passes from a node to its children.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Carried {
    pub(crate) to_play: Color,
    pub(crate) move_number: i64,
    pub(crate) clocks: [Clock; 2],
    pub(crate) dimmed: Option<Arc<PointSet>>,
    pub(crate) view: Option<Arc<PointSet>>,
    pub(crate) numbering: Numbering,
    pub(crate) has_game_info: bool,
    /// A `PL` has said whose turn it is.
    pub(crate) is_turn_stated: bool,
    prisoners: [u64; 2],
    /// The previous move and the stone that it took, if it took exactly one.
    ko: Option<(Point, Point)>,
}

/// What came of playing a stone.
pub(crate) struct Stone {
    pub(crate) illegal: Option<Illegal>,
    pub(crate) removed: Removed,
    /// What stands around it now.
    pub(crate) window: Window,
}

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    Occupied,
    Suicide,
    Ko,
}

impl Illegal {
    pub(crate) fn fault(self) -> &'static str {
        match self {
            Self::Occupied => "is on an occupied point",
            Self::Suicide => "is a suicide",
            Self::Ko => "retakes a ko at once",
        }
    }

    pub(crate) fn refusal(self, color: Color, point: String) -> Refusal {
        match (self, color) {
            (Self::Occupied, Color::Black) => Refusal::BlackPlaysOnStone { point },
            (Self::Occupied, Color::White) => Refusal::WhitePlaysOnStone { point },
            (Self::Suicide, Color::Black) => Refusal::BlackPlaysSuicide { point },
            (Self::Suicide, Color::White) => Refusal::WhitePlaysSuicide { point },
            (Self::Ko, Color::Black) => Refusal::BlackRetakesKo { point },
            (Self::Ko, Color::White) => Refusal::WhiteRetakesKo { point },
        }
    }
}

impl Position {
    pub(crate) fn new(size: Size, to_play: Color) -> Self {
        let carried = Carried {
            to_play,
            move_number: 0,
            clocks: Default::default(),
            dimmed: None,
            view: None,
            numbering: Numbering::default(),
            has_game_info: false,
            is_turn_stated: false,
            prisoners: [0; 2],
            ko: None,
        };
        Self { board: Board::new(size), carried }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The stone on a point.
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.board.stone(point)
    }

    /// How many stones this player has taken.
    pub fn captures(&self, color: Color) -> u64 {
        self.carried.prisoners[color.index()]
    }

    /// The dimmed points (`DD`), inherited or set here.
    pub fn dimmed(&self) -> Option<&PointSet> {
        self.carried.dimmed.as_deref()
    }

    /// The visible points (`VW`), inherited or set here. `None` is the whole board.
    pub fn view(&self) -> Option<&PointSet> {
        self.carried.view.as_deref()
    }

    /// How a figure would number the moves here (`PM`), inherited or set here.
    pub fn numbering(&self) -> Numbering {
        self.carried.numbering
    }

    pub(crate) fn set_up(&mut self, points: &PointSet, stone: Option<Color>) {
        self.board.set(points, stone);
        self.carried.ko = None;
    }

    /// Executes a move, legal or not, and says which rule it broke.
    pub(crate) fn play(&mut self, color: Color, mv: Move) -> Option<Illegal> {
        let Move::Play(point) = mv else {
            self.count_move(color);
            self.carried.ko = None;
            return None;
        };
        self.play_stone(color, point, self.board.surroundings(point)).illegal
    }

    #[inline(always)]
    pub(super) fn count_move(&mut self, color: Color) {
        self.carried.to_play = color.opponent();
        self.carried.move_number += 1;
    }

    #[inline(always)]
    pub(crate) fn play_stone(&mut self, color: Color, point: Point, surroundings: (Window, OnBoard)) -> Stone {
        self.count_move(color);
        let placed = Placed::new(color, surroundings);
        self.board.put(color, point);
        if placed.is_settled() {
            self.carried.ko = None;
            return Stone { illegal: None, removed: Removed::default(), window: placed.window };
        }
        self.settle(color, point, placed)
    }

    #[inline(always)]
    fn settle(&mut self, color: Color, point: Point, placed: Placed) -> Stone {
        let played = self.board.settle(color, point, placed);
        let carried = &mut self.carried;
        carried.prisoners[color.index()] += u64::from(played.captured);
        carried.prisoners[color.opponent().index()] += u64::from(played.lost);
        let previous = std::mem::replace(&mut carried.ko, played.lone_capture.map(|taken| (point, taken)));
        let illegal = if played.was_occupied {
            Some(Illegal::Occupied)
        } else if played.lost > 0 {
            Some(Illegal::Suicide)
        } else {
            played.lone_capture.filter(|&taken| previous == Some((taken, point))).map(|_| Illegal::Ko)
        };
        Stone { illegal, removed: played.removed, window: self.board.window(point) }
    }
}

/// A stack of positions. Only the top board is held whole, so a million open variations stay cheap.
#[derive(Default)]
pub(crate) struct PositionStack {
    /// Most games have no variations, and never need it.
    top: Option<Box<Board>>,
    log: Vec<SavedRow>,
    entries: Vec<(Carried, usize)>,
}

impl PositionStack {
    pub(crate) fn push(&mut self, position: &Position) {
        self.entries.push((position.carried.clone(), self.log.len()));
        let top = self.top.get_or_insert_with(|| Box::new(Board::new(position.size())));
        top.follow(&position.board, &mut self.log);
    }

    pub(crate) fn pop(&mut self) -> Option<Position> {
        let (carried, logged) = self.entries.pop()?;
        let top = self.top.as_deref_mut()?;
        let board = top.clone();
        self.log.drain(logged..).for_each(|row| top.restore(row));
        Some(Position { board, carried })
    }
}

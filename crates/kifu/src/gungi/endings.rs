//! Check, and the ends of a game.

use std::fmt;
use std::ops::ControlFlow;

use super::position::Position;
use crate::record::color::Color;

/// The game is drawn when a placement appears this often.
pub(super) const REPETITIONS: u8 = 4;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The board does not hold exactly two marshals.
    MarshalCaptured,
    /// The player to move is in check and cannot get out of it.
    Checkmate,
    /// The player to move is not in check, but would be after any move.
    Stalemate,
    /// The same pieces have stood on the same squares four times.
    Repetition,
    /// Only the two marshals are left, and they are apart.
    InsufficientMaterial,
}

impl Outcome {
    /// A stable name: `marshal_captured`, `checkmate`, `stalemate`, `repetition` or `insufficient_material`.
    pub fn name(self) -> &'static str {
        match self {
            Self::MarshalCaptured => "marshal_captured",
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::Repetition => "repetition",
            Self::InsufficientMaterial => "insufficient_material",
        }
    }

    pub(super) fn is_win(self) -> bool {
        matches!(self, Self::MarshalCaptured | Self::Checkmate)
    }

    /// What follows the move that ends a game so.
    pub(crate) fn mark(self) -> char {
        match self {
            Self::MarshalCaptured => '勝',
            Self::Repetition => '停',
            _ => self.ascii_mark(),
        }
    }

    pub(super) fn ascii_mark(self) -> char {
        if self.is_win() { '#' } else { '=' }
    }
}

/// In words, such as `capture of the marshal`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::MarshalCaptured => "capture of the marshal",
            Self::InsufficientMaterial => "insufficient material",
            _ => self.name(),
        })
    }
}

impl Position {
    /// Whether the marshal of the player to move is attacked.
    pub fn is_check(&self) -> bool {
        self.board.is_in_check(self.turn.to_play)
    }

    /// Why the game is over, if it is. One position cannot show a repetition; a record's
    /// [`GungiScene::outcome`](crate::GungiScene::outcome) can.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_seen(1)
    }

    /// The outcome when this placement has appeared so many times.
    pub(super) fn outcome_seen(&self, times: u8) -> Option<Outcome> {
        if self.in_draft() {
            None
        } else if self.board.marshal_count() != 2 {
            Some(Outcome::MarshalCaptured)
        } else if !self.has_safe_move() {
            Some(if self.is_check() { Outcome::Checkmate } else { Outcome::Stalemate })
        } else if times >= REPETITIONS {
            Some(Outcome::Repetition)
        } else {
            self.has_bare_marshals().then_some(Outcome::InsufficientMaterial)
        }
    }

    /// Who has won a game that ended here so.
    pub(crate) fn winner(&self, outcome: Outcome) -> Option<Color> {
        let last_mover = self.turn.to_play.opponent();
        let has_marshal = |color| self.board.marshal(color).is_some();
        // Only a FEN can leave the player to move with the one marshal.
        let is_reversed = has_marshal(self.turn.to_play) && !has_marshal(last_mover);
        outcome.is_win().then_some(if is_reversed { self.turn.to_play } else { last_mover })
    }

    fn has_safe_move(&self) -> bool {
        let color = self.turn.to_play;
        let search = self.try_each_move(|mv| {
            let mut board = self.board.clone();
            board.apply(mv, color);
            if board.is_in_check(color) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        search.is_break()
    }

    fn has_bare_marshals(&self) -> bool {
        let [Some(black), Some(white)] = Color::BOTH.map(|color| self.board.marshal(color)) else { return false };
        let occupied = self.board.tops(Color::Black) | self.board.tops(Color::White);
        occupied == black.bit() | white.bit()
            && self.hands == [[0; 14]; 2]
            && self.board.at(black).height() + self.board.at(white).height() == 2
            && black.rank().abs_diff(white.rank()).max(black.file().abs_diff(white.file())) > 1
    }
}

/// How a game has ended whose positions have been these, and who has won.
pub fn ending_of(game: &[Position]) -> Option<(Outcome, Option<Color>)> {
    let last = game.last()?;
    let times = game.iter().filter(|position| position.board.hash() == last.board.hash()).count();
    let outcome = last.outcome_seen(times.try_into().unwrap_or(u8::MAX))?;
    Some((outcome, last.winner(outcome)))
}

//! Generating moves, without allocating.

use std::ops::ControlFlow;

use super::moves::{DraftStep, Landing, Move};
use super::piece::{Piece, PieceKind};
use super::position::Position;
use super::reach::Lines;
use super::square::{Square, Squares, ranks};
use super::tower::Tower;
use crate::record::color::Color;

/// The moves on the board that the player who is not to move would have, were it their turn. The draft has none.
pub fn waiting_moves(position: &Position) -> Vec<Move> {
    let mut turned = position.clone();
    turned.turn.to_play = position.to_play().opponent();
    let mut moves = Vec::new();
    let _ = turned.try_each_move(|mv| {
        if mv.from.is_some() {
            moves.push(mv);
        }
        ControlFlow::Continue(())
    });
    moves
}

impl Position {
    /// Calls back with each legal move, and allocates nothing. A finished game has none.
    ///
    /// A move that leaves the player's own marshal under attack is legal.
    pub fn for_each_move(&self, mut take: impl FnMut(Move)) {
        if self.outcome().is_none() {
            let _ = self.try_each_move(|mv| {
                take(mv);
                ControlFlow::Continue(())
            });
        }
    }

    /// The legal moves, as a list.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    /// The moves that the position would have if no ending applied, until `take` breaks.
    pub(super) fn try_each_move(&self, mut take: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        if !self.in_draft() {
            for from in Square::each(self.board.tops(self.turn.to_play)) {
                self.board_moves(from, Squares::MAX, &mut take)?;
            }
        }
        let has_marshal = self.in_hand(self.turn.to_play, PieceKind::Marshal) > 0;
        self.placements(if has_marshal { &[PieceKind::Marshal] } else { &PieceKind::ALL }, Squares::MAX, &mut take)
    }

    /// A few of those moves, after the draft, among which are all captures and betrayals.
    pub(super) fn try_each_attack(&self, mut take: impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        let (own, enemies) = (self.board.tops(self.turn.to_play), self.board.tops(self.turn.to_play.opponent()));
        for from in Square::each(own) {
            let may_betray = self.board.at(from).top().is_some_and(|top| top.kind == PieceKind::Tactician);
            self.board_moves(from, if may_betray { own | enemies } else { enemies }, &mut take)?;
        }
        self.placements(&[PieceKind::Tactician], own, &mut take)
    }

    fn board_moves(
        &self,
        from: Square,
        targets: Squares,
        take: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(Piece { color, kind }) = self.board.at(from).top() else { return ControlFlow::Continue(()) };
        let origin = Some((from, self.board.at(from).height()));
        let may_tsuke = kind != PieceKind::Marshal || self.mode.marshal_may_tsuke();
        for to in Square::each(self.board.reach(from, Lines::Current) & targets) {
            let tower = self.board.at(to);
            let mv = Move {
                kind,
                from: origin,
                to,
                tier: tower.height() + 1,
                landing: Landing::Empty,
                draft: DraftStep::Plain,
            };
            let Some(top) = tower.top() else {
                take(mv)?;
                continue;
            };
            if may_tsuke && self.has_room(tower) {
                self.stackings(mv, tower, take)?;
            }
            if top.color != color {
                take(Move { tier: tower.only(color).height() + 1, landing: Landing::Capture, ..mv })?;
            }
        }
        ControlFlow::Continue(())
    }

    fn placements(
        &self,
        kinds: &[PieceKind],
        targets: Squares,
        take: &mut impl FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let color = self.turn.to_play;
        let steps: &[DraftStep] = match self.is_drafting(color) {
            true if self.has_one_piece_in_hand() => &[DraftStep::Final],
            true => &[DraftStep::Plain, DraftStep::Final],
            false => &[DraftStep::Plain],
        };
        let (first, last) = self.arata_ranks().unwrap_or((1, 0));
        let open = targets & ranks(first, last) & !self.board.tops(color.opponent());
        for &kind in kinds.iter().filter(|&&kind| self.in_hand(color, kind) > 0) {
            for (to, &draft) in Square::each(open).flat_map(|to| steps.iter().map(move |step| (to, step))) {
                let tower = self.board.at(to);
                let mv = Move { kind, from: None, to, tier: tower.height() + 1, landing: Landing::Empty, draft };
                if tower.height() == 0 {
                    take(mv)?;
                } else if self.has_room(tower) {
                    self.stackings(mv, tower, take)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Going on top of a tower: plainly, and with each betrayal that is possible.
    #[inline]
    fn stackings(&self, mv: Move, tower: Tower, take: &mut impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
        take(Move { landing: Landing::Tsuke, ..mv })?;
        if mv.kind != PieceKind::Tactician {
            return ControlFlow::Continue(());
        }
        let color = self.turn.to_play;
        let is_eligible =
            |piece: &Piece| piece.color != color && self.in_hand(color, piece.kind) >= tower.count(*piece);
        let mut eligible = tower.pieces().filter(is_eligible).map(|piece| piece.kind);
        let Some(lower) = eligible.next() else { return ControlFlow::Continue(()) };
        take(Move { landing: Landing::Betrayal(lower, None), ..mv })?;
        if let Some(upper) = eligible.next() {
            // Of two like pieces only the lower can be converted alone.
            if upper != lower {
                take(Move { landing: Landing::Betrayal(upper, None), ..mv })?;
            }
            take(Move { landing: Landing::Betrayal(lower, Some(upper)), ..mv })?;
        }
        ControlFlow::Continue(())
    }

    pub(super) fn has_room(&self, tower: Tower) -> bool {
        tower.height() < self.mode.height_limit() && tower.top().is_none_or(|top| top.kind != PieceKind::Marshal)
    }

    pub(super) fn has_one_piece_in_hand(&self) -> bool {
        self.hands[self.turn.to_play.index()].iter().sum::<u8>() == 1
    }

    /// The first and last rank on which the player may place a piece.
    pub(super) fn arata_ranks(&self) -> Option<(u8, u8)> {
        let color = self.turn.to_play;
        let tops = self.board.tops(color);
        match color {
            _ if self.in_draft() => Some(color.pick((1, 3), (7, 9))),
            Color::Black => Some((1, (tops.checked_ilog2()? / 9 + 1) as u8)),
            Color::White => Some((Square::each(tops).next()?.rank(), 9)),
        }
    }

    /// Counts the sequences of legal moves of this length, to test a move generator with.
    pub fn perft(&self, depth: u8) -> u64 {
        self.clone().count_lines(depth, &mut Vec::with_capacity(depth.into()))
    }

    /// `earlier` has the placements of the line so far, for repetitions.
    fn count_lines(&mut self, depth: u8, earlier: &mut Vec<u64>) -> u64 {
        let placement = self.board.hash();
        if depth == 0 {
            return 1;
        }
        if earlier.iter().filter(|&&hash| hash == placement).count() + 1 >= super::endings::REPETITIONS.into() {
            return 0;
        }
        let mut count = 0;
        if depth == 1 {
            self.for_each_move(|_| count += 1);
            return count;
        }
        earlier.push(placement);
        self.clone().for_each_move(|mv| {
            let undo = self.apply(mv);
            count += self.count_lines(depth - 1, earlier);
            self.unmake(undo);
        });
        earlier.pop();
        count
    }
}

use super::piece::{Piece, PieceKind};
use crate::record::color::Color;

/// Up to three pieces, five bits each, with the top one in the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tower(u16);

const BITS: u16 = 5;

impl Tower {
    pub(super) const MAX_HEIGHT: u8 = 3;

    pub(super) fn bits(self) -> u16 {
        self.0
    }

    pub(super) fn height(self) -> u8 {
        u8::from(self.0 != 0) + u8::from(self.0 >> BITS != 0) + u8::from(self.0 >> (2 * BITS) != 0)
    }

    pub(super) fn top(self) -> Option<Piece> {
        let kind = *PieceKind::ALL.get(usize::from(self.0 & 15).wrapping_sub(1))?;
        Some(Piece { color: if self.0 & 16 == 0 { Color::Black } else { Color::White }, kind })
    }

    pub(super) fn with(self, piece: Piece) -> Self {
        debug_assert!(self.height() < Self::MAX_HEIGHT);
        Self(self.0 << BITS | (piece.color as u16) << 4 | (piece.kind as u16 + 1))
    }

    pub(super) fn without_top(self) -> Self {
        Self(self.0 >> BITS)
    }

    /// From the bottom up.
    pub(super) fn pieces(self) -> impl Iterator<Item = Piece> + Clone {
        [2, 1, 0].into_iter().filter_map(move |depth| Self(self.0 >> (depth * BITS)).top())
    }

    pub(super) fn count(self, piece: Piece) -> u8 {
        let code = Self::default().with(piece).0;
        [0, 1, 2].into_iter().map(|depth| u8::from(self.0 >> (depth * BITS) & 31 == code)).sum()
    }

    /// What is left when the other player's pieces are captured.
    pub(super) fn only(self, color: Color) -> Self {
        self.pieces().filter(|piece| piece.color == color).fold(Self::default(), Self::with)
    }

    /// With the lowest such piece turned to the other colour.
    pub(super) fn converting(self, victim: Piece) -> Self {
        let mut victim = Some(victim);
        self.pieces().fold(Self::default(), |tower, piece| {
            let turns = victim.take_if(|victim| *victim == piece).is_some();
            tower.with(if turns { Piece { color: piece.color.opponent(), ..piece } } else { piece })
        })
    }
}

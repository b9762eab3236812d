use super::piece::PieceKind;
use super::square::Square;

/// A move, with all that its notation says. It parses from and displays as SAN, such as `小(7-5-2)取(5-5-1)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) kind: PieceKind,
    /// The square and the tier that the piece leaves; `None` for an arata.
    pub(super) from: Option<(Square, u8)>,
    pub(super) to: Square,
    /// The tier that the piece ends at.
    pub(super) tier: u8,
    pub(super) landing: Landing,
    pub(super) draft: DraftStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Landing {
    Empty,
    Tsuke,
    Capture,
    /// A tsuke that converts one or two pieces, bottom first.
    Betrayal(PieceKind, Option<PieceKind>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DraftStep {
    Plain,
    Final,
    /// Black's 終 as gungi.js had it up to 3.4.7, which left White drafting.
    FinalForOneSide,
}

impl Move {
    /// The piece that moves.
    pub fn piece(self) -> PieceKind {
        self.kind
    }

    /// Where it comes from; `None` for an arata (新), which comes from the hand.
    pub fn from(self) -> Option<Square> {
        self.from.map(|(square, _)| square)
    }

    /// Where it goes.
    pub fn to(self) -> Square {
        self.to
    }

    /// The tier that it ends at, from 1.
    pub fn tier(self) -> u8 {
        self.tier
    }

    /// Whether it captures (取).
    pub fn is_capture(self) -> bool {
        self.landing == Landing::Capture
    }

    /// The kinds of the pieces that a betrayal (返) converts.
    pub fn converted(self) -> impl Iterator<Item = PieceKind> {
        let kinds = if let Landing::Betrayal(first, second) = self.landing { [Some(first), second] } else { [None; 2] };
        kinds.into_iter().flatten()
    }

    /// Whether it is the player's last placement of the draft (終).
    pub fn ends_draft(self) -> bool {
        self.draft != DraftStep::Plain
    }
}

impl std::fmt::Debug for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

//! Drafting. A search sees nothing here, so the engine builds the formation that a beginner's game starts from, and keeps
//! its other pieces in hand.

use super::search::is_safe;
use crate::gungi::moves::Move;
use crate::gungi::piece::{Piece, PieceKind};
use crate::gungi::position::{Mode, Position};
use crate::gungi::square::Square;

/// What makes a placement a poor one. Each fault outweighs all those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Faults {
    /// White moves first after the draft, and would take the marshal.
    leaves_check: bool,
    ends_at_wrong_time: bool,
    is_not_in_formation: bool,
    is_on_tower: bool,
    distance_from_its_place: u8,
    /// Black can end the draft at any time, so the marshal's guards come first.
    files_from_marshal: u8,
}

pub(super) fn faults(position: &Position, mv: Move) -> Faults {
    let color = position.to_play();
    let formation = Position::start(Mode::Beginner);
    let missing = |kind| {
        let [planned, placed] = [&formation, position].map(|it| squares_of(it, Piece { color, kind }).count());
        planned.saturating_sub(placed).min(position.in_hand(color, kind).into())
    };
    let is_wanted = missing(mv.piece()) > 0;
    let missing_afterwards = PieceKind::ALL.into_iter().map(missing).sum::<usize>() - usize::from(is_wanted);
    let places = squares_of(&formation, Piece { color, kind: mv.piece() });
    let distance = |place: Square| place.rank().abs_diff(mv.to().rank()) + place.file().abs_diff(mv.to().file());
    Faults {
        leaves_check: !is_safe(position, mv),
        ends_at_wrong_time: mv.ends_draft() != (missing_afterwards == 0),
        is_not_in_formation: !is_wanted,
        is_on_tower: mv.tier() > 1,
        distance_from_its_place: places.map(distance).min().unwrap_or(0),
        files_from_marshal: position.board.marshal(color).map_or(0, |marshal| marshal.file().abs_diff(mv.to().file())),
    }
}

fn squares_of(position: &Position, piece: Piece) -> impl Iterator<Item = Square> {
    Square::each(position.board.tops(piece.color)).filter(move |&square| position.board.at(square).count(piece) > 0)
}

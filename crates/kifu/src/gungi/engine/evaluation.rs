//! What a position is worth without looking ahead, in hundredths of a soldier.

use crate::gungi::moves::Move;
use crate::gungi::piece::PieceKind;
use crate::gungi::position::Position;
use crate::gungi::square::Square;
use crate::record::color::Color;

/// Estimates from how far each piece reaches; there are no master games to fit them to.
pub(super) fn worth(kind: PieceKind) -> i32 {
    match kind {
        PieceKind::Marshal => 0,
        PieceKind::General | PieceKind::LieutenantGeneral => 600,
        PieceKind::Tactician => 350,
        PieceKind::Cannon | PieceKind::Archer | PieceKind::MajorGeneral => 300,
        PieceKind::Spy | PieceKind::Rider | PieceKind::Musketeer => 250,
        PieceKind::Lancer | PieceKind::Warrior | PieceKind::Fortress => 200,
        PieceKind::Soldier => 100,
    }
}

/// For the player to move.
pub(super) fn evaluate(position: &Position) -> i32 {
    let (board, mut totals) = (&position.board, [0; 2]);
    for color in Color::BOTH {
        let hand = PieceKind::ALL.into_iter().map(|kind| worth(kind) * i32::from(position.in_hand(color, kind)));
        totals[color.index()] += hand.sum::<i32>();
        let target = board.marshal(color.opponent());
        for square in Square::each(board.tops(color)) {
            let tower = board.at(square);
            tower.pieces().for_each(|piece| totals[piece.color.index()] += worth(piece.kind));
            if let Some(target) = target.filter(|_| tower.top().is_some_and(|top| top.kind != PieceKind::Marshal)) {
                // A higher piece reaches further, and without a pull towards the marshal a won game would never end.
                let distance = square.rank().abs_diff(target.rank()).max(square.file().abs_diff(target.file()));
                totals[color.index()] += 6 * i32::from(tower.height() - 1) + 2 * (8 - i32::from(distance));
            }
        }
    }
    let mover = position.to_play();
    totals[mover.index()] - totals[mover.opponent().index()]
}

/// What a capture or a betrayal wins at once; `None` if it takes the marshal.
pub(super) fn gain(position: &Position, mv: Move) -> Option<i32> {
    if !mv.is_capture() {
        return Some(mv.converted().map(worth).sum());
    }
    let taken = position.board.at(mv.to()).pieces().filter(|piece| piece.color != position.to_play());
    taken.map(|piece| (piece.kind != PieceKind::Marshal).then(|| worth(piece.kind))).sum()
}

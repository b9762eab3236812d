use super::{Board, Scene};
use crate::gungi::pgn::replay::{Losses, Replay};
use crate::gungi::{Move, Outcome, PieceKind, Position};
use crate::record::color::Color;
use crate::record::tree::NodeId;

/// The part of a [`Scene`] that only Gungi has.
#[derive(Clone, Debug, PartialEq)]
pub struct GungiScene {
    position: Position,
    played: Option<(Move, u32)>,
    outcome: Option<Outcome>,
    losses: Losses,
}

impl GungiScene {
    /// The position after the node's move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The node's move. Only the root has none.
    pub fn played(&self) -> Option<Move> {
        self.played.map(|(mv, _)| mv)
    }

    /// The number that the notation gives the node's move. [`Scene::move_number`] counts single moves instead.
    pub fn notation_number(&self) -> Option<u32> {
        self.played.map(|(_, number)| number)
    }

    /// Why the game is over here, if it is.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Who has won here, if anyone has.
    pub fn winner(&self) -> Option<Color> {
        self.position.winner(self.outcome?)
    }

    /// How many pieces of a kind this player has captured since the start of the record.
    pub fn captures(&self, color: Color, kind: PieceKind) -> u8 {
        self.losses[color.opponent().index()][kind.index()]
    }

    pub(super) fn san(&self) -> Option<String> {
        let mut san = self.played()?.to_string();
        san.extend(self.outcome.map(Outcome::mark));
        Some(san)
    }
}

impl Scene {
    /// Applies a node to a replay that stands at its parent.
    pub(crate) fn of_gungi(replay: &mut Replay<'_>, node: NodeId, number: usize) -> Self {
        let entered = replay.enter(node);
        let played = entered.played.map(|(mv, _, number)| (mv, number));
        let gungi =
            GungiScene { position: replay.position.clone(), played, outcome: entered.outcome, losses: replay.losses };
        Self {
            node: number,
            move_number: replay.depth() as i64,
            to_play: replay.position.to_play(),
            mover: entered.played.map(|(_, color, _)| color),
            annotations: replay.annotations(node),
            info: None,
            clocks: Default::default(),
            board: Board::Gungi(Box::new(gungi)),
        }
    }
}

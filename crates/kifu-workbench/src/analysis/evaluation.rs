//! What an engine says of one position.

use kifu::gungi::PieceKind;
use kifu::{Color, NewMove, Scene, go, gungi};

#[derive(Clone, Default)]
pub struct Evaluation {
    /// Positive for Black.
    pub value: f64,
    /// The best play from here.
    pub line: Vec<EngineMove>,
    /// What the best move wins at once.
    pub gain: Option<Gain>,
    /// If the best move is not obvious: how much worse the next best is.
    pub lead_of_hidden_best: Option<f64>,
    /// Black's, from 0 to 1.
    pub win_rate: f64,
    /// How many visits or positions the search has had.
    pub visits: u64,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// For each point of Go, row by row: from -1 if it will be White's to 1 if Black's.
    pub ownership: Vec<f32>,
    /// For each point of Go, and then for a pass: how likely the move is at first sight. Negative if it is illegal.
    pub priors: Vec<f32>,
}

#[derive(Clone)]
pub struct Candidate {
    /// It starts with the move.
    pub line: Vec<EngineMove>,
    pub value: f64,
    pub win_rate: f64,
    pub visits: u64,
}

/// Pieces of Gungi that change sides or leave the board.
#[derive(Clone)]
pub enum Gain {
    Takes(Vec<PieceKind>),
    Turns(Vec<PieceKind>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EngineMove {
    Go(Color, go::Move),
    Gungi(gungi::Move),
}

impl EngineMove {
    /// As a request spells it.
    pub(super) fn text(self) -> String {
        match self {
            Self::Go(_, mv) => mv.to_string(),
            Self::Gungi(mv) => mv.to_string(),
        }
    }

    pub(crate) fn played_in(scene: &Scene) -> Option<Self> {
        match scene.go() {
            Some(go) => Some(Self::Go(scene.mover()?, go.played()?)),
            None => scene.gungi()?.played().map(Self::Gungi),
        }
    }

    pub(super) fn is_played_in(self, scene: &Scene) -> bool {
        match self {
            Self::Go(_, mv) => scene.go().and_then(|go| go.played()) == Some(mv),
            Self::Gungi(mv) => scene.gungi().and_then(|gungi| gungi.played()) == Some(mv),
        }
    }

    /// What players call it on the board of a scene. A pass has no such name.
    pub(super) fn label(self, scene: &Scene) -> Option<String> {
        match self {
            Self::Go(_, go::Move::Play(point)) => Some(scene.go()?.position().size().label(point)),
            Self::Go(_, go::Move::Pass) => None,
            Self::Gungi(mv) => Some(mv.to_string()),
        }
    }
}

impl From<EngineMove> for NewMove {
    fn from(mv: EngineMove) -> Self {
        match mv {
            EngineMove::Go(color, mv) => Self::go(color, mv),
            EngineMove::Gungi(mv) => Self::gungi(mv),
        }
    }
}

//! A move that a player overlooks turn after turn is one mistake, and not a run of them.

use kifu::{Color, Scene, go};

use super::evaluation::EngineMove;
use super::scale::Thresholds;

struct Miss {
    player: Color,
    best: EngineMove,
    severity: usize,
}

/// The marked mistakes whose better move is still there to be played.
#[derive(Default)]
pub struct OpenMisses(Vec<Miss>);

impl OpenMisses {
    /// Takes note of each judged move in turn, and says whether it only repeats a mistake, at no graver a cost.
    pub fn is_repeated(&mut self, scene: &Scene, best: EngineMove, loss: f64, thresholds: Thresholds) -> bool {
        let (Some(player), Some(played)) = (scene.mover(), EngineMove::played_in(scene)) else { return false };
        self.0.retain(|miss| !is_same_idea(miss.best, played));
        let severity =
            [thresholds.doubtful, thresholds.bad, thresholds.very_bad].partition_point(|&least| least <= loss);
        if severity == 0 {
            return false;
        }
        let covers = |miss: &Miss| miss.player == player && miss.severity >= severity && is_same_idea(miss.best, best);
        let is_repeated = self.0.iter().any(covers);
        if !is_repeated {
            self.0.push(Miss { player, best, severity });
        }
        is_repeated
    }
}

/// In Go an engine wavers between neighbouring points, and either player may take the place.
fn is_same_idea(first: EngineMove, second: EngineMove) -> bool {
    match (first, second) {
        (EngineMove::Go(_, go::Move::Play(first)), EngineMove::Go(_, go::Move::Play(second))) => {
            first.column().abs_diff(second.column()) <= 1 && first.row().abs_diff(second.row()) <= 1
        }
        _ => first == second,
    }
}

//! The move numbers of a position, as the app's board has them: only on what is still where its move put it.

use std::collections::BTreeMap;

use kifu::go::Point;
use kifu::gungi::Square;
use kifu::internal::lines::played_point;
use kifu::{Color, Scene};
use serde::{Deserialize, Serialize};

/// Which moves are numbered in a position.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numbers {
    /// Those in the last ten nodes of its line.
    Recent,
    /// All of its line.
    All,
}

impl Numbers {
    /// How many nodes at the start of a line of this length have no numbers.
    pub(crate) fn skipped(self, length: usize) -> usize {
        const RECENT_NODES: usize = 10;
        match self {
            Self::Recent => length.saturating_sub(RECENT_NODES),
            Self::All => 0,
        }
    }
}

/// Takes the end of a line, each scene with the number for its move.
pub fn of_go(line: impl Iterator<Item = (Scene, i64)>) -> BTreeMap<Point, i64> {
    let mut numbers = BTreeMap::new();
    for (scene, number) in line {
        let Some(go) = scene.go() else { continue };
        for stone in [Some(Color::Black), Some(Color::White), None] {
            for point in go.became(stone).iter() {
                numbers.remove(&point);
            }
        }
        if let Some(point) = played_point(go).filter(|&point| go.position().stone(point).is_some()) {
            numbers.insert(point, number);
        }
    }
    numbers
}

/// Takes the end of a line. The notation gives a pair of moves one number, so White's is `12.` and Black's `12...`.
pub fn of_gungi(line: impl Iterator<Item = Scene>) -> Vec<(Square, String)> {
    let mut numbers = Vec::new();
    for scene in line {
        let Some(gungi) = scene.gungi() else { continue };
        let (Some(mv), Some(number)) = (gungi.played(), gungi.notation_number()) else { continue };
        numbers.retain(|&(square, _)| square != mv.to() && Some(square) != mv.from());
        let dots = if scene.mover() == Some(Color::Black) { "..." } else { "." };
        numbers.push((mv.to(), format!("{number}{dots}")));
    }
    numbers
}

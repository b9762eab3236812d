//! A question about one position, and its answer as the app and `kifu analyze` tell it.

use std::iter::successors;

use anyhow::{Context, Result};
use kifu::gungi::Square;
use kifu::internal::lines::scenes_between;
use kifu::{Color, Game, GameKind, GoScene, Node, Scene};
use kifu_messages::Message;
use serde::Serialize;

use super::engine::Question;
use super::evaluation::{Candidate, EngineMove, Evaluation};
use super::purpose::Purpose;
use super::scale::for_side;
use super::{go, gungi, opponent};
use crate::json::Side;

/// A stone is called dead if its point is the opponent's at least so surely.
const DEAD: f32 = 0.3;

pub struct Inquiry {
    pub question: Question,
    pub purpose: Purpose,
    pub scene: Scene,
    /// What has had to be assumed.
    pub notes: Vec<Message>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    pub to_play: Side,
    /// Black's lead, in points or in soldiers.
    pub value: f64,
    /// Black's, from 0 to 1.
    pub win_rate: f64,
    pub visits: u64,
    /// Best first. There are none once a game of Gungi is over.
    pub candidates: Vec<AnalyzedMove>,
    /// Of Go: rows from the top, of numbers from -1 for White to 1 for Black.
    pub ownership: Option<Vec<Vec<f64>>>,
    /// Of Go: the stones whose points are expected to be the opponent's.
    pub dead: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalyzedMove {
    pub text: String,
    pub value: f64,
    pub win_rate: f64,
    /// For its player, beside the best move.
    pub loss: f64,
    pub visits: u64,
    /// The play that the engine expects, starting with this move.
    pub line: Vec<String>,
    /// Of Gungi: the moves of the line.
    pub ways: Option<Vec<Way>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Way {
    /// The piece's, as in a FEN of Black's.
    letter: char,
    /// Rank and file. A piece from the hand has none.
    from: Option<(u8, u8)>,
    to: (u8, u8),
}

impl Inquiry {
    /// About a node, or the last of the scenes that are tried from there.
    pub fn new(game: &Game, node: Node<'_>, tried: Vec<Scene>, purpose: Purpose) -> Result<Self> {
        let is_gungi = game.kind() == GameKind::Gungi;
        let needed = if is_gungi { usize::MAX } else { go::HISTORY };
        let first = successors(Some(node), |node| node.parent()).take(needed).last().unwrap_or(node);
        let mut scenes = vec![first.scene()];
        scenes.extend(scenes_between(first, node));
        scenes.extend(tried);
        let mut notes = Vec::new();
        let question = if is_gungi {
            gungi::last_question(&scenes).map(Box::new).map(Question::Gungi)
        } else {
            go::last_question(&game.info(), &scenes, &mut notes).map(Question::Go)
        };
        let (question, scene) = question.zip(scenes.pop()).context("no engine plays this game")?;
        Ok(Self { question, purpose, scene, notes })
    }

    pub fn analysis(&self, evaluation: &Evaluation) -> Analysis {
        let to_play = self.scene.to_play();
        let best = evaluation.candidates.first().map_or(0.0, |best| best.value);
        let owned = self.scene.go().filter(|_| !evaluation.ownership.is_empty());
        Analysis {
            to_play: to_play.into(),
            value: rounded(evaluation.value),
            win_rate: rounded(evaluation.win_rate),
            visits: evaluation.visits,
            candidates: evaluation.candidates.iter().filter_map(|it| AnalyzedMove::new(it, to_play, best)).collect(),
            ownership: owned.map(|go| rows(go, &evaluation.ownership)),
            dead: owned.map(|go| dead_stones(go, &evaluation.ownership)),
        }
    }

    /// The engine's own move, if that is what it was asked for and the game goes on.
    pub(crate) fn choice(&self, evaluation: &Evaluation) -> Option<String> {
        let Purpose::Move { level, seed } = self.purpose else { return None };
        match &self.question {
            Question::Go(question) => Some(opponent::go_move(level, seed, question.size, evaluation).to_string()),
            Question::Gungi(_) => evaluation.line.first().map(|mv| mv.text()),
        }
    }
}

impl AnalyzedMove {
    fn new(candidate: &Candidate, mover: Color, best: f64) -> Option<Self> {
        Some(Self {
            text: candidate.line.first()?.text(),
            value: rounded(candidate.value),
            win_rate: rounded(candidate.win_rate),
            loss: rounded(for_side(mover, best - candidate.value).max(0.0)),
            visits: candidate.visits,
            line: candidate.line.iter().map(|mv| mv.text()).collect(),
            ways: candidate.line.iter().map(|&mv| way(mv)).collect(),
        })
    }
}

/// To a thousandth, and never -0.
fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0 + 0.0
}

fn way(mv: EngineMove) -> Option<Way> {
    let EngineMove::Gungi(mv) = mv else { return None };
    let place = |square: Square| (square.rank(), square.file());
    Some(Way { letter: mv.piece().letter(), from: mv.from().map(place), to: place(mv.to()) })
}

fn rows(go: &GoScene, ownership: &[f32]) -> Vec<Vec<f64>> {
    let rows = ownership.chunks(go.position().size().columns().into());
    rows.map(|row| row.iter().map(|&owner| rounded(owner.into())).collect()).collect()
}

fn dead_stones(go: &GoScene, ownership: &[f32]) -> Vec<String> {
    let position = go.position();
    let is_lost = |color, owner: f32| for_side(color, owner.into()) <= f64::from(-DEAD);
    let owned = go::points(position.size()).zip(ownership);
    let dead = owned.filter(|&(point, &owner)| position.stone(point).is_some_and(|color| is_lost(color, owner)));
    let mut dead: Vec<_> = dead.map(|(point, _)| point.to_string()).collect();
    dead.sort();
    dead
}

//! A review of a game's main line, in steps that its host drives.

use std::collections::HashMap;

use anyhow::{Result, bail};
use kifu::internal::lines::main_scenes;
use kifu::{Color, Game, GameInfo, GameKind, GameResult, GungiScene, Scene};
use kifu_messages::{Catalogue, Message};

use super::engine::{Answer, Engine, EngineName, Question};
use super::evaluation::Evaluation;
use super::purpose::Purpose;
use super::scale::{Scale, Thresholds};
use super::summary::Summary;
use super::verdict::Verdict;
use super::{go, gungi, policy};

/// A game's main line, judged.
pub struct Review {
    /// One for each node.
    pub(super) verdicts: Vec<Verdict>,
    /// The language in which it is written into a record.
    pub(super) catalogue: &'static Catalogue,
    pub summary: Summary,
}

impl Review {
    /// The review of only so many nodes of its main line.
    pub fn of_first(mut self, count: usize) -> Self {
        self.verdicts.truncate(count);
        self.summary.turning_points.retain(|point| point.node < count);
        self
    }
}

/// How many nodes of a main line that was reviewed are still the start of a later version's. `None` if no move is.
pub fn shared_nodes(reviewed: &Game, later: &Game) -> Option<usize> {
    let is_same = |(old, new): &(Scene, Scene)| {
        let has_same_board = match (old.go(), new.go()) {
            (Some(old), Some(new)) => {
                let stones = [None, Some(Color::Black), Some(Color::White)];
                old.position().size() == new.position().size()
                    && stones.iter().all(|&stone| old.became(stone) == new.became(stone))
            }
            _ => old.gungi().map(GungiScene::position) == new.gungi().map(GungiScene::position),
        };
        has_same_board && (old.mover(), old.move_text()) == (new.mover(), new.move_text())
    };
    let count = main_scenes(reviewed).zip(main_scenes(later)).take_while(is_same).count();
    (count > 1 || count == reviewed.main_line().count()).then_some(count)
}

/// Whether a review of one game's main line fits the other's.
pub fn has_same_play(first: &Game, second: &Game) -> bool {
    let play = |game| main_scenes(game).map(|scene| (scene.mover(), scene.move_text())).collect::<Vec<_>>();
    first.fingerprint() == second.fingerprint() && play(first) == play(second)
}

/// A review that waits for its engine.
pub struct Reviewing {
    scenes: Vec<Scene>,
    info: GameInfo,
    scale: Scale,
    engine: EngineName,
    /// The index of the scene, by the number of each question that is still open.
    open: HashMap<usize, usize>,
    evaluations: Vec<Evaluation>,
    notes: Vec<Message>,
}

impl Reviewing {
    /// Submits every position. Without `thresholds`, the usual ones of that game hold.
    pub fn start(game: &Game, engine: &mut dyn Engine, thresholds: Option<Thresholds>) -> Result<Self> {
        let scenes: Vec<_> = main_scenes(game).collect();
        let info = game.info();
        let mut notes = Vec::new();
        let questions: Vec<_> = match game.kind() {
            GameKind::Gungi => gungi::questions(&scenes).into_iter().map(Box::new).map(Question::Gungi).collect(),
            _ => go::questions(&info, &scenes, &mut notes).into_iter().map(Question::Go).collect(),
        };
        let mut open = HashMap::new();
        for (index, question) in questions.into_iter().enumerate() {
            open.insert(engine.submit(question, Purpose::Review)?, index);
        }
        let mut scale = Scale::of(game.kind());
        scale.thresholds = thresholds.unwrap_or(scale.thresholds);
        let evaluations = vec![Evaluation::default(); scenes.len()];
        Ok(Self { scenes, info, scale, engine: engine.name(), open, evaluations, notes })
    }

    /// Takes in those of an engine's answers that are for this review.
    pub fn hear(&mut self, answers: &[Answer]) -> Result<()> {
        for answer in answers {
            let Some(&index) = self.open.get(&answer.number()) else { continue };
            match answer {
                Answer::Evaluation(number, evaluation) => {
                    self.open.remove(number);
                    self.evaluations[index] = evaluation.clone();
                }
                Answer::Warning(_, warning) if !self.notes.contains(warning) => self.notes.push(warning.clone()),
                Answer::Warning(..) | Answer::Partial(..) => {}
                Answer::Refusal(_, cause) => bail!(cause.clone()),
            }
        }
        Ok(())
    }

    /// Takes back the questions that are still open, the last first so that the engine starts on none of them.
    pub fn cancel(&self, engine: &mut dyn Engine) {
        let mut numbers: Vec<_> = self.open.keys().copied().collect();
        numbers.sort_unstable();
        numbers.into_iter().rev().for_each(|number| engine.cancel(number));
    }

    /// How many positions have been evaluated.
    pub fn done(&self) -> usize {
        self.total() - self.open.len()
    }

    pub fn total(&self) -> usize {
        self.scenes.len()
    }

    /// The review in a language, once every position has been evaluated.
    pub fn review(&self, catalogue: &'static Catalogue) -> Option<Review> {
        if !self.open.is_empty() {
            return None;
        }
        let Self { scenes, info, scale, engine, evaluations, notes, .. } = self;
        let winner = info.result().and_then(GameResult::winner);
        let verdicts = policy::judge(scenes, evaluations, scale, &engine.short(), winner);
        let summary = Summary::new(engine.with_effort(), scale.unit, notes.clone(), info, scenes, &verdicts, catalogue);
        Some(Review { verdicts, catalogue, summary })
    }
}

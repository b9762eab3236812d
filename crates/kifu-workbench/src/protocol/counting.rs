//! Counting a position of Go.

use anyhow::{Context, Result};
use kifu::go::{Count, CountOptions, Move, PointSet, Property, Size};
use kifu::internal::RecordedRules;
use kifu::{Color, Game, GameResult, Node, Victory};
use kifu_messages::{Message, info};
use serde::{Deserialize, Serialize};

use super::go::rectangles;
use crate::json::{Both, Score};

/// What is left out is as the record says, or as kifu judges.
#[derive(Deserialize)]
pub struct CountQuery {
    pub node: Option<usize>,
    /// Counts instead of `node`.
    pub node_id: Option<u64>,
    pub rules: Option<String>,
    pub komi: Option<f64>,
    /// Points that are joined by commas, or `none`.
    pub dead: Option<String>,
}

impl CountQuery {
    pub fn options(&self, game: &Game) -> Result<CountOptions> {
        let mut options = CountOptions::new();
        if let Some(rules) = &self.rules {
            options = options.rules(rules.parse()?);
        }
        if let Some(komi) = self.komi {
            options = options.komi(komi);
        }
        if let Some(dead) = &self.dead {
            options = options.dead(points(dead, game)?);
        }
        Ok(options)
    }
}

fn points(names: &str, game: &Game) -> Result<PointSet> {
    let (columns, rows) = game.size();
    let size = Size::new(columns, rows).context("the board has no size")?;
    let names = names.split(',').map(str::trim).filter(|name| !name.is_empty() && *name != "none");
    names.map(|name| size.point(name).with_context(|| format!("{name:?} is no point of the {size} board"))).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CountData {
    #[serde(flatten)]
    score: Score,
    territories: Both<String>,
    #[cfg_attr(test, ts(type = "Message"))]
    result_message: Message,
    /// How the count stands to the recorded result, if that is one of counting and this is the end of the main line.
    is_as_recorded: Option<bool>,
    /// Whether no move of the main line follows, so that the count may become the game's result.
    is_final: bool,
    /// The komi with which a count that has none would be as recorded.
    missing_komi: Option<f64>,
    /// Whether the rules and the komi are those that the record would be counted by.
    is_by_record: bool,
    /// The record names no rules that are known.
    are_rules_assumed: bool,
    is_komi_assumed: bool,
}

impl CountData {
    pub fn new(game: &Game, node: Node<'_>, query: &CountQuery) -> Result<Self> {
        let count = node.count(&query.options(game)?)?;
        let game_info = game.info();
        let recorded = RecordedRules::of(&game_info);
        let is_final = is_final(game, node);
        let counted_result = game_info.result().filter(|&result| is_final && is_counted(result));
        Ok(Self {
            score: Score::new(&count, &game_info),
            territories: Both::of(|color| rectangles(count.territory(color))),
            result_message: info::result(count.result()),
            is_as_recorded: counted_result.map(|result| result == count.result()),
            is_final,
            missing_komi: counted_result.and_then(|result| missing_komi(&count, result)),
            is_by_record: is_by_record(&count, game),
            are_rules_assumed: recorded.are_rules_assumed && query.rules.is_none(),
            is_komi_assumed: recorded.is_komi_assumed && query.komi.is_none(),
        })
    }
}

pub fn is_by_record(count: &Count, game: &Game) -> bool {
    let recorded = RecordedRules::of(&game.info());
    count.rules() == recorded.rules && count.tally(Color::White).komi() == recorded.komi
}

/// Some servers write a komi of 0 whatever it was.
pub fn missing_komi(count: &Count, recorded: GameResult) -> Option<f64> {
    let GameResult::Win(winner, Victory::Points(margin)) = recorded else { return None };
    let [black, white] = [Color::Black, Color::White].map(|color| count.tally(color));
    let gap = black.total() - white.total() - if winner == Color::Black { margin } else { -margin };
    (white.komi() == 0.0 && [5.5, 6.5, 7.5].contains(&gap)).then_some(gap)
}

/// Whether a result has come from counting.
pub fn is_counted(result: GameResult) -> bool {
    matches!(result, GameResult::Draw | GameResult::Win(_, Victory::Points(_)))
}

/// Whether a node is on the main line, and no stone is played there after it.
pub fn is_final(game: &Game, node: Node<'_>) -> bool {
    let places_stone = |later: Node<'_>| {
        later.sgf_properties().iter().any(|property| matches!(property, Property::Move(_, Move::Play(_))))
    };
    let mut rest = game.main_line().skip(node.number());
    rest.next().is_some() && !rest.any(places_stone)
}

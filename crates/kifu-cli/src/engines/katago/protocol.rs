//! A question as KataGo's query, and its reply as an evaluation.

use anyhow::{Context, Result};
use kifu::Color;
use kifu::go::{Move, Point, Rules, Size};
use kifu_workbench::analysis::{EngineMove, Evaluation, GoQuestion};
use serde::Deserialize;
use serde_json::{Value, json};

const MOST_KOMI: f64 = 150.0;
/// A move that the network expects less than this is not obvious.
const OBVIOUS: f64 = 0.15;

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

fn stones(stones: &[(Color, Point)]) -> Vec<Value> {
    stones
        .iter()
        .map(|&(color, point)| json!([letter(color), format!("({},{})", point.column(), point.row())]))
        .collect()
}

/// KataGo takes only halves, up to a limit. The rest is taken off its score.
fn told_komi(question: &GoQuestion) -> f64 {
    (question.komi.clamp(-MOST_KOMI, MOST_KOMI) * 2.0).round() / 2.0
}

/// KataGo plays Korean rules as it does Japanese, and Ing's as it does Tromp-Taylor.
fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Korean => Rules::Japanese.name(),
        Rules::Ing => Rules::TrompTaylor.name(),
        other => other.name(),
    }
}

pub fn query(question: &GoQuestion, number: usize, visits: u32) -> Value {
    let first_player = question.moves.first().map_or(question.to_play, |&(color, _)| color);
    json!({
        "id": number.to_string(),
        "boardXSize": question.size.columns(),
        "boardYSize": question.size.rows(),
        "initialStones": stones(&question.stones),
        "initialPlayer": letter(first_player),
        "moves": stones(&question.moves),
        "rules": rules_name(question.rules),
        "komi": told_komi(question),
        "whiteHandicapBonus": "0",
        "maxVisits": visits,
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    pub id: Option<String>,
    pub error: Option<String>,
    pub warning: Option<String>,
    pub field: Option<String>,
    #[serde(default)]
    pub is_during_search: bool,
    root_info: Option<Root>,
    #[serde(default)]
    move_infos: Vec<Candidate>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Root {
    score_lead: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Candidate {
    order: usize,
    score_lead: f64,
    prior: f64,
    pv: Vec<String>,
}

pub fn evaluation(question: &GoQuestion, mut reply: Reply) -> Result<Evaluation> {
    let untold_komi = question.komi - told_komi(question);
    let value = reply.root_info.context("KataGo's answer has no score")?.score_lead - untold_komi;
    reply.move_infos.sort_by_key(|candidate| candidate.order);
    let Some((best, others)) = reply.move_infos.split_first() else {
        return Ok(Evaluation { value, ..Evaluation::default() });
    };
    let colors = [question.to_play, question.to_play.opponent()].into_iter().cycle();
    let line = best
        .pv
        .iter()
        .zip(colors)
        .map_while(|(name, color)| Some(EngineMove::Go(color, named_move(name, question.size)?)));
    let sign = if question.to_play == Color::Black { 1.0 } else { -1.0 };
    let lead = others.iter().map(|other| sign * (best.score_lead - other.score_lead)).reduce(f64::min);
    Ok(Evaluation {
        value,
        line: line.collect(),
        gain: None,
        lead_of_hidden_best: lead.filter(|_| best.prior < OBVIOUS),
    })
}

fn named_move(name: &str, size: Size) -> Option<Move> {
    if name.eq_ignore_ascii_case("pass") { Some(Move::Pass) } else { size.point(name).map(Move::Play) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(komi: f64) -> GoQuestion {
        let point = |name| Point::from_sgf(name).unwrap();
        GoQuestion {
            size: Size::new(29, 5).unwrap(),
            stones: vec![(Color::White, point("ab"))],
            moves: vec![(Color::Black, point("dc"))],
            to_play: Color::White,
            rules: Rules::NewZealand,
            komi,
        }
    }

    #[test]
    fn a_query_starts_with_the_player_of_its_first_move() {
        let expected = json!({
            "id": "7", "boardXSize": 29, "boardYSize": 5, "initialStones": [["W", "(0,1)"]], "initialPlayer": "B",
            "moves": [["B", "(3,2)"]], "rules": "new-zealand", "komi": 6.5, "whiteHandicapBonus": "0", "maxVisits": 2,
        });
        assert_eq!(query(&question(6.5), 7, 2), expected);
    }

    #[test]
    fn komi_beyond_the_limit_comes_off_the_score_and_a_line_ends_where_it_leaves_the_board() {
        let question = question(-160.0);
        assert_eq!(query(&question, 0, 2)["komi"], -150.0);
        let best = json!({ "order": 0, "scoreLead": 1, "prior": 1, "pv": ["AA5", "pass", "A6", "A1"] });
        let reply = serde_json::from_value(json!({ "rootInfo": { "scoreLead": 1 }, "moveInfos": [best] })).unwrap();
        let evaluation = evaluation(&question, reply).unwrap();
        assert_eq!(evaluation.value, 11.0);
        let far_column = Move::Play(Point::new(25, 0).unwrap());
        assert_eq!(
            evaluation.line,
            [EngineMove::Go(Color::White, far_column), EngineMove::Go(Color::Black, Move::Pass)]
        );
    }
}

//! A question as KataGo's query, and its reply as an evaluation.

use anyhow::{Context, Result, ensure};
use kifu::Color;
use kifu::go::{Move, Point, Rules, Size};
use kifu_workbench::analysis::{Candidate, EngineMove, Evaluation, GoQuestion, Purpose};
use serde::Deserialize;
use serde_json::{Value, json};

const MOST_KOMI: f64 = 150.0;
/// A move that the network expects less than this is not obvious.
const OBVIOUS: f64 = 0.15;
/// Live analysis goes on for so many times the usual visits.
const LIVE_EFFORT: u32 = 40;
/// In seconds. A first report that finds no move searched is skipped, so the later ones must come soon too.
const FIRST_REPORT: f64 = 0.03;
const BETWEEN_REPORTS: f64 = 0.1;
const MOST_CANDIDATES: usize = 8;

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

/// `visits` is the usual effort.
pub fn query(question: &GoQuestion, purpose: Purpose, number: usize, visits: u32) -> Value {
    let first_player = question.moves.first().map_or(question.to_play, |&(color, _)| color);
    let mut query = json!({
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
    });
    if purpose != Purpose::Review {
        query["priority"] = json!(1);
        query["includeOwnership"] = json!(true);
    }
    match purpose {
        Purpose::Review | Purpose::Once => {}
        Purpose::Live => {
            query["maxVisits"] = json!(visits.saturating_mul(LIVE_EFFORT));
            query["firstReportDuringSearchAfter"] = json!(FIRST_REPORT);
            query["reportDuringSearchEvery"] = json!(BETWEEN_REPORTS);
        }
        Purpose::Move { level, .. } => {
            query["maxVisits"] = json!(level.go_visits(visits));
            query["includePolicy"] = json!(true);
            // Analysis spreads its visits over more moves than is best for play.
            query["overrideSettings"] = json!({ "wideRootNoise": 0 });
        }
    }
    query
}

/// KataGo echoes it, so its own id is no number.
pub fn termination(number: usize) -> Value {
    json!({ "id": format!("end-{number}"), "action": "terminate", "terminateId": number.to_string() })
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
    move_infos: Vec<MoveInfo>,
    #[serde(default)]
    ownership: Vec<f32>,
    #[serde(default)]
    policy: Vec<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Root {
    score_lead: f64,
    #[serde(default)]
    winrate: f64,
    #[serde(default)]
    visits: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct MoveInfo {
    #[serde(rename = "move", default)]
    name: String,
    order: usize,
    score_lead: f64,
    #[serde(default)]
    winrate: f64,
    #[serde(default)]
    visits: u64,
    prior: f64,
    /// It starts with the move, but may be empty.
    pv: Vec<String>,
    is_symmetry_of: Option<String>,
}

pub fn evaluation(question: &GoQuestion, mut reply: Reply) -> Result<Evaluation> {
    let untold_komi = question.komi - told_komi(question);
    let root = reply.root_info.context("KataGo's answer has no score")?;
    let points = usize::from(question.size.columns()) * usize::from(question.size.rows());
    let fits_board = [0, points].contains(&reply.ownership.len()) && [0, points + 1].contains(&reply.policy.len());
    ensure!(fits_board, "KataGo's answer is for another board");
    reply.move_infos.sort_by_key(|info| info.order);
    let candidate = |info: &MoveInfo| Candidate {
        line: line(question, info),
        value: info.score_lead - untold_komi,
        win_rate: info.winrate,
        visits: info.visits,
    };
    let distinct = reply.move_infos.iter().filter(|info| info.is_symmetry_of.is_none());
    let candidates: Vec<_> = distinct.take(MOST_CANDIDATES).map(candidate).collect();
    Ok(Evaluation {
        value: root.score_lead - untold_komi,
        line: candidates.first().map(|best| best.line.clone()).unwrap_or_default(),
        gain: None,
        lead_of_hidden_best: lead_of_hidden_best(question.to_play, &reply.move_infos),
        win_rate: root.winrate,
        visits: root.visits,
        candidates,
        ownership: reply.ownership,
        priors: reply.policy,
    })
}

fn line(question: &GoQuestion, info: &MoveInfo) -> Vec<EngineMove> {
    let names = if info.pv.is_empty() { std::slice::from_ref(&info.name) } else { &info.pv };
    let colors = [question.to_play, question.to_play.opponent()].into_iter().cycle();
    names
        .iter()
        .zip(colors)
        .map_while(|(name, color)| Some(EngineMove::Go(color, named_move(name, question.size)?)))
        .collect()
}

fn lead_of_hidden_best(to_play: Color, infos: &[MoveInfo]) -> Option<f64> {
    let (best, others) = infos.split_first().filter(|(best, _)| best.prior < OBVIOUS)?;
    let sign = if to_play == Color::Black { 1.0 } else { -1.0 };
    others.iter().map(|other| sign * (best.score_lead - other.score_lead)).reduce(f64::min)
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
        assert_eq!(query(&question(6.5), Purpose::Review, 7, 2), expected);
    }

    #[test]
    fn komi_beyond_the_limit_comes_off_the_score_and_a_line_ends_where_it_leaves_the_board() {
        let question = question(-160.0);
        assert_eq!(query(&question, Purpose::Review, 0, 2)["komi"], -150.0);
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

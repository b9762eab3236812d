//! From an engine's values to annotations, alike for both games.

use kifu::Emphasis::{Normal, Strong};
use kifu::internal::lines::{has_setup, played_point};
use kifu::{Color, GoScene, MoveValuation, PositionValuation, Scene};
use kifu_messages::Message;

use super::evaluation::Evaluation;
use super::misses::OpenMisses;
use super::scale::{Scale, Thresholds, for_side};
use super::sentences::{self, Fault, JudgedMove};
use super::verdict::Verdict;
use super::{handicap, hotspots};

const LONGEST_LINE: usize = 6;
/// An assessment must hold for this many nodes before it is written.
const STEADY: usize = 4;

/// To a tenth, and never -0.
fn rounded(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

/// `engine` is its name, and `winner` is the record's.
pub fn judge(
    scenes: &[Scene],
    evaluations: &[Evaluation],
    scale: &Scale,
    engine: &Message,
    winner: Option<Color>,
) -> Vec<Verdict> {
    let unjudged = |evaluation: &Evaluation| Verdict { value: rounded(evaluation.value), ..Verdict::default() };
    let mut verdicts: Vec<_> = evaluations.iter().map(unjudged).collect();
    // Until the handicap is complete, nobody has chosen a move and the game has no value of its own.
    let start = handicap::last_stone(scenes);
    for index in 0..start {
        verdicts[index].value = verdicts[start].value;
    }
    let mut misses = OpenMisses::default();
    for index in start + 1..verdicts.len() {
        let judged =
            JudgedMove { scene: &scenes[index], before: &evaluations[index - 1], after: &evaluations[index], engine };
        judge_move(&mut verdicts[index], &judged, scale, &mut misses);
    }
    add_positions(&mut verdicts, scale);
    hotspots::add(&mut verdicts, scale, winner);
    verdicts
}

/// The value changes by more than the move in a node that also sets up stones, or puts its stone on another.
fn is_irregular(go: &GoScene) -> bool {
    has_setup(go) || played_point(go).is_some_and(|point| go.previous().stone(point).is_some())
}

fn mistake(loss: f64, thresholds: Thresholds) -> Option<MoveValuation> {
    if loss >= thresholds.very_bad {
        Some(MoveValuation::Bad(Strong))
    } else if loss >= thresholds.bad {
        Some(MoveValuation::Bad(Normal))
    } else if loss >= thresholds.doubtful {
        Some(MoveValuation::Doubtful)
    } else {
        None
    }
}

fn judge_move(verdict: &mut Verdict, judged: &JudgedMove<'_>, scale: &Scale, misses: &mut OpenMisses) {
    let &JudgedMove { scene, before, after, .. } = judged;
    let Some(color) = scene.mover() else { return };
    let Some(&best) = before.line.first() else { return };
    if scene.go().is_some_and(is_irregular) {
        return;
    }
    let thresholds = scale.thresholds;
    let is_best = best.is_played_in(scene);
    let from = for_side(color, rounded(before.value));
    let to = for_side(color, rounded(after.value));
    let had_win = from >= scale.won;
    let allows_win = to <= -scale.won;
    // If the engine's own choice turns out worse, the engine was wrong and not the player.
    let mut loss = if is_best { 0.0 } else { rounded(from - to).max(0.0) };
    if had_win || allows_win {
        // A win is no amount, and would swamp an average.
        loss = loss.min(2.0 * thresholds.very_bad);
    }
    if misses.is_repeated(scene, best, loss, thresholds) {
        loss = 0.0;
    }
    verdict.played = Some((color, loss));
    verdict.judgement = mistake(loss, thresholds);

    let stands_out = before.lead_of_hidden_best.is_some_and(|lead| lead >= thresholds.doubtful);
    if verdict.judgement.is_some() {
        let fault = if allows_win {
            Fault::AllowsWin(color.opponent())
        } else if had_win {
            Fault::MissesWin
        } else {
            Fault::Loses(loss, scale.unit)
        };
        verdict.sentence = Some(sentences::blame(judged, fault, best));
        verdict.better = before.line.iter().take(LONGEST_LINE).map(|&mv| mv.into()).collect();
    } else if is_best && stands_out && from - to < thresholds.doubtful {
        verdict.judgement = Some(MoveValuation::Good(Normal));
        verdict.sentence = Some(sentences::praise(judged, had_win));
    }
}

fn assessment(value: f64, scale: &Scale) -> PositionValuation {
    let leader = if value > 0.0 { Color::Black } else { Color::White };
    if value.abs() >= scale.very_good_lead {
        PositionValuation::GoodFor(leader, Strong)
    } else if value.abs() >= scale.good_lead {
        PositionValuation::GoodFor(leader, Normal)
    } else {
        PositionValuation::Even(Normal)
    }
}

fn add_positions(verdicts: &mut [Verdict], scale: &Scale) {
    let assessments: Vec<_> = verdicts.iter().map(|verdict| assessment(verdict.value, scale)).collect();
    let mut written = PositionValuation::Even(Normal);
    for (index, verdict) in verdicts.iter_mut().enumerate() {
        let current = assessments[index];
        // A new leader need not wait for the size of the lead to settle.
        let is_new_leader = current.kind() != written.kind();
        let agrees = |later: &PositionValuation| *later == current || (is_new_leader && later.kind() == current.kind());
        if current != written && assessments[index..].iter().take(STEADY).all(agrees) {
            written = current;
            verdict.position = Some(current);
        }
    }
}

#[cfg(test)]
mod tests {
    use kifu::go::{Move, Point};
    use kifu::{Document, GameKind};

    use super::*;
    use crate::analysis::evaluation::EngineMove;

    /// Black plays A19, B19 and so on, and White the row below. The engine always wants K10 or, where it is `true`, the move played.
    fn judged(values: &[(f64, bool)]) -> Vec<Verdict> {
        let moves = (0..values.len() - 1)
            .map(|n| format!(";{}[{}{}]", ["B", "W"][n % 2], char::from(b'a' + n as u8), ["a", "c"][n % 2]));
        let document = Document::from_bytes(format!("(;{})", moves.collect::<String>()));
        let scenes: Vec<_> = document.games()[0].scenes().collect();
        let evaluations = values.iter().enumerate().map(|(index, &(value, is_followed))| {
            let center = Move::Play(Point::from_sgf("jj").unwrap());
            let best = if is_followed { scenes[index + 1].go().unwrap().played().unwrap() } else { center };
            Evaluation {
                value,
                line: vec![EngineMove::Go(Color::Black, best)],
                lead_of_hidden_best: Some(5.0),
                ..Evaluation::default()
            }
        });
        judge(&scenes, &evaluations.collect::<Vec<_>>(), &Scale::of(GameKind::Go), &Message::new("It"), None)
    }

    #[test]
    fn moves_are_judged_by_what_they_lose_for_their_player() {
        let verdicts = judged(&[
            (0.0, false),
            (-2.9, false),
            (0.1, false),
            (-5.9, false),
            (6.1, true),
            (5.0, true),
            (30.0, false),
        ]);
        let signs: Vec<_> = verdicts.iter().map(|verdict| verdict.judgement.map_or("", |kind| kind.glyph())).collect();
        assert_eq!(signs, ["", "", "?!", "?", "??", "!", ""]);
        assert_eq!(verdicts[3].sentence.as_ref().unwrap().to_string(), "C19 loses about 6 points; It prefers K10.");
    }

    /// The engine wants these points, and each position has that value.
    fn signs_and_values(moves: &str, wanted: &[(&str, f64)]) -> (Vec<&'static str>, Vec<f64>) {
        let document = Document::from_bytes(format!("(;{moves})"));
        let scenes: Vec<_> = document.games()[0].scenes().collect();
        let evaluation = |&(point, value): &(&str, f64)| {
            let line = vec![EngineMove::Go(Color::Black, Move::Play(Point::from_sgf(point).unwrap()))];
            Evaluation { value, line, ..Evaluation::default() }
        };
        let evaluations: Vec<_> = wanted.iter().map(evaluation).collect();
        let verdicts = judge(&scenes, &evaluations, &Scale::of(GameKind::Go), &Message::new("It"), None);
        verdicts.iter().map(|verdict| (verdict.judgement.map_or("", |kind| kind.glyph()), verdict.value)).unzip()
    }

    #[test]
    fn a_point_that_both_keep_missing_is_marked_once_for_each_until_it_is_played() {
        let moves = ";B[aa];W[ca];B[ea];W[ga];B[ia];W[jj];B[ka]";
        let wanted = [
            ("jj", 4.0),
            ("jj", -4.0),
            ("jk", 4.0),
            ("jj", -4.0),
            ("jj", 4.0),
            ("jj", -9.0),
            ("jk", -9.0),
            ("aa", -16.0),
        ];
        assert_eq!(signs_and_values(moves, &wanted).0, ["", "?", "?", "", "", "??", "", "?"]);
    }

    #[test]
    fn handicap_stones_that_are_moves_have_the_value_of_the_whole_handicap() {
        let wanted = [("jj", 6.0), ("jj", 5.0), ("jj", 20.0), ("jj", 19.0), ("jj", 26.0)];
        let expected = (vec!["", "", "", "", "?"], vec![19.0, 19.0, 19.0, 19.0, 26.0]);
        assert_eq!(signs_and_values(";B[pd];W[];B[dp];W[aa]", &wanted), expected);
        assert_eq!(signs_and_values(";B[pd];B[dd];B[dp];W[aa]", &wanted), expected);
    }

    #[test]
    fn an_assessment_is_written_once_it_is_steady() {
        let verdicts = judged(&[0.0, -20.0, 1.0, 1.0, 8.0, 16.0, 8.0, 8.0, 8.0].map(|value| (value, false)));
        let assessed: Vec<_> = (0..verdicts.len()).filter(|&index| verdicts[index].position.is_some()).collect();
        assert_eq!(assessed, [4]);
    }
}

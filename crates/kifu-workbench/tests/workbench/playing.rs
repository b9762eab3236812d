use kifu_workbench::protocol::{GameRequest, Response, ReviewOrder};
use serde_json::{Value, json};

use crate::Tab;

fn watch(tab: &mut Tab, query: Value) -> usize {
    let request = tab.about_game(GameRequest::Analysis(serde_json::from_value(query).unwrap()));
    let Ok(Response::Watch(watch)) = tab.workbench.handle(request) else { panic!("it is not watched") };
    watch
}

fn last_report(tab: &mut Tab, query: Value) -> Value {
    let watch = watch(tab, query);
    loop {
        tab.workbench.step();
        if let Some(report) = tab.workbench.report(watch).filter(|report| report.is_last) {
            tab.workbench.end_watch(watch);
            return json!(report);
        }
    }
}

fn opening(record: &str, query: Value) -> String {
    let request = GameRequest::Opening(serde_json::from_value(query).unwrap());
    String::from_utf8(Tab::with_file(record).ask(request).bytes).unwrap()
}

#[test]
fn a_game_goes_on_from_a_line_with_its_terms_but_not_its_players_or_its_review() {
    let record = "(;KM[7]PB[Ada]RE[W+R]V[0.9]KR[Vbda6];B[aa](;W[bb])(;W[cc]C[Here.](;B[dd])(;B[ee];W[ff])))";
    assert_eq!(opening(record, json!({ "node": 3, "after": "dd pass" })), "(;KM[7];B[aa];W[cc]C[Here.];B[dd];W[])\n");
    let gungi = "[Mode \"intro\"]\n[White \"Ada\"]\n[Result \"1-0\"]\n\n1.兵(7-1-1)(6-1-1) 兵(3-1-1)(4-1-1) 1-0\n";
    let copy = opening(gungi, json!({ "node": 1 }));
    assert!(copy.ends_with("(6-1-1) *\n") && !copy.contains("Ada") && !copy.contains("1-0"), "{copy}");
}

#[test]
fn every_level_drafts_and_then_plays_legal_moves() {
    for level in ["beginner", "casual", "club", "full"] {
        let mut tab = Tab::with_file("[Mode \"advanced\"]\n\n*\n");
        let mut moves = Vec::new();
        for seed in 0..34 {
            let report = last_report(&mut tab, json!({ "after": moves.join(" "), "level": level, "seed": seed }));
            moves.push(report["choice"].as_str().unwrap().to_owned());
        }
        let placements = moves.iter().rposition(|mv| mv.ends_with('終')).unwrap() + 1;
        assert_eq!(placements, 30, "{level}: {moves:?}");
    }
}

#[test]
fn a_watch_goes_ahead_of_a_review_and_the_engine_rests_without_either() {
    let mut tab = Tab::with_file("[Mode \"intro\"]\n\n1.兵(7-1-1)(6-1-1) *\n");
    tab.ask(GameRequest::Review(Some(ReviewOrder::Start)));
    assert_eq!(last_report(&mut tab, json!({ "once": true }))["analysis"]["candidates"].as_array().unwrap().len(), 5);
    assert_eq!(tab.json(GameRequest::Review(Some(ReviewOrder::Cancel)))["done"], 0);

    let left = watch(&mut tab, json!({ "node": 1 }));
    assert!(tab.workbench.has_work());
    tab.workbench.end_watch(left);
    assert!(!tab.workbench.has_work());
}

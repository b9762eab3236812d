use kifu_workbench::protocol::{GameAddress, GameRequest, Request, ReviewOrder};
use serde_json::{Value, json};

use crate::writers::Client;
use crate::{Tab, comment, parsed};

/// White's general steps in front of a soldier.
const BLUNDER: &str = "[FEN \"m8/9/9/4d4/9/4G4/9/9/8M -/- w 1 - 1\"]\n\n1.大(6-5-1)(5-5-1) *\n";

fn half_reviewed() -> Tab {
    let mut tab = Tab::with_file(BLUNDER);
    tab.ask(GameRequest::Review(Some(ReviewOrder::Start)));
    tab.workbench.step();
    let state = tab.json(GameRequest::Review(None));
    assert_eq!((&state["is_running"], &state["done"], &state["total"]), (&json!(true), &json!(1), &json!(2)));
    tab
}

/// Gives the review's last state.
fn finish(tab: &mut Tab) -> Value {
    tab.workbench.step();
    assert!(!tab.workbench.has_work());
    tab.json(GameRequest::Review(None))
}

#[test]
fn a_review_goes_in_steps_and_is_one_edit_beside_those_made_meanwhile() {
    let mut tab = half_reviewed();
    tab.act(comment("mine"));
    assert!(tab.request(tab.about_game(GameRequest::Review(Some(ReviewOrder::Start)))).is_err());
    assert_eq!(finish(&mut tab)["summary"]["players"][1]["very_bad"], 1);

    let nodes = tab.json(GameRequest::Data)["nodes"].clone();
    assert_eq!((&nodes[0]["comment"], &nodes[1]["move_valuation"]["kind"]), (&json!("mine"), &json!("bad")));
    assert!(
        nodes[1]["comment"]
            .as_str()
            .unwrap()
            .contains(" soldiers, as 兵(4-5-1)取(5-5-1) takes a general; kifu's engine prefers ")
    );
    tab.act(json!("undo"));
    let nodes = tab.json(GameRequest::Data)["nodes"].clone();
    assert_eq!((&nodes[0]["comment"], &nodes[1]["comment"]), (&json!("mine"), &Value::Null));
}

#[test]
fn a_review_that_is_cancelled_writes_nothing() {
    let mut tab = half_reviewed();
    tab.ask(GameRequest::Review(Some(ReviewOrder::Cancel)));
    let state = finish(&mut tab);
    assert_eq!(
        (&state["summary"], &state["failure"], &tab.state()["is_edited"]),
        (&Value::Null, &Value::Null, &json!(false))
    );
}

#[test]
fn a_review_of_other_moves_is_not_written() {
    let mut tab = half_reviewed();
    tab.act(json!({ "edit": { "node": 1, "edits": ["delete_branch"] } }));
    assert_eq!(finish(&mut tab)["failure_message"]["id"], "refusal.review-outdated");
    assert_eq!(tab.json(GameRequest::Data)["nodes"][0]["value"], Value::Null);
}

#[test]
fn a_move_that_is_played_meanwhile_costs_nothing_of_the_review() {
    let mut tab = half_reviewed();
    tab.act(json!({ "edit": { "node": 1, "edits": [{ "move": { "how": "play", "text": "兵(4-5-1)取(5-5-1)" } }] } }));
    assert_eq!(finish(&mut tab)["failure"], Value::Null);
    let nodes = tab.json(GameRequest::Data)["nodes"].clone();
    assert_eq!((&nodes[1]["move_valuation"]["kind"], &nodes[2]["value"]), (&json!("bad"), &Value::Null));
}

#[test]
fn a_review_that_ends_while_someone_types_leaves_the_word_whole() {
    for (before, after) in [("Too sl", "ow."), ("", "Too slow.")] {
        let mut tab = half_reviewed();
        let mut writer = Client::new("A", &mut tab);
        writer.add_text(&mut tab, 1, before);
        finish(&mut tab);
        let mut caret = before.chars().count();
        after.chars().for_each(|key| caret = writer.press(&mut tab, 1, caret, key));
        let comment = writer.comment(1);
        assert!(comment.lines().any(|line| line == "Too slow.") && comment.contains("takes a general"), "{comment}");
    }
}

#[test]
fn a_second_review_that_changes_nothing_says_so_and_is_no_step() {
    let mut tab = half_reviewed();
    assert_eq!(finish(&mut tab)["has_changed_nothing"], false);
    tab.act(comment("mine"));
    let revision = tab.state()["revision"].clone();
    tab.ask(GameRequest::Review(Some(ReviewOrder::Start)));
    tab.workbench.step();
    assert_eq!((&finish(&mut tab)["has_changed_nothing"], &tab.state()["revision"]), (&json!(true), &revision));
}

#[test]
fn another_game_is_told_whose_review_runs_and_an_outcome_waits_until_it_is_seen() {
    let mut tab = half_reviewed();
    tab.request(Request::Upload { name: "other.pgn".into(), record: BLUNDER.into() }).unwrap();
    let ask = |tab: &mut Tab, file_id, number, order| {
        tab.request(Request::Game(GameAddress { file_id, number }, GameRequest::Review(order))).map(parsed)
    };
    assert_eq!(ask(&mut tab, 0, 0, None).unwrap()["is_running"], true, "0 stands for the first game");
    assert_eq!(ask(&mut tab, 1, 1, None).unwrap()["other"], json!({ "place": 0, "number": 1, "name": "game.sgf" }));
    assert_eq!(json!(ask(&mut tab, 1, 1, Some(ReviewOrder::Start)).unwrap_err())["args"]["name"], "game.sgf");

    finish(&mut tab);
    ask(&mut tab, 1, 1, Some(ReviewOrder::Start)).unwrap();
    assert_eq!(ask(&mut tab, 0, 1, None).unwrap()["is_unseen"], true);
    let seen = ask(&mut tab, 0, 0, Some(ReviewOrder::Seen)).unwrap();
    assert!(seen["is_unseen"] == false && seen["summary"].is_object());
}

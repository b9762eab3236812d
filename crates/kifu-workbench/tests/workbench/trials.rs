//! Trying moves without an edit, and keeping them with one.

use kifu_workbench::protocol::{AtNode, GameRequest, Refusal};
use kifu_workbench::store::Store;
use serde_json::{Value, json};

use crate::writers::Client;
use crate::{Tab, parsed};

const INTRO: &str = "[Mode \"intro\"]\n\n1.兵(7-1-1)(6-1-1) 兵(3-1-1)(4-1-1) *\n";
/// After these, the pieces stand as at the start.
const THERE_AND_BACK: &str = "兵(7-1-1)(6-1-1) 兵(3-1-1)(4-1-1) 兵(6-1-1)(7-1-1) 兵(4-1-1)(3-1-1) ";

fn trial(tab: &mut Tab, node: usize, after: &str) -> Result<Value, Refusal> {
    let query = serde_json::from_value(json!({ "node": node, "after": after })).unwrap();
    tab.request(tab.about_game(GameRequest::Trial(query))).map(parsed)
}

fn playing(node: usize, moves: &str) -> Value {
    let play = |text| json!({ "move": { "how": "play", "text": text } });
    json!({ "edit": { "node": node, "edits": moves.split_whitespace().map(play).collect::<Vec<_>>() } })
}

/// Returns the trial.
fn assert_is_as_if_played(record: &str, node: usize, moves: &str) -> Value {
    let mut tab = Tab::with_file(record);
    let tried = trial(&mut tab, node, moves).unwrap();
    let last = tab.act(playing(node, moves))["node"].as_u64().unwrap() as usize;
    assert_eq!(tried["node"], tab.json(GameRequest::Data)["nodes"][last]["gungi"], "{moves}");
    assert_eq!(tried["moves"], tab.json(GameRequest::LegalMoves(AtNode { node: Some(last), node_id: None })));
    tried
}

#[test]
fn a_trial_is_what_playing_its_moves_would_give() {
    assert_eq!(assert_is_as_if_played(INTRO, 1, "")["node"]["to"], json!([6, 1]));
    let capture = assert_is_as_if_played(INTRO, 2, "兵(6-1-1)(5-1-1) 兵(4-1-1)取(5-1-1)");
    assert_eq!(capture["node"]["captures"]["black"], "d");

    let mut random = fastrand::Rng::with_seed(1);
    for record in [INTRO, "[Mode \"advanced\"]\n\n*\n"] {
        let mut line = String::new();
        for _ in 0..30 {
            let tried = assert_is_as_if_played(record, 0, &line);
            let Some(next) = random.choice(tried["moves"].as_array().unwrap()) else { break };
            line = format!("{line} {}", next["text"].as_str().unwrap());
        }
    }
}

#[test]
fn a_repetition_counts_the_recorded_moves_too() {
    let record = format!("[Mode \"intro\"]\n\n{THERE_AND_BACK}*\n");
    assert_eq!(assert_is_as_if_played(&record, 4, THERE_AND_BACK)["node"]["ending"], Value::Null);
    let drawn = assert_is_as_if_played(&record, 4, &THERE_AND_BACK.repeat(2));
    assert!(drawn["node"]["ending"].as_str().unwrap().contains("repetition"));
    assert_eq!((&drawn["moves"], &drawn["waiting_moves"]), (&json!([]), &json!([])));

    let refusal = trial(&mut Tab::with_file(record), 4, &THERE_AND_BACK.repeat(3)).unwrap_err();
    assert_eq!(json!(refusal)["id"], "edit.ended-by-repetition");
}

#[test]
fn a_recorded_move_keeps_the_effect_of_its_old_rule() {
    let record = "新帥(9-5-1) 新帥(1-5-1)終 新兵(7-5-1) 新槍(8-5-1)終 *";
    let tried = assert_is_as_if_played(record, 1, "新帥(1-5-1)終");
    assert!(tried["node"]["fen"].as_str().unwrap().ends_with(" w 2"));
}

#[test]
fn the_waiting_side_has_its_moves_on_the_board() {
    let mut tab = Tab::with_file(INTRO);
    let waiting = trial(&mut tab, 0, "").unwrap()["waiting_moves"].clone();
    // White's first move is far from Black's pieces, and so changes none of their moves.
    let mut next = trial(&mut tab, 1, "").unwrap()["moves"].as_array().unwrap().clone();
    next.retain(|mv| !mv["from"].is_null());
    assert!(!next.is_empty());
    assert_eq!(waiting, json!(next));

    let mut draft = Tab::with_file("新帥(9-5-1) 新帥(1-5-1) *");
    assert_eq!(trial(&mut draft, 2, "").unwrap()["waiting_moves"], json!([]));
}

#[test]
fn a_trial_changes_nothing() {
    let mut tab = Tab::with_file(INTRO);
    let before = tab.state();
    trial(&mut tab, 2, "兵(6-1-1)(5-1-1)").unwrap();
    assert_eq!(tab.state(), before);
    assert_eq!(tab.text(), INTRO);
    assert!(tab.store.drafts().is_empty());
}

#[test]
fn a_trial_that_cannot_be_played_is_refused() {
    let refusal = |record: &str, node, after: &str| json!(trial(&mut Tab::with_file(record), node, after).unwrap_err());
    let illegal = refusal(INTRO, 2, "兵(6-1-1)(5-1-1) 兵(4-1-1)(6-1-1)");
    assert_eq!((&illegal["reason"], &illegal["args"]["san"]), (&json!("illegal_move"), &json!("兵(4-1-1)(6-1-1)")));
    assert_eq!(refusal(INTRO, 0, "e4")["id"], "edit.not-a-gungi-move");
    assert_eq!(refusal(INTRO, 3, "")["id"], "refusal.no-such-node");
    assert_eq!(refusal(INTRO, 0, &"x ".repeat(1001))["args"]["cause"], "at most 1000 moves can be tried");
    assert_eq!(refusal("(;SZ[9])", 0, "ee")["args"]["cause"], "only Gungi lists its moves");
}

#[test]
fn several_moves_are_kept_as_one_step() {
    let lines = [
        ("(;SZ[9];B[ee];W[cc];B[gg])", "ee cc cg pass gc", "(;SZ[9];B[ee];W[cc](;B[gg])(;B[cg];W[];B[gc]))", 6),
        (
            INTRO,
            "兵(7-1-1)(6-1-1) 兵(3-9-1)(4-9-1) 兵(6-1-1)(5-1-1)",
            "[Mode\"intro\"]1.兵(7-1-1)(6-1-1)兵(3-1-1)(4-1-1)(1...兵(3-9-1)(4-9-1)2.兵(6-1-1)(5-1-1))*",
            4,
        ),
    ];
    for (record, moves, expected, last) in lines {
        for has_writer in [false, true] {
            let mut tab = Tab::with_file(record);
            let mut client = Client::new("tab", &mut tab);
            let mut act = |tab: &mut Tab, node, action| {
                if has_writer { client.act(tab, node, action) } else { tab.act(action) }
            };
            assert_eq!(act(&mut tab, Some(0), playing(0, moves))["node"], last);
            assert_eq!(tab.text().split_whitespace().collect::<String>(), expected);
            act(&mut tab, None, json!("undo"));
            assert_eq!(tab.text(), record);
            assert_eq!(act(&mut tab, None, json!("redo"))["node"], last);
        }
    }
}

#[test]
fn of_several_moves_none_is_kept_if_one_is_illegal() {
    let mut tab = Tab::with_file("(;SZ[9])");
    assert_eq!(tab.refused(playing(0, "ee cc ee")), "edit.black-plays-on-stone");
    assert_eq!(tab.text(), "(;SZ[9])");
}

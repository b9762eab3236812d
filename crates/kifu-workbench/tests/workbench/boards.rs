//! What the app is told about a game's board and pieces.

use kifu_workbench::protocol::GameRequest;
use serde_json::{Value, json};

use crate::Tab;

#[test]
fn a_count_says_whether_it_is_the_games_last_and_as_recorded() {
    let mut tab = Tab::with_file("(;SZ[3:1]RE[B+2](;B[ba];W[];B[])(;B[ba]))");
    let mut count = |query: Value| {
        let data = tab.json(GameRequest::Count(serde_json::from_value(query).unwrap()));
        ["is_final", "is_as_recorded", "is_komi_assumed"].map(|key| data[key].to_string()).join(" ")
    };
    assert_eq!(count(serde_json::json!({ "node": 1, "dead": "" })), "true true true");
    assert_eq!(count(serde_json::json!({ "node": 3, "dead": "", "komi": 1 })), "true false false");
    assert_eq!(count(serde_json::json!({ "dead": "" })), "true true true");
    assert_eq!(count(serde_json::json!({ "node": 0 })), "false null true");
    assert_eq!(count(serde_json::json!({ "node": 4 })), "false null true");
}

#[test]
fn a_problem_has_the_rectangle_of_its_picture() {
    let problem = |record: &str| Tab::with_file(record).json(GameRequest::Data)["go"]["problem"].clone();
    assert_eq!(problem("(;AB[qc]AW[pd](;B[ob])(;B[mg]))"), "lash");
    assert_eq!(problem("(;AB[qc]AW[pd]VW[ja:sj];B[ob])"), "jasj");
    assert_eq!(problem("(;SZ[9]AB[cc]AW[gg];B[ee])"), "aaii");
    assert_eq!(problem("(;AB[dd][pp];W[cc])"), Value::Null);
    assert_eq!(problem(&format!("(;RE[B+]AB[pd][dp]AW[dd][pp]{})", ";W[];B[]".repeat(30))), Value::Null);
}

#[test]
fn a_piece_has_its_reach_at_each_tier() {
    let data = Tab::with_file("[Mode \"intro\"]\n\n*\n").json(GameRequest::Data);
    let pieces = data["gungi"]["pieces"].as_array().unwrap();
    let reach = |name: &str| pieces.iter().find(|piece| piece["english"] == name).unwrap()["reach"].clone();
    assert_eq!(reach("soldier")[0], json!([[-1, 0], [1, 0]]));
    assert_eq!(reach("archer")[0], json!([[-1, 0], [2, -1], [2, 0], [2, 1]]));
    assert_eq!(reach("tactician")[1], json!([[-2, 0], [-1, 0], [1, -1], [1, 1], [2, -2], [2, 2]]));

    let ahead = |name: &str, tier: usize| -> Vec<i8> {
        let offsets: Vec<(i8, i8)> = serde_json::from_value(reach(name)[tier - 1].clone()).unwrap();
        offsets.into_iter().filter(|&(_, right)| right == 0).map(|(forward, _)| forward).collect()
    };
    assert_eq!(ahead("general", 1), [-4, -3, -2, -1, 1, 2, 3, 4]);
    assert_eq!(ahead("cannon", 3), [-3, -2, -1, 3, 4, 5]);
}

//! Problems as the app gets them, and sets of chosen ones.

use kifu_workbench::protocol::{GameRequest, Request};
use serde_json::{Value, json};

use crate::Tab;

const BOOK: &str = "(;GN[Book](;N[First]AB[ab]AW[bb];B[aa])(;N[Second]AB[rr]AW[qr](;W[ss])(;W[sr]TE[1])))";

fn set(tab: &mut Tab, query: Value) -> Result<String, Value> {
    let answer = tab.request(Request::Set { query: serde_json::from_value(query).unwrap(), nonce: "1".into() });
    answer
        .map(|content| String::from_utf8_lossy(&content.bytes).into_owned())
        .map_err(|refusal| json!(refusal)["id"].clone())
}

#[test]
fn each_problem_of_a_book_has_its_own_frame_and_key() {
    let data = Tab::with_file(BOOK).json(GameRequest::Data);
    let [first, second] = [&data["problems"][0], &data["problems"][1]];
    assert_eq!([&first["frame"], &second["frame"]], ["aacc", "pqss"]);
    assert_eq!([&second["right"], &second["wrong"]], [&json!([5]), &json!([4])]);
    assert_eq!(data["entry"]["problems"], json!([[1, first["key"]], [3, second["key"]]]));
    assert_ne!(first["key"], second["key"]);
}

#[test]
fn a_game_has_mistakes_and_a_problem_has_none() {
    let mistakes = |setup: &str| {
        let data = Tab::with_file(format!("(;{setup}(;B[aa]BM[1])(;B[ba]))")).json(GameRequest::Data);
        data["mistakes"].as_array().unwrap().len()
    };
    assert_eq!(["", "AB[ab]AW[bb]"].map(mistakes), [1, 0]);
}

#[test]
fn a_set_has_only_the_chosen_problems_under_the_same_keys() {
    let mut tab = Tab::with_file(BOOK);
    let key = tab.json(GameRequest::Data)["problems"][1]["key"].to_string();
    let page = set(&mut tab, json!({ "problems": [[0, 1, 3]], "title": "</script>" })).unwrap();
    assert!(page.contains(r#"id="kifu-title">"\u003c/script>"</script>"#));
    assert!(page.contains("#mode=solve") && page.contains(&key));
    assert!(page.contains(r#""name":"Second""#) && !page.contains(r#""name":"First""#));

    let worksheet = json!({ "paper": "a4", "has_answers": false, "has_name_line": true });
    assert!(set(&mut tab, json!({ "problems": [[0, 1, 3]], "worksheet": worksheet })).unwrap().starts_with("%PDF"));
}

#[test]
fn a_set_of_nothing_is_refused() {
    let mut tab = Tab::with_file(BOOK);
    assert_eq!(set(&mut tab, json!({ "problems": [] })).unwrap_err(), "refusal.set-size");
    assert_eq!(set(&mut tab, json!({ "problems": [[0, 1, 9]] })).unwrap_err(), "refusal.no-such-node");
}

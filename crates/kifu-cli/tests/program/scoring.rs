//! `kifu score`.

use serde_json::json;
use snapbox::cmd::Command;

use crate::{kifu, objects, output};

/// Black has 21 points and a dead stone on B4, and White has 14.
fn score(root: &str, flags: &str) -> Command {
    let walls: String = ('a'..='g').map(|row| format!(";B[d{row}];W[e{row}]")).collect();
    kifu(&format!("score - {flags}")).stdin(format!("(;SZ[7]{root}{walls};B[];W[bd];B[];W[])"))
}

const USUAL: &str = "RU[Japanese]KM[0.5]";

#[test]
fn the_arithmetic_is_shown_and_compared_with_the_record() {
    let expected = "\
Rules: japanese
Dead Black stones: none
Dead White stones: B4

Black: 21 territory + 1 prisoner = 22
White: 14 territory + 0.5 komi = 14.5
Black wins by 7.5 points (B+7.5)
The record says B+6.5, which differs.
";
    score(&format!("{USUAL}RE[B+6.5]"), "").assert().success().stdout_eq(expected).stderr_eq("");
    assert!(output(score(USUAL, "--move 2")).contains("An estimate, since the game is not finished"));
}

#[test]
fn flags_count_before_the_record() {
    let parts = |territory, komi, total| json!({ "territory": territory, "stones": 7, "prisoners": 0, "pass_stones": 0, "compensation": 0, "komi": komi, "total": total });
    let expected = json!({
        "dead": ["bd"], "result": "B+9", "recorded": null, "rules": "chinese", "is_estimate": false,
        "black": parts(21, 0.0, 28.0), "white": parts(14, -2.0, 19.0),
    });
    assert_eq!(objects(score(USUAL, "--rules chinese --komi -2 --dead b4")), [expected]);
    assert_eq!(objects(score(USUAL, "--dead none"))[0]["dead"], json!([]));
    assert_eq!(objects(score(USUAL, "--dead ea,B4"))[0]["dead"].as_array().unwrap().len(), 8);
}

#[test]
fn what_is_assumed_is_said() {
    score("", "").assert().success().stderr_eq("note: [..] --rules japanese\nnote: [..] --komi 0\n");
    assert!(output(score("KM[0]RE[B+1.5]", "")).ends_with("With --komi 6.5 it would be the same.\n"));
    score(USUAL, "--komi 9 -o -").assert().stderr_eq("...\nnote: the result is by other rules or another komi[..]\n");
}

#[test]
fn the_territory_is_written_and_a_result_only_at_the_end_where_there_is_none() {
    let written = output(score(USUAL, "-o -"));
    assert!(written.contains("RE[B+7.5]") && written.contains(";W[]TB[aa:cg]TW["), "{written}");
    assert!(output(score("RE[W+R]", "-o -")).contains("RE[W+R]"));
    assert!(!output(score(USUAL, "--move 4 -o -")).contains("RE["));

    let recounted = output(kifu("score - --dead none -o -").stdin(written));
    assert!(!recounted.contains("TB[aa:cg]") && recounted.matches("TW[").count() == 1, "{recounted}");
}

#[test]
fn what_cannot_be_counted_is_refused() {
    for (flags, words) in [
        ("--dead A1", "there is no stone at A1"),
        ("--dead H1", "\"H1\" is no point of the 7×7 board"),
        ("--rules polo", "no rule set"),
        ("--komi inf", "finite"),
        ("--json -o -", "cannot both go to standard output"),
    ] {
        score(USUAL, flags).assert().code(2).stdout_eq("").stderr_eq(format!("error: [..]{words}[..]\n"));
    }
    kifu("score gungi.pgn").assert().code(2).stderr_eq("error: gungi.pgn: only a game of Go can be counted\n");
}

use kifu::gungi::{Mode, Outcome, Position};
use kifu::{Color, Document, FormatOptions, InfoKey, ReadOptions};

use crate::{codes, formatted, scene};

const INTRO: &str = "[Mode \"intro\"]\n\n";
const QUICK_WIN: &str = "1. 新帥(9-1-1) 新帥(1-5-1) 2. 新大(7-5-1)終 新兵(3-1-1)終 3. 大(7-5-1)取(1-5-1)";

fn sans(record: impl Into<Vec<u8>>) -> Vec<String> {
    Document::from_bytes(record).games()[0].scenes().filter_map(|scene| scene.move_text()).collect()
}

fn mode(record: &str) -> Mode {
    scene(record, 0).gungi().unwrap().position().mode()
}

#[test]
fn what_people_type_reads_alike() {
    let plain = "1. 兵(7-1-1)(6-1-1) 兵(3-1-1)(4-1-1)";
    for typed in [
        "1.兵(7-1-1)(6-1-1) 1...兵(3-1-1)(4-1-1)",
        "兵(7-1-1)(6-1-1)兵(3-1-1)(4-1-1)",
        "１．　兵（７－１－１）（６ー１ー１）　兵（３−１−１）（４－１－１）",
        "\u{feff}1. 兵(7-1-1)(6-1-1) <br />\r\n兵(3-1-1)(4-1-1)<BR>",
    ] {
        assert_eq!((sans(typed), codes(typed)), (sans(plain), codes(plain)), "{typed}");
    }
}

#[test]
fn the_start_is_inferred_unless_it_is_given() {
    assert_eq!(mode(QUICK_WIN), Mode::Advanced);
    assert_eq!(mode("1. 弓(8-7-1)(6-7-1)"), Mode::Beginner);
    assert_eq!((mode("1. 兵(7-1-1)(6-1-1)"), codes("1. 兵(7-1-1)(6-1-1)")), (Mode::Intro, vec!["start-assumed"]));

    let options = ReadOptions::new().gungi_start(Position::start(Mode::Intermediate));
    let written =
        |record: &str| Document::read(record, &options).format(&FormatOptions::new()).unwrap().text().to_owned();
    assert!(written(QUICK_WIN).starts_with("[Mode \"intermediate\"]\n"));
    assert!(written(&format!("[Mode \"advanced\"] {QUICK_WIN}")).starts_with("[Mode \"advanced\"]\n\n"));
    assert!(written(&format!("[Mode \"OTB\"] {QUICK_WIN}")).starts_with("[Mode \"OTB\"]\n[FEN \"9/9/"));
}

#[test]
fn variations_are_numbered_after_the_main_line() {
    let record = format!(
        "{INTRO}1. 兵(7-1-1)(6-1-1) ({{first}} 1. 兵(7-5-1)(6-5-1) (兵(7-9-1)(6-9-1)) 兵(3-5-1)(4-5-1)) {{late}} 兵(3-1-1)(4-1-1)"
    );
    assert_eq!(
        sans(&*record),
        ["兵(7-1-1)(6-1-1)", "兵(3-1-1)(4-1-1)", "兵(7-5-1)(6-5-1)", "兵(3-5-1)(4-5-1)", "兵(7-9-1)(6-9-1)"]
    );
    assert_eq!(scene(&*record, 1).annotations().comment(), Some("late"));
    assert_eq!(scene(&*record, 3).annotations().comment(), Some("first"));
    assert_eq!(
        formatted(record),
        format!(
            "{INTRO}1. 兵(7-1-1)(6-1-1) {{late}} (1. 兵(7-5-1)(6-5-1) {{first}} 1... 兵(3-5-1)(4-5-1)) (1. 兵(7-9-1)(6-9-1)) 1... 兵(3-1-1)(4-1-1) *\n"
        )
    );
}

#[test]
fn annotations_are_read_and_the_unknown_survives() {
    let movetext = "{[%position unclear:2] start} 1. 兵(7-1-1)(6-1-1)?! $16 $140 {[%name a &#93; b] [%eval 1.5] [%hotspot 2] [%clk 0:01] one &#125;\ntwo} *\n";
    let record = format!("[X \"a \\\"b\\\" \\\\\"]\n{INTRO}{movetext}");
    let node = scene(&*record, 1);
    let annotations = node.annotations();
    assert_eq!(
        (annotations.name(), annotations.comment(), annotations.value()),
        (Some("a ] b"), Some("one }\ntwo"), Some(-1.5))
    );
    assert_eq!(annotations.move_valuation().unwrap().kind(), "doubtful");
    assert_eq!(annotations.position_valuation().unwrap().to_string(), "Good for White");
    assert_eq!(scene(&*record, 0).annotations().position_valuation().unwrap().to_string(), "Very unclear");
    assert_eq!((formatted(&*record), codes(&*record)), (record, vec![]));
}

#[test]
fn a_result_or_a_tag_ends_a_game() {
    let document = Document::from_bytes(format!(
        "[White \"?\"][Date \"2026.01.??\"] {QUICK_WIN} [Result \"0-1\"] {QUICK_WIN} {{over}} [Black \"B\"] {QUICK_WIN} 1/2-1/2 {{agreed}}"
    ));
    let infos: Vec<_> = document.games().iter().map(|game| game.info()).collect();
    assert_eq!(infos.iter().map(|info| info.result().unwrap().to_string()).collect::<Vec<_>>(), ["W+", "B+", "0"]);
    assert_eq!(
        (infos[0].text(InfoKey::Player(Color::White)), infos[0].dates()[0].to_string()),
        (None, "2026-01".into())
    );
    assert_eq!(document.games()[2].node(5).unwrap().scene().annotations().comment(), Some("agreed"));

    let two = Document::from_bytes(format!("{QUICK_WIN} 1-0\n\n{{next}}\n{INTRO}"));
    assert_eq!(two.games()[1].root().scene().annotations().comment(), Some("next"));
}

#[test]
fn marks_are_worked_out_from_the_position() {
    for (mark, findings) in [("", 0), ("#", 0), ("勝", 0), ("=", 1)] {
        let record = format!("{QUICK_WIN}{mark}");
        assert_eq!((sans(&*record).pop().unwrap(), codes(record).len()), ("大(7-5-1)取(1-5-1)勝".to_owned(), findings));
    }
    let shuffle = "帥(9-1-1)(9-2-1) 帥(1-9-1)(1-8-1) 帥(9-2-1)(9-1-1) 帥(1-8-1)(1-9-1) ";
    let record = format!("[FEN \"m8/9/9/9/9/9/9/8D/8M -/- w 3 - 1\"] {}", shuffle.repeat(3));
    assert_eq!(scene(&*record, 12).gungi().unwrap().outcome(), Some(Outcome::Repetition));
    assert!(formatted(&*record).ends_with("(1-9-1)停 1/2-1/2\n"));
    assert_eq!(codes(record + shuffle), ["illegal-move"]);
}

#[test]
fn an_illegal_move_stops_only_its_own_line_and_nothing_is_lost() {
    let record = format!(
        "{INTRO}1. 兵(7-1-1)(6-1-1) (兵(7-5-1)(5-5-1) {{gone}} 兵(3-5-1)(4-5-1))\n兵(3-1-1)(4-1-1) 2. 兵(6-1)(5-1) 兵(4-1-1)(5-1-1) *\n"
    );
    let document = Document::from_bytes(&*record);
    let found: Vec<_> =
        document.check().map(|error| (error.code(), error.line(), error.column(), error.node())).collect();
    assert_eq!(found, [("illegal-move", 3, 21, Some(0)), ("bad-move", 4, 20, Some(2))]);
    assert_eq!(document.games()[0].node_count(), 3);
    assert_eq!(formatted(&*record), record);
}

#[test]
fn games_of_older_releases_open_with_a_warning() {
    for (start, moves) in [
        ("[Mode \"intro\"]", "帥(9-5-1)(8-5-2)付"),
        ("[FEN \"8m/9/7DD/7C1/9/9/9/9/M8 -/- b 3 - 1\"]", "帥(1-1-1)(1-2-1)"),
        ("[FEN \"4m4/9/9/9/9/9/9/9/4M4 D1/d2 w 3 wb 1\"]", "新兵(7-1-1)"),
        ("", "新帥(9-5-1) 新帥(1-5-1)終 新兵(7-5-1) 新槍(8-5-1)終 兵(7-5-1)(6-5-1)"),
        ("[FEN \"4m4/9/9/9/9/5|d:d|3/4A4/9/4M4 -/- w 3 - 1\"]", "弓(7-5-1)(5-4-1)"),
        ("[FEN \"4m4/9/9/9/9/9/4|D:C|D3/9/4M4 -/- w 3 - 1\"]", "砲(7-5-2)(7-3-1)"),
        ("[FEN \"4m4/9/9/9/4|d:d|4/3|D:T|5/9/9/4M4 D1/- w 3 - 1\"]", "謀(6-6-2)(5-5-3)返兵"),
    ] {
        let record = format!("{start} {moves}");
        assert_eq!((codes(&*record), sans(&*record).join(" ")), (vec!["old-rule"], moves.to_owned()));
    }
}

#[test]
fn faults_of_syntax() {
    for (movetext, code) in [
        ("兵(7-1-1)(6-1-1) {never closed", "cut-short"),
        ("兵(7-1-1)(6-1-1) oops 兵(3-1-1)(4-1-1)", "stray-text"),
        ("兵(7-1-1)(6-1-1) (兵(7-5-1)(6-5-1)", "missing-delimiter"),
        ("兵(7-1-1)(6-1-1) )", "surplus-bracket"),
        ("兵(7-1-1)(6-1-1) ()", "empty-variation"),
        ("兵(7-1-1)(6-1-1)! $2", "conflicting-properties"),
        ("(兵(7-9-1)(6-9-1)) 兵(7-1-1)(6-1-1)", "needs-move"),
        ("$1 兵(7-1-1)(6-1-1)", "needs-move"),
        ("兵(7-1-1)(6-1-1) {[%eval #3]}", "ignored-value"),
        ("[FEN \"9/9 - w\"] 兵(7-1-1)(6-1-1)", "bad-fen"),
        ("[Date \"14 March 2026\"] 兵(7-1-1)(6-1-1)", "repaired-game-info"),
    ] {
        assert_eq!(codes(format!("{INTRO}{movetext}")), [code], "{movetext}");
    }
}

#[test]
fn the_layout_and_the_dialect_of_gungi_js() {
    let document = Document::from_bytes(
        "[FEN \"8m/9/7D1/7C1/8D/9/9/9/M8 -/- b 3 - 41\"] 帥(1-1-1)(1-2-1)! 兵(5-1-1)(4-1-1) {a } 帥(1-2-1)(1-1-1) 兵(4-1-1)(3-1-1)",
    );
    let options = FormatOptions::new().moves_per_line(2).newline("<br />");
    let standard = document.format(&options).unwrap();
    assert!(standard.text().ends_with(
        "41... 帥(1-1-1)(1-2-1)! 42. 兵(5-1-1)(4-1-1) {a}<br />42... 帥(1-2-1)(1-1-1) 43. 兵(4-1-1)(3-1-1)= 1/2-1/2\n"
    ));
    let bare = document.format(&options.for_gungi_js()).unwrap();
    assert_eq!(
        bare.text(),
        "41... 帥(1-1-1)(1-2-1) 42. 兵(5-1-1)(4-1-1) {a} <br />帥(1-2-1)(1-1-1) 43. 兵(4-1-1)(3-1-1)= <br />\n"
    );
    assert_eq!(bare.notes().len(), 3);
}

#[test]
fn each_format_may_quote_the_other() {
    let format = |record: &str| Document::from_bytes(record).games()[0].format().name();
    assert_eq!(format("(;C[兵(7-1-1)(6-1-1)])"), "sgf");
    assert_eq!(format("{(;B[aa])} 兵(7-1-1)(6-1-1)"), "pgn");
    assert_eq!(format("兵(7-1-1)(6-1-1) {(;B[aa])}"), "pgn");
}

//! What an edit does to the text of a file.

use kifu::go::{BoardEdit, Move, PointSet, Shape};
use kifu::{Color, Document, Edit, Editor, Emphasis, InfoKey, MoveValuation, NewMove, PositionValuation, ReadOptions};

use crate::point;

fn edited_bytes(record: impl Into<Vec<u8>>, node: usize, edit: Edit) -> Vec<u8> {
    let mut editor = Editor::new(Document::from_bytes(record));
    editor.apply(1, node, [edit]).unwrap();
    editor.document().as_bytes().to_vec()
}

fn edited(record: impl Into<Vec<u8>>, node: usize, edit: Edit) -> String {
    String::from_utf8(edited_bytes(record, node, edit)).unwrap()
}

fn refusal(record: &str, node: usize, edit: Edit) -> String {
    let mut editor = Editor::new(Document::from_bytes(record));
    let error = editor.apply(1, node, [Edit::Name("first".into()), edit]).unwrap_err();
    assert_eq!((editor.document().as_bytes(), editor.can_undo()), (record.as_bytes(), false));
    error.to_string()
}

fn comment(text: &str) -> Edit {
    Edit::Comment(text.into())
}

fn go(color: Color, letters: &str) -> NewMove {
    NewMove::go(color, Move::Play(point(letters)))
}

fn gungi(san: &str) -> NewMove {
    NewMove::gungi(san.parse().unwrap())
}

fn points(letters: &str) -> PointSet {
    letters.split(' ').map(point).collect()
}

#[test]
fn only_the_edited_property_is_respelled() {
    let record = "hi\r\n(;FF[3] KoMi[5,5]\r\n ;B[aa] Comment[old]  XY[1][2]\r\n)\r\n(;C[é])";
    assert_eq!(edited(record, 1, comment("a]\nb")), record.replace("Comment[old]", "C[a\\]\r\nb]"));
    assert_eq!(edited(record, 1, comment("")), record.replace("Comment[old]", ""));
    assert_eq!(
        edited(record, 1, comment("名")),
        record.replace("Comment[old]", "C[名]").replace("[3]", "[3]CA[UTF-8]")
    );
}

#[test]
fn a_valuation_or_a_shape_takes_the_place_of_those_it_excludes() {
    let even = Edit::PositionValuation(Some(PositionValuation::Even(Emphasis::Normal)));
    assert_eq!(edited("(;GB[2]C[x])", 0, even), "(;DM[1]C[x])");
    let circle = Edit::Board(BoardEdit::Shape(points("aa"), Some(Shape::Circle)));
    assert_eq!(edited("(;TR[aa][bb]SQ[cc])", 0, circle), "(;TR[bb]SQ[cc]CR[aa])");
}

#[test]
fn an_ignored_value_outlives_its_property() {
    let erase = Edit::Board(BoardEdit::Shape(points("aa"), None));
    assert_eq!(edited("(;SZ[9]TR[aa][zz])", 0, erase), r"(;SZ[9] KX[TR[zz\]])");
    assert_eq!(edited("(;B[aa];C[cut sho", 1, Edit::Name("x".into())), "(;B[aa];C[cut sho]N[x]");
}

#[test]
fn setup_stays_out_of_a_move_and_implied_handicap_stones_stay_on_the_board() {
    let stone = || Edit::Board(BoardEdit::Stones(points("aa"), Some(Color::White)));
    assert_eq!(edited("(;SZ[9];B[ee])", 1, stone()), "(;SZ[9];B[ee];AW[aa])");
    assert_eq!(edited("(;HA[2];W[dd])", 0, stone()), "(;HA[2]AB[pd][dp]AW[aa];W[dd])");
    let handicap = || Edit::Info(InfoKey::Handicap, "2".into());
    assert_eq!(edited("(;SZ[19];W[dd])", 0, handicap()), "(;SZ[19]HA[2]AB[pd][dp];W[dd])");
    assert_eq!(edited("(;SZ[19];B[dd])", 0, handicap()), "(;SZ[19]HA[2];B[dd])");
    assert_eq!(edited("(;HA[2];W[dd])", 1, Edit::DeleteBranch), "(;HA[2]AB[pd][dp])");
}

#[test]
fn what_the_format_or_the_rules_forbid_is_refused_whole() {
    let good = Edit::MoveValuation(Some(MoveValuation::Good(Emphasis::Normal)));
    assert_eq!(refusal("(;SZ[9])", 0, good), "a move valuation needs a move in its node");
    assert_eq!(refusal("(;SZ[9];B[aa])", 1, Edit::Play(go(Color::White, "aa"))), "White A9 is on an occupied point");
    assert_eq!(refusal("(;SZ[9])", 0, Edit::Play(go(Color::White, "tt"))), "the point tt is off the 9×9 board");
    assert_eq!(refusal("(;SZ[9])", 0, Edit::Info(InfoKey::Komi, "much".into())), "\"much\" is not a number of points");
    assert!(refusal(GUNGI, 0, Edit::Play(gungi("兵(7-1-1)(5-1-1)"))).ends_with("cannot go from 7-1 to 5-1"));
    assert!(refusal(GUNGI, 0, Edit::Tag("Mode".into(), "advanced".into())).ends_with("cannot be changed"));

    let forced = NewMove::forced_go(Color::White, Move::Play(point("aa")));
    assert_eq!(edited("(;SZ[9];B[aa])", 1, Edit::Play(forced)), "(;SZ[9];B[aa];W[aa]KO[])");
}

#[test]
fn branches_move_with_their_layout() {
    let record = "(;GM[1]\n;B[aa]\n  (;W[bb]\n   ;B[cc])\n  (;W[dd] C[x]))\n";
    assert_eq!(edited(record, 4, Edit::MakeMainLine), "(;GM[1]\n;B[aa]\n  (;W[dd] C[x])\n  (;W[bb]\n   ;B[cc]))\n");
    assert_eq!(edited(record, 4, Edit::DeleteBranch), "(;GM[1]\n;B[aa]\n  ;W[bb]\n   ;B[cc])\n");
    let document = Document::from_bytes(record);
    assert_eq!(document.games()[0].node(4).unwrap().to_record().unwrap(), "(;GM[1]\n;B[aa]\n  ;W[dd] C[x])\n");
}

#[test]
fn a_correction_says_which_later_moves_it_makes_illegal() {
    let mut editor = Editor::new(Document::from_bytes("(;SZ[9];B[aa]C[x];W[bb];B[bb];W[cc])"));
    let applied = editor.apply(1, 1, [Edit::Correct(go(Color::Black, "cc"))]).unwrap();
    assert_eq!(editor.document().as_bytes(), b"(;SZ[9];B[cc]C[x];W[bb];B[bb];W[cc])");
    assert_eq!(applied.now_illegal().iter().map(|finding| finding.node()).collect::<Vec<_>>(), [Some(4)]);
}

/// The lines of the moves that an edit makes illegal.
fn lines_made_illegal(record: &str, node: usize, edit: Edit) -> Vec<usize> {
    let applied = Editor::new(Document::from_bytes(record)).apply(1, node, [edit]).unwrap();
    applied.now_illegal().iter().map(|finding| finding.line()).collect()
}

#[test]
fn of_two_alike_illegal_moves_only_the_one_that_was_legal_is_reported() {
    // The second W[cc] was on an occupied point all along, and the first one is now.
    let record = "(;SZ[9];B[aa]\n;W[cc]\n;B[ee]\n;W[cc])";
    assert_eq!(lines_made_illegal(record, 1, Edit::Correct(go(Color::Black, "cc"))), [2]);
    let record = "(;SZ[9];B[aa];W[bb]\n;W[cc]\n;B[ee]\n;W[cc])";
    assert_eq!(lines_made_illegal(record, 1, Edit::Insert(go(Color::Black, "cc"))), [2]);

    let record = "(;SZ[9];B[aa]\n(;W[cc])\n(;W[cc]))";
    assert_eq!(lines_made_illegal(record, 1, Edit::Correct(go(Color::Black, "cc"))), [2, 3]);
}

#[test]
fn a_move_that_was_illegal_is_not_reported_when_only_its_number_or_its_wording_changes() {
    assert_eq!(lines_made_illegal("(;SZ[9];B[aa];W[bb];B[bb])", 1, Edit::DeleteNode), [0; 0]);

    // First a soldier is on top of 6-1, and then the square is empty.
    let record = "[Mode \"intro\"]\n\n1. 兵(7-1-1)(6-1-1) 兵(3-1-1)(4-1-1) 2. 忍(6-1-1)(5-2-1) *";
    assert_eq!(lines_made_illegal(record, 1, Edit::Correct(gungi("兵(7-9-1)(6-9-1)"))), [0; 0]);
}

#[test]
fn game_information_is_written_in_standard_form_and_changes_no_other_item() {
    let info = |key, text: &str| Edit::Info(key, text.into());
    assert_eq!(edited("(;PB[a];RE[?])", 0, info(InfoKey::Result, "White wins by resignation")), "(;PB[a];RE[W+R])");
    // In Fox's units the margin is in stones.
    assert_eq!(edited("(;KM[375]RE[B+1.25])", 0, info(InfoKey::Komi, "6.5")), r"(;KM[6.5]RE[B+2.5] KX[RE[B+1.25\]])");
    assert_eq!(edited("(;TE[Cup]B[aa])", 0, info(InfoKey::Event, "League")), "(;EV[League]B[aa])");
}

#[test]
fn a_legacy_file_becomes_utf8_but_for_a_game_that_would_lose_bytes() {
    let record = b"(;CA[GBK]C[\xce\xa7\xc6\xe5])\n(;CA[GBK]PB[\xba\xda\xc6\xe5])\n";
    assert!(Document::from_bytes(record).needs_conversion());
    assert_eq!(edited(record, 0, Edit::Name("검토".into())), "(;CA[UTF-8]C[围棋]N[검토])\n(;CA[UTF-8]PB[黑棋])\n");

    let cut = ["(;CA[UTF-8]PB[围棋".as_bytes(), b"\xe5\x9b])"].concat();
    let converted = edited_bytes([&record[..], &cut].concat(), 0, comment("x"));
    assert_eq!(converted, ["(;CA[UTF-8]C[x])\n(;CA[UTF-8]PB[黑棋])\n".as_bytes(), &cut].concat());
}

#[test]
fn a_chosen_encoding_holds_for_the_original_bytes_alone() {
    let options = ReadOptions::new().encoding("koi8-r").unwrap();
    let mut editor = Editor::new(Document::read(b"(;C[\xc7\xcf])".as_slice(), &options));
    let said =
        |editor: &Editor| editor.document().games()[0].root().scene().annotations().comment().unwrap().to_owned();
    editor.apply(1, 0, [Edit::Name("x".into())]).unwrap();
    assert_eq!(said(&editor), "го");
    editor.undo();
    assert_eq!(said(&editor), "го");
}

#[test]
fn amendments_are_undone_with_their_step() {
    let mut editor = Editor::new(Document::from_bytes("(;B[aa];W[bb])"));
    for text in ["G", "Go", "Go", "Good"] {
        editor.amend(1, 1, [comment(text)]).unwrap();
    }
    assert_eq!(editor.undo().map(|applied| applied.node()), Some(1));
    assert_eq!((editor.document().as_bytes(), editor.can_undo()), (b"(;B[aa];W[bb])".as_slice(), false));
    assert!(editor.can_redo());
}

#[test]
fn one_step_may_visit_many_nodes() {
    let mut editor = Editor::new(Document::from_bytes("(;(;B[aa])(;B[bb])(;B[cc]))"));
    let edits = |last| [Edit::DeleteBranch, Edit::GoTo(1), comment("x"), Edit::GoTo(last), comment("y")];
    assert_eq!(editor.apply(1, 1, edits(3)).unwrap_err().to_string(), "there is no node 3");
    assert!(!editor.can_undo());
    editor.apply(1, 1, edits(2)).unwrap();
    assert_eq!(editor.document().as_bytes(), b"(;(;B[bb]C[x])(;B[cc]C[y]))");
}

const GUNGI: &str = "[Mode \"intro\"]\n[X \"y\"]\n\n1. 兵(7-1-1)(6-1-1)  兵(3-1-1)(4-1-1) $99 {[%clk 1] hi}\n2. 兵(6-1-1)(5-1-1) 兵(3-9-1)(4-9-1) *\n";

#[test]
fn in_pgn_only_the_notes_of_the_move_change() {
    let doubtful = Edit::MoveValuation(Some(MoveValuation::Doubtful));
    assert_eq!(edited(GUNGI, 2, doubtful), GUNGI.replace("(4-1-1)", "(4-1-1)?!"));
    assert_eq!(edited(GUNGI, 2, Edit::Value(Some(2.0))), GUNGI.replace("{", "{[%eval -2] "));
    assert_eq!(edited(GUNGI, 0, comment("}")), GUNGI.replace("\n1.", "\n{&#125;} 1."));
    assert_eq!(
        edited(GUNGI, 0, Edit::Info(InfoKey::Result, "1-0".into())),
        GUNGI.replace("*", "1-0").replace("\n\n", "\n[Result \"1-0\"]\n\n")
    );
}

#[test]
fn a_gungi_variation_is_numbered_and_can_become_the_main_line() {
    let varied = edited(GUNGI, 2, Edit::Play(gungi("兵(7-9-1)(6-9-1)")));
    assert_eq!(varied, GUNGI.replace("(5-1-1) ", "(5-1-1) (2. 兵(7-9-1)(6-9-1)) 2... "));
    let promoted = edited(varied, 5, Edit::MakeMainLine);
    assert!(promoted.ends_with("hi} 2. 兵(7-9-1)(6-9-1) (2. 兵(6-1-1)(5-1-1) 兵(3-9-1)(4-9-1)) *\n"), "{promoted}");
}

#[test]
fn gungi_moves_that_a_correction_makes_illegal_stay_and_can_be_mended() {
    let mut editor = Editor::new(Document::from_bytes(GUNGI));
    let applied = editor.apply(1, 1, [Edit::Correct(gungi("兵(7-9-1)(6-9-1)"))]).unwrap();
    assert!(applied.now_illegal()[0].message().starts_with("兵(6-1-1)(5-1-1) is illegal"));
    assert_eq!(editor.document().games()[0].move_count(), 2);
    editor.apply(1, 2, [Edit::Mend(gungi("兵(6-9-1)(5-9-1)"))]).unwrap();
    assert_eq!((editor.document().games()[0].move_count(), editor.document().check().count()), (4, 0));
}

#[test]
fn bare_movetext_gets_a_tag_only_when_its_start_could_not_be_told() {
    assert_eq!(edited("1. 新帥(9-5-1)", 1, comment("x")), "1. 新帥(9-5-1) {x}");
    assert_eq!(edited("1. 新帥(9-5-1)", 1, Edit::DeleteBranch), "[Mode \"advanced\"]\n\n");
}

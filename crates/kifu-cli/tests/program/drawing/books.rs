//! What is on the pages of booklets and worksheets.

use super::draw;
use super::pdf::{self, Page};

fn pages(records: &str, flags: &str) -> Vec<Page> {
    let (outcome, file) = draw(records, flags, "pdf");
    outcome.success().stderr_eq("");
    pdf::pages(&file.unwrap())
}

/// The text of each page, with the numbers on its stones but no coordinates.
fn texts(records: &str, flags: &str) -> Vec<String> {
    pages(records, &format!("{flags} --no-coordinates")).iter().map(|page| page.texts.join(" | ")).collect()
}

const GAME: &str = "(;SZ[9]GN[Club final]PB[Ada]PW[Ben]RE[B+R];B[ee];W[cc]BM[1]N[Too low]C[Play higher.]\
    (;B[gc];W[cg])(;B[dc]C[Also good.];W[cd]))";
/// The title and the page's number.
const FOOT: &str = "Club final | 1";

#[test]
fn a_booklet_has_figures_with_their_remarks_and_then_the_variations() {
    let heading = "Club final | Ada | Ben | Result: Black wins by resignation";
    let figure = "Figure 1 | moves 1–4 | 2 | 4 | 1 | 3";
    let remark = "?  Too low; Bad move | 2 | Play higher.";
    let variation = "Diagram 1 | moves 3–4, instead of 3 in Figure 1 | 4 | 3 | Also good. | 3";
    assert_eq!(texts(GAME, ""), [[heading, figure, remark, variation, FOOT].join(" | ")]);

    let first = "Figure 1 | moves 1–2 | 2 | 1";
    let second = "Figure 2 | moves 3–4 | 4 | 3";
    assert_eq!(texts(GAME, "--main-line --moves-per-figure 2"), [[heading, first, remark, second, FOOT].join(" | ")]);
}

#[test]
fn variations_can_be_numbered_from_one() {
    let page = &texts(GAME, "--renumber")[0];
    assert!(page.contains("moves 1–4 | 2 | 4 | 1 | 3"), "{page}");
    assert!(page.contains("instead of 3 in Figure 1 | 2 | 1 | Also good. | 1"), "{page}");
}

#[test]
fn a_remark_has_no_number_that_its_stone_lacks() {
    let page = &texts("(;SZ[9]GN[Plain]PM[0];B[ee](;W[cc]C[Low.])(;W[dd]))", "")[0];
    assert_eq!(page, "Plain | Figure 1 | moves 1–2 | Low. | Diagram 1 | move 2, a variation of Figure 1 | Plain | 1");
}

#[test]
fn the_columns_of_a_gungi_booklet_hold_two_boards() {
    let record = std::fs::read_to_string(crate::samples().join("gungi.pgn")).unwrap();
    for paper in ["a4", "letter"] {
        let is_title = |text: &&String| text.starts_with("Figure ") || text.starts_with("Diagram ");
        let pages = pages(&record, &format!("--paper {paper}"));
        let boards: Vec<_> = pages.iter().map(|page| page.texts.iter().filter(is_title).count()).collect();
        assert!(boards[1..boards.len() - 1].iter().all(|&count| count >= 4), "{paper}: {boards:?}");
    }
}

#[test]
fn each_game_starts_a_page_of_the_chosen_paper() {
    let games = "(;SZ[9]GN[First];B[aa])(;SZ[9]GN[Second];B[bb])";
    for (flags, size) in [("", [595, 842]), ("--paper letter", [612, 792])] {
        let pages = pages(games, flags);
        let found: Vec<_> = pages.iter().map(|page| (page.texts[0].as_str(), page.size)).collect();
        assert_eq!(found, [("First", size), ("Second", size)]);
    }
}

#[test]
fn a_long_comment_runs_on_over_pages_and_loses_no_line() {
    let lines: Vec<_> = (1..=300).map(|number| format!("Line {number}.")).collect();
    let pages = pages(&format!("(;SZ[9];B[aa]C[{}])", lines.join("\n")), "");
    assert!(pages.len() > 1);
    let printed: Vec<_> =
        pages.into_iter().flat_map(|page| page.texts).filter(|text| text.starts_with("Line")).collect();
    assert_eq!(printed, lines);
}

#[test]
fn a_worksheet_keeps_its_answers_for_the_end() {
    let problems = "(;AB[bb]AW[cc]C[Live.](;B[aa]C[Wrong.])(;B[ab];W[ba];B[ac]C[Correct.]))\
        (;AB[bb]AW[cc]PL[W];W[ab]C[The only move.])";
    let questions = "Homework | Problem 1 | Black to play | Live. | Problem 2 | White to play | Homework | 1";
    let answers = "Answers | Answer 1 | 1 | 3 | 2 | Correct. | 3 | Answer 2 | main line, not marked | 1 | The only move. | 1 | Homework | 2";
    assert_eq!(texts(problems, "--worksheet Homework"), [questions, answers]);
    let for_a_class = questions.replacen("Homework", "Homework | Name", 1);
    assert_eq!(texts(problems, "--worksheet Homework --no-answers --name-line"), [for_a_class]);
}

#[test]
fn a_book_in_one_tree_is_a_worksheet_whose_answers_are_never_wrong_lines() {
    let book = "(;(;AB[bb]AW[cc](;B[aa]BM[1]C[No.])(;B[ab]C[Yes.]))(;AB[rr]AW[qq]C[White to play.]))";
    let questions = "Problems | Problem 1 | Black to play | Problem 2 | White to play | Problems | 1";
    let answers = "Answers | Answer 1 | 1 | Yes. | 1 | Answer 2 | is not recorded | Problems | 2";
    assert_eq!(texts(book, ""), [questions, answers]);
}

#[test]
fn a_worksheet_of_gungi_has_the_answer_in_notation() {
    let record = "[FEN \"4m4/9/3W1W3/9/9/9/9/9/G3M4 -/- w 0 - 1\"]\n\n1. 大(9-9-1)(2-9-1)? (1. 大(9-9-1)(1-9-1)) *";
    let pages = texts(record, "--worksheet Mate");
    assert!(pages[0].contains("Problem 1 | White to play"), "{}", pages[0]);
    assert!(pages[1].contains("(9-9-1)(1-9-1)") && !pages[1].contains("(2-9-1)"), "{}", pages[1]);
}

#[test]
fn a_booklet_of_gungi_has_a_diagram_at_an_annotated_move() {
    let record = "[FEN \"m8/9/9/4d4/9/4G4/9/9/8M -/- w 1 - 1\"]\n\n\
        1. 大(6-5-1)(5-5-1)?? {It hangs.} 1... 兵(4-5-1)取(5-5-1) *\n";
    let [page] = &texts(record, "")[..] else { panic!("there must be one page") };
    // Where a run of text ends depends on the fonts of the system.
    let page = page.replace(" | ", "");
    let (at_mistake, at_end) = page.split_once("Figure 2").unwrap();
    assert!(at_mistake.contains("Figure 11. 大(6-5-1)(5-5-1)??帥兵大帥Black has"), "{page}");
    assert!(at_mistake.ends_with("Very bad moveIt hangs."), "{page}");
    assert!(at_end.contains("1... 兵(4-5-1)取(5-5-1)帥兵帥Black has"), "{page}");
}

#[test]
fn a_branch_prints_like_a_record_of_its_own() {
    let branch = draw("(;B[aa](;W[bb])(;W[cc](;B[dd])(;B[ee])))", "--branch 2", "pdf").1.unwrap();
    assert!(branch == draw("(;B[aa];W[cc](;B[dd])(;B[ee]))", "", "pdf").1.unwrap());
}

//! Which records are problems, and which of their lines are right.

use kifu::Color::{Black, White};
use kifu::{Document, Node, Problem};

const STONES: &str = "AB[ab][bb]AW[ac][bc]";

/// Such as `0 Black right [3] wrong [2]`, with `?` after a problem that is not marked.
fn summary(problem: &Problem<'_>) -> String {
    let numbers = |nodes: &[Node<'_>]| nodes.iter().map(|node| node.number()).collect::<Vec<_>>();
    let doubt = if problem.is_marked() { "" } else { " ?" };
    let start = problem.start().number();
    format!(
        "{start} {} right {:?} wrong {:?}{doubt}",
        problem.to_play(),
        numbers(problem.right()),
        numbers(problem.wrong())
    )
}

fn problems(record: &str) -> Vec<String> {
    Document::from_bytes(record).games()[0].problems().iter().map(summary).collect()
}

fn with_lines(lines: &str) -> String {
    problems(&format!("(;{STONES}C[Correct play wins. RIGHT]{lines})")).join("; ")
}

#[test]
fn every_habit_of_marking_is_read() {
    for (first, second) in
        [("", "C[Correct]"), ("", "N[正解]"), ("", "TE[1]"), ("", "GB[1]"), ("WV[]", ""), ("BM[1]", ""), ("GW[2]", "")]
    {
        let lines = format!("(;B[aa]{first};W[ba])(;B[ba]{second})");
        assert_eq!(with_lines(&lines), "0 Black right [3] wrong [2]", "{lines}");
    }
}

#[test]
fn the_last_mark_decides_and_the_opponents_signs_are_none() {
    assert_eq!(with_lines(";B[aa]C[Correct];W[ba](;B[ca]C[Failure])(;B[da])"), "0 Black right [4] wrong [3]");
    assert_eq!(with_lines("(;B[aa];W[ba]TE[1])(;B[ba]TE[1];W[aa]BM[1])"), "0 Black right [4] wrong [2]");
    assert_eq!(with_lines("(;B[aa]TE[1]C[Wrong.])(;B[ba])"), "0 Black right [2] wrong [1]");
}

#[test]
fn a_side_line_is_neither_right_nor_wrong() {
    assert_eq!(with_lines(";B[aa](;W[ba]C[变化];B[ca])(;W[ca];B[ba]C[正解])"), "0 Black right [5] wrong []");
    assert_eq!(with_lines("(;N[Variation];B[aa])(;B[ba])"), "0 Black right [3] wrong [] ?");
}

#[test]
fn without_marks_the_main_line_is_the_answer() {
    assert_eq!(with_lines("(;W[aa];B[ba])(;W[ba])"), "0 White right [2] wrong [] ?");
}

#[test]
fn the_solver_moves_first_or_is_named() {
    let solver = |root: &str| Document::from_bytes(format!("(;{STONES}{root})")).games()[0].problems()[0].to_play();
    let roots = ["PL[B];W[aa]", "PL[W]", "C[White to play]", "GN[白先活]", "PL[B]C[White to die]", ""];
    assert_eq!(roots.map(solver), [White, White, White, White, Black, Black]);
    assert_eq!(with_lines("(;B[aa])(;W[aa]C[Correct])"), "0 Black right [1] wrong [] ?");
}

#[test]
fn a_problem_starts_after_its_setup_and_its_task() {
    assert_eq!(problems(&format!("(;GN[1];{STONES};C[Kill.];B[aa])")), ["2 Black right [3] wrong [] ?"]);
    assert_eq!(with_lines(";N[正解];B[aa]"), "0 Black right [2] wrong []");
    assert_eq!(with_lines("(;N[失败];B[ba])(;N[正解];B[aa])"), "0 Black right [4] wrong [2]");
}

#[test]
fn a_book_has_a_problem_in_each_variation_of_its_chapters() {
    let book = format!("(;(;N[Easy](;{STONES};B[aa]TE[1])(;{STONES}PL[W]))(;N[Hard];{STONES};W[aa]))");
    assert_eq!(
        problems(&book),
        ["2 Black right [3] wrong []", "4 White right [] wrong [] ?", "6 White right [7] wrong [] ?"]
    );
    assert_eq!(problems(&format!("(;{})", format!("(;{STONES};B[aa])").repeat(900))).len(), 900);
}

#[test]
fn games_handicaps_and_diagrams_are_no_problems() {
    let is_problem = |root: &str, moves: usize| !problems(&format!("(;{root}{})", ";B[]".repeat(moves))).is_empty();
    let old_chinese = "AB[pd][dp]AW[dd][pp]";
    assert!(!is_problem(&format!("{old_chinese}PW[Fan Xiping]"), 26));
    assert!(!is_problem(&format!("{old_chinese}RE[B+]"), 26));
    assert!(is_problem(&format!("{old_chinese}RE[B+]"), 25));
    assert!(is_problem(old_chinese, 100));
    assert!(!is_problem(old_chinese, 101));
    assert!(is_problem("AB[bb]AW[rc]PB[Black]", 60));
    assert!(!is_problem("AB[dd][pp][cj]", 3));
    assert!(!is_problem("HA[2]AB[dd][de]", 3));
    assert!(is_problem("AB[ab][bb]", 3));
    assert!(!is_problem("", 3));
    assert!(problems(&format!("(;(;B[pd])(;{STONES}))")).is_empty());
    assert!(problems("$$B\n$$ | . X O .\n$$ | . 1 . .\n").is_empty());
}

#[test]
fn gungi_needs_a_fen_and_a_mark() {
    let fen = "[FEN \"4m4/9/3W1W3/9/9/9/9/9/G3M4 -/- w 0 - 1\"]\n\n";
    assert_eq!(
        problems(&format!("{fen}1. 大(9-9-1)(2-9-1) (1. 大(9-9-1)(1-9-1)!) *")),
        ["0 White right [2] wrong [1]"]
    );
    assert!(problems(&format!("{fen}1. 大(9-9-1)(1-9-1) *")).is_empty());
    let usual_start = kifu::gungi::Position::start(kifu::gungi::Mode::Advanced);
    assert!(problems(&format!("[FEN \"{usual_start}\"]\n\n1. 新帥(9-5-1)! *")).is_empty());
    assert!(problems("[Mode \"advanced\"]\n\n1. 新帥(9-5-1)! *").is_empty());
}

#[test]
fn a_mistake_is_a_problem_where_a_better_move_stands_beside_it() {
    let record = "(;(;B[aa]BM[1](;W[bb]DO[](;B[cc]BM[1];W[dd]BM[1])(;B[cc])(;B[ee]C[Wrong too.]))(;W[ff];B[gg]))\
        (;B[hh]BM[2])(;B[ii];W[jj])(;W[kk]))";
    let document = Document::from_bytes(record);
    let mistakes = |player| document.games()[0].mistakes(player).iter().map(summary).collect::<Vec<_>>();
    assert_eq!(mistakes(Black), ["0 Black right [10] wrong [1, 9]"]);
    assert_eq!(mistakes(White), ["1 White right [7] wrong [2]"]);
}

#[test]
fn a_praised_move_is_the_better_one_and_else_the_first() {
    let mistake = |last: &str| {
        let document = Document::from_bytes(format!("(;(;B[aa]BM[1])(;B[bb])(;B[cc]{last}))"));
        summary(&document.games()[0].mistakes(Black)[0])
    };
    assert_eq!(["", "TE[1]"].map(mistake), ["0 Black right [2] wrong [1]", "0 Black right [3] wrong [1]"]);
}

#[test]
fn a_line_that_was_tried_does_not_hide_the_better_move_of_a_review() {
    let mistake = |tried: &str| {
        let document = Document::from_bytes(format!("(;(;W[aa]BM[1]V[5])(;W[bb];B[dd]{tried})(;W[cc]KR[L]))"));
        summary(&document.games()[0].mistakes(White)[0])
    };
    assert_eq!(mistake("V[9]"), "0 White right [4] wrong [1, 2]");
    assert_eq!(["V[-1]", ""].map(mistake), ["0 White right [2, 4] wrong [1]"; 2]);
}

#[test]
fn a_line_of_any_length_is_read() {
    let lines = format!("(;B[aa])(;B[ba]{}C[Correct])", ";W[];B[]".repeat(20_000));
    assert_eq!(with_lines(&lines), "0 Black right [40002] wrong [1]");
}

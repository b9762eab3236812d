mod app;
mod boards;
mod books;
mod pdf;
mod svg;
mod text;

use std::fs;

use snapbox::cmd::OutputAssert;

use crate::kifu;

/// Draws a record, and returns the file if one was written.
fn draw(record: &str, flags: &str, ending: &str) -> (OutputAssert, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("out.{ending}"));
    let outcome = kifu(&format!("draw - {flags} -o")).arg(&path).stdin(record).assert();
    (outcome, fs::read(path).ok())
}

fn svg(record: &str, flags: &str) -> String {
    let (outcome, file) = draw(record, flags, "svg");
    outcome.success().stderr_eq("");
    String::from_utf8(file.unwrap()).unwrap()
}

/// `black` or `white`, if a colour is nearly that.
fn shade(rgb: [u8; 3]) -> Option<&'static str> {
    if rgb.iter().all(|&level| level < 0x30) {
        Some("black")
    } else if rgb.iter().all(|&level| level > 0xf0) {
        Some("white")
    } else {
        None
    }
}

/// In cells.
fn size(record: &str, flags: &str) -> [u32; 2] {
    let svg = svg(record, &format!("{flags} --no-coordinates --style print"));
    let mut numbers = svg.split("viewBox=\"0 0 ").nth(1).unwrap().split([' ', '"']);
    [(); 2].map(|()| numbers.next().unwrap().parse::<u32>().unwrap() / 100)
}

#[test]
fn a_board_is_cropped_by_its_view_a_region_or_its_problem() {
    assert_eq!(size("(;B[dd])", ""), [19, 19]);
    assert_eq!(size("(;VW[aa:ej])", ""), [5, 10]);
    assert_eq!(size("(;VW[aa:ej])", "--region whole"), [19, 19]);
    assert_eq!(size("(;VW[aa:ej])", "--region t1-K3"), [10, 3]);
    assert_eq!(size("(;AB[bb]AW[cc];B[fb])", ""), [7, 4]);
}

#[test]
fn only_real_edges_are_heavy() {
    let svg = svg("(;VW[aa:cc])", "");
    let heavy = svg.lines().find(|line| line.contains("stroke-width=\"8\"")).unwrap();
    assert!(heavy.contains("d=\"M0 0L250 0M0 0L0 250\""), "{heavy}");
}

#[test]
fn text_stays_text_in_an_svg_and_lettering_needs_no_font() {
    let svg = svg("(;CA[UTF-8]GN[</title><script>\u{1}];B[aa]LB[dd:<a&b>][jj:黑])", "--moves 1");
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;, moves 1–1</title>"));
    let texts: Vec<_> = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect();
    assert_eq!(texts, ["&lt;a&amp;b&gt;", "黑"]);
}

#[test]
fn old_letters_count_in_gowrite_but_in_no_other_ff4() {
    assert!(svg("(;FF[4]AP[GOWrite:2.3]L[aa][bb])", "").contains(">B</text>"));
    assert!(!svg("(;FF[4]AP[Other:2.3]L[aa][bb])", "").contains("</text>"));
}

#[test]
fn a_blank_label_draws_nothing() {
    assert_eq!(svg("(;B[aa]LB[dd: ])", ""), svg("(;B[aa])", ""));
}

#[test]
fn a_missing_glyph_is_named() {
    // No font has a code point that is not assigned.
    let (outcome, file) = draw("(;CA[UTF-8]C[\u{3fff0}])", "", "pdf");
    outcome.success().stderr_eq("[..]Boxes stand for U+3FFF0, [..] Install Noto Sans CJK [..] --font.\n");
    assert!(file.is_some());
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    for (flags, ending, why) in [
        ("", "gif", "[..]must end in .svg, .png, .pdf or .txt\n"),
        ("--region A1-K10", "svg", "[..]the region's corner \"K10\" is not on the 9×9 board\n"),
        ("--moves 5-9", "svg", "[..]the line has no move numbered 5 or just after\n"),
        ("--font tour.sgf", "pdf", "[..]cannot read the font tour.sgf: it is not a TrueType[..]\n"),
        ("--moves 1-2", "svg", "[..]stones are set up after move 1, so the figure must end there\n"),
        ("--width 200", "pdf", "[..]--width is for one board[..]\n"),
        ("--branch 9", "pdf", "[..]there is no node 9; the last is 3\n"),
        ("--paper a4", "png", "[..]must end in .pdf\n"),
    ] {
        let (outcome, file) = draw("(;SZ[9];B[aa];AW[cc];W[bb])", flags, ending);
        outcome.code(2).stderr_eq(why);
        assert_eq!(file, None);
    }
}

#[test]
fn an_error_that_the_app_shares_names_the_flag_that_helps() {
    let many_variations = format!("(;{})", "(;B[aa])".repeat(2001));
    for (record, flags, ending, why) in [
        (&*many_variations, "", "pdf", "[..]over 2000 figures; [..] with --main-line, or choose one with --branch\n"),
        (&"(;B[aa])".repeat(1001), "", "pdf", "[..]over 1000 games or problems; choose one with --game[..]\n"),
        ("(;SZ[2:52])", "--width 10000", "png", "[..]pixels are too many; give a smaller --width\n"),
        ("(;MN[70000]B[aa])", "--moves 70000", "txt", "[..]cannot start at that number; add --renumber\n"),
    ] {
        draw(record, flags, ending).0.code(2).stderr_eq(why);
    }
}

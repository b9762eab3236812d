//! What stands where, in the picture of one board.

use std::collections::BTreeMap;

use kurbo::{Point, Shape as _};
use tiny_skia::Pixmap;

use super::svg::{CELL, Form, Item};
use super::{draw, pdf, shade, svg};

/// Star points and the dot on the last move are smaller than this.
const SMALLEST_STONE: f64 = 40.0;

fn word(item: &Item) -> Option<&str> {
    match &item.form {
        Form::Disc(radius) if *radius > SMALLEST_STONE => item.shade,
        Form::Mark(name) => Some(name),
        Form::Writing(text) => Some(text),
        _ => None,
    }
}

/// The SGF point that is nearest, on a board of five lines.
fn point_at(middle: Point) -> Option<String> {
    let letter = |length: f64| "abcde".chars().nth(usize::try_from((length / CELL).round() as i32).ok()?);
    Some(format!("{}{}", letter(middle.x)?, letter(middle.y)?))
}

/// Each point that has something, such as `aa black 3`.
pub(super) fn points_of(svg: &str) -> Vec<String> {
    let mut points = BTreeMap::<String, String>::new();
    for item in svg::items(svg) {
        if let (Some(point), Some(word)) = (point_at(item.middle), word(&item)) {
            *points.entry(point.clone()).or_insert(point) += &format!(" {word}");
        }
    }
    points.into_values().collect()
}

fn points(record: &str, flags: &str) -> Vec<String> {
    points_of(&svg(record, flags))
}

/// What is written under a board of five lines.
fn notes(record: &str, flags: &str) -> String {
    let items = svg::items(&svg(record, &format!("{flags} --no-coordinates")));
    items.iter().filter(|item| item.middle.y > 4.5 * CELL).filter_map(word).collect::<Vec<_>>().join(" ")
}

fn png(record: &str, flags: &str) -> Pixmap {
    let (outcome, file) = draw(record, flags, "PNG");
    outcome.success();
    Pixmap::decode_png(&file.unwrap()).unwrap()
}

fn rgb(picture: &Pixmap, x: f64, y: f64) -> [u8; 3] {
    let pixel = picture.pixel(x as u32, y as u32).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// The rows of a wooden board without coordinates, by a pixel on each point that is off its lines and its middle.
fn rows(picture: &Pixmap, columns: u32, rows: u32) -> Vec<String> {
    const RIM: f64 = 0.22;
    let cell = f64::from(picture.width()) / (f64::from(columns) + 2.0 * RIM);
    let sign = |column: u32, row: u32| {
        let [x, y] = [column, row].map(|line| (RIM + f64::from(line) + 0.75) * cell);
        match shade(rgb(picture, x, y)) {
            Some("black") => 'X',
            Some(_) => 'O',
            None => '.',
        }
    };
    (0..rows).map(|row| (0..columns).map(|column| sign(column, row)).collect()).collect()
}

/// White's first stone is captured by the third move.
const CAPTURE: &str = "(;SZ[5];B[ba];W[aa];B[ab];W[dc])";

#[test]
fn stones_stand_on_their_points_in_their_colours() {
    for style in ["color", "print"] {
        assert_eq!(points(CAPTURE, &format!("--style {style} --move 2")), ["aa white", "ba black"]);
        assert_eq!(points(CAPTURE, &format!("--style {style}")), ["ab black", "ba black", "dc white"]);
    }
}

#[test]
fn a_png_has_the_stones_in_its_pixels() {
    let whole = png(CAPTURE, "--no-coordinates --width 300");
    assert_eq!([whole.width(), whole.height()], [300, 300]);
    assert_eq!(rows(&whole, 5, 5), [".X...", "X....", "...O.", ".....", "....."]);
    assert_eq!(rows(&png(CAPTURE, "--no-coordinates --width 200 --region B5-E3"), 4, 3), ["X...", "....", "..O."]);
}

#[test]
fn the_last_move_has_a_red_dot_but_print_has_no_colour() {
    let record = "(;SZ[5];B[aa];W[cc])";
    let [red, green, blue] = rgb(&png(record, "--width 200"), 100.0, 100.0);
    assert!(red > 200 && green < 100 && blue < 100, "{red} {green} {blue}");
    let print = png(record, "--width 200 --style print");
    assert!(print.pixels().iter().all(|pixel| pixel.red() == pixel.green() && pixel.green() == pixel.blue()));
}

#[test]
fn a_cropped_board_has_only_its_own_stones_and_coordinates() {
    assert_eq!(points(CAPTURE, "--region B5-E3 --no-coordinates"), ["ba black", "dc white"]);
    let mut coordinates = Vec::new();
    for item in svg::items(&svg("(;B[aa])", "--region H19-K18 --style print")) {
        let Form::Writing(text) = item.form else { continue };
        let along = if text.parse::<u8>().is_ok() { item.middle.y } else { item.middle.x };
        coordinates.push(format!("{text} on line {}", (along / CELL).round() as i32));
    }
    assert_eq!(coordinates, ["H on line 7", "J on line 8", "K on line 9", "19 on line 0", "18 on line 1"]);
}

#[test]
fn marks_and_labels_are_on_their_points() {
    let record = "(;SZ[5]AB[aa][ab]AW[ba];TR[aa]CR[ba]SQ[ca]MA[da]LB[ab:A][cc:12]TB[ee])";
    let expected =
        ["aa black triangle", "ab black A", "ba white circle", "ca square", "cc 12", "da cross", "ee square"];
    assert_eq!(points(record, "--node 1 --region whole"), expected);
}

#[test]
fn writing_stands_out_from_its_stone() {
    let items = svg::items(&svg("(;SZ[5]AB[ee];B[aa];W[bb]LB[ee:A][dd:B])", "--moves 1-2 --no-coordinates"));
    let written = items.iter().filter(|item| matches!(item.form, Form::Writing(_)));
    let inks: BTreeMap<_, _> = written.map(|item| (word(item).unwrap(), item.shade.unwrap())).collect();
    assert_eq!(inks, [("1", "white"), ("2", "black"), ("A", "white"), ("B", "black")].into());
}

#[test]
fn an_arrow_runs_from_its_tail_to_its_head() {
    let items = svg::items(&svg("(;SZ[5]AR[eb:bb])", ""));
    let Some(Item { form: Form::Outline(arrow), .. }) = items.last() else { panic!("{items:?}") };
    let bounds = arrow.bounding_box();
    assert_eq!([bounds.x0, bounds.x1, bounds.center().y].map(|length| (length / CELL).round()), [1.0, 4.0, 1.0]);
    let thickness = |x: f64| (0..200).filter(|&y| arrow.contains(Point::new(x, y.into()))).count();
    assert!(thickness(1.3 * CELL) > thickness(3.7 * CELL));
}

#[test]
fn a_figure_numbers_its_moves_and_keeps_captured_stones() {
    assert_eq!(points(CAPTURE, "--moves 1-4"), ["aa white 2", "ab black 3", "ba black 1", "dc white 4"]);
    assert_eq!(points(CAPTURE, "--moves 3-3"), ["aa white", "ab black 3", "ba black"]);
    assert_eq!(notes(CAPTURE, "--moves 1-4"), "");
}

#[test]
fn a_move_that_cannot_be_shown_becomes_a_note() {
    let record = "(;SZ[5];W[aa];B[ba];W[];B[ab];W[ee];B[aa])";
    assert_eq!(points(record, "--moves 1-6"), ["aa white 1", "ab black 4", "ba black 2", "ee white 5"]);
    assert_eq!(notes(record, "--moves 1-6"), "white 3 pass black 6 at white 1");
    // A stone without a number gets a letter to be called by.
    assert_eq!(points(record, "--moves 4-6")[0], "aa white a");
    assert_eq!(notes(record, "--moves 4-6"), "black 6 at a");
}

#[test]
fn a_figure_takes_the_line_of_its_node() {
    let record = "(;SZ[5];B[aa];W[bb](;B[cc];W[dd])(;MN[1]B[ea];W[eb];B[ec]))";
    assert_eq!(points(record, "--moves 2-3"), ["aa black", "bb white 2", "cc black 3"]);
    assert_eq!(points(record, "--moves 1-2 --node 5"), ["aa black", "bb white", "ea black 1", "eb white 2"]);
}

/// Black has a marshal and, in hand, a spy. White has a marshal, a tower on Black's lancer, and three soldiers in hand.
pub(super) const GUNGI: &str = "[FEN \"m8/9/9/9/2|n:G|6/9/9/9/7M1 D3/s1 w 3 - 30\"]\n\n*\n";

/// Each place that has something, with the squares named as from White's side.
pub(super) fn gungi_places(svg: &str) -> Vec<String> {
    let mut places = BTreeMap::<String, Vec<&str>>::new();
    let items = svg::items(svg);
    for item in &items {
        let place = match (item.middle.y / CELL).floor() as i32 + 1 {
            ..1 => "hand above".to_owned(),
            10.. => "hand below".to_owned(),
            rank => format!("{rank}-{}", 9 - (item.middle.x / CELL).floor() as i32),
        };
        match (&item.form, item.shade) {
            (Form::Disc(_), Some(shade)) => places.entry(place).or_default().push(shade),
            (Form::Writing(text), _) => places.entry(place).or_default().push(text),
            _ => {}
        }
    }
    places.iter().map(|(place, words)| format!("{place}: {}", words.join(" "))).collect()
}

#[test]
fn gungi_is_seen_from_whites_side_with_towers_and_hands() {
    let places = gungi_places(&svg(GUNGI, "--no-coordinates"));
    let expected =
        ["1-9: black ?", "5-7: white ? black ? 2", "9-2: white ?", "hand above: black ?", "hand below: white ? 3"];
    assert_eq!(places, expected);

    let pages = pdf::pages(&draw(GUNGI, "--node 0 --no-coordinates", "pdf").1.unwrap());
    assert_eq!(pages[0].texts, ["帥", "大", "槍", "2", "帥", "忍", "兵", "3"]);
}

#[test]
fn no_piece_of_a_tower_covers_the_kanji_of_another() {
    let record = "[FEN \"m8/9/9/9/4|s:a:W|4/9/9/9/8M -/- w 3 - 30\"]\n\n*\n";
    let items = svg::items(&svg(record, "--no-coordinates"));
    let is_of_tower = |item: &&Item| item.shade.is_some() && item.middle.distance(Point::new(450.0, 450.0)) < CELL;
    let disc = |item: &Item| if let Form::Disc(radius) = item.form { Some((item.middle, radius)) } else { None };
    let discs: Vec<_> = items.iter().filter(is_of_tower).filter_map(disc).collect();
    assert_eq!(discs.len(), 3);
    for (index, &(middle, radius)) in discs.iter().enumerate() {
        assert!(radius > 20.0);
        // A kanji spans about seven tenths of its piece.
        assert!(discs[index + 1..].iter().all(|(later, reach)| later.distance(middle) - reach >= 0.7 * radius));
    }
}

#[test]
fn a_png_of_gungi_has_the_pieces_in_its_pixels() {
    let picture = png(GUNGI, "--no-coordinates --width 466");
    assert_eq!(picture.width(), 466);
    // The grid is in the middle, and a square has 50 pixels. A piece's face is bare beside its character.
    let shade_on = |rank: f64, file: f64| {
        let x = 233.0 + (5.0 - file) * 50.0;
        let y = f64::from(picture.height()) / 2.0 + (rank - 5.0) * 50.0;
        shade(rgb(&picture, x + 16.0, y))
    };
    assert_eq!([shade_on(1.0, 9.0), shade_on(9.0, 2.0)], [Some("black"), Some("white")]);
    assert_eq!([shade_on(1.0, 1.0), shade_on(9.0, 8.0)], [None, None]);
}

/// In that font, made by `scripts/variable_test_font.py`, a bar is 10 thick by default, 160 if regular and 310 if bold.
#[test]
fn a_variable_font_is_not_left_at_its_thinnest() {
    let flags = "--font ../crates/kifu-cli/tests/program/drawing/thin-by-default.ttf --style print --no-coordinates";
    let picture = png("(;CA[UTF-8]SZ[1]AW[aa]LB[aa:一])", &format!("{flags} --width 400"));
    let is_dark = |x: u32, y: u32| shade(rgb(&picture, x.into(), y.into())) == Some("black");
    let thickness: Vec<_> = (100..300).filter(|&y| is_dark(200, y)).collect();
    let length = (60..340).filter(|&x| is_dark(x, thickness[thickness.len() / 2])).count();
    assert!(thickness.len() * 800 / length > 150, "{} by {length}", thickness.len());
}

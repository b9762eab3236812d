//! A Go diagram in the `$$` text of Sensei's Library, which wikis and forums draw.

use anyhow::{Result, ensure};
use kifu::Color::{self, Black, White};
use kifu::go::{Point, Shape};

use crate::go::diagram::{Diagram, Note, Sign, Stone};
use crate::go::frame::Frame;
use crate::limits::DrawError;
use crate::text::printable;

/// Each has one digit, and 0 is the tenth.
const MOST_MOVES: i64 = 10;

/// The text, and how many marks it has no sign for. `to_play` counts if no move is numbered.
pub fn write(diagram: &Diagram, to_play: Color, title: &str) -> Result<(String, usize)> {
    let (first_player, first_number) = first_move(diagram)?.unwrap_or((to_play, 1));
    let frame = frame(diagram);
    let size = diagram.size;
    let whole = Frame::whole(size);

    let mut heading = format!("$${}", if first_player == Black { 'B' } else { 'W' });
    if diagram.has_coordinates {
        heading.push('c');
    }
    if frame != whole && size.columns() != 19 {
        heading += &size.columns().to_string();
    }
    if first_number != 1 {
        heading += &format!("m{first_number}");
    }
    let notes: Vec<_> = diagram.notes.iter().filter_map(|note| note_in_words(diagram, note)).collect();
    let notes = (!notes.is_empty()).then(|| format!(" ({})", notes.join("; ")));
    let title = printable(title).split_whitespace().collect::<Vec<_>>().join(" ");
    let mut lines = vec![format!("{heading} {title}{}", notes.unwrap_or_default())];

    let between_edges = |edge: char, inner: String| {
        let left = (frame.left == 0).then_some(edge);
        let right = (frame.right == whole.right).then_some(edge);
        format!("$$ {}", left.into_iter().chain(inner.chars()).chain(right).collect::<String>().trim())
    };
    let columns = usize::from(frame.right - frame.left) + 1;
    let edge = between_edges('+', "-".repeat(2 * columns + 1));
    let stars = size.star_points();
    let signs: Vec<_> =
        frame.points().map(|point| sign(diagram, point, first_number, stars.contains(&point))).collect();
    lines.extend((frame.top == 0).then(|| edge.clone()));
    for row in signs.chunks(columns) {
        lines.push(between_edges('|', row.iter().flat_map(|&sign| [' ', sign]).chain([' ']).collect()));
    }
    lines.extend((frame.bottom == whole.bottom).then_some(edge));
    for (kind, pairs) in [("AR", &diagram.marks.arrows), ("LN", &diagram.marks.lines)] {
        lines.extend(
            pairs.iter().map(|&(from, to)| format!("$$ {{{kind} {} {}}}", name(diagram, from), name(diagram, to))),
        );
    }
    Ok((lines.join("\n") + "\n", lost_marks(diagram, frame)))
}

/// Takes the numbers off a position's stones unless the text can hold them all, and returns how many it has taken.
pub fn drop_unwritable_numbers(diagram: &mut Diagram) -> usize {
    if first_move(diagram).is_ok() {
        return 0;
    }
    diagram.stones.values_mut().filter_map(|stone| stone.number.take()).count()
}

/// The colour and number of the first numbered move. The text has only numbers, so the colours must alternate.
fn first_move(diagram: &Diagram) -> Result<Option<(Color, i64)>> {
    let noted = diagram.notes.iter().flat_map(|note| &note.subjects).filter_map(|sign| match sign {
        Sign::Stone(stone) => Some(stone),
        Sign::Text(_) => None,
    });
    let moves: Vec<_> =
        diagram.stones.values().chain(noted).filter_map(|stone| Some((stone.color, stone.number?))).collect();
    let Some(&(first_player, first)) = moves.iter().min_by_key(|(_, number)| number) else { return Ok(None) };
    ensure!((1..=i64::from(u16::MAX)).contains(&first), DrawError::BadFirstNumber);
    for (color, number) in moves {
        ensure!(
            number - first < MOST_MOVES,
            "a text diagram has ten moves at most; take {first}-{}",
            first + MOST_MOVES - 1
        );
        ensure!(
            (color == first_player) == ((number - first) % 2 == 0),
            "in a text diagram the colours alternate, which at move {number} they do not"
        );
    }
    Ok(Some((first_player, first)))
}

/// Only edges tell where a part of the board lies, and only a square board's size can be stated.
fn frame(diagram: &Diagram) -> Frame {
    let whole = Frame::whole(diagram.size);
    if whole.right != whole.bottom {
        return whole;
    }
    let to_an_edge = |low: u8, high: u8| match (low, whole.right - high) {
        (0, _) | (_, 0) => (low, high),
        (before, after) if before <= after => (0, high),
        _ => (low, whole.right),
    };
    let (left, right) = to_an_edge(diagram.frame.left, diagram.frame.right);
    let (top, bottom) = to_an_edge(diagram.frame.top, diagram.frame.bottom);
    Frame { left, top, right, bottom }
}

/// The label of an empty point, if it is one letter.
fn letter(diagram: &Diagram, point: Point) -> Option<char> {
    let letter: char = diagram.marks.labels.get(&point)?.parse().ok()?;
    (letter.is_ascii_alphabetic() && diagram.color_at(point).is_none()).then(|| letter.to_ascii_lowercase())
}

fn sign(diagram: &Diagram, point: Point, first_number: i64, is_star: bool) -> char {
    if let Some(Stone { number: Some(number), .. }) = diagram.stones.get(&point) {
        return char::from(b'0' + ((number - first_number + 1) % MOST_MOVES) as u8);
    }
    let [on_black, on_white, on_empty] = match diagram.marks.shapes.get(&point) {
        Some(Shape::Circle) => ['B', 'W', 'C'],
        Some(Shape::Square) => ['#', '@', 'S'],
        Some(Shape::Triangle) => ['Y', 'Q', 'T'],
        Some(_) => ['Z', 'P', 'M'],
        None if diagram.marks.selected.contains(point) => ['X', 'O', '?'],
        None => ['X', 'O', if is_star { ',' } else { '.' }],
    };
    match diagram.color_at(point) {
        Some(Black) => on_black,
        Some(White) => on_white,
        None => letter(diagram, point).unwrap_or(on_empty),
    }
}

/// `B3` would be taken for Black's third move.
fn name(diagram: &Diagram, point: Point) -> String {
    diagram.size.label(point).replace('B', "b").replace('W', "w")
}

/// A stone cannot bear the letter that a picture gives it for its note, so the note has its coordinates.
fn note_in_words(diagram: &Diagram, note: &Note) -> Option<String> {
    let number = |sign: &Sign| match sign {
        Sign::Stone(stone) => stone.number.map(|number| number.to_string()),
        Sign::Text(_) => None,
    };
    let moves: Vec<_> = note.subjects.iter().filter_map(number).collect();
    let place = note.place.as_ref().and_then(number).or(note.point.map(|point| name(diagram, point)));
    let place = place.map_or("pass".into(), |place| format!("at {place}"));
    (!moves.is_empty()).then(|| format!("{} {place}", moves.join(", ")))
}

/// A point has room for one sign.
fn lost_marks(diagram: &Diagram, frame: Frame) -> usize {
    let marks = &diagram.marks;
    let is_lost = |&point: &Point| {
        let stone = diagram.stones.get(&point);
        let is_noted = diagram.notes.iter().any(|note| note.point == Some(point));
        let has_letter = letter(diagram, point).is_some();
        let has_shape = marks.shapes.contains_key(&point);
        (marks.labels.contains_key(&point) && !has_letter && !is_noted)
            || (has_shape && (has_letter || stone.is_some_and(|stone| stone.number.is_some())))
            || (marks.selected.contains(point) && (stone.is_some() || has_letter || has_shape))
            || marks.territory.contains_key(&point)
    };
    let covered_labels =
        diagram.notes.iter().flat_map(|note| &note.subjects).filter(|sign| matches!(sign, Sign::Text(_)));
    frame.points().filter(is_lost).count() + covered_labels.count() + usize::from(diagram.valuation.is_some())
}

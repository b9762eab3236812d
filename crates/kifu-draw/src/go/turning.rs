//! Turns a diagram by moving its points, so that its writing stays upright and its shadows fall as ever.

use std::collections::BTreeMap;

use kifu::go::{Point, PointSet, Size};

use super::diagram::{Diagram, Marks};
use super::frame::Frame;

fn turned_size(size: Size) -> Size {
    Size::new(size.rows(), size.columns()).unwrap_or(size)
}

/// Where a point of a board of this size lies after a quarter turn clockwise.
fn turned_point(point: Point, size: Size) -> Point {
    Point::new((size.rows() - 1).saturating_sub(point.row()), point.column()).unwrap_or(point)
}

fn turned_map<T>(map: BTreeMap<Point, T>, size: Size) -> BTreeMap<Point, T> {
    map.into_iter().map(|(point, value)| (turned_point(point, size), value)).collect()
}

/// Clockwise. Its notes stay as they are, since they name points by what stands there or by their true coordinates.
pub fn turned(diagram: Diagram, quarters: u8) -> Diagram {
    (0..quarters).fold(diagram, |diagram, _| turned_once(diagram))
}

fn turned_once(diagram: Diagram) -> Diagram {
    let Diagram { size, frame, marks, .. } = diagram;
    let point = |point| turned_point(point, size);
    let set = |points: PointSet| points.iter().map(point).collect();
    let pairs = |pairs: Vec<(Point, Point)>| pairs.into_iter().map(|(from, to)| (point(from), point(to))).collect();
    Diagram {
        size: turned_size(size),
        frame: Frame::holding(frame.points().map(point)).unwrap_or(frame),
        stones: turned_map(diagram.stones, size),
        marks: Marks {
            shapes: turned_map(marks.shapes, size),
            selected: set(marks.selected),
            labels: turned_map(marks.labels, size),
            territory: turned_map(marks.territory, size),
            lines: pairs(marks.lines),
            arrows: pairs(marks.arrows),
        },
        view: diagram.view.map(set),
        dimmed: diagram.dimmed.map(set),
        last_move: diagram.last_move.map(point),
        valuation: diagram.valuation.map(|(played, valuation)| (point(played), valuation)),
        turns: (diagram.turns + 1) % 4,
        ..diagram
    }
}

/// The true names of the two lines through a point of a diagram: the one that runs down, and the one that runs across.
pub fn line_names(diagram: &Diagram, mut point: Point) -> (String, String) {
    let mut size = diagram.size;
    // Completing the full turn brings the point back to where the record has it.
    for _ in diagram.turns..4 {
        point = turned_point(point, size);
        size = turned_size(size);
    }
    let column = size.label(point).trim_end_matches(|letter: char| letter.is_ascii_digit()).to_owned();
    let row = (size.rows() - point.row()).to_string();
    if diagram.turns.is_multiple_of(2) { (column, row) } else { (row, column) }
}

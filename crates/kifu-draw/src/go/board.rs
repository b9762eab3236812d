//! The board, its stones and their numbers.

use kifu::Color;
use kifu::go::Point;
use kurbo::{Circle, Rect, Shape as _, Vec2};

use super::cells::{cell, cells, center};
use super::diagram::{Diagram, Stone};
use super::frame::Frame;
use super::marks;
use super::turning::line_names;
use crate::geometry::{self, CELL};
use crate::picture::{Ink, Paint, Picture, segments};
use crate::style::{Style, ink_on};
use crate::text::{TextStyle, Typesetter};
use crate::valuation;

pub fn draw(diagram: &Diagram, style: Style, setter: &mut Typesetter) -> Picture {
    // In print, coordinates on two sides are enough, and leave more of a column to the board.
    let rim = if style == Style::Color { 22.0 } else { 4.0 };
    let labelled = if diagram.has_coordinates { 78.0 } else { rim };
    let far = if style == Style::Color { labelled } else { rim };
    let mut bounds = cells(diagram.frame) + kurbo::Insets::new(labelled, far, far, labelled);

    let mut board = Picture::default();
    grid(&mut board, diagram, style);
    if diagram.has_coordinates {
        coordinates(&mut board, diagram, style, setter);
    }
    let shown = || diagram.stones.iter().filter(|(point, _)| diagram.shows(**point));
    for (&point, _) in shown().filter(|_| style == Style::Color) {
        board.shape(
            Circle::new(center(point) + Vec2::new(geometry::SHADOW_X, geometry::SHADOW_Y), geometry::STONE_RADIUS),
            Paint::fill(Ink::rgb(0x2b_1800).faint(60)),
        );
    }
    for color in [Color::Black, Color::White] {
        for (&point, _) in shown().filter(|(_, stone)| stone.color == color) {
            board.shape(Circle::new(center(point), geometry::STONE_RADIUS), style.stone(color));
        }
    }
    marks::draw_shapes(&mut board, diagram, style);
    for (&point, &stone) in shown() {
        number(&mut board, center(point), stone, setter);
    }
    marks::draw_rest(&mut board, diagram, style, setter);
    if let Some((point, valuation)) = diagram.valuation.filter(|&(point, _)| diagram.shows(point)) {
        let disc = valuation_disc(diagram, point);
        valuation::draw(&mut board, valuation, disc, style, setter);
        // On an edge it may reach beyond a narrow rim.
        bounds = bounds.union(disc.bounding_box().inflate(4.0, 4.0));
    }

    let mut picture = Picture::new(bounds.width(), bounds.height());
    picture.place(board, -bounds.origin().to_vec2());
    picture.on(style.ground())
}

/// At the upper right of the stone, and further out if there is something on the stone to keep clear of.
fn valuation_disc(diagram: &Diagram, point: Point) -> Circle {
    const RADIUS: f64 = 31.0;
    let is_bare = !diagram.has_writing(point) && !diagram.marks.shapes.contains_key(&point);
    let aside = if is_bare { 38.0 } else { 48.0 };
    Circle::new(center(point) + Vec2::new(aside, -aside), RADIUS)
}

fn number(picture: &mut Picture, middle: kurbo::Point, stone: Stone, setter: &mut Typesetter) {
    if let Some(number) = stone.number {
        let line = setter
            .lettering(&number.to_string(), TextStyle::bold(geometry::NUMBER_SIZE))
            .within(geometry::NUMBER_WIDTH);
        picture.centered(middle, line, ink_on(Some(stone.color)));
    }
}

/// A stone by itself, to stand in a line of text.
pub fn lone_stone(stone: Stone, side: f64, setter: &mut Typesetter) -> Picture {
    let mut picture = Picture::new(CELL, CELL);
    let middle = kurbo::Point::new(CELL / 2.0, CELL / 2.0);
    picture.shape(Circle::new(middle, geometry::STONE_RADIUS), Style::Print.stone(stone.color));
    number(&mut picture, middle, stone, setter);
    picture.scaled(side / CELL)
}

/// Lines run on half a cell where the board is cut, and only its real edges are heavy.
fn grid(board: &mut Picture, diagram: &Diagram, style: Style) {
    let all = Frame::whole(diagram.size);
    let frame = diagram.frame;
    let mut inner = Vec::new();
    let mut edges = Vec::new();
    let lined = cells(all).inflate(-CELL / 2.0, -CELL / 2.0);
    let mut rule = |points: Vec<Point>, is_row: bool, is_edge: bool| {
        for stretch in points.split(|&point| !diagram.shows(point)) {
            let (Some(&first), Some(&last)) = (stretch.first(), stretch.last()) else { continue };
            let Rect { x0, y0, x1, y1 } = cell(first).union(cell(last)).intersect(lined);
            let on = center(first);
            let ends = if is_row { [(x0, on.y), (x1, on.y)] } else { [(on.x, y0), (on.x, y1)] };
            if is_edge { edges.push(ends) } else { inner.push(ends) }
        }
    };
    for row in frame.top..=frame.bottom {
        rule(Frame { top: row, bottom: row, ..frame }.points().collect(), true, row == 0 || row == all.bottom);
    }
    for column in frame.left..=frame.right {
        rule(
            Frame { left: column, right: column, ..frame }.points().collect(),
            false,
            column == 0 || column == all.right,
        );
    }
    board.shape(segments(inner), Paint::stroke(style.lines(), 3.0));
    board.shape(segments(edges), Paint::stroke(style.lines(), 8.0));
    for star in diagram.size.star_points().into_iter().filter(|&star| diagram.has_star_points && diagram.shows(star)) {
        board.shape(Circle::new(center(star), geometry::STAR_RADIUS), Paint::fill(style.lines()));
    }
}

fn coordinates(board: &mut Picture, diagram: &Diagram, style: Style, setter: &mut Typesetter) {
    let frame = diagram.frame;
    let rim = cells(diagram.frame).inflate(38.0, 38.0);
    let sides = if style == Style::Color { 2 } else { 1 };
    let mut write = |name: &str, places: [(f64, f64); 2]| {
        for place in places.into_iter().take(sides) {
            board.centered(
                place.into(),
                setter.lettering(name, TextStyle::regular(48.0)),
                style.ink(0x4a_3513, Ink::GRAY),
            );
        }
    };
    for point in (Frame { bottom: frame.top, ..frame }).points() {
        let x = center(point).x;
        let (name, _) = line_names(diagram, point);
        write(&name, [(x, rim.y1), (x, rim.y0)]);
    }
    for point in (Frame { right: frame.left, ..frame }).points() {
        let y = center(point).y;
        let (_, name) = line_names(diagram, point);
        write(&name, [(rim.x0, y), (rim.x1, y)]);
    }
}

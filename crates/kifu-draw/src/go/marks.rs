//! What the annotator drew, in the shapes that the app gives it.

use kifu::go::{Point, Shape};
use kurbo::{Affine, BezPath, Circle, Rect, Shape as _};

use super::cells::{cell, cells, center};
use super::diagram::Diagram;
use crate::geometry;
use crate::picture::{Ink, Paint, Picture, polygon, segments};
use crate::style::{Style, ink_on};
use crate::text::{TextStyle, Typesetter};

fn square(point: Point, side: f64) -> Rect {
    Rect::from_center_size(center(point), (side, side))
}

fn outline(shape: Shape) -> BezPath {
    match shape {
        Shape::Circle => Circle::new((0.0, 0.0), geometry::CIRCLE_RADIUS).into_path(0.1),
        Shape::Cross => {
            let half = geometry::CROSS_SIDE / 2.0;
            segments([[(-half, -half), (half, half)], [(half, -half), (-half, half)]])
        }
        Shape::Triangle => {
            let half = geometry::TRIANGLE_WIDTH / 2.0;
            polygon(&[
                (0.0, -geometry::TRIANGLE_TOP),
                (half, geometry::TRIANGLE_BOTTOM),
                (-half, geometry::TRIANGLE_BOTTOM),
            ])
        }
        _ => Rect::from_center_size((0.0, 0.0), (geometry::SQUARE_SIDE, geometry::SQUARE_SIDE)).into_path(0.1),
    }
}

/// What lies under numbers and labels.
pub fn draw_shapes(board: &mut Picture, diagram: &Diagram, style: Style) {
    let marks = &diagram.marks;
    for &point in marks.labels.keys().filter(|&&point| diagram.shows(point) && diagram.color_at(point).is_none()) {
        board.shape(Circle::new(center(point), geometry::LABEL_CLEARING_RADIUS), Paint::fill(style.ground()));
    }
    for (&point, &color) in
        marks.territory.iter().filter(|(point, _)| diagram.shows(**point) && !diagram.has_writing(**point))
    {
        board.shape(square(point, geometry::TERRITORY_SIDE), style.stone(color));
    }
    let blue = style.ink(0x1d_6fd6, Ink::rgb(0x77_7777));
    for point in marks.selected.iter().filter(|&point| diagram.shows(point)) {
        board.shape(
            square(point, geometry::SELECTED_SIDE),
            Paint::fill(blue.faint(77)).edged(blue, geometry::SELECTED_STROKE),
        );
    }
    for (&point, &shape) in marks.shapes.iter().filter(|(point, _)| diagram.shows(**point)) {
        let stone = diagram.color_at(point);
        let (scale, paint) = match diagram.has_writing(point) {
            true => (
                geometry::SHAPE_SCALE_AROUND_TEXT,
                Paint::stroke(ink_on(stone).faint(150), geometry::SHAPE_STROKE_AROUND_TEXT),
            ),
            false if stone.is_none() => (1.0, Paint::fill(style.ground()).edged(Ink::BLACK, geometry::SHAPE_STROKE)),
            false => (1.0, Paint::stroke(ink_on(stone), geometry::SHAPE_STROKE)),
        };
        board.shape(Affine::scale(scale).then_translate(center(point).to_vec2()) * outline(shape), paint);
    }
    // In black and white it could be taken for the annotator's mark.
    let is_bare = |&point: &Point| diagram.shows(point) && marks.points().all(|marked| marked != point);
    if let Some(point) = diagram.last_move.filter(is_bare).filter(|_| style == Style::Color) {
        let red = Ink::rgb(0xe8_491d);
        if diagram.number_at(point).is_some() {
            board.shape(Circle::new(center(point), geometry::STONE_RADIUS), Paint::stroke(red, 7.0));
        } else {
            board.shape(Circle::new(center(point), geometry::LAST_MOVE_RADIUS), Paint::fill(red));
        }
    }
}

pub fn draw_rest(board: &mut Picture, diagram: &Diagram, style: Style, setter: &mut Typesetter) {
    let dimmed = diagram.dimmed.iter().flat_map(|points| points.iter()).filter(|&point| diagram.shows(point));
    let veil: BezPath = dimmed.flat_map(|point| cell(point).path_elements(0.1)).collect();
    if !veil.is_empty() {
        board.shape(veil, Paint::fill(style.ink(0xd1_b27b, Ink::WHITE).faint(168)));
    }
    for (pairs, is_arrow) in [(&diagram.marks.lines, false), (&diagram.marks.arrows, true)] {
        for &(from, to) in pairs {
            segment(board, cells(diagram.frame), [center(from), center(to)], is_arrow, style);
        }
    }
    for (&point, text) in diagram.marks.labels.iter().filter(|(point, _)| diagram.shows(**point)) {
        label(board, diagram, point, text, style, setter);
    }
}

/// As much of it as lies in the frame.
fn segment(board: &mut Picture, frame: Rect, [from, to]: [kurbo::Point; 2], is_arrow: bool, style: Style) {
    const STEPS: u32 = 520;
    let along = |step| from.lerp(to, f64::from(step) / f64::from(STEPS));
    let mut inside = (0..=STEPS).map(along).filter(|&place| frame.inflate(-8.0, -8.0).contains(place));
    let (Some(start), Some(end)) = (inside.next(), inside.next_back()) else { return };
    let length = start.distance(end);
    let outline = if is_arrow && end.distance(to) < 1.0 {
        let neck = length - geometry::ARROW_HEAD_LENGTH;
        let shaft = geometry::ARROW_WIDTH / 2.0;
        let barb = geometry::ARROW_HEAD_WIDTH / 2.0;
        polygon(&[
            (0.0, -shaft),
            (neck, -shaft),
            (neck, -barb),
            (length, 0.0),
            (neck, barb),
            (neck, shaft),
            (0.0, shaft),
        ])
    } else {
        Rect::new(0.0, -geometry::LINE_WIDTH / 2.0, length, geometry::LINE_WIDTH / 2.0).into_path(0.1)
    };
    let path = Affine::rotate((to - from).angle()).then_translate(start.to_vec2()) * outline;
    board.shape(path.clone(), Paint::stroke(Ink::WHITE.faint(210), geometry::LINE_HALO));
    board.shape(path, Paint::fill(style.ink(if is_arrow { 0x1d_5fa8 } else { 0x7a_2f9c }, Ink::BLACK)));
}

/// A short label sits on its point. A long one gets a plate, and is cut only where even small type would not fit.
fn label(board: &mut Picture, diagram: &Diagram, point: Point, text: &str, style: Style, setter: &mut Typesetter) {
    let middle = center(point);
    let stone = diagram.color_at(point);
    let line = setter.line(text, TextStyle::bold(geometry::LABEL_SIZE), f64::INFINITY).within(geometry::LABEL_WIDTH);
    if line.text_style.size >= geometry::LABEL_SMALLEST_SIZE {
        return board.centered(middle, line, ink_on(stone));
    }
    let mut room = cells(diagram.frame);
    for other in diagram.marks.labels.keys().filter(|other| other.row() == point.row() && **other != point) {
        let halfway = center(*other).midpoint(middle).x;
        if halfway < middle.x { room.x0 = room.x0.max(halfway) } else { room.x1 = room.x1.min(halfway) }
    }
    let most = room.width().min(geometry::PLATE_LONGEST) - 2.0 * geometry::PLATE_PADDING - geometry::PLATE_GAP;
    let mut line = setter.line(text, TextStyle::bold(geometry::PLATE_SIZE), f64::INFINITY).within(most);
    if line.text_style.size < geometry::PLATE_SMALLEST_SIZE {
        line = setter.line(text, TextStyle::bold(geometry::PLATE_SMALLEST_SIZE), most);
    }
    let half = line.width() / 2.0 + geometry::PLATE_PADDING;
    let middle = kurbo::Point::new(middle.x.min(room.x1 - half).max(room.x0 + half), middle.y);
    let ground = stone.and_then(|color| style.stone(color).fill).unwrap_or(style.ink(0xfb_eecb, Ink::WHITE));
    let plate =
        Rect::from_center_size(middle, (2.0 * half, geometry::PLATE_HEIGHT)).to_rounded_rect(geometry::PLATE_CORNER);
    board.shape(plate, Paint::fill(ground).edged(style.ink(0x6f_6350, Ink::GRAY), geometry::PLATE_STROKE));
    board.centered(middle, line, ink_on(stone));
}

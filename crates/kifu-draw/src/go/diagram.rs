//! What a diagram shows, apart from how it looks.

use std::collections::BTreeMap;

use kifu::Color::{Black, White};
use kifu::go::{Markup, Point, PointSet, Position, Shape, Size};
use kifu::{Color, GoScene, MoveValuation};

use super::frame::Frame;
use kifu::internal::lines::played_point;

pub const SHAPES: [Shape; 5] = [Shape::Selected, Shape::Circle, Shape::Cross, Shape::Square, Shape::Triangle];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stone {
    pub color: Color,
    pub number: Option<i64>,
}

#[derive(Clone, Default)]
pub struct Marks {
    pub shapes: BTreeMap<Point, Shape>,
    pub selected: PointSet,
    pub labels: BTreeMap<Point, String>,
    pub territory: BTreeMap<Point, Color>,
    pub lines: Vec<(Point, Point)>,
    pub arrows: Vec<(Point, Point)>,
}

impl Marks {
    pub fn of(markup: &Markup) -> Self {
        let shaped = |&shape: &Shape| markup.shape(shape).iter().map(move |point| (point, shape));
        let owned = |color| markup.territory(color).iter().map(move |point| (point, color));
        Self {
            shapes: SHAPES[1..].iter().flat_map(shaped).collect(),
            selected: markup.shape(Shape::Selected).clone(),
            labels: markup.labels().iter().filter(|(_, text)| !text.trim().is_empty()).cloned().collect(),
            territory: owned(Black).chain(owned(White)).collect(),
            lines: markup.lines().to_vec(),
            arrows: markup.arrows().to_vec(),
        }
    }

    pub fn add(&mut self, later: Self) {
        self.shapes.extend(later.shapes);
        self.selected = self.selected.iter().chain(later.selected.iter()).collect();
        self.labels.extend(later.labels);
        self.territory.extend(later.territory);
        self.lines.extend(later.lines);
        self.arrows.extend(later.arrows);
    }

    /// Whether a reader could not tell these from the later ones: a sign is used for other points, or a point gets another sign.
    pub fn is_confused_by(&self, later: &Self) -> bool {
        fn differ<T: PartialEq>(earlier: &BTreeMap<Point, T>, later: &BTreeMap<Point, T>) -> bool {
            later.iter().any(|(point, sign)| match earlier.get(point) {
                Some(earlier_sign) => earlier_sign != sign,
                None => earlier.values().any(|earlier_sign| earlier_sign == sign),
            })
        }
        differ(&self.labels, &later.labels) || differ(&self.shapes, &later.shapes)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        let ends = self.lines.iter().chain(&self.arrows).flat_map(|&(from, to)| [from, to]);
        let single = self.shapes.keys().chain(self.labels.keys()).chain(self.territory.keys());
        single.copied().chain(self.selected.iter()).chain(ends)
    }

    pub fn is_empty(&self) -> bool {
        self.points().next().is_none()
    }
}

/// Something that a figure cannot show on the board, and where it belongs.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub subjects: Vec<Sign>,
    /// `None` for a pass.
    pub point: Option<Point>,
    /// What the point is called.
    pub place: Option<Sign>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    Stone(Stone),
    Text(String),
}

pub struct Diagram {
    pub size: Size,
    pub frame: Frame,
    pub stones: BTreeMap<Point, Stone>,
    pub marks: Marks,
    pub view: Option<PointSet>,
    pub dimmed: Option<PointSet>,
    pub last_move: Option<Point>,
    /// That of the move on a point.
    pub valuation: Option<(Point, MoveValuation)>,
    /// By how many quarters it has been turned clockwise. Its size and all its points are then the turned ones.
    pub turns: u8,
    pub notes: Vec<Note>,
    pub has_coordinates: bool,
    pub has_star_points: bool,
}

pub fn stones(position: &Position) -> BTreeMap<Point, Stone> {
    let stone = |point| Some((point, Stone { color: position.stone(point)?, number: None }));
    Frame::whole(position.size()).points().filter_map(stone).collect()
}

impl Diagram {
    /// The stones of a position, cropped by its `VW`.
    pub fn of_position(position: &Position) -> Self {
        let size = position.size();
        let view = position.view().filter(|view| !view.is_empty());
        Self {
            size,
            frame: view.and_then(|view| Frame::holding(view.iter())).unwrap_or(Frame::whole(size)),
            stones: stones(position),
            marks: Marks::default(),
            view: view.cloned(),
            dimmed: position.dimmed().cloned(),
            last_move: None,
            valuation: None,
            turns: 0,
            notes: Vec::new(),
            has_coordinates: true,
            has_star_points: true,
        }
    }

    pub fn of_scene(go: &GoScene) -> Self {
        Self { marks: Marks::of(go.markup()), last_move: played_point(go), ..Self::of_position(go.position()) }
    }

    /// A mark or a label wins over the number of its stone.
    pub fn add_numbers(&mut self, numbers: BTreeMap<Point, i64>) {
        for (point, number) in numbers {
            let marks = &self.marks;
            let is_marked = marks.shapes.contains_key(&point)
                || marks.labels.contains_key(&point)
                || marks.selected.contains(point);
            let is_free = !is_marked && self.shows(point);
            if let Some(stone) = self.stones.get_mut(&point).filter(|_| is_free) {
                stone.number = Some(number);
            }
        }
    }

    pub fn number_at(&self, point: Point) -> Option<i64> {
        self.stones.get(&point)?.number
    }

    pub fn shows(&self, point: Point) -> bool {
        self.frame.contains(point) && self.view.as_ref().is_none_or(|view| view.contains(point))
    }

    pub fn color_at(&self, point: Point) -> Option<Color> {
        self.stones.get(&point).map(|stone| stone.color)
    }

    /// A label or a number.
    pub fn has_writing(&self, point: Point) -> bool {
        self.marks.labels.contains_key(&point) || self.number_at(point).is_some()
    }
}

//! The board's part of the data, in a game of Go. A set of points is a string of rectangles, four SGF letters each.

use kifu::go::{Markup, Point, PointSet, Property, Shape};
use kifu::{Color, Game, GoScene};
use serde::Serialize;

use crate::json::Both;

pub(super) fn rectangles(points: &PointSet) -> String {
    pairs(&points.rectangles())
}

fn pairs(pairs: &[(Point, Point)]) -> String {
    pairs.iter().map(|(from, to)| format!("{from}{to}")).collect()
}

fn unless_empty(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GoBoard {
    /// The name of each column.
    columns: Vec<String>,
    rows: u8,
    stars: String,
    /// SGF's ST, if the record has it: whether variations are siblings, and whether they are marked.
    style: Option<(bool, bool)>,
    /// If the record is a problem, the rectangle that its picture is cropped to.
    problem: Option<String>,
}

impl GoBoard {
    pub fn new(game: &Game) -> Option<Self> {
        let size = game.root().scene().go()?.position().size();
        let top_row = (0..size.columns()).filter_map(|column| Point::new(column, 0));
        let framed = match &game.problems()[..] {
            [] => None,
            [only] => Some(only.start()),
            _ => Some(game.root()),
        };
        Some(Self {
            columns: top_row.map(|point| size.label(point).replace(|c: char| c.is_ascii_digit(), "")).collect(),
            rows: size.rows(),
            stars: rectangles(&size.star_points().into_iter().collect()),
            style: game.root().sgf_properties().iter().find_map(|property| match property {
                Property::VariationStyle(style) => Some((style.offers_siblings(), style.is_marked())),
                _ => None,
            }),
            problem: framed.and_then(|node| kifu_draw::problem_corners(game, node)).map(|corners| pairs(&[corners])),
        })
    }
}

#[serde_with::skip_serializing_none]
#[derive(Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GoNode {
    /// The points that change, to be applied after the node's own stone is put down.
    black: Option<String>,
    white: Option<String>,
    empty: Option<String>,
    captures: Option<Both<u64>>,
    /// Holds from here on; empty for no points.
    dimmed: Option<String>,
    /// Holds from here on; empty for the whole board.
    view: Option<String>,
    marks: Option<Marks>,
    /// The title, perhaps empty, of a figure that starts here.
    figure: Option<String>,
}

impl GoNode {
    /// `None` for a node that does nothing but put down its stone.
    pub fn new(go: &GoScene) -> Option<Self> {
        let now = go.position();
        let before = go.previous();
        let played = kifu::internal::lines::played_point(go);
        let became = |stone: Option<Color>| {
            let mut points = go.became(stone);
            match played.filter(|&point| now.stone(point) == stone) {
                Some(point) if stone.is_none() => drop(points.insert(point)),
                Some(point) if points.len() == 1 && points.contains(point) => return None,
                _ => {}
            }
            unless_empty(rectangles(&points))
        };
        let replaced =
            |now: Option<&PointSet>, before| (now != before).then(|| now.map(rectangles).unwrap_or_default());
        let captures = Both::of(|color| now.captures(color));
        let node = Self {
            black: became(Some(Color::Black)),
            white: became(Some(Color::White)),
            empty: became(None),
            captures: Some(captures).filter(|&captures| captures != Both::of(|color| before.captures(color))),
            dimmed: replaced(now.dimmed(), before.dimmed()),
            view: replaced(now.view(), before.view()),
            marks: (!go.markup().is_empty()).then(|| Marks::new(go.markup())),
            figure: go.figure().map(|figure| figure.title().unwrap_or_default().to_owned()),
        };
        Some(node).filter(|node| *node != Self::default())
    }
}

#[serde_with::skip_serializing_none]
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Marks {
    circle: Option<String>,
    cross: Option<String>,
    square: Option<String>,
    triangle: Option<String>,
    selected: Option<String>,
    /// Black's territory.
    black: Option<String>,
    /// White's territory.
    white: Option<String>,
    /// Each is a point's two letters and then the text.
    labels: Option<Vec<String>>,
    /// Tail and head, four letters for each.
    arrows: Option<String>,
    lines: Option<String>,
}

impl Marks {
    fn new(markup: &Markup) -> Self {
        let shape = |shape| unless_empty(rectangles(markup.shape(shape)));
        let labels: Vec<_> = markup.labels().iter().map(|(point, text)| format!("{point}{text}")).collect();
        Self {
            circle: shape(Shape::Circle),
            cross: shape(Shape::Cross),
            square: shape(Shape::Square),
            triangle: shape(Shape::Triangle),
            selected: shape(Shape::Selected),
            black: unless_empty(rectangles(markup.territory(Color::Black))),
            white: unless_empty(rectangles(markup.territory(Color::White))),
            labels: Some(labels).filter(|labels| !labels.is_empty()),
            arrows: unless_empty(pairs(markup.arrows())),
            lines: unless_empty(pairs(markup.lines())),
        }
    }
}

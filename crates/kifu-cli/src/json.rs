//! The objects of `--json`. Their keys are fixed: add some, but never rename or remove one.

use std::collections::BTreeMap;
use std::io::{self, Write};

use kifu::go::{Point, PointSet, Shape};
use kifu::gungi::{Outcome, Position};
use kifu::{Color, Diagnostic, Emphasis, GoScene, Scene, Severity};
use serde::{Deserialize, Serialize};

pub fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Black,
    White,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        if side == Side::Black { Self::Black } else { Self::White }
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        if color == Color::Black { Self::Black } else { Self::White }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Both<T> {
    black: T,
    white: T,
}

impl<T> Both<T> {
    pub fn of(value: impl Fn(Color) -> T) -> Self {
        Self { black: value(Color::Black), white: value(Color::White) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Valuation {
    kind: &'static str,
    emphasis: u8,
}

impl Valuation {
    pub fn of_position(scene: &Scene) -> Option<Self> {
        let valuation = scene.annotations().position_valuation()?;
        Some(Self { kind: valuation.kind(), emphasis: valuation.emphasis().level() })
    }

    pub fn of_move(scene: &Scene) -> Option<Self> {
        let valuation = scene.annotations().move_valuation()?;
        Some(Self { kind: valuation.kind(), emphasis: valuation.emphasis().level() })
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    seconds: Option<f64>,
    moves_left: Option<i32>,
}

impl From<kifu::Clock> for Clock {
    fn from(clock: kifu::Clock) -> Self {
        Self { seconds: clock.seconds(), moves_left: clock.moves_left() }
    }
}

#[derive(Serialize)]
struct Move {
    color: Side,
    text: String,
}

/// A line of `list`, and the part of `show` that every game has.
#[derive(Serialize)]
pub struct Listed<'a> {
    node: usize,
    move_number: i64,
    to_play: Side,
    r#move: Option<Move>,
    name: Option<&'a str>,
    comment: Option<&'a str>,
    position_valuation: Option<Valuation>,
    move_valuation: Option<Valuation>,
    value: Option<f64>,
    hotspot: u8,
}

impl<'a> Listed<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let annotations = scene.annotations();
        Self {
            node: scene.node_number(),
            move_number: scene.move_number(),
            to_play: scene.to_play().into(),
            r#move: scene.mover().zip(scene.move_text()).map(|(color, text)| Move { color: color.into(), text }),
            name: annotations.name(),
            comment: annotations.comment(),
            position_valuation: Valuation::of_position(scene),
            move_valuation: Valuation::of_move(scene),
            value: annotations.value(),
            hotspot: annotations.hotspot().map_or(0, Emphasis::level),
        }
    }
}

#[derive(Serialize)]
pub struct Shown<'a> {
    #[serde(flatten)]
    listed: Listed<'a>,
    #[serde(flatten)]
    go: Option<ShownGo<'a>>,
    #[serde(flatten)]
    gungi: Option<ShownGungi>,
}

impl<'a> Shown<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let gungi = scene
            .gungi()
            .map(|gungi| ShownGungi { fen: gungi.position().to_string(), outcome: gungi.outcome().map(Outcome::name) });
        Self { listed: Listed::new(scene), go: scene.go().map(|go| ShownGo::new(scene, go)), gungi }
    }
}

#[derive(Serialize)]
struct ShownGungi {
    fen: String,
    outcome: Option<&'static str>,
}

/// The answer of `gungi moves`.
#[derive(Serialize)]
pub struct GungiMoves {
    moves: Vec<String>,
    check: bool,
    outcome: Option<&'static str>,
}

impl GungiMoves {
    pub fn new(position: &Position) -> Self {
        let moves = position.legal_moves().iter().map(ToString::to_string).collect();
        Self { moves, check: position.is_check(), outcome: position.outcome().map(Outcome::name) }
    }
}

#[derive(Serialize)]
struct ShownGo<'a> {
    board: Vec<String>,
    captures: Both<u64>,
    clock: Both<Clock>,
    markup: Markup<'a>,
}

#[derive(Serialize)]
struct Markup<'a> {
    circle: Vec<String>,
    cross: Vec<String>,
    square: Vec<String>,
    triangle: Vec<String>,
    selected: Vec<String>,
    dimmed: Vec<String>,
    view: Vec<String>,
    territory_black: Vec<String>,
    territory_white: Vec<String>,
    labels: BTreeMap<String, &'a str>,
    arrows: Vec<[String; 2]>,
    lines: Vec<[String; 2]>,
}

impl<'a> ShownGo<'a> {
    fn new(scene: &Scene, go: &'a GoScene) -> Self {
        fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
            let mut items: Vec<_> = items.collect();
            items.sort();
            items
        }
        let (position, markup) = (go.position(), go.markup());
        let points = |set: &PointSet| sorted(set.iter().map(|point| point.to_string()));
        let pairs =
            |pairs: &[(Point, Point)]| sorted(pairs.iter().map(|(from, to)| [from.to_string(), to.to_string()]));
        let stone = |column, row| match Point::new(column, row).and_then(|point| position.stone(point)) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        };
        let size = position.size();
        Self {
            board: (0..size.rows()).map(|row| (0..size.columns()).map(|column| stone(column, row)).collect()).collect(),
            captures: Both::of(|color| position.captures(color)),
            clock: Both::of(|color| scene.clock(color).into()),
            markup: Markup {
                circle: points(markup.shape(Shape::Circle)),
                cross: points(markup.shape(Shape::Cross)),
                square: points(markup.shape(Shape::Square)),
                triangle: points(markup.shape(Shape::Triangle)),
                selected: points(markup.shape(Shape::Selected)),
                dimmed: position.dimmed().map(points).unwrap_or_default(),
                view: position.view().map(points).unwrap_or_default(),
                territory_black: points(markup.territory(Color::Black)),
                territory_white: points(markup.territory(Color::White)),
                labels: markup.labels().iter().map(|(point, text)| (point.to_string(), text.as_str())).collect(),
                arrows: pairs(markup.arrows()),
                lines: pairs(markup.lines()),
            },
        }
    }
}

/// A line of `check`.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finding {
    file: String,
    severity: &'static str,
    code: &'static str,
    line: usize,
    column: usize,
    message: String,
    /// That of the game.
    number: Option<usize>,
    node: Option<usize>,
    /// How many later findings of this code in this game are not listed.
    omitted: usize,
}

impl Finding {
    pub fn new(file: &str, finding: &Diagnostic) -> Self {
        Self {
            file: file.to_owned(),
            severity: if finding.severity() == Severity::Error { "error" } else { "warning" },
            code: finding.code(),
            line: finding.line(),
            column: finding.column(),
            message: finding.message().to_owned(),
            number: finding.game(),
            node: finding.node(),
            omitted: finding.omitted(),
        }
    }
}

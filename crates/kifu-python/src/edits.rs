//! The edits that Python asks for, each as a name and its arguments.

use std::collections::HashSet;

use kifu::go::{self, BoardEdit, Point, PointSet, Shape, Size};
use kifu::{Color, Edit, Emphasis, Game, GameKind, NewMove, Node};
use kifu_messages::info::ITEMS;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::{EditError, IllegalMoveError, wrong_value};

/// What to do, a text that says more, and some points. An empty text stands for `None`.
pub type Asked = (String, String, Vec<String>);

/// The edits of one step.
pub fn all_meant(asked: Vec<Asked>, game: &Game, node: Node<'_>) -> PyResult<Vec<Edit>> {
    let edits = asked.into_iter().map(|asked| meant(asked, game, node)).collect::<PyResult<Vec<_>>>()?;
    let mut set_up = HashSet::new();
    for edit in &edits {
        if let Edit::Board(BoardEdit::Stones(points, _)) = edit
            && !points.iter().all(|point| set_up.insert(point))
        {
            return Err(PyValueError::new_err("a point can be only one of black, white and empty"));
        }
    }
    Ok(edits)
}

fn meant((what, text, names): Asked, game: &Game, node: Node<'_>) -> PyResult<Edit> {
    let given = Some(text.as_str()).filter(|text| !text.is_empty());
    Ok(match what.as_str() {
        "name" => Edit::Name(text),
        "comment" => Edit::Comment(text),
        "position_valuation" => Edit::PositionValuation(given.map(str::parse).transpose().map_err(wrong_value)?),
        "move_valuation" => Edit::MoveValuation(given.map(str::parse).transpose().map_err(wrong_value)?),
        "value" => Edit::Value(given.map(str::parse).transpose().map_err(wrong_value)?),
        "hotspot" => Edit::Hotspot(Emphasis::from_level(text.parse().map_err(wrong_value)?)),
        "play" | "force" => Edit::Play(new_move(&names.concat(), color(given)?, what == "force", game, node)?),
        "delete" => Edit::DeleteBranch,
        "make_main_line" => Edit::MakeMainLine,
        "tag" => Edit::Tag(names.concat(), text),
        "info" => {
            let item = ITEMS.iter().find(|(_, key)| *key == names.concat());
            Edit::Info(item.ok_or_else(|| PyValueError::new_err("there is no such item"))?.0, text)
        }
        _ => Edit::Board(board_edit(&what, given, &points(&names, game)?)?),
    })
}

fn board_edit(what: &str, given: Option<&str>, points: &[Point]) -> PyResult<BoardEdit> {
    let set: PointSet = points.iter().copied().collect();
    Ok(match (what, points) {
        ("stones", _) => BoardEdit::Stones(set, color(given)?),
        ("to_play", _) => BoardEdit::ToPlay(color(given)?.unwrap_or(Color::Black)),
        ("shape", _) => BoardEdit::Shape(set, given.map(shape).transpose()?),
        ("territory", _) => BoardEdit::Territory(set, color(given)?),
        ("label", &[point]) => BoardEdit::Label(point, given.unwrap_or_default().to_owned()),
        ("arrow", &[from, to]) => BoardEdit::Arrow(from, to, given.is_some()),
        ("line", &[from, to]) => BoardEdit::Line(from, to, given.is_some()),
        _ => return Err(PyValueError::new_err(format!("{what} is no edit"))),
    })
}

fn color(name: Option<&str>) -> PyResult<Option<Color>> {
    match name {
        None => Ok(None),
        Some("black") => Ok(Some(Color::Black)),
        Some("white") => Ok(Some(Color::White)),
        Some(other) => Err(PyValueError::new_err(format!("{other:?} is no colour; give \"black\" or \"white\""))),
    }
}

fn shape(name: &str) -> PyResult<Shape> {
    Ok(match name {
        "circle" => Shape::Circle,
        "cross" => Shape::Cross,
        "square" => Shape::Square,
        "triangle" => Shape::Triangle,
        "selected" => Shape::Selected,
        _ => {
            let words = format!("{name:?} is no shape; give circle, cross, square, triangle or selected");
            return Err(PyValueError::new_err(words));
        }
    })
}

fn points(names: &[String], game: &Game) -> PyResult<Vec<Point>> {
    let (columns, rows) = game.size();
    let size = Size::new(columns, rows).filter(|_| game.kind() == GameKind::Go);
    let size = size.ok_or_else(|| EditError::new_err("only a record of Go has setup and marks"))?;
    let no_point = |name: &str| {
        // A row and a column have become two letters on their way here.
        let pair = Point::from_sgf(name).map(|point| format!(", or ({}, {}),", point.row(), point.column()));
        PyValueError::new_err(format!("{name:?}{} is no point of the {size} board", pair.unwrap_or_default()))
    };
    names.iter().map(|name| size.point(name).ok_or_else(|| no_point(name))).collect()
}

fn new_move(text: &str, color: Option<Color>, is_forced: bool, game: &Game, node: Node<'_>) -> PyResult<NewMove> {
    let to_play = node.scene().to_play();
    if game.kind() == GameKind::Gungi {
        if is_forced || color.is_some_and(|color| color != to_play) {
            return Err(IllegalMoveError::new_err("a move of Gungi must be legal, and by the player whose turn it is"));
        }
        return Ok(NewMove::gungi(text.parse().map_err(wrong_value)?));
    }
    let mv = if text == "pass" { go::Move::Pass } else { go::Move::Play(points(&[text.to_owned()], game)?[0]) };
    let color = color.unwrap_or(to_play);
    Ok(if is_forced { NewMove::forced_go(color, mv) } else { NewMove::go(color, mv) })
}

//! A crop and a figure as data, for a board that draws itself.

use anyhow::Result;
use kifu::go::Point;
use kifu::{Color, Game, Node};
use serde::Serialize;

use crate::go::diagram::{Diagram, Sign, Stone};
use crate::go::stretch::move_range;
use crate::options::{Options, Region};
use crate::stretch::Stretch;

/// What to show of a game. Points are spelled as in SGF.
#[derive(Serialize)]
pub struct Excerpt {
    /// The node that it shows, or at which its figure ends.
    node: usize,
    /// The top left point and the bottom right one, unless the region is the usual one.
    corners: Option<String>,
    figure: Option<PlainFigure>,
}

#[derive(Serialize)]
struct PlainFigure {
    first: i64,
    last: i64,
    stones: Vec<(String, PlainSign)>,
    /// Each is a point and then the text.
    labels: Vec<String>,
    /// The moves that the board cannot show, each with its place unless it is a pass.
    notes: Vec<(Vec<PlainSign>, Option<PlainSign>)>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlainSign {
    Stone { side: &'static str, number: Option<i64> },
    Text(String),
}

impl From<Stone> for PlainSign {
    fn from(Stone { color, number }: Stone) -> Self {
        Self::Stone { side: if color == Color::Black { "black" } else { "white" }, number }
    }
}

impl From<Sign> for PlainSign {
    fn from(sign: Sign) -> Self {
        match sign {
            Sign::Stone(stone) => stone.into(),
            Sign::Text(text) => Self::Text(text),
        }
    }
}

impl Excerpt {
    /// `moves` is a figure such as `51-100`, on the line through the node.
    pub fn new(game: &Game, node: Node<'_>, region: Region, moves: Option<&str>) -> Result<Self> {
        let options = Options { region, ..Options::default() };
        let corners = corners(game, node, &options)?.map(|(from, to)| format!("{from}{to}"));
        let Some(moves) = moves else { return Ok(Self { node: node.number(), corners, figure: None }) };
        let Stretch { diagram, from, to, last_node, .. } = Stretch::new(game, node, move_range(moves)?, &options)?;
        let signs = |signs: Vec<Sign>| signs.into_iter().map(Into::into).collect();
        let figure = PlainFigure {
            first: from,
            last: to,
            stones: diagram.stones.into_iter().map(|(point, stone)| (point.to_string(), stone.into())).collect(),
            labels: diagram.marks.labels.iter().map(|(point, text)| format!("{point}{text}")).collect(),
            notes: diagram.notes.into_iter().map(|note| (signs(note.subjects), note.place.map(Into::into))).collect(),
        };
        Ok(Self { node: last_node, corners, figure: Some(figure) })
    }
}

fn corners(game: &Game, node: Node<'_>, options: &Options) -> Result<Option<(Point, Point)>> {
    if options.region == Region::Usual {
        return Ok(None);
    }
    let crop = options.cropper(game)?;
    let Some(mut diagram) = node.scene().go().map(Diagram::of_scene) else { return Ok(None) };
    crop(&mut diagram);
    Ok(diagram.frame.corners())
}

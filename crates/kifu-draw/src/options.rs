//! The choices of how to draw.

use anyhow::{Context, Result, ensure};
use kifu::go::Size;
use kifu::{Color, Game, GameKind, Node};
use kifu_messages::Catalogue;
use serde::{Deserialize, Serialize};

use crate::go::diagram::Diagram;
use crate::go::frame::Frame;
use crate::go::problem;
use crate::numbers::Numbers;
use crate::style::Style;

/// The size of pages.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// Which part of a Go board is drawn.
#[derive(Clone, Default, PartialEq)]
pub enum Region {
    /// What `VW` says or, in a problem, around its stones.
    #[default]
    Usual,
    /// All of it.
    Whole,
    /// Around the stones and marks of all variations.
    Auto,
    /// Two opposite corners, such as `K10-T19`.
    Corners(String),
}

impl From<&str> for Region {
    fn from(text: &str) -> Self {
        match text {
            "whole" => Self::Whole,
            "auto" => Self::Auto,
            _ => Self::Corners(text.to_owned()),
        }
    }
}

/// How to draw.
#[derive(Clone)]
pub struct Options {
    /// By default colour for one board, and print for pages.
    pub style: Option<Style>,
    /// Whether the board's lines are named.
    pub has_coordinates: bool,
    /// Which part of a Go board is drawn.
    pub region: Region,
    /// Of one board, in pixels.
    pub width: Option<u16>,
    /// The size of pages.
    pub paper: Paper,
    /// The most moves in a booklet's figure, unless the record's `FG` divides it.
    pub moves_per_figure: usize,
    /// Whether a booklet has more than the main line.
    pub has_variations: bool,
    /// Whether a figure, and in a booklet each diagram of a variation, is numbered from 1.
    pub is_renumbered: bool,
    /// Which moves are numbered in a position.
    pub numbers: Option<Numbers>,
    /// Whether one board shows the valuation of its last move.
    pub has_valuation: bool,
    /// From whose side a Gungi board is seen.
    pub seat: Color,
    /// By how many quarters one Go board is turned clockwise, unless it is text.
    pub turns: u8,
    /// Whether a worksheet ends with the answers.
    pub has_answers: bool,
    /// Whether a worksheet has a line for the student's name.
    pub has_name_line: bool,
    /// The language of titles and captions.
    pub catalogue: &'static Catalogue,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            style: None,
            has_coordinates: true,
            region: Region::Usual,
            width: None,
            paper: Paper::A4,
            moves_per_figure: 50,
            has_variations: true,
            is_renumbered: false,
            numbers: None,
            has_valuation: false,
            seat: Color::White,
            turns: 0,
            has_answers: true,
            has_name_line: false,
            catalogue: Catalogue::english(),
        }
    }
}

impl Options {
    /// Gives the diagrams of a game their frame and coordinates.
    pub(crate) fn cropper(&self, game: &Game) -> Result<impl Fn(&mut Diagram) + use<>> {
        self.cropper_from(game, game.root(), !game.problems().is_empty())
    }

    /// The same for the diagrams of one problem, which may be one of many in its game.
    pub(crate) fn problem_cropper(&self, game: &Game, start: Node<'_>) -> Result<impl Fn(&mut Diagram) + use<>> {
        self.cropper_from(game, start, true)
    }

    fn cropper_from(&self, game: &Game, start: Node<'_>, is_problem: bool) -> Result<impl Fn(&mut Diagram) + use<>> {
        let size = Size::new(game.size().0, game.size().1).context("the board has no size")?;
        let frame = match &self.region {
            Region::Usual if !is_problem => None,
            Region::Whole => Some(Frame::whole(size)),
            Region::Usual | Region::Auto => problem::frame(start),
            Region::Corners(corners) => {
                ensure!(game.kind() == GameKind::Go, "only a Go board can be cropped");
                Some(Frame::parse(corners, size)?)
            }
        };
        let yields_to_view = self.region == Region::Usual;
        let has_coordinates = self.has_coordinates;
        Ok(move |diagram: &mut Diagram| {
            diagram.has_coordinates &= has_coordinates;
            if let Some(frame) = frame.filter(|_| !yields_to_view || diagram.view.is_none()) {
                diagram.frame = frame;
                diagram.view = None;
            }
        })
    }
}

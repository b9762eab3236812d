//! The choices of how to draw.

use anyhow::{Context, Result, ensure};
use kifu::Game;
use kifu::go::Size;

use super::go::diagram::Diagram;
use super::go::frame::Frame;
use super::go::problem;
use super::{Paper, Style};

#[derive(Clone, Default, PartialEq)]
pub enum Region {
    /// What `VW` says or, in a problem, around its stones.
    #[default]
    Usual,
    Whole,
    Auto,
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

#[derive(Clone)]
pub struct Look {
    /// By default colour for one board, and print for pages.
    pub style: Option<Style>,
    pub has_coordinates: bool,
    pub region: Region,
    /// Of one board, in pixels.
    pub width: Option<u16>,
    pub paper: Paper,
    pub moves_per_figure: usize,
    pub has_variations: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            style: None,
            has_coordinates: true,
            region: Region::Usual,
            width: None,
            paper: Paper::A4,
            moves_per_figure: 50,
            has_variations: true,
        }
    }
}

impl Look {
    /// Gives the diagrams of a game their frame and coordinates.
    pub(super) fn cropper(&self, game: &Game) -> Result<impl Fn(&mut Diagram) + use<>> {
        let size = Size::new(game.size().0, game.size().1).context("the board has no size")?;
        let frame = match &self.region {
            Region::Usual => problem::start(game).and_then(|_| problem::frame(game)),
            Region::Whole => Some(Frame::whole(size)),
            Region::Auto => problem::frame(game),
            Region::Corners(corners) => {
                ensure!(game.format().game() == "go", "only a Go board can be cropped");
                Some(Frame::parse(corners, size)?)
            }
        };
        let (yields_to_view, has_coordinates) = (self.region == Region::Usual, self.has_coordinates);
        Ok(move |diagram: &mut Diagram| {
            diagram.has_coordinates &= has_coordinates;
            if let Some(frame) = frame.filter(|_| !yields_to_view || diagram.view.is_none()) {
                (diagram.frame, diagram.view) = (frame, None);
            }
        })
    }
}

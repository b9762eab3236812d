//! What an annotator draws on the board, and the hints for showing and printing it.

use super::point::Point;
use super::point_set::PointSet;
use crate::record::color::Color;

/// A mark on a point. A point has at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// `CR`.
    Circle,
    /// `MA`.
    Cross,
    /// `SQ`.
    Square,
    /// `TR`.
    Triangle,
    /// `SL`, which has no set look.
    Selected,
}

/// The marks of one node. None of them is inherited.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    pub(crate) shapes: [PointSet; 5],
    pub(crate) territory: [PointSet; 2],
    pub(crate) labels: Vec<(Point, String)>,
    pub(crate) arrows: Vec<(Point, Point)>,
    pub(crate) lines: Vec<(Point, Point)>,
}

impl Markup {
    /// The points with this shape.
    pub fn shape(&self, shape: Shape) -> &PointSet {
        &self.shapes[shape as usize]
    }

    /// The points marked as a player's territory or area.
    pub fn territory(&self, color: Color) -> &PointSet {
        &self.territory[color.index()]
    }

    /// The labels, of any length, at most one to a point.
    pub fn labels(&self) -> &[(Point, String)] {
        &self.labels
    }

    /// The arrows, from tail to head.
    pub fn arrows(&self) -> &[(Point, Point)] {
        &self.arrows
    }

    /// The lines.
    pub fn lines(&self) -> &[(Point, Point)] {
        &self.lines
    }

    /// Whether nothing is marked.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// How printed figures number their moves (`PM`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Numbering {
    /// No numbers.
    Hidden,
    /// The move numbers as they are.
    #[default]
    Full,
    /// The figure's first number modulo 100, counting on from there.
    Modulo100,
}

/// How the author wants variations shown (`ST`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariationStyle {
    siblings: bool,
    marked: bool,
}

impl VariationStyle {
    /// A style from its two choices.
    pub fn new(offers_siblings: bool, is_marked: bool) -> Self {
        Self { siblings: offers_siblings, marked: is_marked }
    }

    /// Whether the variations at a node are the alternatives to its move, rather than the moves that may follow.
    pub fn offers_siblings(self) -> bool {
        self.siblings
    }

    /// Whether variations are marked on the board.
    pub fn is_marked(self) -> bool {
        self.marked
    }
}

/// The start of a printed figure (`FG`). The default has no title and leaves everything to the printing program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Figure {
    pub(crate) settings: Option<(u32, String)>,
}

impl Figure {
    /// A figure with SGF's sum of flags and a title.
    pub fn new(flags: u32, title: impl Into<String>) -> Self {
        Self { settings: Some((flags, title.into())) }
    }

    /// The sum of the features that are turned **off**: 1 coordinates, 2 the title, 4 the list of moves that cannot
    /// be shown, 256 removing captured stones, 512 star points. 32768 asks for the program's defaults instead.
    pub fn flags(&self) -> Option<u32> {
        self.settings.as_ref().map(|&(flags, _)| flags)
    }

    /// The title.
    pub fn title(&self) -> Option<&str> {
        self.settings.as_ref().map(|(_, title)| title.as_str()).filter(|title| !title.is_empty())
    }
}

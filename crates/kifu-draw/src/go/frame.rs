//! The part of a board that is drawn.

use anyhow::{Context, Result};
use kifu::go::{Point, Size};

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub left: u8,
    pub top: u8,
    pub right: u8,
    pub bottom: u8,
}

impl Frame {
    pub fn whole(size: Size) -> Self {
        Self { left: 0, top: 0, right: size.columns() - 1, bottom: size.rows() - 1 }
    }

    pub fn of_point(point: Point) -> Self {
        Self { left: point.column(), top: point.row(), right: point.column(), bottom: point.row() }
    }

    pub fn holding(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(Self::of_point).reduce(Self::joined)
    }

    /// The smallest frame around both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn columns(self) -> u8 {
        self.right - self.left + 1
    }

    /// The top left point and the bottom right one.
    pub fn corners(self) -> Option<(Point, Point)> {
        Some((Point::new(self.left, self.top)?, Point::new(self.right, self.bottom)?))
    }

    /// With a line to spare, and up to each edge that is near enough to matter.
    pub fn with_room(self, size: Size) -> Self {
        const NEAR: u8 = 4;
        let low = |line: u8| if line <= NEAR { 0 } else { line - 1 };
        let high = |line: u8, last: u8| if last - line <= NEAR { last } else { line + 1 };
        let all = Self::whole(size);
        Self {
            left: low(self.left),
            top: low(self.top),
            right: high(self.right, all.right),
            bottom: high(self.bottom, all.bottom),
        }
    }

    /// Two opposite corners, as `K10-T19` or as SGF's `ja:sj`.
    pub fn parse(text: &str, size: Size) -> Result<Self> {
        let all = Self::whole(size);
        let corner = |name: &str| {
            size.point(name).with_context(|| format!("the region's corner {name:?} is not on the {size} board"))
        };
        let (first, second) =
            text.split_once(['-', ':']).context("a region is two corners such as A1-K10, or auto, or whole")?;
        Ok(Self::holding([corner(first)?, corner(second)?]).unwrap_or(all))
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.column()) && (self.top..=self.bottom).contains(&point.row())
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..=self.bottom)
            .flat_map(move |row| (self.left..=self.right).filter_map(move |column| Point::new(column, row)))
    }
}

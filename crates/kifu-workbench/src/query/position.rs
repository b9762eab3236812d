//! Stones or pieces to find on the main lines of games.

use anyhow::{Context, Result};
use kifu::go::{Move, Pattern, Point};
use kifu::internal::{AnyMove, Symmetry, corner_pattern, symmetry_of};
use kifu::{Color, Game, GameKind, Scene, gungi};
use serde::Serialize;

use super::table_filter::TableFilter;
use crate::json::Side;

pub enum PositionQuery {
    /// With the place of the pattern's top left point on the board that it was taken from.
    Go(Pattern, (u8, u8)),
    Gungi(Box<gungi::Position>),
}

/// Where a game first has the position.
pub struct Occurrence {
    pub node: usize,
    /// In Go, the corners of the pattern on the game's board.
    pub region: Option<(Point, Point)>,
    pub next: Option<Next>,
    /// What turns the game's board as that of the search is turned.
    pub symmetry: Symmetry,
}

/// The move that followed, as it would be where the search was made from.
pub struct Next {
    pub color: Color,
    pub mv: AnyMove,
    /// Who played it in the game.
    pub mover: Color,
    pub is_at_once: bool,
}

/// Where a region is looked for.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RegionPlace {
    /// As far from two edges as it lies.
    Corner,
    /// Along any edge.
    Side,
    Anywhere,
}

impl PositionQuery {
    /// A whole position, with its colours as they are.
    pub fn of_scene(scene: &Scene) -> Result<Self> {
        if let Some(gungi) = scene.gungi() {
            return Ok(Self::Gungi(Box::new(gungi.position().clone())));
        }
        let position = scene.go().context("this game cannot be searched")?.position();
        let whole = Point::new(0, 0).zip(Point::new(position.size().columns() - 1, position.size().rows() - 1));
        let pattern = whole.and_then(|(first, last)| Pattern::of_region(position, first, last));
        Ok(Self::Go(pattern.context("the board has no points")?.fixed_color(), (0, 0)))
    }

    /// A part of a position of Go, with the colours either way round.
    pub fn of_region(scene: &Scene, (first, second): (Point, Point)) -> Result<(Self, RegionPlace)> {
        let position = scene.go().context("only Go has regions")?.position();
        if let Some((pattern, origin)) = corner_pattern(position, first, second) {
            return Ok((Self::Go(pattern, (origin.column(), origin.row())), RegionPlace::Corner));
        }
        let pattern = Pattern::of_region(position, first, second).context("the region is off the board")?;
        let size = position.size();
        let is_on_edge = |point: Point| {
            [0, size.columns() - 1].contains(&point.column()) || [0, size.rows() - 1].contains(&point.row())
        };
        let place = if is_on_edge(first) || is_on_edge(second) { RegionPlace::Side } else { RegionPlace::Anywhere };
        Ok((Self::Go(pattern, (first.column().min(second.column()), first.row().min(second.row()))), place))
    }

    pub fn find(&self, game: &Game) -> Option<Occurrence> {
        match self {
            Self::Go(pattern, (left, top)) => game.find(pattern).map(|found| {
                let next = found.next().zip(found.next_mover()).and_then(|((color, mv), mover)| {
                    let mv = match mv {
                        Move::Play(point) => Move::Play(Point::new(point.column() + left, point.row() + top)?),
                        Move::Pass => mv,
                    };
                    Some(Next { color, mv: AnyMove::Go(mv), mover, is_at_once: found.is_next_at_once() })
                });
                Occurrence { node: found.node(), region: Some(found.region()), next, symmetry: symmetry_of(&found) }
            }),
            Self::Gungi(_) if game.kind() != GameKind::Gungi => None,
            Self::Gungi(position) => {
                let mut line = kifu::internal::lines::main_scenes(game);
                let found = line.find(|scene| scene.gungi().is_some_and(|gungi| gungi.position().is_like(position)))?;
                let next = line.next().and_then(|scene| Some((scene.mover()?, scene.gungi()?.played()?)));
                let next =
                    next.map(|(color, mv)| Next { color, mv: AnyMove::Gungi(mv), mover: color, is_at_once: true });
                Some(Occurrence { node: found.node_number(), region: None, next, symmetry: Symmetry::default() })
            }
        }
    }
}

/// The app's search of a collection.
pub struct Search {
    pub position: PositionQuery,
    /// Unless it is for a whole position.
    pub region_place: Option<RegionPlace>,
    pub filter: TableFilter,
    /// Only the games with this continuation are listed. It is a colour and a move's text, such as `black cc`.
    pub next: Option<String>,
    pub most_listed: usize,
    /// How the board that is searched from is shown.
    pub turned: Symmetry,
}

impl Search {
    /// Every occurrence is counted, but not every one is listed.
    pub fn lists(&self, next: Option<&Next>) -> bool {
        let Some(wanted) = &self.next else { return true };
        let Some((color, text)) = wanted.split_once(' ') else { return false };
        next.is_some_and(|next| {
            color.eq_ignore_ascii_case(Side::from(next.color).name()) && next.mv.text().eq_ignore_ascii_case(text)
        })
    }
}

//! Finds a pattern while a game is replayed. It can only appear where a point has changed, and there a cheap test rules
//! out nearly every move.

use std::ops::RangeInclusive;

use super::template::{Cell, Template};
use crate::go::board::Board;
use crate::go::point::{MAX_SIDE, Point};
use crate::go::sgf::main_line::Change;
use crate::go::size::Size;
use crate::go::symmetry::{Pair, Symmetry};
use crate::record::color::Color;

/// The pattern in one orientation and colouring.
#[derive(Debug)]
pub(super) struct Variant {
    pub(super) size: Pair,
    /// For each row, the black, the white and the empty points.
    rows: Vec<[u64; 3]>,
    pinned: [[bool; 2]; 2],
    /// Each symmetry, and whether it swaps the colours, that makes this of the pattern.
    pub(super) origins: Vec<(Symmetry, bool)>,
}

#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) variant: &'a Variant,
    pub(super) corner: Pair,
}

fn state(stone: Option<Color>) -> usize {
    stone.map_or(2, Color::index)
}

impl Variant {
    fn new(template: &Template, symmetry: Symmetry, is_swapped: bool) -> Self {
        let size = symmetry.size(template.size);
        let mut rows = vec![[0; 3]; size.1.into()];
        let cells = (0..template.size.1).flat_map(|y| (0..template.size.0).map(move |x| (x, y))).zip(&template.cells);
        for (cell, stone) in cells.filter_map(|(cell, &wanted)| Some((cell, wanted?))) {
            let (x, y) = symmetry.apply(cell, template.size);
            rows[usize::from(y)][state(stone.map(|color| if is_swapped { color.opponent() } else { color }))] |= 1 << x;
        }
        Self { size, rows, pinned: symmetry.sides(template.pinned), origins: vec![(symmetry, is_swapped)] }
    }

    fn cell(&self, x: i16, y: i16) -> Cell {
        let row = self.rows.get(usize::try_from(y).ok()?)?;
        let x = u32::try_from(x).ok()?;
        [Some(Color::Black), Some(Color::White), None].into_iter().find(|&stone| row[state(stone)] >> x & 1 == 1)
    }

    /// The columns and the rows in which its top left point may lie.
    fn corners(&self, board: Size) -> Option<[RangeInclusive<u8>; 2]> {
        let along = |side: u8, length: u8, [near, far]: [bool; 2]| {
            let last = side.checked_sub(length)?;
            Some(if far { last } else { 0 }..=if near { 0 } else { last }).filter(|range| !range.is_empty())
        };
        Some([along(board.columns, self.size.0, self.pinned[0])?, along(board.rows, self.size.1, self.pinned[1])?])
    }

    #[inline]
    fn stands_at(&self, board: &Board, (left, top): Pair) -> bool {
        self.rows.iter().zip(top..).all(|(&[black, white, empty], row)| {
            let ([blacks, whites], cared) = (board.row(row), black | white | empty);
            (blacks >> left & cared ^ black) | (whites >> left & cared ^ white) == 0
        })
    }
}

/// A cell of a variant, with what the variant asks of the nine points around it, as [`Board::around`] spells them.
#[derive(Debug)]
struct Anchor {
    cared: u32,
    stones: u32,
    variant: u8,
    cell: Pair,
}

#[derive(Debug)]
pub(super) struct Matcher {
    variants: Vec<Variant>,
    /// `None` if the pattern has one place for each variant.
    sliding: Option<Sliding>,
}

#[derive(Debug)]
struct Sliding {
    /// By the state of their cell.
    anchors: [Vec<Anchor>; 3],
    /// A bit for each state of nine points, set if any anchor fits it.
    possible: Box<[u64; 1 << 12]>,
}

impl Sliding {
    fn new(variants: &[Variant]) -> Self {
        let mut sliding = Self { anchors: Default::default(), possible: Box::new([0; 1 << 12]) };
        let mut allowed = std::collections::HashSet::new();
        for (index, variant) in (0..).zip(variants) {
            for (x, y) in (0..variant.size.1).flat_map(|y| (0..variant.size.0).map(move |x| (x, y))) {
                let Some(centre) = variant.cell(x.into(), y.into()) else { continue };
                let mut cared = 0;
                let mut stones = 0;
                for bit in 0..9 {
                    if let Some(stone) = variant.cell(i16::from(x) + bit % 3 - 1, i16::from(y) + bit / 3 - 1) {
                        cared |= 0x201 << bit;
                        stones |= stone.map_or(0, |color| color.pick(1, 0x200)) << bit;
                    }
                }
                sliding.anchors[state(centre)].push(Anchor { cared, stones, variant: index, cell: (x, y) });
                if allowed.insert((cared, stones)) {
                    sliding.allow(!cared & 0x1ff, stones);
                }
            }
        }
        sliding
    }

    /// Allows every way of filling the `free` points.
    fn allow(&mut self, free: u32, stones: u32) {
        let lowest = free & free.wrapping_neg();
        if free == 0 {
            self.possible[stones as usize / 64] |= 1 << (stones % 64);
        } else {
            [0, lowest, lowest << 9].into_iter().for_each(|stone| self.allow(free ^ lowest, stones | stone));
        }
    }
}

impl Matcher {
    pub(super) fn new(template: &Template) -> Self {
        let mut variants: Vec<Variant> = Vec::new();
        for is_swapped in [false, true].into_iter().take(1 + usize::from(template.swaps_colors)) {
            for new in Symmetry::ALL.map(|symmetry| Variant::new(template, symmetry, is_swapped)) {
                match variants
                    .iter_mut()
                    .find(|held| (held.size, held.pinned, &held.rows) == (new.size, new.pinned, &new.rows))
                {
                    Some(same) => same.origins.extend(new.origins),
                    None => variants.push(new),
                }
            }
        }
        let sliding = template.pinned.contains(&[false; 2]).then(|| Sliding::new(&variants));
        Self { variants, sliding }
    }

    pub(super) fn on_board(&self, board: Size) -> Search<'_> {
        let mut search =
            Search { matcher: self, corners: Default::default(), wanted: [[0; 3]; MAX_SIDE as usize], is_first: true };
        for (variant, corners) in self.variants.iter().zip(&mut search.corners) {
            *corners = variant.corners(board);
            if let (None, Some([left, top])) = (&self.sliding, corners) {
                for (wanted, row) in search.wanted[usize::from(*top.start())..].iter_mut().zip(&variant.rows) {
                    wanted.iter_mut().zip(row).for_each(|(wanted, points)| *wanted |= points << left.start());
                }
            }
        }
        search
    }
}

/// The search in one game.
pub(super) struct Search<'a> {
    matcher: &'a Matcher,
    corners: [Option<[RangeInclusive<u8>; 2]>; 16],
    /// Unless the pattern slides: for each row and state, the points where any variant has that state.
    wanted: [[u64; 3]; MAX_SIDE as usize],
    is_first: bool,
}

impl<'a> Search<'a> {
    /// The pattern, if a change to the board has made it appear.
    #[inline(always)]
    pub(super) fn after(&mut self, board: &Board, change: Change) -> Option<Placed<'a>> {
        let is_first = std::mem::take(&mut self.is_first);
        match change {
            Change::Stone(color, point, removed) if !is_first => {
                let found = self.through(board, point, color.index());
                if found.is_some() || removed.is_empty() {
                    return found;
                }
                removed
                    .points()
                    .filter(|&point| board.stone(point).is_none())
                    .find_map(|point| self.through(board, point, state(None)))
            }
            Change::Nothing if !is_first => None,
            _ => self.anywhere(board),
        }
    }

    fn anywhere(&self, board: &Board) -> Option<Placed<'a>> {
        let is_empty = board.is_empty();
        self.matcher.variants.iter().zip(&self.corners).find_map(|(variant, corners)| {
            let needs_stones = || variant.rows.iter().any(|[black, white, _]| black | white != 0);
            let [lefts, tops] = corners.clone().filter(|_| !(is_empty && needs_stones()))?;
            let mut corners = tops.flat_map(|top| lefts.clone().map(move |left| (left, top)));
            corners.find(|&corner| variant.stands_at(board, corner)).map(|corner| Placed { variant, corner })
        })
    }

    /// The pattern, if it stands so that it needs a point to have this state.
    #[inline(always)]
    fn through(&self, board: &Board, point: Point, state: usize) -> Option<Placed<'a>> {
        match &self.matcher.sliding {
            Some(sliding) => {
                let around = board.around(point);
                let is_possible = sliding.possible[around as usize / 64 % (1 << 12)] >> (around % 64) & 1 == 1;
                is_possible.then(|| self.anchored(board, point, &sliding.anchors[state], around))?
            }
            None => (self.wanted[usize::from(point.row)][state] >> point.column & 1 == 1)
                .then(|| self.pinned(board, point, state))?,
        }
    }

    #[inline(never)]
    fn anchored(&self, board: &Board, point: Point, anchors: &[Anchor], around: u32) -> Option<Placed<'a>> {
        anchors.iter().filter(|anchor| around & anchor.cared == anchor.stones).find_map(|anchor| {
            let (variant, [lefts, tops]) = (
                &self.matcher.variants[usize::from(anchor.variant)],
                self.corners[usize::from(anchor.variant)].as_ref()?,
            );
            let corner = (point.column.checked_sub(anchor.cell.0)?, point.row.checked_sub(anchor.cell.1)?);
            (lefts.contains(&corner.0) && tops.contains(&corner.1) && variant.stands_at(board, corner))
                .then_some(Placed { variant, corner })
        })
    }

    #[inline(never)]
    fn pinned(&self, board: &Board, point: Point, state: usize) -> Option<Placed<'a>> {
        self.matcher.variants.iter().zip(&self.corners).find_map(|(variant, corners)| {
            let corner = corners.as_ref().map(|[left, top]| (*left.start(), *top.start()))?;
            let row = variant.rows.get(usize::from(point.row.wrapping_sub(corner.1)))?;
            let needs_point = row[state] << corner.0 >> point.column & 1 == 1;
            (needs_point && variant.stands_at(board, corner)).then_some(Placed { variant, corner })
        })
    }
}

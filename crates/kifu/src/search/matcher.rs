//! Finds a pattern while a game is replayed. It can only appear where a point has changed, and there a cheap test rules
//! out nearly every move.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::template::{Cell, Template};
use crate::go::board::{Board, Removed};
use crate::go::point::{MAX_SIDE, Point};
use crate::go::sgf::main_line::Change;
use crate::go::size::Size;
use crate::go::symmetry::{Pair, Symmetry};
use crate::go::window::Window;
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

/// A cell of a variant, with what the variant asks of the nine points around it.
#[derive(Debug)]
struct Anchor {
    /// A stone of each colour wherever it asks for anything.
    cared: Window,
    stones: Window,
    variant: u8,
    cell: Pair,
}

/// The steps to the right and downwards that lead from a point to each of the nine around it.
fn nine_steps() -> impl Iterator<Item = (i8, i8)> {
    (-1..=1).flat_map(|down| (-1..=1).map(move |right| (right, down)))
}

impl Anchor {
    fn new(variant: &Variant, index: u8, (x, y): Pair) -> Self {
        let mut anchor = Self { cared: Window::default(), stones: Window::default(), variant: index, cell: (x, y) };
        for (right, down) in nine_steps() {
            let Some(stone) = variant.cell(i16::from(x) + i16::from(right), i16::from(y) + i16::from(down)) else {
                continue;
            };
            anchor.cared = anchor.cared.with(Color::Black, right, down).with(Color::White, right, down);
            anchor.stones = stone.map_or(anchor.stones, |color| anchor.stones.with(color, right, down));
        }
        anchor
    }

    /// Every state of the nine points that it fits.
    fn fitting(&self) -> Vec<Window> {
        let mut all = vec![self.stones];
        for (right, down) in nine_steps() {
            if self.cared.within(Window::default().with(Color::Black, right, down)).is_empty() {
                let filled = |window: &Window| Color::BOTH.map(|color| window.with(color, right, down));
                all.extend(all.iter().flat_map(filled).collect::<Vec<_>>());
            }
        }
        all
    }
}

const HASH_BITS: u32 = 17;

#[derive(Debug)]
pub(super) struct Matcher {
    variants: Vec<Variant>,
    /// By the state of their cell. `None` if the pattern has one place for each variant.
    anchors: Option<[Vec<Anchor>; 3]>,
    /// A bit for the hash of each state of nine points, set if any anchor fits it.
    possible: Box<[u64; (1 << HASH_BITS) / 64]>,
    /// Whether it has an empty point with no other beside it. Only then can the capture of one stone make room for it.
    has_lone_gap: bool,
    /// Those of the usual board, which are worked out once.
    usual_places: Box<Places>,
}

/// Where the variants may lie on a board of some size.
#[derive(Clone, Debug)]
struct Places {
    corners: [Option<[RangeInclusive<u8>; 2]>; 16],
    /// For each row and state, the points where any variant may have that state.
    wanted: [[u64; 3]; MAX_SIDE as usize],
}

impl Places {
    fn new(variants: &[Variant], slides: bool, board: Size) -> Self {
        let wanted = [[if slides { u64::MAX } else { 0 }; 3]; MAX_SIDE as usize];
        let mut places = Self { corners: Default::default(), wanted };
        for (variant, corners) in variants.iter().zip(&mut places.corners) {
            *corners = variant.corners(board);
            let Some([left, top]) = corners else { continue };
            for (wanted, row) in places.wanted[usize::from(*top.start())..].iter_mut().zip(&variant.rows) {
                wanted.iter_mut().zip(row).for_each(|(wanted, points)| *wanted |= points << left.start());
            }
        }
        places
    }
}

fn anchors(variants: &[Variant]) -> [Vec<Anchor>; 3] {
    let mut anchors: [Vec<Anchor>; 3] = Default::default();
    for (index, variant) in (0..).zip(variants) {
        for (x, y) in (0..variant.size.1).flat_map(|y| (0..variant.size.0).map(move |x| (x, y))) {
            if let Some(centre) = variant.cell(x.into(), y.into()) {
                anchors[state(centre)].push(Anchor::new(variant, index, (x, y)));
            }
        }
    }
    anchors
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
        let anchors = anchors(&variants);
        let mut possible = Box::new([0; _]);
        let mut seen = HashSet::new();
        let distinct = anchors.iter().flatten().filter(|anchor| seen.insert((anchor.cared, anchor.stones)));
        for hash in distinct.flat_map(Anchor::fitting).map(|window| window.hash_of_middle(HASH_BITS)) {
            possible[hash / 64] |= 1 << (hash % 64);
        }
        let slides = template.pinned.contains(&[false; 2]);
        let usual_places = Box::new(Places::new(&variants, slides, Size::default()));
        let has_lone_gap = anchors[state(None)].iter().any(|anchor| {
            let (variant, (x, y)) = (&variants[usize::from(anchor.variant)], anchor.cell);
            let is_empty = |(right, down)| variant.cell(i16::from(x) + right, i16::from(y) + down) == Some(None);
            ![(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(is_empty)
        });
        Self { variants, anchors: slides.then_some(anchors), possible, has_lone_gap, usual_places }
    }

    pub(super) fn on_board(&self, board: Size) -> Search<'_> {
        let places = match board == Size::default() {
            true => Cow::Borrowed(&*self.usual_places),
            false => Cow::Owned(Places::new(&self.variants, self.anchors.is_some(), board)),
        };
        Search { matcher: self, places }
    }
}

/// The search in one game.
pub(super) struct Search<'a> {
    matcher: &'a Matcher,
    places: Cow<'a, Places>,
}

impl<'a> Search<'a> {
    /// The pattern, if a change to the board has made it appear.
    #[inline(always)]
    pub(super) fn after(&self, board: &Board, change: Change) -> Option<Placed<'a>> {
        match change {
            Change::Stone(color, point, removed, window) => {
                let found = self.through(board, point, color.index(), window);
                let may_have_room = !removed.is_empty() && (self.matcher.has_lone_gap || !removed.is_one_stone());
                if found.is_none() && may_have_room { self.through_gaps(board, removed) } else { found }
            }
            Change::Nothing => None,
            Change::Anything => self.anywhere(board),
        }
    }

    #[inline(never)]
    fn through_gaps(&self, board: &Board, removed: Removed) -> Option<Placed<'a>> {
        let empty = state(None);
        for point in removed.points() {
            let is_wanted = self.places.wanted[usize::from(point.row)][empty] >> point.column & 1 == 1;
            if is_wanted
                && board.stone(point).is_none()
                && let Some(found) = self.through(board, point, empty, board.window(point))
            {
                return Some(found);
            }
        }
        None
    }

    fn anywhere(&self, board: &Board) -> Option<Placed<'a>> {
        let is_empty = board.is_empty();
        self.matcher.variants.iter().zip(&self.places.corners).find_map(|(variant, corners)| {
            let needs_stones = || variant.rows.iter().any(|[black, white, _]| black | white != 0);
            let [lefts, tops] = corners.clone().filter(|_| !(is_empty && needs_stones()))?;
            let mut corners = tops.flat_map(|top| lefts.clone().map(move |left| (left, top)));
            corners.find(|&corner| variant.stands_at(board, corner)).map(|corner| Placed { variant, corner })
        })
    }

    /// The pattern, if it stands so that it needs a point to have this state.
    #[inline(always)]
    fn through(&self, board: &Board, point: Point, state: usize, window: Window) -> Option<Placed<'a>> {
        let hash = window.hash_of_middle(HASH_BITS);
        let possible = self.matcher.possible[hash / 64] >> (hash % 64);
        let wanted = self.places.wanted[usize::from(point.row)][state] >> point.column;
        if possible & wanted & 1 == 0 {
            return None;
        }
        match &self.matcher.anchors {
            Some(anchors) => self.anchored(board, point, &anchors[state], window),
            None => self.pinned(board, point, state),
        }
    }

    #[inline(never)]
    fn anchored(&self, board: &Board, point: Point, anchors: &[Anchor], window: Window) -> Option<Placed<'a>> {
        anchors.iter().filter(|anchor| window.within(anchor.cared) == anchor.stones).find_map(|anchor| {
            let (variant, [lefts, tops]) = (
                &self.matcher.variants[usize::from(anchor.variant)],
                self.places.corners[usize::from(anchor.variant)].as_ref()?,
            );
            let corner = (point.column.checked_sub(anchor.cell.0)?, point.row.checked_sub(anchor.cell.1)?);
            (lefts.contains(&corner.0) && tops.contains(&corner.1) && variant.stands_at(board, corner))
                .then_some(Placed { variant, corner })
        })
    }

    #[inline(never)]
    fn pinned(&self, board: &Board, point: Point, state: usize) -> Option<Placed<'a>> {
        self.matcher.variants.iter().zip(&self.places.corners).find_map(|(variant, corners)| {
            let corner = corners.as_ref().map(|[left, top]| (*left.start(), *top.start()))?;
            let row = variant.rows.get(usize::from(point.row.wrapping_sub(corner.1)))?;
            let needs_point = row[state] << corner.0 >> point.column & 1 == 1;
            (needs_point && variant.stands_at(board, corner)).then_some(Placed { variant, corner })
        })
    }
}

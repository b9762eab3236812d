use std::cmp::Ordering;
use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::OnceLock;

use super::matcher::{Matcher, Placed};
use super::template::{Cell, Template};
use crate::error::Error;
use crate::go::point::{MAX_SIDE, Move, Point};
use crate::go::position::Position;
use crate::go::sgf::main_line::Change;
use crate::go::sgf::record::Record;
use crate::go::sgf::replay::Replay;
use crate::go::symmetry::Symmetry;
use crate::record::color::Color;
use crate::record::report::Report;
use crate::record::tree::NodeId;

/// A rectangle of stones to look for in [games](crate::Game::find), turned or mirrored in any way, and with the colours
/// either way round. It parses from and displays as rows joined by `/`, of `X` (black), `O` (white), `.` (empty) and `?`.
///
/// ```
/// let document = kifu::Document::from_bytes("(;SZ[9];B[ee];W[ef];B[ff];W[fe];B[de])");
/// let crosscut: kifu::go::Pattern = "XO/OX".parse()?;
/// assert_eq!(document.games()[0].find(&crosscut).map(|found| found.node()), Some(4));
/// # Ok::<(), kifu::Error>(())
/// ```
#[derive(Debug)]
pub struct Pattern {
    template: Template,
    matcher: OnceLock<Matcher>,
}

/// Where a [`Pattern`] first stands on a main line, and how the game went on there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occurrence {
    node: usize,
    region: (Point, Point),
    next: Option<(Color, Move)>,
    next_mover: Option<Color>,
    is_next_at_once: bool,
    symmetry: Symmetry,
}

/// What turns a game's board so that the pattern, and the next move, lie as they were asked for.
pub fn symmetry_of(occurrence: &Occurrence) -> Symmetry {
    occurrence.symmetry
}

/// A region that lies near a corner, as a pattern that is only found as far from two edges. With it comes the place of its
/// top left point, from which its next moves count. `None` for any other region.
pub fn corner_pattern(position: &Position, first: Point, second: Point) -> Option<(Pattern, Point)> {
    let board = position.size();
    // Along one axis: the region's ends, and those that reach the nearer edge.
    let reaching = |first: u8, second: u8, side: u8| {
        let (near, far) = (first.min(second), first.max(second));
        let [before, after] = [near, side.checked_sub(far + 1)?];
        let reached = match before.cmp(&after) {
            Ordering::Less => (0, far),
            Ordering::Greater => (near, side - 1),
            Ordering::Equal => Some((near, far)).filter(|_| before == 0)?,
        };
        (before.min(after) <= side / 4).then_some(((near, far), reached))
    };
    let ((left, right), columns) = reaching(first.column, second.column, board.columns)?;
    let ((top, bottom), rows) = reaching(first.row, second.row, board.rows)?;
    let origin = Point { column: columns.0, row: rows.0 };
    let mut template = Pattern::of_region(position, origin, Point { column: columns.1, row: rows.1 })?.template;
    let points = (rows.0..=rows.1).flat_map(|row| (columns.0..=columns.1).map(move |column| (column, row)));
    for (cell, (column, row)) in template.cells.iter_mut().zip(points) {
        cell.take_if(|_| !(left..=right).contains(&column) || !(top..=bottom).contains(&row));
    }
    template.focus = [(left - origin.column, top - origin.row), (right - origin.column, bottom - origin.row)];
    Some((Pattern::new(template), origin))
}

impl Occurrence {
    /// The number of the node.
    pub fn node(&self) -> usize {
        self.node
    }

    /// The upper left and lower right corner of the pattern, on the game's board.
    pub fn region(&self) -> (Point, Point) {
        self.region
    }

    /// The next move within the pattern, as if the game had been turned and its colours swapped to fit it. The point
    /// counts from the pattern's top left. Where the pattern's own symmetry makes several moves alike, this is always the
    /// same one of them. A pass counts only if the pattern is the whole board.
    pub fn next(&self) -> Option<(Color, Move)> {
        self.next
    }

    /// Who really played the [next](Self::next) move.
    pub fn next_mover(&self) -> Option<Color> {
        self.next_mover
    }

    /// Whether no move elsewhere came before the [next](Self::next) one.
    pub fn is_next_at_once(&self) -> bool {
        self.is_next_at_once
    }
}

impl Pattern {
    fn new(template: Template) -> Self {
        Self { template, matcher: OnceLock::new() }
    }

    /// The part of a position between two opposite corners. Where it reaches an edge of the board it is only found on
    /// an edge, so the whole board is only found on a board of its size. `None` if a corner is off the board.
    pub fn of_region(position: &Position, first: Point, second: Point) -> Option<Self> {
        let board = Some(position.size()).filter(|size| size.contains(first) && size.contains(second))?;
        let ends = |first: u8, second: u8| (first.min(second), first.max(second));
        let (left, right) = ends(first.column, second.column);
        let (top, bottom) = ends(first.row, second.row);
        let points = (top..=bottom).flat_map(|row| (left..=right).map(move |column| Point { column, row }));
        let cells = points.map(|point| Some(position.stone(point))).collect();
        let pinned = [[left == 0, right + 1 == board.columns], [top == 0, bottom + 1 == board.rows]];
        let size = (right - left + 1, bottom - top + 1);
        Some(Self::new(Template::new(size, cells, pinned)))
    }

    /// The pattern's top left point must be a corner of the board.
    #[must_use]
    pub fn at_corner(self) -> Self {
        Self::new(Template { pinned: self.template.pinned.map(|[_, far]| [true, far]), ..self.template })
    }

    /// Black and White may not change places.
    #[must_use]
    pub fn fixed_color(self) -> Self {
        Self::new(Template { swaps_colors: false, ..self.template })
    }

    pub(crate) fn find(&self, record: &Record) -> Option<Occurrence> {
        let search = self.matcher.get_or_init(|| Matcher::new(&self.template)).on_board(record.size());
        let found = Replay::new(record).follow_main_line(
            &mut Report::silent(),
            #[inline(always)]
            |node, position, change| {
                // A pattern without stones may be there from the start.
                let change = if node == NodeId::ROOT { Change::Anything } else { change };
                search
                    .after(&position.board, change)
                    .map_or(ControlFlow::Continue(()), |placed| ControlFlow::Break((node, placed)))
            },
        );
        found.break_value().map(|(node, placed)| self.occurrence(record, node, placed))
    }

    fn occurrence(
        &self,
        record: &Record,
        node: NodeId,
        Placed { variant, corner: (left, top) }: Placed<'_>,
    ) -> Occurrence {
        let [first, second] = self.template.focus.map(|cell| variant.origins[0].0.apply(cell, self.template.size));
        let columns = left + first.0.min(second.0)..=left + first.0.max(second.0);
        let rows = top + first.1.min(second.1)..=top + first.1.max(second.1);
        let within = |Point { column, row }: Point| {
            (columns.contains(&column) && rows.contains(&row)).then(|| (column - left, row - top))
        };
        let later = std::iter::successors(record.tree.first_child(node), |&node| record.tree.first_child(node));
        let next =
            later.filter_map(|node| record.played(node)).enumerate().find_map(|(waited, (color, mv))| match mv {
                Move::Play(point) => Some((waited, color, Some(within(point)?))),
                Move::Pass => (self.template.pinned == [[true; 2]; 2]).then_some((waited, color, None)),
            });
        let folded = next.and_then(|(_, color, cell)| {
            let readings = variant.origins.iter().map(|&(symmetry, is_swapped)| {
                (
                    if is_swapped { color.opponent() } else { color },
                    cell.map(|cell| symmetry.undo(cell, self.template.size)),
                    symmetry,
                )
            });
            // The upper right is where players put the first stone.
            readings.min_by_key(|&(color, cell, _)| (color, cell.map(|(x, y)| (std::cmp::Reverse(x), y))))
        });
        Occurrence {
            // The main line comes first in the order of the nodes, and is written first.
            node: node.index(),
            region: (
                Point { column: *columns.start(), row: *rows.start() },
                Point { column: *columns.end(), row: *rows.end() },
            ),
            next: folded.map(|(color, cell, _)| {
                (color, cell.map_or(Move::Pass, |(column, row)| Move::Play(Point { column, row })))
            }),
            next_mover: next.map(|(_, color, _)| color),
            is_next_at_once: next.is_some_and(|(waited, ..)| waited == 0),
            symmetry: folded.map_or(variant.origins[0].0, |(.., symmetry)| symmetry).inverse(),
        }
    }
}

const SIGNS: [(char, Cell); 4] =
    [('X', Some(Some(Color::Black))), ('O', Some(Some(Color::White))), ('.', Some(None)), ('?', None)];

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<_> = text.trim().trim_end_matches('/').split('/').map(str::trim).collect();
        let width = rows[0].chars().count();
        let mut cells = Vec::new();
        for (number, row) in (1..).zip(&rows) {
            for sign in row.chars() {
                let known = SIGNS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&sign));
                let unknown = || {
                    Error::new(format!(
                        "row {number} has {sign:?}; use X (black), O (white), . (empty) and ? (anything)"
                    ))
                };
                cells.push(known.ok_or_else(unknown)?.1);
            }
            if cells.len() != number * width {
                return Err(Error::new(format!(
                    "row {number} has {} points, and the first has {width}",
                    row.chars().count()
                )));
            }
        }
        let side = |length: usize| u8::try_from(length).ok().filter(|length| (1..=MAX_SIDE).contains(length));
        let size =
            side(width).zip(side(rows.len())).ok_or_else(|| Error::new("a side of a pattern has 1 to 52 points"))?;
        Ok(Self::new(Template::new(size, cells, [[false; 2]; 2])))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |cell: &Cell| SIGNS.iter().find(|(_, known)| known == cell).map_or('?', |&(sign, _)| sign);
        let rows: Vec<String> =
            self.template.cells.chunks(self.template.size.0.into()).map(|row| row.iter().map(sign).collect()).collect();
        f.write_str(&rows.join("/"))
    }
}

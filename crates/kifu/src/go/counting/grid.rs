//! A board as one array with an edge around it, in which a point is an index and its neighbours are at fixed distances.

use crate::go::point::Point;
use crate::go::point_set::PointSet;
use crate::go::position::Position;
use crate::record::color::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Black,
    White,
    Empty,
    Edge,
}

impl Cell {
    pub(super) fn of(color: Color) -> Self {
        color.pick(Self::Black, Self::White)
    }

    pub(super) fn is_stone(self) -> bool {
        matches!(self, Self::Black | Self::White)
    }

    /// The other colour of a stone. Other cells stay as they are.
    pub(super) fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
            other => other,
        }
    }
}

#[derive(Clone)]
pub(super) struct Grid {
    /// The length of a row. Its first cell is the edge of both this row and the one before.
    stride: usize,
    pub(super) cells: Vec<Cell>,
}

impl Grid {
    pub(super) fn new(position: &Position) -> Self {
        let size = position.size();
        let stride = usize::from(size.columns()) + 1;
        let mut grid = Self { stride, cells: vec![Cell::Edge; stride * (usize::from(size.rows()) + 2) + 1] };
        for row in 0..size.rows() {
            for column in 0..size.columns() {
                let point = Point { column, row };
                let at = grid.index(point);
                grid.cells[at] = position.stone(point).map_or(Cell::Empty, Cell::of);
            }
        }
        grid
    }

    pub(super) fn index(&self, point: Point) -> usize {
        (usize::from(point.row) + 1) * self.stride + usize::from(point.column) + 1
    }

    /// The indices of all points that hold `cell`.
    pub(super) fn all(&self, cell: Cell) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| self.cells[at] == cell).collect()
    }

    /// The points that hold `cell`.
    pub(super) fn point_set(&self, cell: Cell) -> PointSet {
        let point = |at: usize| Point { column: (at % self.stride - 1) as u8, row: (at / self.stride - 1) as u8 };
        self.all(cell).into_iter().map(point).collect()
    }

    /// The same board without stones.
    pub(super) fn cleared(&self) -> Self {
        let cells = self.cells.iter().map(|&cell| if cell.is_stone() { Cell::Empty } else { cell }).collect();
        Self { stride: self.stride, cells }
    }

    #[inline]
    pub(super) fn neighbours(&self, at: usize) -> [usize; 4] {
        [at - self.stride, at - 1, at + 1, at + self.stride]
    }

    #[inline]
    pub(super) fn diagonals(&self, at: usize) -> [usize; 4] {
        [at - self.stride - 1, at - self.stride + 1, at + self.stride - 1, at + self.stride + 1]
    }

    /// How many of these points hold `cell`.
    #[inline]
    pub(super) fn count(&self, points: [usize; 4], cell: Cell) -> usize {
        let mut count = 0;
        for at in points {
            count += usize::from(self.cells[at] == cell);
        }
        count
    }

    #[inline]
    pub(super) fn touches(&self, at: usize, cell: Cell) -> bool {
        self.count(self.neighbours(at), cell) > 0
    }

    /// Whether the opponent holds enough diagonal points to keep this one from being an eye of `owner`.
    #[inline]
    pub(super) fn is_false_eye(&self, at: usize, owner: Cell) -> bool {
        let diagonals = self.diagonals(at);
        self.count(diagonals, owner.opponent()) + self.count(diagonals, Cell::Edge).min(1) >= 2
    }

    /// The points that are connected to `start` through points that `belong`.
    pub(super) fn flood(&self, start: usize, belongs: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let mut is_found = vec![false; self.cells.len()];
        is_found[start] = true;
        let mut found = vec![start];
        let mut visited = 0;
        while let Some(&at) = found.get(visited) {
            visited += 1;
            for next in self.neighbours(at) {
                if !is_found[next] && self.cells[next] != Cell::Edge && belongs(next) {
                    is_found[next] = true;
                    found.push(next);
                }
            }
        }
        found
    }

    /// The chain of a stone, or the region of an empty point.
    pub(super) fn block(&self, start: usize) -> Vec<usize> {
        self.flood(start, &|at| self.cells[at] == self.cells[start])
    }

    /// All chains of a colour, or all empty regions.
    pub(super) fn blocks(&self, cell: Cell) -> Vec<Vec<usize>> {
        let mut rest = self.clone();
        let mut blocks = Vec::new();
        for at in self.all(cell) {
            if rest.cells[at] == cell {
                let block = self.block(at);
                rest.fill(&block, Cell::Edge);
                blocks.push(block);
            }
        }
        blocks
    }

    /// The chains of both colours.
    pub(super) fn chains(&self) -> Vec<Vec<usize>> {
        let mut chains = self.blocks(Cell::Black);
        chains.extend(self.blocks(Cell::White));
        chains
    }

    /// The points beside these that hold `cell`, each once.
    pub(super) fn beside(&self, points: &[usize], cell: Cell) -> Vec<usize> {
        let mut found = Vec::new();
        for &at in points {
            for next in self.neighbours(at) {
                if self.cells[next] == cell && !found.contains(&next) {
                    found.push(next);
                }
            }
        }
        found
    }

    /// These points, and the empty ones that are at most `steps` from them.
    pub(super) fn around(&self, mut points: Vec<usize>, steps: usize) -> Vec<usize> {
        let mut unreached = self.clone();
        for _ in 0..steps {
            unreached.fill(&points, Cell::Edge);
            points.extend(unreached.beside(&points, Cell::Empty));
        }
        points
    }

    /// A grid with that colour on each region that only one colour borders.
    pub(super) fn enclosed(&self) -> Self {
        let mut territory = self.cleared();
        for region in self.blocks(Cell::Empty) {
            let borders = |color| region.iter().any(|&at| self.touches(at, color));
            match (borders(Cell::Black), borders(Cell::White)) {
                (true, false) => territory.fill(&region, Cell::Black),
                (false, true) => territory.fill(&region, Cell::White),
                _ => {}
            }
        }
        territory
    }

    /// 1 for a black stone or an empty point beside only black ones, -1 for the same of White, and otherwise 0.
    pub(super) fn black_lead(&self, at: usize) -> i32 {
        match self.cells[at] {
            Cell::Black => 1,
            Cell::White => -1,
            Cell::Empty => i32::from(self.touches(at, Cell::Black)) - i32::from(self.touches(at, Cell::White)),
            Cell::Edge => 0,
        }
    }

    pub(super) fn fill(&mut self, points: &[usize], cell: Cell) {
        for &at in points {
            self.cells[at] = cell;
        }
    }
}

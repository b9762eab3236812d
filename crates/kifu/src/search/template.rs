use crate::go::symmetry::Pair;
use crate::record::color::Color;

/// What a point must hold; `None` for anything.
pub(super) type Cell = Option<Option<Color>>;

/// What a pattern asks for, as it was given: not yet turned, mirrored or recoloured.
#[derive(Debug)]
pub(super) struct Template {
    pub(super) size: Pair,
    /// Row by row.
    pub(super) cells: Vec<Cell>,
    /// For each axis, whether the pattern's two ends must lie on the edges of the board.
    pub(super) pinned: [[bool; 2]; 2],
    pub(super) swaps_colors: bool,
    /// Two corners of the part that was asked for. The rest only keeps that at its distance from the edges.
    pub(super) focus: [Pair; 2],
}

impl Template {
    pub(super) fn new(size: Pair, cells: Vec<Cell>, pinned: [[bool; 2]; 2]) -> Self {
        Self { size, cells, pinned, swaps_colors: true, focus: [(0, 0), (size.0 - 1, size.1 - 1)] }
    }
}

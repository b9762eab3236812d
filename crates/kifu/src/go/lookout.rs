//! A copy of a 19×19 board, laid out so that a [`Window`] takes a third of the work. It lives for one run of moves.

use super::board::Board;
use super::point::Point;
use super::window::{self, OnBoard, ROW, TO_WHITE, TOP_ROW, Window};
use crate::record::color::Color;

const SIDE: u8 = 19;
/// With a power of two, an index that is taken modulo it needs no check.
const LINES: usize = 32;

static ON_BOARD: [[OnBoard; LINES]; LINES] = {
    let (mut table, mut place) = ([[OnBoard::NONE; LINES]; LINES], 0);
    while place < LINES * LINES {
        let point = Point { column: (place % LINES) as u8, row: (place / LINES) as u8 };
        table[place / LINES][place % LINES] = OnBoard::new([(1 << SIDE) - 1; 2], point);
        place += 1;
    }
    table
};

/// A row is one word for both colours, and is turned further than the one above it by a window's row. So the five rows of
/// a window need only be masked and joined. Empty rows lie above and below.
pub(crate) struct Lookout([u64; LINES + window::SIDE]);

impl Lookout {
    /// `None` for a board of another size.
    #[inline]
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let mut lookout = Self([0; _]);
        let size = board.size();
        ([size.columns, size.rows] == [SIDE; 2]).then(|| {
            lookout.copy_rows(board, 0..SIDE);
            lookout
        })
    }

    #[inline(always)]
    fn row_mut(&mut self, row: u8) -> &mut u64 {
        &mut self.0[usize::from(row) % LINES + window::REACH]
    }

    #[inline(always)]
    pub(crate) fn copy_rows(&mut self, board: &Board, rows: impl IntoIterator<Item = u8>) {
        for row in rows {
            let [black, white] = board.row(row);
            *self.row_mut(row) = (black | white << TO_WHITE).rotate_left(ROW * u32::from(row));
        }
    }

    /// Adds a stone, and returns the [`Board::surroundings`] that its point had.
    #[inline(always)]
    pub(crate) fn add(&mut self, color: Color, point: Point) -> (Window, OnBoard) {
        let (column, row) = (usize::from(point.column) % LINES, usize::from(point.row) % LINES);
        let place = ROW * row as u32 + column as u32;
        let corner = place.wrapping_sub((ROW + 1) * window::REACH as u32);
        let top_row = TOP_ROW.rotate_left(corner);
        let mut stones = 0;
        for down in 0..window::SIDE {
            stones |= self.0[row + down] & top_row.rotate_left(ROW * down as u32);
        }
        *self.row_mut(point.row) |= 1_u64.rotate_left(place + TO_WHITE * color.index() as u32);
        (Window(stones.rotate_right(corner)), ON_BOARD[row][column])
    }
}

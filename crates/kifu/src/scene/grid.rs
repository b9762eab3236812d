//! Boards of Go with a byte for each point, for arrays and tables.

use std::ops::ControlFlow;

use crate::go::Position;
use crate::go::sgf::main_line::Change;
use crate::go::sgf::record::Record;
use crate::go::sgf::replay::Replay;
use crate::record::report::Report;

/// The bytes for a black stone, a white stone and an empty point.
#[derive(Clone, Copy)]
pub struct PointSigns(pub [u8; 3]);

impl PointSigns {
    /// `out` has a byte for each column.
    #[inline]
    pub fn write_row(self, position: &Position, row: u8, out: &mut [u8]) {
        let Self([black, white, empty]) = self;
        out.fill(empty);
        for (mut stones, sign) in position.board.row(row).into_iter().zip([black, white]) {
            while stones != 0 {
                out[stones.trailing_zeros() as usize] = sign;
                stones &= stones - 1;
            }
        }
    }

    /// Row by row from the top. `out` has a byte for each point.
    pub fn write_board(self, position: &Position, out: &mut [u8]) {
        for (row, out) in (0..).zip(out.chunks_exact_mut(position.size().columns.into())) {
            self.write_row(position, row, out);
        }
    }
}

/// Most boards are the one before with one more stone.
pub(crate) fn write_main_line(record: &Record, signs: PointSigns, out: &mut [u8]) {
    let columns = usize::from(record.size().columns);
    let points = columns * usize::from(record.size().rows);
    let mut start = 0;
    let _ = Replay::new(record).follow_main_line::<()>(&mut Report::silent(), |_, position, change| {
        if start > 0 {
            out.copy_within(start - points..start, start);
        }
        let board = &mut out[start..start + points];
        match change {
            Change::Nothing if start > 0 => {}
            Change::Stone(color, point, removed, _) if start > 0 => {
                board[usize::from(point.row) * columns + usize::from(point.column)] = signs.0[color.index()];
                for row in removed.rows() {
                    signs.write_row(position, row, &mut board[usize::from(row) * columns..][..columns]);
                }
            }
            _ => signs.write_board(position, board),
        }
        start += points;
        ControlFlow::Continue(())
    });
}

//! Boards and moves as the bytes of `int8` arrays. NumPy takes them over as they are.

use kifu::go::Move;
use kifu::gungi::{self, PieceKind, Square};
use kifu::internal::{GlanceOptions, GlancedBoard, PointSigns, glance_at_nodes, write_main_boards};
use kifu::{Color, Game, GameKind, Scene};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

const MINUS_ONE: u8 = u8::MAX;
const STONES: PointSigns = PointSigns([1, MINUS_ONE, 0]);
/// Ranks, files and tiers.
const TOWERS: [usize; 3] = [9, 9, 3];
const MAIN_LINE: GlanceOptions = GlanceOptions { is_main_line_only: true, has_positions: false };

/// Its bytes, and its shape.
type Array<'py> = (Bound<'py, PyByteArray>, Vec<usize>);

fn filled(python: Python<'_>, shape: Vec<usize>, fill: impl FnOnce(&mut [u8])) -> PyResult<Array<'_>> {
    let bytes = PyByteArray::new_with(python, shape.iter().product(), |bytes| {
        fill(bytes);
        Ok(())
    })?;
    Ok((bytes, shape))
}

fn signed(number: u8, color: Color) -> u8 {
    if color == Color::Black { number } else { number.wrapping_neg() }
}

/// The squares are in the order of a FEN.
fn write_towers(position: &gungi::Position, out: &mut [u8]) {
    let squares = (1..=9).flat_map(|rank| (1..=9).rev().filter_map(move |file| Square::new(rank, file)));
    for (square, tiers) in squares.zip(out.chunks_exact_mut(TOWERS[2])) {
        for (piece, tier) in position.tower(square).zip(tiers) {
            let numbered = (1..).zip(PieceKind::ALL).find(|&(_, kind)| kind == piece.kind());
            *tier = numbered.map_or(0, |(number, _)| signed(number, piece.color()));
        }
    }
}

pub fn of_gungi<'py>(python: Python<'py>, position: &gungi::Position) -> PyResult<Array<'py>> {
    filled(python, TOWERS.into(), |out| write_towers(position, out))
}

pub fn board<'py>(python: Python<'py>, scene: &Scene) -> PyResult<Array<'py>> {
    match (scene.go().map(|go| go.position()), scene.gungi()) {
        (Some(position), _) => {
            let shape = vec![position.size().rows().into(), position.size().columns().into()];
            filled(python, shape, |out| STONES.write_board(position, out))
        }
        (_, Some(gungi)) => of_gungi(python, gungi.position()),
        _ => filled(python, vec![0], |_| {}),
    }
}

pub fn main_boards<'py>(python: Python<'py>, game: &Game) -> PyResult<Array<'py>> {
    let count = game.main_line().count();
    if game.kind() == GameKind::Go {
        let (columns, rows) = game.size();
        return filled(python, vec![count, rows.into(), columns.into()], |out| write_main_boards(game, STONES, out));
    }
    filled(python, [count].into_iter().chain(TOWERS).collect(), |out| {
        for (scene, out) in game.scenes().zip(out.chunks_exact_mut(TOWERS.iter().product())) {
            scene.gungi().into_iter().for_each(|gungi| write_towers(gungi.position(), out));
        }
    })
}

/// For each node of the main line: who moved, and the row and the column that the move went to.
pub fn main_moves(game: &Game) -> Vec<u8> {
    let mut bytes = Vec::new();
    glance_at_nodes(game, MAIN_LINE, |glance| {
        let place = match glance.board {
            GlancedBoard::Go(_, Some(Move::Play(point))) => Some([point.row(), point.column()]),
            GlancedBoard::Go(..) => None,
            GlancedBoard::Gungi(scene) => {
                let square = scene.gungi().and_then(|gungi| gungi.played()).map(gungi::Move::to);
                square.map(|square| [square.rank() - 1, 9 - square.file()])
            }
        };
        bytes.push(glance.mover.map_or(0, |color| signed(1, color)));
        bytes.extend(place.unwrap_or([MINUS_ONE; 2]));
    });
    bytes
}

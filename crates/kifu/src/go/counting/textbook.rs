//! Textbook shapes of life, death and seki for the fitting. Strong players seldom leave them on the board.

use super::grid::{Cell, Grid};
use super::playouts::fitting::Example;
use crate::go::point::Point;
use crate::go::position::Position;
use crate::go::size::Size;
use crate::record::color::Color;

const SIDE: u8 = 11;

/// Eye spaces, row by row: `X` is an attacker's stone, `x` a dead one, and `#` is part of the wall.
const DEAD: [&str; 14] = [
    ".",
    "..",
    ".X",
    "../..",
    "X./..",
    ".X.",
    "X./.#",
    ".X./#.#",
    ".X./#X#",
    "#.#/.X./#.#",
    ".X./..#",
    "XX./X.#",
    "..#/.X./#.#",
    "XX#/XX./#.#",
];
const ALIVE: [&str; 8] = ["....", ".....", "..../.###", "..x..", ".x....", "..../....", ".XXX.", ".XXXX."];
const ALIVE_OUTSIDE_CORNERS: [&str; 4] = [".../...", "..#/#..", ".../.##", ".XX/##X/##."];

/// Whole boards, on which all stones live.
const SEKIS: [&str; 4] = [
    "...OX.OX../...OX.OX../...OXXOX../...OOOXX../.....OX.../.....OX...",
    "..OXX.OX.../..OOX.OX.../...OXOOX.../...OOXXX.../....OX...../....OX.....",
    "...OX.OOX../...OX.OOX../...OXXOXX../...OOOXX.../.....OX..../.....OX....",
    "..OX.X.O.OX../..OXXXXOOOX../..OOOOOXXXX../......OX...../......OX.....",
];

/// Each shape in the corner, at the edge and in the centre, with and without an outside liberty.
pub(super) fn examples() -> Vec<Example> {
    let mut examples = Vec::from(SEKIS.map(seki));
    for corner in [(0, 0), (3, 0), (3, 3)] {
        let also_alive = if corner == (0, 0) { &[][..] } else { &ALIVE_OUTSIDE_CORNERS };
        for space in DEAD.iter().chain(&ALIVE).chain(also_alive) {
            examples.extend([false, true].map(|has_liberty| surrounded(space, corner, has_liberty)));
        }
    }
    examples
}

fn empty_grid(columns: u8, rows: u8) -> Grid {
    Grid::new(&Position::new(Size::new(columns, rows).unwrap(), Color::Black))
}

/// The indices at which a diagram has one of these signs.
fn marked(grid: &Grid, diagram: &str, (left, top): (u8, u8), signs: &str) -> Vec<usize> {
    let mut points = Vec::new();
    for (row, line) in (top..).zip(diagram.split('/')) {
        let columns = (left..).zip(line.chars()).filter(|&(_, sign)| signs.contains(sign));
        points.extend(columns.map(|(column, _)| grid.index(Point { column, row })));
    }
    points
}

fn seki(diagram: &str) -> Example {
    let rows: Vec<_> = diagram.split('/').collect();
    let mut grid = empty_grid(rows[0].len() as u8, rows.len() as u8);
    grid.fill(&marked(&grid, diagram, (0, 0), "X"), Cell::Black);
    grid.fill(&marked(&grid, diagram, (0, 0), "O"), Cell::White);
    Example { living: grid.clone(), grid }
}

/// A white wall around the space, and a black one around that.
fn surrounded(space: &str, corner: (u8, u8), has_liberty: bool) -> Example {
    let mut grid = empty_grid(SIDE, SIDE);
    let mut inside = marked(&grid, space, corner, ".Xx");
    let wall = ring(&grid, &inside);
    inside.extend(&wall);
    if has_liberty {
        inside.push(grid.beside(&wall, Cell::Empty).into_iter().rfind(|at| !inside.contains(at)).unwrap());
    }
    grid.fill(&ring(&grid, &inside), Cell::Black);
    grid.fill(&marked(&grid, space, corner, "Xx"), Cell::Black);
    grid.fill(&wall, Cell::White);
    let mut living = grid.clone();
    let dead = if DEAD.contains(&space) { wall } else { marked(&grid, space, corner, "x") };
    living.fill(&dead, Cell::Empty);
    Example { grid, living }
}

/// The empty points that touch these, if only diagonally.
fn ring(grid: &Grid, inside: &[usize]) -> Vec<usize> {
    let mut ring = grid.all(Cell::Empty);
    ring.retain(|at| !inside.contains(at));
    ring.retain(|&at| grid.neighbours(at).iter().chain(&grid.diagonals(at)).any(|next| inside.contains(next)));
    ring
}

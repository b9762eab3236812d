//! What a playout knows about a move. Each feature is an index into the weights.

use super::board::{Board, Chain};
use super::shapes::{dead_shape, degree, eye_space, touches_outer_wall};
use crate::go::counting::grid::{Cell, Grid};

/// Why a move is considered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motive {
    Random,
    AfterPass,
    CapturingAttacker,
    Escaping,
    CapturingLastStone,
    VitalPoint,
    BesideLastStone,
    DiagonalToLastStone,
}

// Where each table starts among the weights. `weights.rs` says what its rows and columns are.
const MOTIVE: usize = 0;
const TERRITORY: usize = MOTIVE + 8;
const SIDES: usize = TERRITORY + 3;
const CORNER: usize = SIDES + 5 * 5;
const OWN_LIBERTIES: usize = CORNER + 10 * 3;
const RIVAL_LIBERTIES: usize = OWN_LIBERTIES + 6 * 6;
const RIVAL_SIZE: usize = RIVAL_LIBERTIES + 6 * 6;
const OWN_SIZE: usize = RIVAL_SIZE + 6 * 4;
const CHAINS: usize = OWN_SIZE + 6 * 4;
const SACRIFICE: usize = CHAINS + 3 * 3;
const OWN_EYE: usize = SACRIFICE + 1 + 2 * 6;
const OPPOSING_EYE: usize = OWN_EYE + 1 + 5 * 6;
pub(super) const FEATURES: usize = OPPOSING_EYE + 1 + 5 * 6;

pub(super) type Features = [usize; 15];

/// `None` for a move that is illegal, fills an eye, or gives up stones for nothing.
/// `enclosed` is the territory before the playout, with all stones taken as alive.
pub(super) fn features(board: &Board, enclosed: &Grid, at: usize, color: Cell, motive: Motive) -> Option<Features> {
    let grid = &board.grid;
    let sides = grid.neighbours(at);
    let own_sides = grid.count(sides, color);
    let opposing_sides = grid.count(sides, color.opponent());
    let chains = board.chains_beside(at);
    let weakest = |color| {
        let of_color = chains.iter().filter(|&&head| grid.cells[head] == color);
        of_color.map(|&head| board.chain(head)).min_by_key(|chain| chain.liberties).unwrap_or_default()
    };
    let own = weakest(color);
    let is_surrounded = opposing_sides == 0 && !grid.touches(at, Cell::Empty);
    if board.ko == Some(at) || (is_surrounded && own.liberties != 1 && !grid.is_false_eye(at, color)) {
        return None;
    }
    let rival = weakest(color.opponent());
    let liberties = board.liberties_after(at, color, &chains);
    let sacrifice = match liberties {
        _ if rival.liberties == 1 => 0,
        0 => return None,
        1 if is_surrounded => return None,
        1 => {
            let shape = dead_shape(board, at, color)?;
            shape.len().min(6) + 6 * usize::from(touches_outer_wall(board, &shape, at, color))
        }
        _ => 0,
    };

    let capped = |liberties: u32| liberties.min(5) as usize;
    let [up, left, right, down] = sides.map(|side| seen_by(color, grid.cells[side]));
    let diagonals = grid.diagonals(at).map(|diagonal| seen_by(color, grid.cells[diagonal]));
    let chains_of = |color| chains.iter().filter(|&&head| grid.cells[head] == color).count().min(2);
    Some([
        MOTIVE + motive as usize,
        TERRITORY + seen_by(color, enclosed.cells[at]),
        SIDES + 5 * own_sides + opposing_sides,
        CORNER + corner(up, diagonals[0], left),
        CORNER + corner(up, diagonals[1], right),
        CORNER + corner(down, diagonals[2], left),
        CORNER + corner(down, diagonals[3], right),
        OWN_LIBERTIES + 6 * capped(own.liberties) + capped(liberties),
        RIVAL_LIBERTIES + 6 * capped(rival.liberties) + capped(liberties),
        RIVAL_SIZE + 4 * capped(rival.liberties) + size_class(rival),
        OWN_SIZE + 4 * capped(own.liberties) + size_class(own),
        CHAINS + 3 * chains_of(color) + chains_of(color.opponent()),
        SACRIFICE + sacrifice,
        OWN_EYE + if rival.size < 7 && own_sides > 0 { place_in_eye(grid, at, color) } else { 0 },
        OPPOSING_EYE + if own.size < 7 && opposing_sides > 0 { place_in_eye(grid, at, color.opponent()) } else { 0 },
    ])
}

/// 0 for one stone, 1 for up to three, 2 for up to seven, and 3 for more.
#[inline]
fn size_class(chain: Chain) -> usize {
    chain.size.clamp(1, 8).ilog2() as usize
}

/// 0 for the mover's own stone, 1 for the opponent's, 2 for an empty point and 3 for the edge.
#[inline]
fn seen_by(color: Cell, cell: Cell) -> usize {
    cell as usize ^ (usize::from(cell.is_stone()) & color as usize)
}

/// Numbers a diagonal point together with the two neighbours beside it, in either order.
#[inline]
fn corner(side: usize, diagonal: usize, other_side: usize) -> usize {
    let larger = side.max(other_side);
    let pair = larger * (larger + 1) / 2 + side.min(other_side);
    3 * pair + diagonal % 3
}

/// 0 outside a small eye space. Inside, it tells the space's size, whether it holds stones, and how central `at` is.
fn place_in_eye(grid: &Grid, at: usize, owner: Cell) -> usize {
    let Some(space) = eye_space(grid, at, owner) else { return 0 };
    let size = space.len().clamp(2, 6) - 2;
    let holds_stones = space.iter().any(|&at| grid.cells[at].is_stone());
    1 + 6 * size + 3 * usize::from(holds_stones) + degree(grid, &space, at).clamp(1, 3) - 1
}

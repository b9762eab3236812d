//! The groups that live in seki, whose eyes are no territory under territory rules.

use super::grid::{Cell, Grid};

/// A larger eye space gives two eyes, whatever is inside.
const LARGEST_SINGLE_EYE: usize = 6;

/// The stones and eyes of the living groups that lack two eyes, and face an opposing group that does too.
/// `grid` still has the dead stones.
pub(super) fn groups_in_seki(territory: &Grid, grid: &Grid, living: &Grid) -> Vec<usize> {
    let mut areas = living.clone();
    for color in [Cell::Black, Cell::White] {
        areas.fill(&territory.all(color), color);
    }
    let mut weak = living.cleared();
    for color in [Cell::Black, Cell::White] {
        for group in areas.blocks(color) {
            // Dame may be left unfilled, so a group is taken together with all that it could join through them.
            let mut joined = areas.flood(group[0], &|at| areas.cells[at] != color.opponent());
            joined.retain(|&at| areas.cells[at] == color);
            if !has_two_eyes(&joined, grid, living, color) {
                weak.fill(&group, color);
            }
        }
    }
    let mut in_seki = Vec::new();
    for color in [Cell::Black, Cell::White] {
        for group in weak.blocks(color) {
            let dame = areas.beside(&group, Cell::Empty);
            if dame.iter().any(|&at| weak.touches(at, color.opponent())) {
                in_seki.extend(group);
            }
        }
    }
    in_seki
}

fn has_two_eyes(group: &[usize], grid: &Grid, living: &Grid, color: Cell) -> bool {
    let is_eye_point = |at: usize| {
        let is_false = living.count(living.neighbours(at), Cell::Empty) <= 1 && living.is_false_eye(at, color);
        living.cells[at] == Cell::Empty && !is_false
    };
    let eye_points: Vec<usize> = group.iter().copied().filter(|&at| is_eye_point(at)).collect();
    let Some(&first) = eye_points.first() else { return false };
    let eye = living.flood(first, &is_eye_point);
    let divides_eye = |&cut: &usize| {
        let Some(&start) = eye.iter().find(|&&at| at != cut) else { return false };
        grid.cells[cut] == Cell::Empty && living.flood(start, &|at| at != cut && is_eye_point(at)).len() + 1 < eye.len()
    };
    eye.len() < eye_points.len() || eye.len() > LARGEST_SINGLE_EYE || eye.iter().any(divides_eye)
}

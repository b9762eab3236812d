//! A tool in the form of an ignored test: it fits the playouts' weights to counted games, and rewrites `weights.rs`.
//!
//! Records do not say which stones were dead, so a guess is taken as right if it gives the recorded result.

use super::count::CountOptions;
use super::grid::{Cell, Grid};
use super::judge::living_stones;
use super::playouts::Ownership;
use super::playouts::fitting::{Example, fit};
use super::playouts::weights::WEIGHTS;
use super::{removed_stones, textbook};
use crate::{Document, Game, GameResult, Victory};

const STEPS: usize = 4000;
/// Single playouts disagree where the judge is in doubt, so one of them may be right where it is wrong.
const FURTHER_GUESSES: usize = 30;

#[test]
#[ignore = "needs counted games in the file KIFU_GAMES, takes minutes, and rewrites the source"]
fn refit_weights() {
    let games = std::fs::read(std::env::var_os("KIFU_GAMES").expect("set KIFU_GAMES")).unwrap();
    let mut examples: Vec<_> = Document::from_bytes(games).games().iter().filter_map(example).collect();
    assert!(!examples.is_empty(), "no game could be counted as it is recorded");
    examples.extend(textbook::examples());
    let weights = fit(&WEIGHTS, &examples, STEPS);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/go/counting/playouts/weights.rs");
    std::fs::write(path, with_weights(include_str!("playouts/weights.rs"), weights.as_flattened())).unwrap();
}

#[test]
#[ignore = "slow in a debug build"]
fn nearly_all_textbook_shapes_are_judged_rightly() {
    let examples = textbook::examples().into_iter().enumerate();
    let wrong = examples.filter(|(_, example)| living_stones(&example.grid).cells != example.living.cells);
    let numbers: Vec<_> = wrong.map(|(number, _)| number).collect();
    assert!(numbers.len() <= 2, "misjudged: {numbers:?}");
}

#[test]
fn writing_the_same_weights_changes_nothing() {
    let source = include_str!("playouts/weights.rs");
    assert!(with_weights(source, WEIGHTS.as_flattened()).lines().eq(source.lines()));
}

fn example(game: &Game) -> Option<Example> {
    let recorded = game.info().result().filter(|result| matches!(result, GameResult::Win(_, Victory::Points(_))))?;
    let end = game.main_line().last()?;
    let grid = Grid::new(end.scene().go()?.position());
    let mut ownership = Ownership::new(&grid);
    let guess = || {
        ownership.forget();
        ownership.play(1);
        let mut living = grid.clone();
        for chain in grid.chains().iter().filter(|chain| ownership.lead(chain, grid.cells[chain[0]]) < 0) {
            living.fill(chain, Cell::Empty);
        }
        living
    };
    let gives_recorded_result = |living: &Grid| {
        let count = end.count(&CountOptions::new().dead(removed_stones(&grid, living)));
        count.is_ok_and(|count| count.result() == recorded && !count.is_estimate())
    };
    let further = std::iter::repeat_with(guess).take(FURTHER_GUESSES);
    let living = std::iter::once(living_stones(&grid)).chain(further).find(gives_recorded_result)?;
    Some(Example { grid, living })
}

/// Replaces the numbers in the rows of the tables.
fn with_weights(source: &str, weights: &[i8]) -> String {
    let mut weights = weights.iter();
    let mut text = String::new();
    for line in source.lines() {
        if line.trim_start().starts_with(|first: char| first == '-' || first.is_ascii_digit()) {
            text += "   ";
            text.extend(weights.by_ref().take(line.matches(',').count()).map(|weight| format!("{weight:>5},")));
        } else {
            text += line;
        }
        text.push('\n');
    }
    text
}

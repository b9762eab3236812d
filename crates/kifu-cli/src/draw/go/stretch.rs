//! Which nodes of a line a range of move numbers means.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use kifu::Scene;

use crate::lines::has_setup;

/// `MN` may give a variation the numbers of earlier moves. The last such stretch that starts by `node` is then meant.
pub fn numbered<'a>(line: &'a [Scene], node: usize, moves: &RangeInclusive<i64>) -> Result<&'a [Scene]> {
    let is_wanted = |scene: &Scene| moves.contains(&scene.move_number());
    let counts_on = |earlier: &Scene, later: &Scene| {
        is_wanted(earlier) == is_wanted(later)
            && (later.mover().is_none() || later.move_number() > earlier.move_number())
    };
    let from_first_move = |run: &'a [Scene]| Some(&run[run.iter().position(|scene| scene.mover().is_some())?..]);
    let runs = line.chunk_by(counts_on).filter(|run| is_wanted(&run[0])).filter_map(from_first_move);
    let run = runs
        .reduce(|earlier, later| if later[0].node_number() <= node { later } else { earlier })
        .with_context(|| format!("the line has no move numbered {} or just after", moves.start()))?;

    let is_setup = |scene: &Scene| scene.go().is_some_and(has_setup);
    let (stretch, rest) = run.split_at((1..run.len()).find(|&index| is_setup(&run[index])).unwrap_or(run.len()));
    ensure!(
        rest.iter().all(|scene| scene.mover().is_none()),
        "stones are set up after move {}, so the figure must end there",
        stretch[stretch.len() - 1].move_number()
    );
    Ok(stretch)
}

#[cfg(test)]
mod tests {
    use kifu::Document;

    use super::*;

    fn nodes(record: &str, node: usize, moves: RangeInclusive<i64>) -> Result<Vec<usize>> {
        let document = Document::from_bytes(record);
        let game = &document.games()[0];
        let line = crate::lines::scenes_through(game, game.node(node).unwrap());
        Ok(numbered(&line, node, &moves)?.iter().map(Scene::node_number).collect())
    }

    #[test]
    fn the_node_tells_apart_moves_of_one_number() {
        let record = "(;;B[aa];W[bb](;B[cc])(;MN[1]B[dd];C[x];W[ee];B[ff]))";
        assert_eq!(nodes(record, 0, 1..=2).unwrap(), [1, 2]);
        assert_eq!(nodes(record, 4, 1..=2).unwrap(), [4, 5, 6]);
    }

    #[test]
    fn setup_may_follow_a_figure_but_not_divide_it() {
        let record = "(;B[aa];W[bb];AB[cc];W[dd];AE[dd])";
        assert_eq!(nodes(record, 0, 1..=2).unwrap(), [0, 1]);
        assert_eq!(nodes(record, 0, 3..=i64::MAX).unwrap(), [3]);
        assert!(nodes(record, 0, 1..=3).unwrap_err().to_string().contains("after move 2"));
    }
}

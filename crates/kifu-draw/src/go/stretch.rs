//! Which nodes of a line a range of move numbers means.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use kifu::Scene;

use kifu::internal::lines::has_setup;

/// As much of a scene as the choice needs, since a line may have millions.
struct Step {
    node: usize,
    number: i64,
    is_move: bool,
    is_setup: bool,
}

/// Such as `1-50`, `120-` or `7`.
pub fn move_range(text: &str) -> Result<RangeInclusive<i64>> {
    let (first, last) = text.split_once("..").or(text.split_once(['-', '–'])).unwrap_or((text, text));
    let end = |text: &str, open| {
        if text.is_empty() { Ok(open) } else { text.parse().ok().context("give two move numbers, such as 1-50") }
    };
    let range = end(first, 1)?..=end(last, i64::MAX)?;
    ensure!(!range.is_empty(), "the first move comes after the last");
    Ok(range)
}

/// The first and last node. `MN` may give a variation the numbers of earlier moves; the last such stretch that starts by
/// `node` is then meant.
pub fn numbered(
    line: impl Iterator<Item = Scene>,
    node: usize,
    moves: &RangeInclusive<i64>,
) -> Result<RangeInclusive<usize>> {
    let step = |scene: Scene| Step {
        node: scene.node_number(),
        number: scene.move_number(),
        is_move: scene.mover().is_some(),
        is_setup: scene.go().is_some_and(has_setup),
    };
    let line: Vec<_> = line.map(step).collect();
    let is_wanted = |step: &Step| moves.contains(&step.number);
    let counts_on = |earlier: &Step, later: &Step| {
        is_wanted(earlier) == is_wanted(later) && (!later.is_move || later.number > earlier.number)
    };
    let run = (line.chunk_by(counts_on).filter(|run| is_wanted(&run[0])))
        .filter_map(|run| Some(&run[run.iter().position(|step| step.is_move)?..]))
        .reduce(|earlier, later| if later[0].node <= node { later } else { earlier })
        .with_context(|| format!("the line has no move numbered {} or just after", moves.start()))?;

    let end = (1..run.len()).find(|&index| run[index].is_setup).unwrap_or(run.len());
    let last = &run[end - 1];
    ensure!(
        run[end..].iter().all(|step| !step.is_move),
        "stones are set up after move {}, so the figure must end there",
        last.number
    );
    Ok(run[0].node..=last.node)
}

#[cfg(test)]
mod tests {
    use kifu::Document;

    use super::*;

    fn nodes(record: &str, node: usize, moves: RangeInclusive<i64>) -> Result<Vec<usize>> {
        let document = Document::from_bytes(record);
        let game = &document.games()[0];
        let line = kifu::internal::lines::scenes_through(game, game.node(node).unwrap());
        Ok(numbered(line, node, &moves)?.collect())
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

//! Sorts the lines of a problem into right and wrong.

use super::marks::Step;
use super::reading::Problem;
use super::words::Verdict;
use crate::document::Node;
use crate::record::color::Color;

/// A line as far as it has been followed.
#[derive(Clone, Copy)]
struct Line<'a> {
    end: Node<'a>,
    has_move: bool,
    /// The last one on it.
    verdict: Option<Verdict>,
}

pub(super) fn judged(start: Node<'_>, solver: Color) -> Problem<'_> {
    let lines = lines(start, solver);
    let has = |verdict| lines.iter().any(|line| line.verdict == Some(verdict));
    let ends = |verdicts: &[Option<Verdict>]| -> Vec<_> {
        lines.iter().filter(|line| verdicts.contains(&line.verdict)).map(|line| line.end).collect()
    };
    let (right, wrong) = if has(Verdict::Right) {
        (ends(&[Some(Verdict::Right)]), ends(&[Some(Verdict::Wrong), None]))
    } else if has(Verdict::Wrong) {
        (ends(&[None]), ends(&[Some(Verdict::Wrong)]))
    } else {
        (ends(&[None]).into_iter().take(1).collect(), Vec::new())
    };
    Problem { start, to_play: solver, right, wrong, is_marked: has(Verdict::Right) || has(Verdict::Wrong) }
}

/// Those that the solver begins, in the record's order. Setup before the first move begins another problem.
fn lines(start: Node<'_>, solver: Color) -> Vec<Line<'_>> {
    let mut whole = Vec::new();
    let mut open = vec![Line { end: start, has_move: false, verdict: None }];
    while let Some(line) = open.pop() {
        if line.has_move && line.end.children().next().is_none() {
            whole.push(line);
        }
        let is_of_this_problem = |step: &Step| match step.has_move() {
            _ if line.has_move => true,
            true => step.mover() == Some(solver),
            false => !step.has_setup(),
        };
        let first_new = open.len();
        open.extend(line.end.children().map(Step::new).filter(is_of_this_problem).map(|step| Line {
            end: step.node,
            has_move: line.has_move || step.has_move(),
            verdict: step.verdict(solver).or(line.verdict),
        }));
        open[first_new..].reverse();
    }
    whole
}

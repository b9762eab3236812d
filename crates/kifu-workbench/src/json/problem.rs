//! A problem as `problems` gives it.

use kifu::{Node, Problem};
use serde::Serialize;

use super::values::Side;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemLines {
    /// Where it starts.
    node: usize,
    to_play: Side,
    /// The last nodes of such lines.
    right: Vec<usize>,
    wrong: Vec<usize>,
    answer: Option<usize>,
    /// The record itself says what is right.
    is_marked: bool,
}

impl ProblemLines {
    pub fn new(problem: &Problem<'_>) -> Self {
        let numbers = |nodes: &[Node<'_>]| nodes.iter().copied().map(Node::number).collect();
        Self {
            node: problem.start().number(),
            to_play: problem.to_play().into(),
            right: numbers(problem.right()),
            wrong: numbers(problem.wrong()),
            answer: problem.answer().map(Node::number),
            is_marked: problem.is_marked(),
        }
    }
}

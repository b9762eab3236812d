use crate::document::Node;
use crate::record::color::Color;

/// A position to solve, and the lines that its record calls right and wrong.
///
/// ```
/// let sgf = "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea](;B[aa];W[ba])(;B[ba]C[Correct.]))";
/// let document = kifu::Document::from_bytes(sgf);
/// let problem = &document.games()[0].problems()[0];
/// assert_eq!(problem.to_play(), kifu::Color::Black);
/// assert_eq!(problem.answer().unwrap().scene().move_label().unwrap(), "B19");
/// assert_eq!(problem.wrong()[0].number(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Problem<'a> {
    pub(super) start: Node<'a>,
    pub(super) to_play: Color,
    pub(super) right: Vec<Node<'a>>,
    pub(super) wrong: Vec<Node<'a>>,
    pub(super) is_marked: bool,
}

impl<'a> Problem<'a> {
    /// The node whose position is to be solved.
    pub fn start(&self) -> Node<'a> {
        self.start
    }

    /// The solver, who moves first.
    pub fn to_play(&self) -> Color {
        self.to_play
    }

    /// The last node of each right line, in the record's order.
    pub fn right(&self) -> &[Node<'a>] {
        &self.right
    }

    /// The last node of each wrong line, in the record's order. A side line is neither right nor wrong.
    pub fn wrong(&self) -> &[Node<'a>] {
        &self.wrong
    }

    /// The last node of the first right line.
    pub fn answer(&self) -> Option<Node<'a>> {
        self.right.first().copied()
    }

    /// Whether the record itself says what is right. Otherwise its main line is taken as the answer.
    pub fn is_marked(&self) -> bool {
        self.is_marked
    }
}

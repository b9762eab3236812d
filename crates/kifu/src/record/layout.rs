/// How a writer breaks its lines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout<'a> {
    /// 0 puts any number of moves on a line.
    pub(crate) moves_per_line: usize,
    pub(crate) newline: &'a str,
}

impl Layout<'_> {
    pub(crate) fn is_full(&self, moves_on_line: usize) -> bool {
        self.moves_per_line != 0 && moves_on_line >= self.moves_per_line
    }
}

//! What can be taken out of every node of a game at once.

/// A kind of annotation, in any format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stripped {
    /// Those of nodes, and not the one on the game.
    Comments,
    /// Those of nodes.
    Names,
    /// Of moves and positions, with the estimated scores and the hotspots.
    Valuations,
    /// Marks, labels, territory, and the dimmed and visible points.
    Markup,
    /// All but the main line.
    Variations,
    /// The time that the players have left.
    Clocks,
    /// What only one program understands.
    Private,
}

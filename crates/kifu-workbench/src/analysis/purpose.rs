use super::opponent::Level;

/// What an answer is for, which decides how long the engine thinks and what it tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// The value and the best line, with the usual effort.
    Review,
    /// All that it can tell, with the usual effort.
    Once,
    /// The same with far more effort, and with partial answers on the way.
    Live,
    /// Its own move. The same seed overlooks the same moves.
    Move { level: Level, seed: u32 },
}

/// What a player has left, as last stated on the way to a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    pub(crate) seconds: Option<f64>,
    pub(crate) moves_left: Option<i32>,
}

impl Clock {
    /// The time left.
    pub fn seconds(self) -> Option<f64> {
        self.seconds
    }

    /// The moves still to play in this overtime period. Some servers count periods here instead.
    pub fn moves_left(self) -> Option<i32> {
        self.moves_left
    }
}

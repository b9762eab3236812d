//! Counting the position at a node.

use std::iter::successors;

use super::body::Body;
use super::node::Node;
use crate::error::Error;
use crate::go::counting::{self, Count, CountOptions};

impl Node<'_> {
    /// Counts the position of a game of Go at this node. Unless the options name the dead stones, they are judged by
    /// playouts, with the same outcome in every run and on every platform. A later release may judge better.
    ///
    /// ```
    /// use kifu::go::{CountOptions, Rules};
    /// use kifu::{Color, Document};
    ///
    /// let document = Document::from_bytes("(;SZ[7]KM[0.5]AB[da:dg]AW[ea:eg][bd])");
    /// let end = document.games()[0].root();
    ///
    /// let count = end.count(&CountOptions::new())?;
    /// assert_eq!(count.dead().len(), 1);
    /// assert_eq!(count.tally(Color::Black).territory(), 21);
    /// assert_eq!(count.result().to_string(), "B+7.5");
    ///
    /// let by_area = end.count(&CountOptions::new().rules(Rules::Chinese).komi(7.5))?;
    /// assert_eq!(by_area.result().to_string(), "W+0.5");
    /// # Ok::<(), kifu::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is not Go, a point that is called dead has no stone, or the komi is not finite.
    pub fn count(self, options: &CountOptions) -> Result<Count, Error> {
        let not_go = || Error::new("only a game of Go can be counted");
        let record = match self.body {
            Body::Sgf(record) if record.is_playable() => record,
            _ => return Err(not_go()),
        };
        let line = successors(Some(self), |node| node.parent());
        let mut moves: Vec<_> = line.filter_map(|node| record.played(node.id)).collect();
        moves.reverse();
        let scene = self.scene();
        counting::count(scene.go().ok_or_else(not_go)?.position(), &moves, &record.info(), options)
    }
}

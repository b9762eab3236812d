//! A small set of points that needs no allocation.

use std::ops::Deref;

pub(super) struct Few<const MOST: usize> {
    points: [usize; MOST],
    length: usize,
}

impl<const MOST: usize> Few<MOST> {
    #[inline]
    pub(super) fn new() -> Self {
        Self { points: [0; MOST], length: 0 }
    }

    /// Returns false if the point is new and there is no room for it.
    #[inline]
    pub(super) fn insert(&mut self, at: usize) -> bool {
        if self.has(at) {
            return true;
        }
        let Some(free) = self.points.get_mut(self.length) else { return false };
        *free = at;
        self.length += 1;
        true
    }

    /// The unused places hold 0, which is no point. Comparing them too spares a branch that is hard to predict.
    #[inline]
    pub(super) fn has(&self, at: usize) -> bool {
        self.points.iter().fold(false, |found, &point| found | (point == at))
    }
}

impl<const MOST: usize> Deref for Few<MOST> {
    type Target = [usize];

    #[inline]
    fn deref(&self) -> &[usize] {
        &self.points[..self.length]
    }
}

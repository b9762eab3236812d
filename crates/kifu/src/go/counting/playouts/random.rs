//! Random numbers that are the same in every run and on every platform.

/// A linear congruential generator with Knuth's constants. Only its upper bits are used.
#[derive(Default)]
pub(super) struct Random(u64);

impl Random {
    #[inline]
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    /// Another generator, with numbers of its own.
    #[cfg(test)]
    pub(super) fn split(&mut self) -> Self {
        Self(self.below(1 << 30) as u64)
    }
}

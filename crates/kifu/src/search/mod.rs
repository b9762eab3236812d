//! Looking at many games for one thing: a pattern of stones, a position, or the same moves.

pub(crate) mod fingerprint;
pub(crate) mod keys;
mod matcher;
pub(crate) mod opening;
pub(crate) mod pattern;
mod template;

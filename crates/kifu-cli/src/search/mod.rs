//! What `kifu find` and the app look for in games.

pub mod continuations;
pub mod filters;
pub mod sought;
mod spans;
mod words;

//! Go diagrams: what they hold, and how they look.

pub mod board;
mod cells;
pub mod diagram;
pub mod figure;
pub mod frame;
mod marks;
pub mod notes;
pub mod problem;
pub mod stretch;
pub mod turning;

//! Positions to solve, and which of their lines are right. docs/study.md gives the readings.

mod lines;
mod marks;
mod mistakes;
mod reading;
mod starts;
mod words;

pub use reading::Problem;
pub(crate) use starts::as_problem;

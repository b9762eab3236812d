//! Flags that several commands share, or that stand for a type of the workbench.

pub mod criteria;
pub mod engines;
pub mod filters;
pub mod language;
pub mod place;
pub mod reading;
pub mod search;

//! Whole records on pages.

pub mod booklet;
mod pages;
mod remarks;
mod sections;
pub mod worksheet;

pub use self::pages::{Pages, Paper};

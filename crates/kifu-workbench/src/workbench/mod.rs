//! The one door for every front end.

mod hosting;
mod requests;
mod searching;
mod state;

pub use state::Workbench;

//! Editing a game in its own text. Each change is read back before it is accepted, so that none can be misread later.

mod annotations;
mod board;
mod branches;
mod handicap;
mod info;
mod moves;
mod node;
mod rereading;
mod rewriter;
mod sweeping;

pub(crate) use annotations::SIGNATURE;
pub use board::BoardEdit;
pub(crate) use moves::play_by_the_rules;
pub(crate) use rewriter::{Edited, Rewriter};
pub(crate) use sweeping::may_hold_points;

pub(crate) use super::encoding::declaring_utf8;

//! Gungi's PGN. `collection` finds the games of a file, `parser` their moves, and `verify` plays them. `notes` and
//! `tags` give the rest its meaning on demand, `write` spells it all again, and `edit` changes it where it stands.

pub(crate) mod collection;
pub(crate) mod comments;
pub(crate) mod edit;
mod lexer;
mod notes;
mod parser;
pub(crate) mod record;
pub(crate) mod replay;
mod tags;
pub(crate) mod trial;
mod verify;
pub(crate) mod write;

//! The records inside a file: itself, or what it unpacks to. Every container is read to its end, where its checksum is.
//! Internal to kifu: any release may change this crate.
//!
//! It opens no file itself, so it serves the disk and a browser's storage alike.
#![allow(missing_docs, unreachable_pub, reason = "internal: a comment stands where a name does not say enough")]

mod contents;
mod endings;
mod links;
mod members;
mod meter;
mod packing;
mod seven_zip;
mod streams;
mod tar;
mod unpacker;
mod walk;
mod zip;

pub use contents::Contents;
pub use endings::{PassedOver, RECORDS, has_known_ending, has_record_ending};
pub use packing::is_archive;
pub use walk::{Members, Visitor, Walk, only_record};

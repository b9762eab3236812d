//! All that kifu's app can ask for. Internal to kifu: any release may change this crate.
//!
//! A [`Workbench`] has no disk, clock, thread or socket, which `clippy.toml` holds it to. Its host gives it a
//! [`Store`](store::Store) and [engines](analysis::Engine), passes on [requests](protocol::Request), and drives the long work.
//!
//! ```
//! use kifu_workbench::Workbench;
//! use kifu_workbench::protocol::{AtNode, GameAddress, GameRequest, Request, Response};
//! use kifu_workbench::store::{MemoryStore, ReadSettings};
//!
//! let no_engines = Box::new(|_| anyhow::bail!("there is no engine here"));
//! let mut workbench = Workbench::new(Box::new(MemoryStore::default()), no_engines, ReadSettings::default());
//! workbench.handle(Request::Upload { name: "game.sgf".into(), record: b"(;B[pd](;W[dp])(;W[dd]))".into() })?;
//!
//! let second = AtNode { node: Some(2), node_id: None };
//! let branch = Request::Game(GameAddress { file_id: 0, number: 1 }, GameRequest::Record(second));
//! let Response::Content(record) = workbench.handle(branch)? else { panic!("a record is not left to the host") };
//! assert_eq!(record.bytes, b"(;B[pd];W[dd])\n");
//! # Ok::<(), kifu_workbench::protocol::Refusal>(())
//! ```
#![allow(missing_docs, unreachable_pub, reason = "internal: a comment stands where a name does not say enough")]

pub mod analysis;
pub mod collection;
mod drawing;
mod editing;
mod engines;
pub mod export;
mod history;
pub mod housekeeping;
pub mod json;
mod opening;
pub mod press;
mod problem_set;
pub mod protocol;
pub mod query;
mod reviews;
mod shelf;
pub mod store;
mod thinking;
pub mod trial;
mod watches;
mod workbench;

pub use engines::StartEngine;
pub use history::NodeIds;
pub use workbench::Workbench;

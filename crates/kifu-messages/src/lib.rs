//! The words that people read in the app, a booklet or a review. Internal to kifu: any release may change this crate.
//!
//! Code makes a [`Message`], which is an id and its arguments, and a [`Catalogue`] turns that into a sentence. The browser
//! app gets the same catalogue, and messages as JSON.
//!
//! ```
//! use kifu_messages::{Catalogue, message};
//!
//! let moves = message!("draw.moves", first = 1, last = 50);
//! assert_eq!(Catalogue::english().say(&moves), "moves 1–50");
//! ```

pub mod annotations;
mod catalogue;
pub mod gungi;
pub mod info;
mod language;
mod message;

pub use catalogue::{Catalogue, Part};
pub use language::Language;
pub use message::{Argument, Message};

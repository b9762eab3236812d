//! Gungi: the rules, positions (FEN) and moves (SAN), as gungi.js 3.4.11 plays and writes them.
//!
//! ```
//! use kifu::gungi::{Mode, Position};
//!
//! let mut position = Position::start(Mode::Intro);
//! assert_eq!(position.legal_moves().len(), 154);
//!
//! let undo = position.make("槍(8-5-1)(7-5-2)付".parse()?)?;
//! assert!(position.to_string().contains("/D1FW|D:N|WF1D/"));
//! position.unmake(undo);
//! assert_eq!(position, Position::start(Mode::Intro));
//!
//! let refused = position.make("兵(7-1-1)(5-1-1)".parse()?).unwrap_err();
//! assert_eq!(refused.to_string(), "a soldier at tier 1 cannot go from 7-1 to 5-1");
//! # Ok::<(), kifu::Error>(())
//! ```

pub(crate) mod endings;
pub(crate) mod engine;
mod fen;
mod legality;
pub(crate) mod movegen;
mod moves;
pub(crate) mod pgn;
mod piece;
mod position;
pub(crate) mod reach;
mod san;
mod square;
mod tower;

pub use endings::Outcome;
pub use engine::Assessment;
pub use moves::Move;
pub use piece::{Piece, PieceKind};
pub use position::{Mode, Position, Undo};
pub use square::Square;

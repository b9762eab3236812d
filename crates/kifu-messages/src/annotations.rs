//! Annotations in words.

use kifu::{MoveValuation, PositionValuation};

use crate::catalogue::Catalogue;
use crate::message;
use crate::message::{Argument, Message};

/// Such as `Very bad move`.
pub fn move_valuation(valuation: MoveValuation) -> Message {
    Message::new(format!("valuation.{}.{}", valuation.kind(), valuation.emphasis().level()))
}

/// Such as `Good for Black`.
pub fn position_valuation(valuation: PositionValuation) -> Message {
    Message::new(format!("valuation.{}.{}", valuation.kind(), valuation.emphasis().level()))
}

/// An estimated score with who leads, in English: `B+12.5`.
pub fn lead(value: f64) -> String {
    Catalogue::english().say_argument(&lead_words(value))
}

/// The same for any language.
pub fn lead_words(value: f64) -> Argument {
    if value == 0.0 {
        "0".into()
    } else if value > 0.0 {
        message!("lead.black", size = value).into()
    } else {
        message!("lead.white", size = -value).into()
    }
}

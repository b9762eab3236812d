//! The two looks of a board. The colours are the app's.

use kifu::Color;
use serde::{Deserialize, Serialize};

use super::picture::{Ink, Paint};

/// How a board looks.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// A wooden board
    Color,
    /// Black on white
    Print,
}

impl Style {
    /// This colour or, in print, that one.
    pub(crate) fn ink(self, colored: u32, printed: Ink) -> Ink {
        if self == Self::Color { Ink::rgb(colored) } else { printed }
    }

    pub(crate) fn ground(self) -> Ink {
        self.ink(0xe5_bf7b, Ink::WHITE)
    }

    pub(crate) fn lines(self) -> Ink {
        self.ink(0x4a_3513, Ink::BLACK)
    }

    pub(crate) fn stone(self, color: Color) -> Paint {
        let rim = if self == Self::Color { 2.5 } else { 4.5 };
        match color {
            Color::Black => Paint::fill(self.ink(0x1f_2024, Ink::BLACK)).edged(Ink::BLACK, rim),
            Color::White => Paint::fill(self.ink(0xfb_faf6, Ink::WHITE)).edged(self.ink(0x6f_6350, Ink::BLACK), rim),
        }
    }
}

/// What can be read on a stone of this colour, or on the board.
pub fn ink_on(stone: Option<Color>) -> Ink {
    if stone == Some(Color::Black) { Ink::WHITE } else { Ink::BLACK }
}

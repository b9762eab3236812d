//! A move's valuation, as a small disc with its sign. The colours are the app's.

use kifu::{Emphasis, MoveValuation};
use kurbo::Circle;

use crate::picture::{Ink, Paint, Picture};
use crate::style::Style;
use crate::text::{TextStyle, Typesetter};

/// Of the disc and of its sign.
fn colors(valuation: MoveValuation) -> (u32, u32) {
    const WHITE: u32 = 0xff_ffff;
    match valuation {
        MoveValuation::Bad(Emphasis::Strong) => (0xa5_1d1d, WHITE),
        MoveValuation::Bad(_) => (0xc8_431a, WHITE),
        MoveValuation::Doubtful => (0xf0_b429, 0x2b_1d00),
        MoveValuation::Good(Emphasis::Strong) => (0x0c_5f3c, WHITE),
        MoveValuation::Good(_) => (0x2b_8140, WHITE),
        _ => (0xb5_cf4e, 0x1c_2600),
    }
}

pub fn draw(board: &mut Picture, valuation: MoveValuation, disc: Circle, style: Style, setter: &mut Typesetter) {
    let (ground, ink) = colors(valuation);
    // In print it is grey, so that it stands out from stones of both colours.
    let paint = Paint::fill(style.ink(ground, Ink::GRAY)).edged(Ink::WHITE, 0.13 * disc.radius);
    board.shape(disc, paint);
    let sign = setter.lettering(valuation.glyph(), TextStyle::bold(1.3 * disc.radius)).within(1.4 * disc.radius);
    board.centered(disc.center, sign, style.ink(ink, Ink::WHITE));
}

//! The lines under a figure, such as "75 at 32", with the moves as stones.

use super::board::lone_stone;
use super::diagram::{Note, Sign};
use crate::draw::picture::{Ink, Picture};
use crate::draw::text::{Type, Typesetter};

/// A picture for each line. `side` is that of a stone.
pub fn draw(notes: &[Note], side: f64, width: f64, setter: &mut Typesetter) -> Vec<Picture> {
    let in_rows = |note: &Note| {
        let verb = Sign::Text(if note.place.is_some() { "at" } else { "pass" }.to_owned());
        let signs = note.subjects.iter().chain([&verb]).chain(&note.place);
        let parts = signs.map(|sign| part(sign, !std::ptr::eq(sign, &verb), side, width, setter));
        Picture::rows(parts, side * 0.2, width)
    };
    let lines = Picture::rows(notes.iter().flat_map(in_rows), side * 0.9, width);
    let gap = || Picture::new(0.0, side * 0.15);
    lines.into_iter().map(|line| Picture::stack([gap(), line, gap()])).collect()
}

fn part(sign: &Sign, is_bold: bool, side: f64, width: f64, setter: &mut Typesetter) -> Picture {
    match sign {
        Sign::Stone(stone) => lone_stone(*stone, side, setter),
        Sign::Text(text) => {
            let line = setter.line(text, Type { size: side * 0.68, is_bold }, width);
            let mut picture = Picture::new(line.width(), side);
            picture.text((0.0, side * 0.73), line, Ink::BLACK);
            picture
        }
    }
}

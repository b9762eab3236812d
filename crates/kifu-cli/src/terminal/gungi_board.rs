//! A Gungi board in characters. A tower is written from its bottom to its top: as black and white kanji in colour,
//! and without colour as a FEN's letters, in which White's are capitals.

use anstyle::{Ansi256Color, Style};
use kifu::gungi::{Piece, Square};
use kifu::{Color, GungiScene};

use super::go_board::{GRID, MARK};
use super::paint;

pub fn draw(gungi: &GungiScene, colored: bool) -> Vec<String> {
    let position = gungi.position();
    let squares = |rank| (1..=9).rev().filter_map(move |file| Square::new(rank, file));
    let piece_width = if colored { 2 } else { 1 };
    let tallest = (1..=9).flat_map(squares).map(|square| position.tower(square).count()).max().unwrap_or(0);
    let width = tallest.max(2) * piece_width;
    let is_touched = |square| gungi.played().is_some_and(|mv| mv.to() == square || mv.from() == Some(square));

    let files: String = (1..=9).rev().map(|file| format!("{file:^width$} ")).collect();
    let heading = paint(GRID, format!("    {files}   "));
    let rule = |left, middle: &str, right| {
        paint(GRID, format!("   {left}{}{right}   ", vec!["─".repeat(width); 9].join(middle)))
    };
    let mut lines = vec![heading.clone(), rule('┌', "┬", '┐')];
    for rank in 1..=9 {
        let mut line = paint(GRID, format!(" {rank} "));
        let mut left = None;
        for square in squares(rank).map(Some).chain([None]) {
            line += &match [left, square].map(|square| square.is_some_and(is_touched)) {
                [true, true] => paint(MARK, '|'),
                [true, false] => paint(MARK, ']'),
                [false, true] => paint(MARK, '['),
                [false, false] => paint(GRID, '│'),
            };
            if let Some(square) = square {
                let spare = width - position.tower(square).count() * piece_width;
                line += &paint(GRID, " ".repeat(spare / 2));
                line.extend(position.tower(square).map(|piece| sign(piece, colored)));
                line += &paint(GRID, " ".repeat(spare - spare / 2));
            }
            left = square;
        }
        lines.extend([
            line + &paint(GRID, format!(" {rank} ")),
            if rank < 9 { rule('├', "┼", '┤') } else { rule('└', "┴", '┘') },
        ]);
    }
    lines.push(heading);
    lines
}

fn sign(piece: Piece, colored: bool) -> String {
    let is_black = piece.color() == Color::Black;
    if !colored {
        return if is_black { piece.kind().letter() } else { piece.kind().letter().to_ascii_uppercase() }.to_string();
    }
    let [ink, ground] = if is_black { [231, 16] } else { [16, 231] }.map(|color| Some(Ansi256Color(color).into()));
    paint(Style::new().fg_color(ink).bg_color(ground), piece.kind().kanji())
}

//! A game as a heading, and then its figures and remarks in two columns.

use anyhow::Result;
use kifu::Color::{Black, White};
use kifu::{Game, GameInfo, InfoKey};
use kifu_messages::{Catalogue, message};

use super::pages::{Pages, block, text_blocks};
use super::remarks::Remark;
use super::section::Section;
use super::sections::sections;
use crate::geometry::CELL;
use crate::go::board::lone_stone;
use crate::go::diagram::Stone;
use crate::go::notes;
use crate::options::Options;
use crate::picture::{Ink, Picture};
use crate::style::Style;
use crate::subject::Subject;
use crate::text::{TextStyle, Typesetter};

pub const BODY: TextStyle = TextStyle::regular(9.0);
const LARGEST_CELL: f64 = 15.0;
const INDENT: f64 = 17.0;

/// Its name or event, or else its players, or else `otherwise`.
pub fn title(info: &GameInfo, otherwise: &str) -> String {
    let players = [Black, White].map(|color| info.text(InfoKey::Player(color)));
    let pairing = players.iter().any(Option::is_some).then(|| players.map(|name| name.unwrap_or("?")).join(" – "));
    kifu_messages::info::title(info).map(str::to_owned).or(pairing).unwrap_or(otherwise.to_owned())
}

pub fn add_game(pages: &mut Pages, game: &Game, file: &str, options: &Options, setter: &mut Typesetter) -> Result<()> {
    let info = game.info();
    let sections = sections(game, options)?;
    let title = title(&info, file);
    pages.begin(&title, heading(&title, &info, pages.full_width(), setter), 2);
    if let Some(comment) = info.text(InfoKey::Comment) {
        pages.add_all(text_blocks(comment.trim(), BODY, Ink::BLACK, 0.0, pages.width(), setter));
    }
    sections.iter().for_each(|section| add_section(pages, section, options, setter));
    Ok(())
}

fn heading(title: &str, info: &GameInfo, width: f64, setter: &mut Typesetter) -> Picture {
    const MOST_LINES: usize = 30;
    let mut blocks = vec![block(setter.line(title, TextStyle::bold(19.0), width), 0.0, Ink::BLACK)];
    let mut players = Picture::new(width, 0.0);
    let mut x = 0.0;
    for color in [Black, White] {
        let Some(name) = kifu_messages::info::player(info, color, setter.catalogue) else { continue };
        let line = setter.line(&name, TextStyle::regular(11.5), width / 2.0 - 30.0);
        players.place(lone_stone(Stone { color, number: None }, 11.0, setter), (x, 5.5));
        let next = x + line.width() + 36.0;
        players.text((x + 16.0, 15.0), line, Ink::BLACK);
        x = next;
        players.size.height = 23.0;
    }
    blocks.push(players);
    let rows = in_rows(facts(title, info, setter.catalogue), width, setter);
    blocks.extend(text_blocks(&rows.join("\n"), BODY, Ink::GRAY, 0.0, width, setter).into_iter().take(MOST_LINES));
    Picture::stack(blocks)
}

/// The game information that stands nowhere else on the page.
fn facts(title: &str, info: &GameInfo, catalogue: &Catalogue) -> Vec<String> {
    let mut facts = Vec::new();
    for item in kifu_messages::info::items(info) {
        let value = catalogue.say_argument(&item.value);
        let is_elsewhere = matches!(item.key, Some(InfoKey::Player(_) | InfoKey::Rank(_) | InfoKey::Comment));
        if !is_elsewhere && value != title {
            let heading = catalogue.say_argument(&item.heading);
            facts.push(catalogue.say(&message!("booklet.fact", heading = heading, value = shortened(&value))));
        }
    }
    facts
}

/// As many whole facts as fit go in a row, since Chinese and Japanese could otherwise break anywhere in one.
fn in_rows(facts: Vec<String>, width: f64, setter: &mut Typesetter) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for fact in facts {
        if let Some(row) = rows.last_mut() {
            let longer = format!("{row}     {fact}");
            if setter.paragraph(&longer, BODY, width).len() == 1 {
                *row = longer;
                continue;
            }
        }
        rows.push(fact);
    }
    rows
}

/// On one line, and cut if it is long.
fn shortened(text: &str) -> String {
    const LONGEST: usize = 160;
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= LONGEST { line } else { line.chars().take(LONGEST - 1).chain(['…']).collect() }
}

/// A title in bold, and then lighter words.
pub fn caption(title: &str, more: &str, width: f64, setter: &mut Typesetter) -> Picture {
    let mut lines = text_blocks(title, TextStyle::bold(10.5), Ink::BLACK, 0.0, width, setter);
    lines.truncate(3);
    if let Some(last) = lines.last_mut() {
        let start = last.size.width + 7.0;
        if width - start > 40.0 {
            last.text((start, 10.5 * 1.08), setter.line(more, TextStyle::regular(8.5), width - start), Ink::GRAY);
        }
    }
    Picture::stack(lines.into_iter().chain([Picture::new(0.0, 3.0)]))
}

/// As large as the room allows, but never with huge stones.
pub fn fitted(subject: &Subject, options: &Options, room: (f64, f64), setter: &mut Typesetter) -> Picture {
    let board = subject.draw(Style::Print, options, setter);
    let most = if matches!(subject, Subject::Go(_)) { LARGEST_CELL / CELL } else { f64::INFINITY };
    let scale = (room.0 / board.size.width).min(room.1 / board.size.height).min(most);
    board.scaled(scale)
}

fn height_of<'a>(blocks: impl IntoIterator<Item = &'a Picture>) -> f64 {
    blocks.into_iter().map(|block| block.size.height).sum()
}

fn add_section(pages: &mut Pages, section: &Section, options: &Options, setter: &mut Typesetter) {
    /// So many lines of moves stay with their board. Earlier ones may fill the column before.
    const KEPT_LINES: usize = 3;
    /// A board shrinks so far, rather than leave the rest of a column empty.
    const SMALLEST_SCALE: f64 = 0.8;
    const BELOW_BOARD: f64 = 3.0;
    const ABOVE_REMARK: f64 = 4.0;

    let width = pages.width();
    let mut above: Vec<_> =
        section.title.iter().map(|title| caption(title, &section.subtitle, width, setter)).collect();
    above.extend(notation(&section.notation, width, setter));
    let (board, notes) = match &section.subject {
        Some(subject @ Subject::Go(diagram)) => {
            (fitted(subject, options, (width, 1.5 * width), setter), notes::draw(&diagram.notes, 12.0, width, setter))
        }
        // Two boards of Gungi are to fit in a column, with their moves and remarks.
        Some(subject) => (fitted(subject, options, (width, width), setter), Vec::new()),
        None => (Picture::default(), Vec::new()),
    };
    let remarks: Vec<_> = section.remarks.iter().map(|remark| remark_blocks(remark, width, setter)).collect();

    pages.gap(16.0);
    if above.len() > 2 * KEPT_LINES {
        let kept = above.split_off(above.len() - KEPT_LINES);
        pages.add_all(std::mem::replace(&mut above, kept));
    }
    // A board stays with its title, and with the start of what is said about it.
    let following = notes.iter().chain(remarks.iter().flatten()).take(2);
    let around = height_of(above.iter().chain(following)) + BELOW_BOARD + ABOVE_REMARK;
    let scale = (pages.room() - around - 1.0) / board.size.height;
    let may_shrink = matches!(section.subject, Some(Subject::Gungi(_))) && (SMALLEST_SCALE..1.0).contains(&scale);
    let board = if may_shrink { board.scaled(scale) } else { board };
    pages.need(around + board.size.height);
    above.into_iter().chain([board, Picture::new(0.0, BELOW_BOARD)]).chain(notes).for_each(|block| pages.add(block));
    for blocks in remarks {
        pages.gap(ABOVE_REMARK);
        pages.add_all(blocks);
    }
}

/// Lines break only between moves.
pub fn notation(moves: &[String], width: f64, setter: &mut Typesetter) -> Vec<Picture> {
    let blocks = moves.iter().map(|text| block(setter.line(text, TextStyle::regular(8.5), width), 0.0, Ink::BLACK));
    let mut lines = Picture::rows(blocks, 7.0, width);
    lines.extend((!moves.is_empty()).then(|| Picture::new(0.0, 4.0)));
    lines
}

pub fn remark_blocks(remark: &Remark, width: f64, setter: &mut Typesetter) -> Vec<Picture> {
    let indent = if remark.stone.is_some() { INDENT } else { 0.0 };
    let mut blocks = text_blocks(&remark.headline, TextStyle::bold(BODY.size), Ink::BLACK, indent, width, setter);
    blocks.extend(remark.comment.iter().flat_map(|text| text_blocks(text, BODY, Ink::BLACK, indent, width, setter)));
    if let (Some(first), Some(stone)) = (blocks.first_mut(), remark.stone) {
        let side = if stone.number.is_some() { 13.0 } else { 9.0 };
        first.place(lone_stone(stone, side, setter), (6.5 - side / 2.0, 6.5 - side / 2.0));
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::fonts::{Fonts, NoFonts};

    #[test]
    fn a_fact_that_does_not_fit_starts_a_row() {
        let mut setter = Typesetter::new(Fonts::new(Vec::new(), Box::new(NoFonts)), Catalogue::english());
        let facts = ["黑棋", "白棋", "白棋中盘胜"].map(String::from).to_vec();
        assert_eq!(in_rows(facts, 9.0 * BODY.size, &mut setter), ["黑棋     白棋", "白棋中盘胜"]);
    }
}

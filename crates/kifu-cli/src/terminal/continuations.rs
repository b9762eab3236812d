//! The table of next moves, under a diagram that letters them.

use std::fmt::Write;

use kifu::Color;
use kifu::go::{Move, Point, Size};

use super::text::{pad, width};
use super::{BOLD, FAINT, paint};
use kifu::internal::AnyMove;
use kifu_workbench::query::Continuation;
use kifu_workbench::query::PositionQuery;

/// Such as `Black Q16` or, without a board, its place in the pattern.
pub fn move_name(row: &Continuation, board: Option<Size>) -> String {
    let place = match (row.mv, board) {
        (AnyMove::Go(Move::Play(point)), Some(size)) => size.label(point),
        (AnyMove::Go(Move::Play(point)), None) => format!("({}, {})", point.column() + 1, point.row() + 1),
        _ => row.text.clone(),
    };
    format!("{} {place}", Color::from(row.color))
}

/// `board` names the points, if the search was for a whole position.
pub fn lines(query: &PositionQuery, board: Option<Size>, rows: &[Continuation]) -> Vec<String> {
    let mut points: Vec<Point> = Vec::new();
    for row in rows {
        points.extend(
            if let AnyMove::Go(Move::Play(point)) = row.mv { Some(point) } else { None }
                .filter(|point| !points.contains(point)),
        );
    }
    // `o` and `x` would be taken for stones.
    let letter = |point: Point| {
        ('a'..='z').filter(|letter| !"ox".contains(*letter)).nth(points.iter().position(|&held| held == point)?)
    };

    let mut lines = Vec::new();
    if let PositionQuery::Go(pattern, _) = query {
        for (row, signs) in (0..).zip(pattern.to_string().split('/')) {
            let sign = |(column, sign): (u8, char)| {
                Point::new(column, row).and_then(letter).map_or(sign.to_string(), |letter| paint(BOLD, letter))
            };
            lines.push((0..).zip(signs.chars()).map(sign).collect::<Vec<_>>().join(" "));
        }
        lines.push(String::new());
    }
    let name = |row: &Continuation| {
        let AnyMove::Go(Move::Play(point)) = row.mv else { return move_name(row, board) };
        format!("{} {}", letter(point).unwrap_or(' '), move_name(row, board))
    };
    let room = rows.iter().map(|row| width(&name(row))).max().unwrap_or(0);
    let total = rows.iter().map(|row| row.tally.games).sum::<usize>();
    lines.push(paint(
        FAINT,
        format!("{}  {:>7}  {:>6}  {:>7}  {:>6}", pad("Next", room), "Games", "Share", "At once", "Wins"),
    ));
    for row in rows {
        let mut line = pad(&name(row), room.max(4));
        let share = 100.0 * row.tally.games as f64 / total as f64;
        let wins = row.win_rate.map(|rate| format!("{:.1}%", 100.0 * rate));
        let _ = write!(
            line,
            "  {:>7}  {share:>5.1}%  {:>7}  {:>6}",
            row.tally.games,
            row.tally.at_once,
            wins.unwrap_or_default()
        );
        lines.push(line);
    }
    lines
}

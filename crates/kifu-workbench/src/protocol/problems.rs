//! A game's problems, and the sets that are made of those of several games.

use kifu::go::Point;
use kifu::internal::lines;
use kifu::{Color, Game, Problem, Scene};
use kifu_draw::Paper;
use kifu_messages::Language;
use serde::{Deserialize, Serialize};

use crate::json::ProblemLines;

/// Each costs a replay after every edit, and no real game has as many.
const MOST_MISTAKES: usize = 300;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemData {
    #[serde(flatten)]
    lines: ProblemLines,
    key: String,
    /// In Go, the rectangle that it is cropped to.
    frame: Option<String>,
}

impl ProblemData {
    pub fn of_problems(game: &Game) -> Vec<Self> {
        let framed = |problem: &Problem<'_>| {
            let frame = kifu_draw::problem_corners(game, problem.start()).map(|(from, to)| format!("{from}{to}"));
            Self { frame, ..Self::new(problem) }
        };
        game.problems().iter().map(framed).collect()
    }

    pub fn of_mistakes(game: &Game) -> Vec<Self> {
        mistakes(game).iter().take(MOST_MISTAKES).map(Self::new).collect()
    }

    fn new(problem: &Problem<'_>) -> Self {
        Self { lines: ProblemLines::new(problem), key: key(problem), frame: None }
    }
}

/// Those of both players, in the order of the game. A problem's wrong lines are no mistakes of a player.
pub fn mistakes(game: &Game) -> Vec<Problem<'_>> {
    let mut both: Vec<_> = [Color::Black, Color::White].into_iter().flat_map(|player| game.mistakes(player)).collect();
    if !both.is_empty() && !game.problems().is_empty() {
        return Vec::new();
    }
    both.sort_by_key(|problem| problem.start().number());
    both
}

/// What a student's progress is stored under: FNV-1a of the position, the solver and the answer's moves. It stays
/// when a file is renamed or exported, and must never change, or the progress would be lost.
pub(super) fn key(problem: &Problem<'_>) -> String {
    let scene = problem.start().scene();
    let mut text = scene.gungi().map(|gungi| gungi.position().to_string()).unwrap_or_default();
    if let Some(position) = scene.go().map(|go| go.position()) {
        for row in 0..position.size().rows() {
            let points = (0..position.size().columns()).filter_map(|column| Point::new(column, row));
            text.extend(points.map(|point| position.stone(point).map_or('.', letter)));
        }
    }
    text.push(letter(problem.to_play()));
    let answer = problem.answer().map(|end| lines::scenes_between(problem.start(), end)).unwrap_or_default();
    text.extend(answer.iter().filter_map(Scene::move_text));
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'b' } else { 'w' }
}

/// Some problems as one web page, or as a worksheet.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetQuery {
    /// For each, the `place` of its file, the number of its game, and the node at which it starts.
    pub problems: Vec<(usize, usize, usize)>,
    #[serde(default)]
    pub title: String,
    /// Without one, it is a page.
    pub worksheet: Option<Worksheet>,
    /// That of the worksheet, or of the page's preview.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub language: Language,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Worksheet {
    #[cfg_attr(test, ts(type = r#""a4" | "letter""#))]
    pub paper: Paper,
    pub has_answers: bool,
    pub has_name_line: bool,
}

#[cfg(test)]
mod tests {
    use kifu::Document;

    use super::*;

    #[test]
    fn keys_are_those_that_progress_was_stored_under() {
        let key_of = |record: &str| key(&Document::from_bytes(record).games()[0].problems()[0]);
        assert_eq!(key_of("(;SZ[3]AB[aa]AW[bb];B[cc])"), "1dce10b9719b716e");
        assert_eq!(key_of("(;SZ[3]GN[Renamed];AB[aa]AW[bb]C[Live.](;B[ab])(;B[cc]C[RIGHT]))"), "1dce10b9719b716e");
        assert_ne!(key_of("(;SZ[3]AB[aa]AW[bb];W[cc])"), "1dce10b9719b716e");
    }
}

//! An engine's view of one position.

use kifu::go::{Point, Size};
use kifu::{Color, Scene};
use kifu_messages::annotations::lead;
use kifu_workbench::analysis::{Analysis, AnalyzedMove};

use super::text::{one_line, pad, width};
use super::{BOLD, FAINT, paint};

pub fn lines(scene: &Scene, analysis: &Analysis, engine: &str) -> Vec<String> {
    if let Some(ending) = scene.gungi().and_then(kifu_messages::gungi::ending) {
        return vec![paint(BOLD, ending)];
    }
    let size = scene.go().map(|go| go.position().size());
    let longest_line = if size.is_some() { 8 } else { 3 };
    let label = |text: &String| label(size, text);
    let mut lines = vec![
        format!("{} to play, by {}", Color::from(analysis.to_play), one_line(engine)),
        paint(BOLD, format!("{}; Black's win rate is {:.0}%", tenths(analysis.value), 100.0 * analysis.win_rate)),
    ];
    let widest = analysis.candidates.iter().map(|it| width(&label(&it.text))).max().unwrap_or(0).max("Move".len());
    if !analysis.candidates.is_empty() {
        lines.push(paint(FAINT, format!("  {}   Loss    Value     Visits  Line", pad("Move", widest))));
    }
    for AnalyzedMove { text, loss, value, visits, line, .. } in &analysis.candidates {
        let line: Vec<_> = line.iter().skip(1).take(longest_line).map(label).collect();
        let row = format!(
            "  {}  {loss:5.1}  {:>7}  {visits:9}  {}",
            pad(&label(text), widest),
            tenths(*value),
            line.join(" ")
        );
        lines.push(row.trim_end().to_owned());
    }
    lines
}

fn tenths(value: f64) -> String {
    lead((value * 10.0).round() / 10.0 + 0.0)
}

fn label(size: Option<Size>, text: &str) -> String {
    size.zip(Point::from_sgf(text)).map_or(text.to_owned(), |(size, point)| size.label(point))
}

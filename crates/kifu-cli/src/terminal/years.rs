//! The next moves, year by year.

use std::collections::BTreeMap;
use std::io::{self, Write};

use kifu::go::Size;
use kifu_workbench::json::Side;
use kifu_workbench::query::{Continuation, Tally};
use serde::Serialize;

use super::continuations::move_name;
use super::text::width;
use super::{FAINT, paint, write_json};

/// The table has a column for so many of the most frequent moves.
const MOST_COLUMNS: usize = 6;

#[derive(Serialize)]
struct Line<'a> {
    year: Option<u16>,
    color: Side,
    text: &'a str,
    #[serde(flatten)]
    tally: Tally,
    win_rate: Option<f64>,
    #[serde(skip)]
    column: usize,
}

pub fn write(out: &mut impl Write, board: Option<Size>, rows: &[Continuation], is_json: bool) -> io::Result<()> {
    let mut years = BTreeMap::<_, Vec<_>>::new();
    for (column, row) in rows.iter().enumerate() {
        for &(year, tally) in &row.years {
            let line = Line { year, color: row.color, text: &row.text, tally, win_rate: tally.win_rate(), column };
            years.entry(year).or_default().push(line);
        }
    }
    if is_json {
        return years.values().flatten().try_for_each(|line| write_json(out, line));
    }

    let names: Vec<_> = rows.iter().take(MOST_COLUMNS).map(|row| move_name(row, board)).collect();
    writeln!(out, "{}", paint(FAINT, format!("Year      Games  {}", names.join("  "))))?;
    for (year, lines) in &years {
        let total: usize = lines.iter().map(|line| line.tally.games).sum();
        write!(out, "{:7} {total:7}", year.map_or("no date".to_owned(), |year| year.to_string()))?;
        for (column, name) in names.iter().enumerate() {
            let games = lines.iter().find(|line| line.column == column).map_or(0, |line| line.tally.games);
            write!(out, "  {:>1$.1}%", 100.0 * games as f64 / total as f64, width(name) - 1)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

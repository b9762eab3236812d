use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use kifu::{Color, Game, GameInfo};

use crate::files::{Opened, Opener};
use crate::terminal::text::{one_line, pad, shorten, width, wrap};
use crate::terminal::{self, BOLD, FAINT, paint};
use crate::{Status, json, labels};

const EXAMPLES: &str = "\
Examples:
  kifu info *.sgf            A table of games
  kifu info game.sgf --long  All that the record says about the game
  kifu info *.sgf --json     The same for a program";

/// Print game information, a game a line
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Info {
    /// The records
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print every item, each on a line of its own
    #[arg(long, short, conflicts_with = "json")]
    long: bool,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    opener: Opener,
}

const HEADINGS: [&str; 11] =
    ["File", "Game", "Black", "White", "Result", "Date", "Size", "Komi", "Moves", "Encoding", "Title"];
type Row = [String; HEADINGS.len()];

impl Info {
    pub fn run(self) -> Result<Status> {
        let mut out: Box<dyn Write> =
            if self.json { Box::new(terminal::plain_output()) } else { Box::new(terminal::styled_output()) };
        let (mut status, mut rows) = (Status::Done, Vec::new());
        for path in &self.paths {
            let opened = match self.opener.open(path) {
                Ok(opened) => opened,
                Err(error) => {
                    status = terminal::fail(&error);
                    continue;
                }
            };
            status = status.max(opened.report_errors());
            for game in opened.document.games() {
                let info = game.info();
                if self.json {
                    json::write_line(&mut out, &json::Info { file: &opened.name, game, info: &info })?;
                } else if self.long {
                    write_long(&mut out, &opened, game, &info)?;
                } else {
                    rows.push(row(&opened, game, &info));
                }
            }
        }
        write_table(&mut out, &rows)?;
        out.flush()?;
        Ok(status)
    }
}

fn size(game: &Game) -> String {
    let (columns, rows) = game.size();
    format!("{columns}×{rows}")
}

fn row(opened: &Opened, game: &Game, info: &GameInfo) -> Row {
    let cell = |text: Option<String>| shorten(&text.unwrap_or_default(), 32);
    [
        one_line(&opened.name),
        cell((opened.document.game_count() > 1).then(|| game.number().to_string())),
        cell(labels::player(info, Color::Black)),
        cell(labels::player(info, Color::White)),
        cell(info.result().map(|result| result.to_string())),
        cell(info.dates().first().map(ToString::to_string)),
        size(game),
        cell(info.komi().map(|komi| komi.to_string())),
        game.move_count().to_string(),
        cell((game.encoding() != "UTF-8").then(|| game.encoding().to_owned())),
        shorten(labels::title(info).unwrap_or_default(), 60),
    ]
}

/// A column in which no game has anything is left out.
fn write_table(out: &mut impl Write, rows: &[Row]) -> Result<()> {
    let widths: Vec<_> =
        (0..HEADINGS.len()).map(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0)).collect();
    let line = |cells: [&str; HEADINGS.len()]| {
        let columns = cells.into_iter().zip(HEADINGS).zip(&widths).filter(|(_, width)| **width > 0);
        let padded = columns.map(|((cell, heading), &width)| match (heading, width.max(heading.len())) {
            ("Game" | "Komi" | "Moves", width) => format!("{cell:>width$}"),
            (_, width) => pad(cell, width),
        });
        padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    if !rows.is_empty() {
        writeln!(out, "{}", paint(FAINT, line(HEADINGS)))?;
    }
    Ok(rows.iter().try_for_each(|row| writeln!(out, "{}", line(row.each_ref().map(String::as_str))))?)
}

fn write_long(out: &mut impl Write, opened: &Opened, game: &Game, info: &GameInfo) -> Result<()> {
    const HEADING_WIDTH: usize = 14;
    writeln!(out, "{}", paint(BOLD, format!("{}, game {}", one_line(&opened.name), game.number())))?;
    let facts = [
        ("Board", size(game)),
        (
            "Length",
            format!("{}, {}", labels::counted(game.move_count(), "move"), labels::counted(game.node_count(), "node")),
        ),
        ("Format", format!("{} in {}", game.format().name().to_uppercase(), game.encoding())),
    ];
    let room = terminal::columns().unwrap_or(100).saturating_sub(HEADING_WIDTH + 2);
    for (heading, text) in
        labels::described(info).into_iter().chain(facts.map(|(heading, text)| (heading.to_owned(), text)))
    {
        for (index, line) in wrap(text.trim(), room).iter().enumerate() {
            writeln!(out, "  {}{line}", paint(FAINT, pad(if index == 0 { &heading } else { "" }, HEADING_WIDTH)))?;
        }
    }
    Ok(writeln!(out)?)
}

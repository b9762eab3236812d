use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use kifu::Severity;

use crate::files::{Opened, Opener};
use crate::labels::counted;
use crate::terminal::{self, BOLD, findings, paint};
use crate::{Status, json};

const EXAMPLES: &str = "\
An error means that something is lost or has no meaning. A warning means that the record could be
read, but is not standard; `kifu fmt` repairs most of those.

Examples:
  kifu check game.sgf        Each finding with its source line
  kifu check *.sgf --strict  Fail on warnings too
  kifu check *.sgf --json    The findings, for a program";

/// More than this of one file would only scroll past.
const MOST_SHOWN_OF_A_FILE: usize = 200;

/// Read and replay every variation, and report what is wrong
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// The records
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Print a JSON object for each finding
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    opener: Opener,
}

#[derive(Default)]
struct Totals {
    files: usize,
    games: usize,
    errors: usize,
    warnings: usize,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let mut out: Box<dyn Write> =
            if self.json { Box::new(terminal::plain_output()) } else { Box::new(terminal::styled_output()) };
        let (mut status, mut totals) = (Status::Done, Totals::default());
        for path in &self.paths {
            match self.opener.open(path) {
                Ok(opened) => self.check_file(&opened, &mut totals, &mut out)?,
                Err(error) => status = terminal::fail(&error),
            }
        }
        let Totals { files, games, errors, warnings } = totals;
        if !self.json && files > 0 {
            let found = match errors + warnings {
                0 => "no findings".to_owned(),
                _ => format!("{} and {}", counted(errors, "error"), counted(warnings, "warning")),
            };
            writeln!(
                out,
                "{}",
                paint(BOLD, format!("Checked {} in {}: {found}", counted(games, "game"), counted(files, "file")))
            )?;
        }
        out.flush()?;
        let fails = errors > 0 || (self.strict && warnings > 0);
        Ok(if fails { status.max(Status::RecordHasErrors) } else { status })
    }

    fn check_file(&self, opened: &Opened, totals: &mut Totals, out: &mut impl Write) -> Result<()> {
        totals.files += 1;
        totals.games += opened.document.game_count();
        let (mut shown_errors, mut shown_warnings, mut unlisted) = (0, 0, 0);
        for finding in opened.document.check() {
            // Counted apart, so that warnings cannot crowd out an error.
            let (total, shown) = match finding.severity() {
                Severity::Error => (&mut totals.errors, &mut shown_errors),
                _ => (&mut totals.warnings, &mut shown_warnings),
            };
            *total += 1 + finding.omitted();
            if self.json {
                json::write_line(out, &json::Finding::new(&opened.name, &finding))?;
            } else if *shown < MOST_SHOWN_OF_A_FILE {
                *shown += 1;
                writeln!(out, "{}\n", findings::render(&opened.name, &finding))?;
            } else {
                unlisted += 1 + finding.omitted();
            }
        }
        if unlisted > 0 {
            let name = terminal::text::one_line(&opened.name);
            writeln!(out, "{name} has {}; --json lists those of every game.\n", counted(unlisted, "more finding"))?;
        }
        Ok(())
    }
}

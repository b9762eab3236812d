use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;
use kifu::{Format, FormatOptions};

use crate::files::{Opened, Opener, is_standard_stream, save};
use crate::{Status, terminal};

const EXAMPLES: &str = "\
The result is FF[4] SGF for Go and PGN for Gungi, in UTF-8, with the same node numbers. An SGF value
that had to be ignored is kept as text in the private property KX. Before a file that was converted
or damaged is replaced, its original bytes are kept beside it as FILE.orig.

Examples:
  kifu fmt game.sgf                     Print the standard form
  kifu fmt game.sgf -o clean.sgf        Save it as another file
  kifu fmt game.sgf --write             Repair the file in place
  kifu fmt game.pgn --dialect gungi.js  Bare movetext that gungi.js loads";

/// Write a record in standard form
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Fmt {
    /// The record
    file: PathBuf,
    /// Save to this file instead of printing
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace the file itself; GIB, NGF and UGF are saved beside it as .sgf
    #[arg(long, conflicts_with = "output")]
    write: bool,
    /// Write Gungi as another program does, and say what that leaves out
    #[arg(long, value_parser = ["gungi.js"])]
    dialect: Option<String>,
    /// How many moves a line takes, or 0 for any number [default: 10 in SGF, 6 in PGN]
    #[arg(long, value_name = "N")]
    moves_per_line: Option<usize>,
    /// The line break, in which \n and \r stand for those characters [default: \n]
    #[arg(long, value_name = "TEXT")]
    newline: Option<String>,
    #[command(flatten)]
    opener: Opener,
}

impl Fmt {
    pub fn run(self) -> Result<Status> {
        if self.write && is_standard_stream(&self.file) {
            bail!("--write needs a file, and cannot replace standard input");
        }
        let opened = self.opener.open(&self.file)?;
        let status = opened.report_errors();
        if opened.document.game_count() == 0 {
            return Ok(status);
        }
        let target = if self.write { Some(&self.file) } else { self.output.as_ref() };
        let imported = opened.document.games().iter().find(|game| !matches!(game.format(), Format::Sgf | Format::Pgn));
        // Other programs would still take the file for what its name says.
        let renamed =
            imported.filter(|_| self.write).map(|_| self.file.with_extension("sgf")).filter(|path| *path != self.file);
        if let Some(path) = &renamed {
            ensure!(
                !path.exists(),
                "{} would be saved as {}, which exists; name another with -o",
                opened.name,
                path.display()
            );
        }
        let formatted = opened.document.format(&self.options())?;
        formatted.notes().iter().for_each(|note| terminal::note(&format!("{}: {note}", opened.name)));

        match renamed.as_ref().or(target).filter(|path| !is_standard_stream(path)) {
            Some(path) if save::is_same_file(path, &self.file) => {
                let is_faithful = status == Status::Done && imported.is_none() && formatted.notes().is_empty();
                replace_original(path, &opened, formatted.text(), is_faithful)?;
            }
            Some(path) => save::replace(path, formatted.text().as_bytes())?,
            None => print(formatted.text())?,
        }
        if let Some(path) = renamed {
            terminal::note(&format!("saved as {}", path.display()));
        }
        Ok(status)
    }

    fn options(&self) -> FormatOptions {
        let mut options = FormatOptions::new();
        if self.dialect.is_some() {
            options = options.for_gungi_js();
        }
        if let Some(moves) = self.moves_per_line {
            options = options.moves_per_line(moves);
        }
        if let Some(newline) = &self.newline {
            options = options.newline(newline.replace(r"\n", "\n").replace(r"\r", "\r"));
        }
        options
    }
}

fn replace_original(path: &Path, opened: &Opened, text: &str, is_faithful: bool) -> Result<()> {
    let original = opened.document.as_bytes();
    if original == text.as_bytes() {
        return Ok(());
    }
    let is_converted =
        str::from_utf8(original).is_err() || opened.document.games().iter().any(|game| game.encoding() != "UTF-8");
    let kept = (is_converted || !is_faithful).then(|| save::keep_original(path)).transpose()?;
    match (save::replace(path, text.as_bytes()), kept) {
        (Ok(()), Some(copy)) => terminal::note(&format!("the original is kept as {}", copy.display())),
        (Ok(()), None) => {}
        (Err(error), copy) => {
            // The original is still whole, so its copy is only litter.
            let _ = copy.map(std::fs::remove_file);
            return Err(error);
        }
    }
    Ok(())
}

fn print(text: &str) -> io::Result<()> {
    let mut out = terminal::plain_output();
    if io::stdout().is_terminal() {
        out.write_all(terminal::text::lines(text).as_bytes())?;
    } else {
        out.write_all(text.as_bytes())?;
    }
    out.flush()
}

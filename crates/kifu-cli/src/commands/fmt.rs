use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use kifu::FormatOptions;

use crate::flags::reading::ReadFlags;
use crate::status::Status;
use crate::terminal;
use crate::terminal::reading;
use crate::terminal::writing::{self, RecordOutput};
use kifu_files::save;
use kifu_files::sources::is_standard_stream;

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
    reading: ReadFlags,
}

impl Fmt {
    pub fn run(self) -> Result<Status> {
        if self.write && is_standard_stream(&self.file) {
            bail!("--write needs a file, and cannot replace standard input");
        }
        let output = self.output.as_deref().or((!self.write).then_some(Path::new("-")));
        let _lock = writing::lock(output.unwrap_or(&self.file))?;
        let opened = self.reading.open(&self.file)?;
        let status = reading::report_errors(&opened);
        if opened.document.game_count() == 0 {
            return Ok(status);
        }
        let is_own_file = output.is_none_or(|output| save::is_same_file(output, &self.file));
        if is_own_file && opened.document.check_outside_games().any(|finding| finding.code() == "too-large") {
            bail!("{} is not replaced, since the games after the one that is too large would be lost", opened.name());
        }
        if is_own_file && self.dialect.is_none() && self.newline().is_some_and(|text| !text.trim().is_empty()) {
            bail!(
                r"{} is not replaced, since it could not be read with that line break; give \n or \r\n",
                opened.name()
            );
        }
        let formatted = opened.document.format(&self.options())?;
        let destination = RecordOutput::new(&opened, output, !formatted.notes().is_empty())?;
        formatted.notes().iter().for_each(|note| terminal::note(&format!("{}: {note}", opened.name())));
        destination.write(formatted.text().as_bytes())?;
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
        if let Some(newline) = self.newline() {
            options = options.newline(newline);
        }
        options
    }

    fn newline(&self) -> Option<String> {
        self.newline.as_ref().map(|text| text.replace(r"\n", "\n").replace(r"\r", "\r"))
    }
}

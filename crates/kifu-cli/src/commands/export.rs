use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::Status;
use crate::app::export;
use crate::files::{Opened, Opener, save};

const EXAMPLES: &str = "\
The page has the same reader as `kifu view`, every game of the files, and the files themselves for
download. It needs no network, so it can go into a mail or a blog's iframe.

Examples:
  kifu export game.sgf -o game.html
  kifu export round-*.sgf -o tournament.html";

/// Write records as one web page to share
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    /// The records
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The file to write, whose name ends in .html
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    opener: Opener,
}

impl Export {
    pub fn run(self) -> Result<Status> {
        let (output, extension) =
            (self.output.display(), self.output.extension().unwrap_or_default().to_ascii_lowercase());
        ensure!(
            extension == "html" || extension == "htm",
            "cannot tell what to write as {output}: the name must end in .html"
        );
        ensure!(
            !self.paths.iter().any(|path| save::is_same_file(path, &self.output)),
            "{output} is one of the records, and is not replaced"
        );

        let (files, mut status) = self.opener.open_playable(&self.paths);
        if !files.is_empty() {
            status = files.iter().fold(status, |status, file| status.max(file.report_errors()));
            let names: Vec<_> = files.iter().map(Opened::file_name).collect();
            let named: Vec<_> = names.iter().zip(&files).map(|(name, file)| (name.as_str(), &file.document)).collect();
            save::replace(&self.output, export::page(&named)?.as_bytes())?;
        }
        Ok(status)
    }
}

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Arguments;
use crate::{Status, terminal};

const EXAMPLES: &str = "\
Examples:
  kifu manual --completions bash > ~/.local/share/bash-completion/completions/kifu
  kifu manual --pages ~/.local/share/man/man1";

/// Write shell completions or man pages
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[group(required = true, multiple = false)]
pub struct Manual {
    /// Print the completions for a shell
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
    /// Write a man page for kifu and for each command into this folder
    #[arg(long, value_name = "FOLDER")]
    pages: Option<PathBuf>,
}

impl Manual {
    pub fn run(self) -> Result<Status> {
        if let Some(shell) = self.completions {
            // Into memory first, since the generator panics at a closed pipe.
            let (mut script, mut out) = (Vec::new(), terminal::plain_output());
            clap_complete::generate(shell, &mut Arguments::command(), "kifu", &mut script);
            out.write_all(&script)?;
            out.flush()?;
        }
        if let Some(folder) = &self.pages {
            std::fs::create_dir_all(folder)
                .and_then(|()| clap_mangen::generate_to(Arguments::command(), folder))
                .with_context(|| format!("cannot write to {}", folder.display()))?;
        }
        Ok(Status::Done)
    }
}

mod template;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use kifu::internal::{all_games, game_in_utf8};
use kifu::{Document, Game, GameKind};
use kifu_files::new_names::NewFiles;
use kifu_files::{Collection, sources};
use kifu_workbench::store::{Source, display_name, saved_form};
use serde_json::json;

use self::template::Template;
use crate::flags::reading::Inputs;
use crate::status::Status;
use crate::terminal::labels::counted;
use crate::terminal::text::one_line;
use crate::terminal::{self, note, reading};

const EXAMPLES: &str = "\
Each game keeps its bytes, unless it would then be read in another encoding or from another start.
No file is replaced: a name that is taken gets a number. What a game lacks is called unknown.

Examples:
  kifu split all.sgf -o games/
  kifu split games.zip -o games/ --name \"{date} {black} vs {white}\"
  kifu split all.sgf --game 12 -o .";

/// Write each game to a file of its own
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Split {
    /// The folder for the files, which is made if need be
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// Only this game of each file, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZero<usize>>,
    /// The files' names, with keys of `info --json` in braces
    #[arg(long, value_name = "TEMPLATE", default_value = "{file}-{number}")]
    name: Template,
    /// Only say what would be written
    #[arg(long)]
    dry_run: bool,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    inputs: Inputs,
}

/// A game on its way into its file.
struct Piece {
    number: usize,
    stem: String,
    ending: &'static str,
    bytes: Vec<u8>,
    is_converted: bool,
}

impl Split {
    pub fn run(self) -> Result<Status> {
        ensure!(!self.output.is_file(), "{} is a file, and not a folder", self.output.display());
        let mut files = NewFiles::in_folder(&self.output);
        let mut out = terminal::plain_output();
        let mut written = 0;
        let mut converted = 0;
        let (collection, listing_status) = self.files_before_writing()?;
        let status = reading::scan_to_rewrite(
            &collection,
            |source, stretch| self.pieces(source, stretch),
            |source, pieces| {
                for Piece { number, stem, ending, bytes, is_converted } in pieces {
                    let path = if self.dry_run {
                        files.reserve(&stem, ending)
                    } else {
                        files.create(&stem, ending, &bytes)?
                    };
                    let path = display_name(&path);
                    if self.json {
                        terminal::write_json(
                            &mut out,
                            &json!({ "file": source.name, "number": number, "output": path }),
                        )?;
                    } else {
                        writeln!(out, "{}:{number} -> {}", one_line(&source.name), one_line(&path))?;
                    }
                    written += 1;
                    converted += usize::from(is_converted);
                }
                Ok(out.flush()?)
            },
        )?;
        if converted > 0 {
            note(&format!(
                "{} could not be read alone as written, and became standard UTF-8",
                counted(converted, "game")
            ));
        }
        if files.numbered() > 0 {
            note(&format!("{} got a number, since the name was taken", counted(files.numbered(), "file")));
        }
        if let Some(number) = self.game.filter(|_| written == 0) {
            note(&format!("no file has a game {number}"));
        }
        let verb = if self.dry_run { "would write" } else { "wrote" };
        note(&format!("{verb} {} to {}", counted(written, "file"), self.output.display()));
        Ok(status.max(listing_status).max(if written == 0 { Status::RecordHasErrors } else { Status::Done }))
    }

    /// The folder may lie in one that is read, and its new files must not be split again.
    fn files_before_writing(&self) -> Result<(Collection, Status)> {
        let mut status = Status::Done;
        let mut report = |error: anyhow::Error| status = status.max(terminal::fail(&error));
        let paths = sources::files(&self.inputs.paths).filter_map(|path| path.map_err(&mut report).ok()).collect();
        Ok((Collection { paths, ..self.inputs.collection()? }, status))
    }

    fn pieces(&self, source: &Source, stretch: &Document) -> Vec<Piece> {
        let is_wanted = |game: &&Game| self.game.is_none_or(|number| number.get() == game.number());
        let piece = |game: &Game| {
            let own = saved_form::own_bytes(stretch, game);
            let standard_ending = if game.kind() == GameKind::Go { "sgf" } else { "pgn" };
            Piece {
                number: game.number(),
                stem: self.name.fill(game, &source.file_name()),
                ending: if own.is_some() { game.format().name() } else { standard_ending },
                bytes: own.map_or_else(|| game_in_utf8(game).into_bytes(), <[u8]>::to_vec),
                is_converted: own.is_none(),
            }
        };
        all_games(stretch).filter(is_wanted).map(piece).collect()
    }
}

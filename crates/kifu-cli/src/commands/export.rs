use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use kifu::Document;
use kifu_messages::Language;

use crate::flags::language;
use crate::flags::place::{Place, chosen_game};
use crate::flags::reading::Inputs;
use crate::status::Status;
use crate::tables::{Layout, Subject, TableFormat, Writer};
use crate::terminal::labels::counted;
use crate::terminal::{note, reading};
use kifu_files::save::Replacement;
use kifu_files::sources::natural_order;
use kifu_files::{Opened, save};
use kifu_workbench::export::{self, Mode, Opening, PageLanguage};
use kifu_workbench::protocol::mistakes;

const EXAMPLES: &str = "\
The name of the output says what it is to be. A page has the same reader as `kifu view`, every game
of the files, and the files themselves for download; it needs no network, so it can go into a mail
or a blog's iframe. With --game it has only that game, and --node or --move says where it opens.
A table has a row for each game or, with --nodes, for each node.

Examples:
  kifu export game.sgf -o game.html
  kifu export problems/ -o homework.html
  kifu export game.sgf --mode guess --move 30 -o guess.html
  kifu export games/ -o games.csv
  kifu export games.zip --nodes -o nodes.parquet";

/// Write records as a web page to share, or as a table
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    /// The file to write, whose name ends in .html, .parquet, .csv or .jsonl
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// A row for every node, with its move and annotations
    #[arg(long)]
    nodes: bool,
    /// With --nodes, add the column `board`: each position of Go, as rows of X, O and . joined by /
    #[arg(long, requires = "nodes")]
    boards: bool,
    /// What a page opens in [default: solve if all the records are problems, and else read]
    #[arg(long)]
    mode: Option<ModeFlag>,
    /// The language that a page starts in [default: that of its reader's browser]
    #[arg(long, ignore_case = true, value_parser = language::parser())]
    language: Option<Language>,
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Clone, Copy, ValueEnum)]
enum ModeFlag {
    /// Step through the records
    Read,
    /// Solve their problems or, without any, mend the players' marked mistakes
    Solve,
    /// Guess each move
    Guess,
}

impl From<ModeFlag> for Mode {
    fn from(flag: ModeFlag) -> Self {
        match flag {
            ModeFlag::Read => Self::Read,
            ModeFlag::Solve => Self::Solve,
            ModeFlag::Guess => Self::Guess,
        }
    }
}

impl Export {
    pub fn run(self) -> Result<Status> {
        let format = match &*self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "html" | "htm" => None,
            "parquet" => Some(TableFormat::Parquet),
            "csv" => Some(TableFormat::Csv),
            "jsonl" | "ndjson" => Some(TableFormat::JsonLines),
            _ => bail!(
                "cannot tell what to write as {}: the name must end in .html, .parquet, .csv or .jsonl",
                self.output.display()
            ),
        };
        kifu_files::ensure_apart(&self.output, self.inputs.paths.iter().map(PathBuf::as_path))?;
        format.map_or_else(|| self.page(), |format| self.table(format))
    }

    fn page(&self) -> Result<Status> {
        ensure!(!self.nodes, "--nodes is for tables; a page has every node anyway");
        let (mut files, status) = match self.place.game {
            Some(number) => self.one_game(number)?,
            None => self.all_files()?,
        };
        let Some(first) = files.first() else { return Ok(status) };
        let node = self.node_in(first, files.len())?;
        let mode = self.mode.map_or_else(|| Opening::usual_mode(files.iter().map(|file| &file.document)), Mode::from);
        if mode == Mode::Solve {
            let mut games = files.iter().flat_map(|file| file.document.games());
            ensure!(
                games.any(|game| !game.problems().is_empty() || !mistakes(game).is_empty()),
                "there is nothing to solve: no problem, and no marked mistake with a better move beside it"
            );
            let compare = natural_order(&self.inputs.paths);
            files.sort_by(|first, second| compare(&first.source, &second.source));
        }
        let names: Vec<_> = files.iter().map(|file| file.source.file_name()).collect();
        let named: Vec<_> = names.iter().zip(&files).map(|(name, file)| (name.as_str(), &file.document)).collect();
        let language = self.language.map(PageLanguage::Given).unwrap_or_default();
        let page = export::page(&named, Opening { mode, node, title: None, language }, &kifu_files::random::token()?)?;
        save::replace(&self.output, page.as_bytes())?;
        Ok(status)
    }

    fn all_files(&self) -> Result<(Vec<Opened>, Status)> {
        let settings = self.inputs.reading.settings()?;
        let (files, status) = reading::open_playable(&self.inputs.paths, &settings, export::MOST_RECORD_BYTES)?;
        let status = files.iter().fold(status, |status, file| status.max(reading::report_errors(file)));
        Ok((files, status))
    }

    /// As a file of its own.
    fn one_game(&self, number: usize) -> Result<(Vec<Opened>, Status)> {
        let [path] = &self.inputs.paths[..] else { bail!("--game chooses a game of one file") };
        let opened = self.inputs.reading.open(path)?;
        let status = reading::report_errors(&opened);
        let Some(game) = chosen_game(&opened, Some(number))? else { return Ok((Vec::new(), status)) };
        let document = Document::from_bytes(game.root().to_record()?);
        Ok((vec![Opened { source: opened.source, document }], status))
    }

    /// The node of the first game that the flags name, if they do.
    fn node_in(&self, file: &Opened, file_count: usize) -> Result<Option<usize>> {
        let Some(game) = file.document.games().first().filter(|_| self.place.names_a_node()) else { return Ok(None) };
        ensure!(file_count == 1, "--node and --move name a place in one file");
        Ok(Some(self.place.node(game).with_context(|| file.name().to_owned())?.number()))
    }

    fn table(&self, format: TableFormat) -> Result<Status> {
        let has_page_flags = self.mode.is_some() || self.place.game.is_some() || self.place.names_a_node();
        ensure!(!has_page_flags, "--mode, --game, --node and --move are for a page; a table has every game");
        ensure!(self.language.is_none(), "--language is for a page; a table is the same in every language");
        let layout =
            Layout::new(format, if self.nodes { Subject::Nodes { has_boards: self.boards } } else { Subject::Games });
        let mut writer = Writer::new(Replacement::new(&self.output)?, &layout)?;
        let mut games = 0;
        let status = reading::scan(
            &self.inputs.collection()?,
            |source, some| (some.games().len(), layout.rows(&source.name, some)),
            |_, (count, rows)| {
                games += count;
                writer.add(rows)
            },
        )?;
        // A mistyped path must not empty an earlier table.
        if games > 0 || status == Status::Done {
            writer.finish()?.commit()?;
            if status == Status::Failed {
                let (output, games) = (self.output.display(), counted(games, "game"));
                note(&format!("wrote {output} with only the {games} that could be read"));
            }
        }
        Ok(status)
    }
}

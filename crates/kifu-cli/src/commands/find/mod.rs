mod hits;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use kifu::{Document, Game};

use self::hits::{Found, Output, Wants};
use crate::flags::criteria::CriteriaFlags;
use crate::flags::reading::Inputs;
use crate::status::Status;
use crate::terminal::collecting::kind_for;
use crate::terminal::reading;
use kifu_workbench::store::Source;

const EXAMPLES: &str = "\
A game must meet every criterion. Text matches whatever its case and Unicode form. A range includes
both ends, and either may be left out. A pattern's rows are joined by /, of X (black), O (white),
. (empty) and ? (anything); it is found on main lines, turned or mirrored in any way.

Examples:
  kifu find games/ --player \"Lee Sedol\" --date 2010..2012 --winner black
  kifu find games.zip --has hotspot,mistake --nodes
  kifu find games/ --pattern \".X./X.X/.X.\" --count
  kifu find games/ --position-of mine.sgf --move 12 --next
  kifu find games/ --sequence \"Q16 D4 Q4\" --next --by year
  kifu find old/ new/ --unique -o merged.sgf";

/// Search games by their information, annotations or positions
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Find {
    /// Print only the number of games
    #[arg(long, conflicts_with_all = ["json", "next", "output", "nodes"])]
    count: bool,
    /// Print a JSON object for each hit
    #[arg(long)]
    json: bool,
    /// List every node that has the annotations, and not only each game's first
    #[arg(long, conflicts_with_all = ["board", "output"])]
    nodes: bool,
    /// Print what was played next, how often, and with what success
    #[arg(long, requires = "board", conflicts_with = "output")]
    next: bool,
    /// Print those moves year by year
    #[arg(long, requires = "next")]
    by: Option<By>,
    /// Write the games as a new collection, whose name ends in .sgf or .pgn
    #[arg(short, long, value_name = "OUT", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// Only games whose moves an earlier game has too, however it is named, turned or encoded
    #[arg(long)]
    duplicates: bool,
    /// Leave those games out
    #[arg(long, conflicts_with = "duplicates")]
    unique: bool,
    #[command(flatten)]
    criteria: CriteriaFlags,
    #[command(flatten, next_help_heading = None)]
    inputs: Inputs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum By {
    Year,
}

impl Find {
    pub fn run(self) -> Result<Status> {
        let (mut criteria, board) = self.criteria.criteria(&self.inputs.reading)?;
        criteria.lists_every_node = self.nodes;
        ensure!(!self.nodes || criteria.annotations.is_on(), "--nodes needs --has, --valuation or --text");
        if let Some(path) = &self.output {
            kifu_files::ensure_apart(path, self.inputs.paths.iter().map(PathBuf::as_path).chain(self.criteria.file()))?;
        }
        let wants = self.wants()?;
        let mut output = Output::new(wants, self.json, self.output.as_deref())?;
        // For each fingerprint, the file and number of the first game that has it.
        let mut firsts = HashMap::<u64, (Arc<Source>, usize)>::new();

        let find = |game: &Game| {
            let hit = criteria.find(game)?;
            let fingerprint = if self.duplicates || self.unique { game.fingerprint() } else { None };
            Some(Found::new(game, hit, fingerprint, wants))
        };
        let scan = if self.output.is_some() { reading::scan_to_rewrite } else { reading::scan };
        let status = scan(
            &self.inputs.collection()?,
            |_: &Source, some: &Document| some.games().iter().filter_map(find).collect::<Vec<_>>(),
            |source: &Arc<Source>, games: Vec<Found>| {
                for found in games {
                    let same_as = match found.fingerprint.map(|fingerprint| firsts.entry(fingerprint)) {
                        Some(Entry::Occupied(first)) => Some(first.get().clone()),
                        Some(Entry::Vacant(free)) => {
                            free.insert((Arc::clone(source), found.game));
                            None
                        }
                        None => None,
                    };
                    if same_as.is_some() == self.duplicates {
                        let same_as = same_as.as_ref().map(|(source, game)| (source.name.as_str(), *game));
                        output.add(source, found, same_as)?;
                    }
                }
                output.flush()
            },
        )?;
        let has_found = output.finish(criteria.position.as_ref(), board, self.by == Some(By::Year))?;
        Ok(if has_found { status } else { status.max(Status::RecordHasErrors) })
    }

    fn wants(&self) -> Result<Wants> {
        Ok(match &self.output {
            Some(path) => Wants::Record(kind_for(path)?),
            None if self.count => Wants::Count,
            None if self.next => Wants::Next,
            None => Wants::Lines,
        })
    }
}

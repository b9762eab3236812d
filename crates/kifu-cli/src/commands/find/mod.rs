mod hits;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args, ValueEnum};
use kifu::go::{Pattern, Size};
use kifu::{Game, gungi};

use self::hits::{Hit, Output};
use super::place::Place;
use crate::Status;
use crate::files::gungi_position;
use crate::files::inputs::Inputs;
use crate::files::sources::Source;
use crate::search::filters::{AnnotationFilter, InfoFilter};
use crate::search::sought::Sought;

const EXAMPLES: &str = "\
A game must meet every criterion. Text matches whatever its case and Unicode form. A range includes
both ends, and either may be left out. A pattern's rows are joined by /, of X (black), O (white),
. (empty) and ? (anything); it is found on main lines, turned or mirrored in any way.

Examples:
  kifu find games/ --player \"Lee Sedol\" --date 2010..2012 --winner black
  kifu find games.zip --has hotspot,mistake --nodes
  kifu find games/ --pattern \".X./X.X/.X.\" --count
  kifu find games/ --position-of mine.sgf --move 12 --next
  kifu find old/ new/ --unique -o merged.sgf";

/// Search games by their information, annotations or positions
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("board").args(["pattern", "position_of", "fen"]))]
#[command(group = ArgGroup::new("place").args(["game", "node", "move_number"]).multiple(true).requires("position_of"))]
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
    info: InfoFilter,
    #[command(flatten)]
    annotations: AnnotationFilter,
    /// Go stones, such as XO/OX
    #[arg(long, value_name = "ROWS", help_heading = "By position")]
    pattern: Option<String>,
    /// Where the pattern may be; at a corner, that is its top left point [default: anywhere]
    #[arg(long, requires = "pattern", help_heading = "By position")]
    at: Option<At>,
    /// Black and White may not change places in the pattern
    #[arg(long, requires = "pattern", help_heading = "By position")]
    fixed_color: bool,
    /// A position of Gungi
    #[arg(long, value_parser = gungi_position, help_heading = "By position")]
    fen: Option<gungi::Position>,
    /// The whole board at a node of this record [default: the end of its main line]
    #[arg(long, value_name = "FILE", help_heading = "By position")]
    position_of: Option<PathBuf>,
    #[command(flatten, next_help_heading = "By position")]
    place: Place,
    #[command(flatten, next_help_heading = None)]
    inputs: Inputs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum At {
    Anywhere,
    Corner,
}

impl Find {
    pub fn run(self) -> Result<Status> {
        ensure!(!self.nodes || self.annotations.is_on(), "--nodes needs --has, --valuation or --text");
        let (sought, board) = self.sought()?.unzip();
        self.output.as_deref().map(|path| self.inputs.ensure_apart_from(path)).transpose()?;
        let mut output = Output::new(&self)?;
        let (wants, mut firsts) = (output.wants(), HashMap::<u64, (Arc<Source>, usize)>::new());

        let status = self.inputs.scan_reporting(
            |_, some| some.games().iter().filter_map(|game| self.hit(game, sought.as_ref(), wants)).collect::<Vec<_>>(),
            |source, hits| {
                for hit in hits {
                    let same_as = match hit.fingerprint.map(|fingerprint| firsts.entry(fingerprint)) {
                        Some(Entry::Occupied(first)) => Some(first.get().clone()),
                        Some(Entry::Vacant(free)) => Some(free.insert((Arc::clone(source), hit.game))).and(None),
                        None => None,
                    };
                    if same_as.is_some() == self.duplicates {
                        output.add(
                            source,
                            hit,
                            same_as.as_ref().map(|(source, game)| (source.name.as_str(), *game)),
                        )?;
                    }
                }
                output.flush()
            },
        )?;
        let found = output.finish(sought.as_ref(), board.flatten())?;
        Ok(if found { status } else { status.max(Status::RecordHasErrors) })
    }

    /// With the size of its board, if it is a whole position of Go.
    fn sought(&self) -> Result<Option<(Sought, Option<Size>)>> {
        if let Some(rows) = &self.pattern {
            let mut pattern: Pattern = rows.parse().context("cannot read --pattern")?;
            pattern = if self.at == Some(At::Corner) { pattern.at_corner() } else { pattern };
            return Ok(Some((
                Sought::Go(if self.fixed_color { pattern.fixed_color() } else { pattern }, (0, 0)),
                None,
            )));
        }
        let Some(path) = &self.position_of else {
            return Ok(self.fen.clone().map(|fen| (Sought::Gungi(Box::new(fen)), None)));
        };
        let opened = self.inputs.opener.open(path)?;
        let game = opened
            .game(self.place.game)?
            .with_context(|| format!("{} has no such game that can be replayed", opened.name()))?;
        let scene = self.place.node(game).with_context(|| opened.name().to_owned())?.scene();
        Ok(Some((Sought::of_scene(&scene, None)?, scene.go().map(|go| go.position().size()))))
    }

    fn hit(&self, game: &Game, sought: Option<&Sought>, wants: hits::Wants) -> Option<Hit> {
        if !self.info.admits(game) {
            return None;
        }
        let mut nodes = Vec::new();
        if self.annotations.is_on() {
            let admitted = game.annotations().filter(|(_, said)| self.annotations.admits(said));
            nodes.extend(admitted.map(|(node, _)| node.number()).take(if self.nodes { usize::MAX } else { 1 }));
            nodes.first()?;
        }
        let sighting = sought.map(|sought| sought.find(game).ok_or(())).transpose().ok()?;
        if let Some(sighting) = &sighting {
            nodes = vec![sighting.node];
        }
        let fingerprint = (self.duplicates || self.unique).then(|| game.fingerprint()).flatten();
        Some(Hit::new(game, &nodes, sighting.and_then(|sighting| sighting.next), fingerprint, wants))
    }
}

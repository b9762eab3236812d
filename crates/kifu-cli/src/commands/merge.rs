use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use kifu::internal::all_games;
use kifu::{Document, Game, GameKind};
use kifu_files::save;
use kifu_workbench::collection::{OpenedGame, OpeningTree};
use kifu_workbench::query::Criteria;

use crate::flags::criteria::CriteriaFlags;
use crate::flags::reading::Inputs;
use crate::status::Status;
use crate::terminal::collecting::{Collected, CollectionFile, kind_for, note_other_games};
use crate::terminal::labels::counted;
use crate::terminal::{note, reading};

const EXAMPLES: &str = "\
The games are written in UTF-8, in the order in which they are read. In a tree, games that are
turned or mirrored count as one, and each board and handicap has a tree of its own.

Examples:
  kifu merge games/ -o all.sgf
  kifu merge games/ --tree --depth 12 --min-games 20 -o openings.sgf
  kifu merge games/ --tree --black \"Ke Jie\" -o repertoire.sgf";

/// Join games into one file, or their openings into one tree
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Merge {
    /// The file to write or replace, whose name ends in .sgf or .pgn
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Make one tree of the main lines, with each move's count and win rate
    #[arg(long)]
    tree: bool,
    /// How many moves of each game the tree takes
    #[arg(long, value_name = "N", requires = "tree", default_value = "30")]
    depth: NonZero<usize>,
    /// Leave out the moves that fewer games have
    #[arg(long, value_name = "N", requires = "tree", default_value = "1")]
    min_games: NonZero<usize>,
    /// Only say what would be written
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    criteria: CriteriaFlags,
    #[command(flatten, next_help_heading = None)]
    inputs: Inputs,
}

impl Merge {
    pub fn run(self) -> Result<Status> {
        let kind = kind_for(&self.output)?;
        let (criteria, _) = self.criteria.criteria(&self.inputs.reading)?;
        let read = self.inputs.paths.iter().map(PathBuf::as_path).chain(self.criteria.file());
        kifu_files::ensure_apart(&self.output, read)?;
        let replaces = self.output.is_file();
        let (status, has_written) =
            if self.tree { self.write_trees(&criteria, kind)? } else { self.write_games(&criteria)? };
        if !has_written {
            note(&format!("there is nothing to write to {}", self.output.display()));
        } else if replaces {
            note(if self.dry_run { "that would replace an earlier file" } else { "that has replaced an earlier file" });
        }
        Ok(if has_written { status } else { status.max(Status::RecordHasErrors) })
    }

    fn write_games(&self, criteria: &Criteria) -> Result<(Status, bool)> {
        let mut file =
            if self.dry_run { CollectionFile::dry(&self.output) } else { CollectionFile::create(&self.output) }?;
        let kind = file.kind;
        let mut unplayable = 0;
        let collect = |stretch: &Document| {
            let games: Vec<_> =
                chosen(stretch, criteria).map(|game| (game.number(), Collected::of(game, kind))).collect();
            (games, all_games(stretch).count() - stretch.games().len())
        };
        let status = reading::scan_to_rewrite(
            &self.inputs.collection()?,
            |_, stretch| collect(stretch),
            |source, (games, left_out)| {
                unplayable += left_out;
                games.into_iter().try_for_each(|(number, game)| file.add(&source.name, number, game))
            },
        )?;
        if unplayable > 0 {
            note(&format!("{} lacks {} that cannot be replayed", self.output.display(), counted(unplayable, "game")));
        }
        let is_whole = unplayable == 0 && !file.lacks_games();
        Ok((if is_whole { status } else { status.max(Status::RecordHasErrors) }, file.finish()? > 0))
    }

    fn write_trees(&self, criteria: &Criteria, kind: GameKind) -> Result<(Status, bool)> {
        let open = |game: &Game| (game.kind() == kind).then(|| OpenedGame::of(game, self.depth.get()));
        let mut games = Vec::new();
        let mut of_other_game = 0;
        let status = reading::scan_to_rewrite(
            &self.inputs.collection()?,
            |_, stretch| chosen(stretch, criteria).map(open).collect::<Vec<_>>(),
            |_, opened| {
                of_other_game += opened.iter().filter(|game| game.is_none()).count();
                games.extend(opened.into_iter().flatten());
                Ok(())
            },
        )?;
        note_other_games(&self.output, kind, of_other_game);
        let trees = OpeningTree::all(&games, self.min_games.get());
        if trees.is_empty() {
            return Ok((status, false));
        }
        if !self.dry_run {
            let text = trees.iter().map(OpeningTree::record).collect::<Result<String>>()?;
            save::replace(&self.output, text.as_bytes())?;
        }
        note(&format!(
            "{} {} with {}, from {}, to {}",
            if self.dry_run { "would write" } else { "wrote" },
            counted(trees.len(), "tree"),
            counted(trees.iter().map(OpeningTree::move_count).sum(), "move"),
            counted(games.len(), "game"),
            self.output.display()
        ));
        Ok((status, true))
    }
}

fn chosen<'a>(stretch: &'a Document, criteria: &Criteria) -> impl Iterator<Item = &'a Game> {
    stretch.games().iter().filter(|game| criteria.find(game).is_some())
}

//! All the flags that choose games, as `find`, `edit` and `merge` take them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{ArgGroup, Args, ValueEnum};
use kifu::go::{Pattern, Size};
use kifu::{Document, Scene, gungi};
use kifu_workbench::query::{BoardSize, Criteria, PositionQuery};
use kifu_workbench::trial;

use super::filters::{AnnotationFlags, InfoFlags};
use super::place::{Place, chosen_game};
use super::reading::{ReadFlags, gungi_position};

#[derive(Args)]
#[command(group = ArgGroup::new("board").args(["pattern", "position_of", "fen", "sequence"]))]
#[command(group = ArgGroup::new("place").args(["game", "node", "move_number"]).multiple(true).requires("position_of"))]
pub struct CriteriaFlags {
    #[command(flatten)]
    info: InfoFlags,
    #[command(flatten)]
    annotations: AnnotationFlags,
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
    /// The whole board after these moves, such as "Q16 D4 Q4", on a board of --size; for Gungi, from --start
    #[arg(long, value_name = "MOVES", help_heading = "By position")]
    sequence: Option<String>,
    /// The whole board at a node of this record [default: the end of its main line]
    #[arg(long, value_name = "FILE", help_heading = "By position")]
    position_of: Option<PathBuf>,
    #[command(flatten, next_help_heading = "By position")]
    place: Place,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum At {
    Anywhere,
    Corner,
}

impl CriteriaFlags {
    /// With the size of the board, if they ask for a whole position of Go.
    pub fn criteria(&self, reading: &ReadFlags) -> Result<(Criteria, Option<Size>)> {
        let scene = self.scene(reading)?;
        let position = match (&self.pattern, &self.fen, &scene) {
            (Some(rows), ..) => Some(self.of_pattern(rows)?),
            (_, Some(fen), _) => Some(PositionQuery::Gungi(Box::new(fen.clone()))),
            (.., scene) => scene.as_ref().map(PositionQuery::of_scene).transpose()?,
        };
        let criteria = Criteria {
            info: self.info.clone().filter()?,
            annotations: self.annotations.clone().into(),
            position,
            lists_every_node: false,
        };
        Ok((criteria, scene.as_ref().and_then(Scene::go).map(|go| go.position().size())))
    }

    /// The file that they read.
    pub fn file(&self) -> Option<&Path> {
        self.position_of.as_deref()
    }

    fn of_pattern(&self, rows: &str) -> Result<PositionQuery> {
        let pattern: Pattern = rows.parse().context("cannot read --pattern")?;
        let pattern = if self.at == Some(At::Corner) { pattern.at_corner() } else { pattern };
        Ok(PositionQuery::Go(if self.fixed_color { pattern.fixed_color() } else { pattern }, (0, 0)))
    }

    fn scene(&self, reading: &ReadFlags) -> Result<Option<Scene>> {
        if let Some(moves) = &self.sequence {
            return self.after_sequence(moves, reading).context("cannot play --sequence").map(Some);
        }
        let Some(path) = &self.position_of else { return Ok(None) };
        let opened = reading.open(path)?;
        let game = chosen_game(&opened, self.place.game)?
            .with_context(|| format!("{} has no such game that can be replayed", opened.name()))?;
        Ok(Some(self.place.node(game).with_context(|| opened.name().to_owned())?.scene()))
    }

    fn after_sequence(&self, moves: &str, reading: &ReadFlags) -> Result<Scene> {
        let BoardSize(columns, rows) = self.info.size.unwrap_or(BoardSize(19, 19));
        let start = match &reading.start {
            Some(position) => format!("[FEN \"{position}\"] *"),
            None if moves.contains('(') => anyhow::bail!("moves of Gungi need --start"),
            None => format!("(;SZ[{columns}:{rows}])"),
        };
        let document = Document::from_bytes(start);
        let root = document.games().first().context("a side of the board has 1 to 52 points")?.root();
        let tried = trial::scenes(root, Some(&spelled_moves(&root.scene(), moves)?))?;
        Ok(tried.into_iter().next_back().unwrap_or_else(|| root.scene()))
    }
}

/// Moves as people type them, in the spelling of a trial: `D16`, `dd` or `pass` in Go, and SAN in Gungi.
pub fn spelled_moves(from: &Scene, moves: &str) -> Result<String> {
    let Some(size) = from.go().map(|go| go.position().size()) else { return Ok(moves.to_owned()) };
    let spelled = |name: &str| match size.point(name) {
        Some(point) => Ok(point.to_string()),
        None if name.eq_ignore_ascii_case("pass") => Ok("pass".to_owned()),
        None => anyhow::bail!("{name} is no point of the {size} board"),
    };
    let names = moves.split(|c: char| c.is_whitespace() || c == ',').filter(|name| !name.is_empty());
    Ok(names.map(spelled).collect::<Result<Vec<_>>>()?.join(" "))
}

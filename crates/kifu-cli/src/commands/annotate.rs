use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use clap::{ArgGroup, Args};
use kifu::{Edit, Editor, Emphasis, MoveValuation, PositionValuation};
use kifu_workbench::store::saved_form;

use crate::flags::place::Place;
use crate::flags::place::chosen_game;
use crate::flags::reading::ReadFlags;
use crate::status::Status;
use crate::terminal::reading;
use crate::terminal::writing::{self, RecordOutput};
use kifu_files::Opened;

const EXAMPLES: &str = "\
Only the node changes in the file. A file in another encoding becomes UTF-8, and its original bytes
are kept beside it as FILE.orig; GIB, NGF and UGF are saved as a new .sgf. Empty text removes a name
or a comment.

Examples:
  kifu annotate game.sgf --move 57 --judge bad:2 --comment \"Black must connect.\"
  kifu annotate game.pgn --node 12 --position good_for_white --value -1.5 -o reviewed.pgn
  kifu annotate game.sgf --move 57 --judge none --hotspot 0 --comment \"\"";

/// Set the annotations of a node, and save
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("where").args(["node", "move_number"]).required(true))]
#[command(group = ArgGroup::new("what").multiple(true).required(true))]
pub struct Annotate {
    /// The record
    file: PathBuf,
    #[command(flatten)]
    place: Place,
    /// The node's title
    #[arg(long, value_name = "TEXT", group = "what", allow_hyphen_values = true)]
    name: Option<String>,
    /// The comment
    #[arg(long, value_name = "TEXT", group = "what", allow_hyphen_values = true)]
    comment: Option<String>,
    /// Add this to the comment, on a line of its own
    #[arg(long, value_name = "TEXT", group = "what", allow_hyphen_values = true, conflicts_with = "comment")]
    append_comment: Option<String>,
    /// good_for_black, good_for_white, even or unclear, with :2 for emphasis; or none
    #[arg(long, value_name = "KIND[:2]", group = "what")]
    position: Option<OrNone<PositionValuation>>,
    /// bad:2, bad, doubtful, interesting, good or good:2; or none
    #[arg(long, value_name = "KIND[:2]", group = "what")]
    judge: Option<OrNone<MoveValuation>>,
    /// The estimated score, positive for Black, or as B+3.5 or W+2; or none
    #[arg(long, value_name = "X", group = "what", allow_negative_numbers = true)]
    value: Option<OrNone<Lead>>,
    /// 0 for no hotspot, 1 for one, 2 for a major one
    #[arg(long, value_name = "0|1|2", group = "what", value_parser = hotspot)]
    hotspot: Option<OrNone<Emphasis>>,
    /// Save to this file [default: the record itself]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadFlags,
}

#[derive(Clone)]
struct OrNone<T>(Option<T>);

impl<T: FromStr> FromStr for OrNone<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        (text != "none").then(|| text.parse()).transpose().map(Self)
    }
}

#[derive(Clone)]
struct Lead(f64);

impl FromStr for Lead {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let signed = match text.split_once('+') {
            Some(("B" | "b", size)) => format!("+{size}"),
            Some(("W" | "w", size)) => format!("-{size}"),
            _ => text.to_owned(),
        };
        signed.parse().ok().map(Self).context("give a number such as -2.5, or B+3.5, W+2 or none")
    }
}

fn hotspot(text: &str) -> Result<OrNone<Emphasis>> {
    let level = text.parse::<OrNone<u8>>().ok().map(|level| level.0.unwrap_or(0)).filter(|level| *level <= 2);
    level.map(Emphasis::from_level).map(OrNone).context("give 0, 1 or 2")
}

impl Annotate {
    pub fn run(self) -> Result<Status> {
        let _lock = writing::lock(self.output.as_ref().unwrap_or(&self.file))?;
        let opened = self.reading.open(&self.file)?;
        let status = reading::report_errors(&opened);
        let Some(game) = chosen_game(&opened, self.place.game)? else { return Ok(status) };
        let node = self.place.node(game).with_context(|| opened.name().to_owned())?;
        let appended = self.append_comment.filter(|text| !text.is_empty()).map(|text| {
            let held = kifu::internal::annotations(node);
            held.comment().map_or(text.clone(), |comment| format!("{comment}\n{text}"))
        });
        let node = node.number();
        let game = game.number();
        let destination = RecordOutput::new(&opened, self.output.as_deref(), false)?;

        let edits = [
            self.name.map(Edit::Name),
            self.judge.map(|judge| Edit::MoveValuation(judge.0)),
            self.position.map(|position| Edit::PositionValuation(position.0)),
            self.hotspot.map(|hotspot| Edit::Hotspot(hotspot.0)),
            self.value.map(|value| Edit::Value(value.0.map(|lead| lead.0))),
            self.comment.or(appended).map(Edit::Comment),
        ];
        let Opened { source, document } = opened;
        let mut editor = Editor::new(document);
        editor
            .apply(game, node, edits.into_iter().flatten())
            .with_context(|| format!("{}, node {node}", source.name))?;
        destination.write(&saved_form::bytes(editor.document())?)?;
        Ok(status)
    }
}

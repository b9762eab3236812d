use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use kifu::go::{BoardEdit, Count, Point, PointSet};
use kifu::internal::RecordedRules;
use kifu::{Color, Edit, Editor, Game, InfoKey};
use kifu_files::Opened;
use kifu_files::sources::is_standard_stream;
use kifu_workbench::json;
use kifu_workbench::protocol::{CountQuery, is_by_record, is_final};
use kifu_workbench::store::saved_form;

use crate::flags::place::{Place, chosen_game};
use crate::flags::reading::ReadFlags;
use crate::status::Status;
use crate::terminal::writing::{self, RecordOutput};
use crate::terminal::{self, counting, reading};

const EXAMPLES: &str = "\
It counts the end of the main line, unless --node or --move says otherwise, and needs no engine.

Examples:
  kifu score game.sgf                             As the record's rules and komi say
  kifu score game.sgf --rules chinese --komi 7.5  By other rules
  kifu score game.sgf --dead D16,Q3               With these two chains dead, and no others
  kifu score game.sgf -o counted.sgf              Save the territory, and the result if there is none";

/// Count a game of Go
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Score {
    /// The record
    file: PathBuf,
    #[command(flatten)]
    place: Place,
    /// japanese, korean, chinese, aga, new-zealand, ing or tromp-taylor [default: the record's]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// The points that White gets [default: the record's]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    komi: Option<f64>,
    /// The dead stones, such as D16,Q3 or dd,pq; one stands for its chain [default: kifu judges them]
    #[arg(long, value_name = "POINTS|none")]
    dead: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Save the record with the territory (TB, TW) and, if it has none, the result (RE)
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadFlags,
}

impl Score {
    pub fn run(self) -> Result<Status> {
        let prints_record = self.output.as_deref().is_some_and(is_standard_stream);
        ensure!(!(prints_record && self.json), "the record and the JSON cannot both go to standard output");
        let _lock = self.output.as_deref().map(writing::lock).transpose()?;
        let opened = self.reading.open(&self.file)?;
        let status = reading::report_errors(&opened);
        let Some(game) = chosen_game(&opened, self.place.game)? else { return Ok(status) };
        let in_file = || opened.name().to_owned();
        let node = self.place.node(game).with_context(in_file)?;
        let query = CountQuery {
            node: None,
            node_id: None,
            rules: self.rules.clone(),
            komi: self.komi,
            dead: self.dead.clone(),
        };
        let count = query.options(game).and_then(|options| Ok(node.count(&options)?)).with_context(in_file)?;

        self.note_assumptions(game, &count);
        if self.json {
            let mut out = terminal::plain_output();
            terminal::write_json(&mut out, &json::Score::new(&count, &game.info()))?;
            out.flush()?;
        } else if prints_record {
            terminal::print_aside(&counting::report(game, node, &count))?;
        } else {
            terminal::print_lines(&counting::report(game, node, &count))?;
        }
        if let Some(output) = &self.output {
            let edits = edits(game, is_final(game, node), &count);
            let place = (game.number(), node.number());
            save(opened, place, edits, output)?;
        }
        Ok(status)
    }

    fn note_assumptions(&self, game: &Game, count: &Count) {
        let recorded = RecordedRules::of(&game.info());
        if recorded.are_rules_assumed && self.rules.is_none() {
            let name = count.rules().name();
            terminal::note(&format!("the record names no rules that kifu knows, so it counts as with --rules {name}"));
        }
        if recorded.is_komi_assumed && self.komi.is_none() {
            terminal::note("the record has no komi, so it counts as with --komi 0");
        }
    }
}

fn edits(game: &Game, is_final: bool, count: &Count) -> Vec<Edit> {
    let (columns, rows) = game.size();
    let all: PointSet =
        (0..rows).flat_map(|row| (0..columns).filter_map(move |column| Point::new(column, row))).collect();
    let mut edits = vec![Edit::Board(BoardEdit::Territory(all, None))];
    for color in [Color::Black, Color::White] {
        edits.push(Edit::Board(BoardEdit::Territory(count.territory(color).clone(), Some(color))));
    }
    if count.is_estimate() {
        terminal::note("the game is not finished, so what is written is an estimate");
    }
    if game.info().text(InfoKey::Result).is_none() {
        if is_final {
            if !is_by_record(count, game) {
                terminal::note(
                    "the result is by other rules or another komi than the record's, which stay as they are",
                );
            }
            edits.push(Edit::Info(InfoKey::Result, count.result().to_string()));
        } else {
            terminal::note("the result is not written, since this is not the end of the main line");
        }
    }
    edits
}

fn save(opened: Opened, (game, node): (usize, usize), edits: Vec<Edit>, output: &Path) -> Result<()> {
    let destination = RecordOutput::new(&opened, Some(output), false)?;
    let Opened { source, document } = opened;
    let mut editor = Editor::new(document);
    editor.apply(game, node, edits).with_context(|| format!("{}, node {node}", source.name))?;
    destination.write(&saved_form::bytes(editor.document())?)
}

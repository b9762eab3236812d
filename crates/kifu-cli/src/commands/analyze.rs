use std::io::Write;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use kifu_workbench::analysis::{Answer, Engine, Evaluation, Inquiry, Purpose};

use crate::flags::criteria::spelled_moves;
use crate::flags::engines::{EngineFlags, with_remedy};
use crate::flags::place::{Place, chosen_game};
use crate::flags::reading::ReadFlags;
use crate::status::Status;
use crate::terminal::engine_start::EngineStart;
use crate::terminal::{self, analysis, reading};

const EXAMPLES: &str = "\
It looks at the end of the main line, unless --node or --move says otherwise. Go needs KataGo; Gungi needs nothing.

Examples:
  kifu analyze game.sgf --move 57                   The best moves there, and what each loses
  kifu analyze game.sgf --move 57 --after 'K9 L10'  What if these two had followed?
  kifu analyze game.sgf --visits 1000 --json        A deeper look, with who owns each point";

const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(2);

/// Ask an engine about one position
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Analyze {
    /// The record
    file: PathBuf,
    #[command(flatten)]
    place: Place,
    /// Moves to try from there, with spaces between: D16, dd or pass in Go, and SAN in Gungi
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engines: EngineFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

impl Analyze {
    pub fn run(self) -> Result<Status> {
        let opened = self.reading.open(&self.file)?;
        let status = reading::report_errors(&opened);
        let Some(game) = chosen_game(&opened, self.place.game)? else { return Ok(status) };
        let in_file = || opened.name().to_owned();
        let node = self.place.node(game).with_context(in_file)?;
        let after = spelled_moves(&node.scene(), self.after.as_deref().unwrap_or_default()).with_context(in_file)?;
        let tried = kifu_workbench::trial::scenes(node, Some(&after)).with_context(in_file)?;
        let inquiry = Inquiry::new(game, node, tried, Purpose::Once).with_context(in_file)?;
        inquiry.notes.iter().for_each(|note| terminal::note(&note.to_string()));

        let mut engine = self.engines.launcher().start(game.kind()).map_err(with_remedy).with_context(in_file)?;
        let evaluation = evaluate(&mut *engine, &inquiry).map_err(with_remedy).with_context(in_file)?;
        let found = inquiry.analysis(&evaluation);
        if self.json {
            let mut out = terminal::plain_output();
            terminal::write_json(&mut out, &found)?;
            out.flush()?;
        } else {
            terminal::print_lines(&analysis::lines(&inquiry.scene, &found, &engine.name().with_effort().to_string()))?;
        }
        Ok(status)
    }
}

fn evaluate(engine: &mut dyn Engine, inquiry: &Inquiry) -> Result<Evaluation> {
    let mut start = EngineStart::now();
    engine.submit(inquiry.question.clone(), inquiry.purpose)?;
    loop {
        for answer in engine.take()? {
            match answer {
                Answer::Evaluation(_, evaluation) => return Ok(evaluation),
                Answer::Refusal(_, cause) => bail!(cause),
                Answer::Warning(_, warning) => terminal::note(&warning.to_string()),
                Answer::Partial(..) => {}
            }
        }
        if let Some(note) = engine.starting().and_then(|line| start.note(&line)) {
            terminal::note(&note);
        }
        thread::sleep(PAUSE_BETWEEN_LOOKS);
    }
}

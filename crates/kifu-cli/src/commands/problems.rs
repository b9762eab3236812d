use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};
use kifu::internal::lines;
use kifu::{Color, Document, Game, Problem, Scene};
use kifu_files::sources::natural_order;
use kifu_workbench::json::ProblemLines;
use kifu_workbench::protocol::mistakes;
use kifu_workbench::store::Source;
use serde::Serialize;

use crate::flags::reading::Inputs;
use crate::status::Status;
use crate::terminal::text::{one_line, shorten};
use crate::terminal::{self, FAINT, paint, reading};

const EXAMPLES: &str = "\
The exit status is 1 if there is no problem. `kifu export` makes a page on which they can be solved,
and `kifu draw` a worksheet.

Examples:
  kifu problems tsumego/                       Each problem, with its answer
  kifu problems book.sgf --json                The same for a program
  kifu problems reviewed.sgf --mistakes black  Where Black had a better move";

/// List problems, and which of their lines are right
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Problems {
    /// List a player's marked mistakes that have a better move beside them instead
    #[arg(long, value_name = "PLAYER")]
    mistakes: Option<Player>,
    /// Print a JSON object for each problem
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    Black,
    White,
    Both,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    number: usize,
    #[serde(flatten)]
    lines: ProblemLines,
}

impl Problems {
    pub fn run(self) -> Result<Status> {
        let mut found = Vec::new();
        let status = reading::scan(
            &self.inputs.collection()?,
            |source, some| self.lines(source, some),
            |source, lines| {
                found.extend(lines?.into_iter().map(|line| (source.clone(), line)));
                Ok(())
            },
        )?;
        let compare = natural_order(&self.inputs.paths);
        found.sort_by(|(first, _), (second, _)| compare(first, second));

        let mut out = terminal::output(self.json);
        found.iter().try_for_each(|(_, line)| writeln!(out, "{line}"))?;
        out.flush()?;
        if found.is_empty() && !self.json {
            terminal::note(match self.mistakes {
                Some(_) => "no marked mistake has a better move beside it",
                None => "no record is a problem, with stones set up and a short main line; for a game, try --mistakes",
            });
        }
        Ok(if found.is_empty() { status.max(Status::RecordHasErrors) } else { status })
    }

    fn problems<'a>(&self, game: &'a Game) -> Vec<Problem<'a>> {
        match self.mistakes {
            None => game.problems(),
            Some(Player::Black) => game.mistakes(Color::Black),
            Some(Player::White) => game.mistakes(Color::White),
            Some(Player::Both) => mistakes(game),
        }
    }

    fn lines(&self, source: &Source, some: &Document) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for game in some.games() {
            for problem in self.problems(game) {
                let line = Line { file: &source.name, number: game.number(), lines: ProblemLines::new(&problem) };
                lines.push(if self.json { serde_json::to_string(&line)? } else { in_words(&line, &problem) });
            }
        }
        Ok(lines)
    }
}

fn in_words(line: &Line<'_>, problem: &Problem<'_>) -> String {
    let place = paint(FAINT, format!("game {}, node {}", line.number, problem.start().number()));
    let verdicts = match problem.answer() {
        Some(_) if !problem.is_marked() => "not marked".to_owned(),
        None if !problem.is_marked() => "no answer".to_owned(),
        _ => format!("{} right, {} wrong", problem.right().len(), problem.wrong().len()),
    };
    let scenes = problem.answer().map(|end| lines::scenes_between(problem.start(), end)).unwrap_or_default();
    let answer = scenes.iter().filter_map(Scene::move_label).collect::<Vec<_>>().join(" ");
    let text = format!(
        "{}  {place}  {} to play  {verdicts}  {}",
        one_line(line.file),
        problem.to_play(),
        shorten(&answer, 48)
    );
    text.trim_end().to_owned()
}

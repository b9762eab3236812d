mod output;
mod reviewer;

use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kifu::{Game, GameKind};
use kifu_messages::Language;
use kifu_workbench::analysis::{Thresholds, writing};

use self::output::Output;
use self::reviewer::Reviewer;
use crate::flags::engines::EngineFlags;
use crate::flags::language;
use crate::flags::place::chosen_game;
use crate::flags::reading::ReadFlags;
use crate::status::Status;
use crate::terminal;
use crate::terminal::engine_start::EngineStart;
use crate::terminal::reading;
use kifu_files::review::beside;
use kifu_files::sources;
use kifu_files::{FileLock, Opened};

const EXAMPLES: &str = "\
Go needs KataGo; Gungi needs nothing. A person's annotations stay, and an earlier review is replaced.
Each game is saved when it is done, so Ctrl+C keeps what is finished. Without -o, game.sgf gives
game.reviewed.sgf (with --remove, game.unreviewed.sgf), and the same command goes on where it stopped.

Examples:
  kifu review game.sgf
  kifu review games/ --visits 200
  kifu review game.reviewed.sgf --remove -o clean.sgf";

/// Advice is given if less than a twentieth of a game is done so long after the engine is ready.
const SLOW_START: Duration = Duration::from_secs(30);

/// Have an engine annotate the main line
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    /// Records, or folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Save one record to this file, which may be the record itself [default: a new file beside it]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Only this game of a collection, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Take an earlier review out
    #[arg(long)]
    remove: bool,
    /// What a doubtful, a bad and a very bad move lose [default: 3,6,12 points in Go; 1.5,3,6 soldiers in Gungi]
    #[arg(long, value_name = "A,B,C")]
    thresholds: Option<Thresholds>,
    /// The language of the names and sentences that are written into the record
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    language: Language,
    #[command(flatten)]
    engines: EngineFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

/// Some games of a record, and where it is to be saved.
struct Task {
    record: Opened,
    games: Vec<usize>,
    target: PathBuf,
}

impl Review {
    pub fn run(self) -> Result<Status> {
        ensure!(self.output.is_none() || matches!(&self.paths[..], [path] if !path.is_dir()), "-o is for one record");
        if let Some(output) = &self.output {
            kifu_files::ensure_apart(output, self.engines.files())?;
        }
        // Listed first, so that no new file is taken for a record to review.
        let paths: Vec<_> = sources::files(&self.paths).collect();
        ensure!(!paths.is_empty(), reading::NOTHING_THERE);
        let mut reviewer = Reviewer::new(&self.engines, self.thresholds, self.language);
        let mut status = Status::Done;
        let count = paths.len();
        for (path, number) in paths.into_iter().zip(1..) {
            let turn = if count > 1 { format!("{number} of {count}: ") } else { String::new() };
            let outcome = path.and_then(|path| self.file(&path, &turn, &mut reviewer));
            status = status.max(outcome.unwrap_or_else(|error| terminal::fail(&error)));
        }
        Ok(status)
    }

    /// `None` for a file of a folder that is a review, or has one.
    fn task(&self, path: &Path) -> Result<Option<Task>> {
        let is_in_folder = !self.paths.iter().any(|given| given == path);
        let is_skippable = is_in_folder && !self.remove;
        if is_skippable && beside::is_made_by_review(path) {
            return Ok(None);
        }
        let record = self.reading.open(path)?;
        let mut games: Vec<_> = match self.game {
            Some(_) => chosen_game(&record, self.game)?.into_iter().map(Game::number).collect(),
            None => record.document.games().iter().map(Game::number).collect(),
        };
        if self.output.is_some() || sources::is_standard_stream(path) {
            return Ok(Some(Task { record, games, target: self.output.clone().unwrap_or(path.into()) }));
        }
        ensure!(!record.source.is_packed, "{} is packed; name a new file with -o", record.name());
        let (taken, free) = beside::names(&record, if self.remove { beside::UNREVIEWED } else { beside::REVIEWED });
        let Some(latest) = taken.last().filter(|_| !self.remove) else {
            return Ok(Some(Task { record, games, target: free }));
        };
        if let Some(review) = beside::unfinished(&record, latest, &games, &self.reading.settings()?) {
            terminal::note(&format!("going on with the games that {} lacks", review.name()));
            games.retain(|&number| !review.document.game(number).is_some_and(writing::is_reviewed));
            return Ok(Some(Task { record: review, games, target: latest.clone() }));
        }
        if is_skippable {
            terminal::note(&format!("{} is left alone, since {} exists", record.name(), latest.display()));
        }
        Ok((!is_skippable).then_some(Task { record, games, target: free }))
    }

    fn file(&self, path: &Path, turn: &str, reviewer: &mut Reviewer<'_>) -> Result<Status> {
        // A review takes too long to keep others waiting, so it holds the lock only to save each game.
        let quick_output = self.output.as_deref().filter(|_| self.remove);
        let _lock = quick_output.map(terminal::writing::lock).transpose()?;
        let Some(Task { record, games, target }) = self.task(path)? else { return Ok(Status::Done) };
        let mut status = reading::report_errors(&record);
        let file = record.name().to_owned();
        let has_several = record.document.game_count() > 1;
        let is_piped = sources::is_standard_stream(&target);
        let mut output = Output::new(record, target, &self.reading.settings()?)?;
        let mut is_changed = false;
        let saves_each = !is_piped && !self.remove;
        for &number in &games {
            let name = if has_several { format!("{file}, game {number}") } else { file.clone() };
            let outcome = match self.remove {
                true => writing::remove(&mut output.editor, number).map(|()| None),
                false => review(&mut output, number, &format!("{turn}{name}"), reviewer),
            };
            match outcome.context(name) {
                Ok(_lock) if saves_each => {
                    output.save()?;
                    is_changed = true;
                }
                Ok(_) => {}
                Err(error) => status = status.max(terminal::fail(&error)),
            }
            is_changed |= output.editor.can_undo();
            if reviewer.lacks_katago() && status == Status::Failed {
                break;
            }
        }
        let is_asked_for = (self.output.is_some() || is_piped) && status != Status::Failed && !games.is_empty();
        if !saves_each && (is_changed || is_asked_for) {
            output.save()?;
        }
        if is_changed && !is_piped {
            terminal::note(&format!("saved as {}", output.path.display()));
        } else if !is_changed && self.remove && status == Status::Done {
            terminal::note(&format!("{file} has no review to take out"));
        }
        Ok(status)
    }
}

/// Returns the lock to hold until the output is saved.
fn review(output: &mut Output, number: usize, name: &str, reviewer: &mut Reviewer<'_>) -> Result<Option<FileLock>> {
    static ADVICE: Once = Once::new();
    let game = output.editor.document().game(number).context("the game is gone")?;
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos} of {len} positions, {eta} left")?;
    let bar = ProgressBar::new(0)
        .with_style(style)
        .with_message(terminal::text::shorten(&terminal::text::one_line(name), 40))
        .with_finish(ProgressFinish::AndClear);
    let mut start = EngineStart::now();
    let review = reviewer.review(game, |reviewing, engine| {
        if let Some(line) = engine.starting() {
            if let Some(note) = start.note(&line) {
                bar.suspend(|| terminal::note(&note));
            }
            // The time that is left, and the advice, go by the search alone.
            bar.reset_elapsed();
            bar.reset_eta();
        }
        bar.set_length(reviewing.total() as u64);
        bar.set_position(reviewing.done() as u64);
        if game.kind() == GameKind::Go && bar.elapsed() > SLOW_START && 20 * reviewing.done() < reviewing.total() {
            let advice = "KataGo is slow here; a smaller network (--model) or fewer --visits would be faster";
            ADVICE.call_once(|| bar.suspend(|| terminal::note(advice)));
        }
    });
    drop(bar);
    let mut review = review?;
    review.summary.notes.iter().for_each(|note| terminal::note(&format!("{name}: {note}")));
    let lock = terminal::writing::lock(&output.path)?;
    if let Some(count) = output.catch_up(number)? {
        review = review.of_first(count);
    }
    writing::write(&mut output.editor, number, &review)?;
    let lines = terminal::review::lines(name, &review.summary);
    // A closed pipe must not cost the review.
    let _ = if sources::is_standard_stream(&output.path) {
        terminal::print_aside(&lines)
    } else {
        terminal::print_lines(&lines)
    };
    Ok(lock)
}

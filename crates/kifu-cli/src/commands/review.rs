use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kifu::{Editor, Game};

use crate::files::destination::Destination;
use crate::files::{self, Opened, Opener, bytes_to_save, save, sources};
use crate::review::{Reviewer, Settings, summary, writing};
use crate::terminal::text::one_line;
use crate::{Status, terminal};

const EXAMPLES: &str = "\
Go needs KataGo; Gungi needs nothing. A person's annotations stay, and an earlier review is replaced.
Without -o, game.sgf gives game.reviewed.sgf, and no file is replaced. Each game is saved when it is
done, so Ctrl+C keeps what is finished, and the same command on a folder goes on with the next file.

Examples:
  kifu review game.sgf
  kifu review games/ --visits 200
  kifu review game.reviewed.sgf --remove -o clean.sgf";

const ENDINGS: [&str; 2] = ["reviewed", "unreviewed"];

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
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    opener: Opener,
}

/// Its stem without what a review has added to it, and whether there was any.
fn plain_stem(path: &Path) -> (PathBuf, bool) {
    let stem = path.with_extension("");
    let added = stem.extension().and_then(|ending| ending.to_str()?.split('-').next());
    if added.is_some_and(|added| ENDINGS.contains(&added)) { (stem.with_extension(""), true) } else { (stem, false) }
}

impl Review {
    pub fn run(self) -> Result<Status> {
        ensure!(self.output.is_none() || matches!(&self.paths[..], [path] if !path.is_dir()), "-o is for one record");
        // Listed first, so that no new file is taken for a record to review.
        let paths: Vec<_> = sources::files(&self.paths).collect();
        ensure!(!paths.is_empty(), files::inputs::NOTHING_THERE);
        let (mut reviewer, mut status, count) = (Reviewer::new(self.settings.clone()), Status::Done, paths.len());
        for (path, number) in paths.into_iter().zip(1..) {
            let turn = if count > 1 { format!("{number} of {count}: ") } else { String::new() };
            let outcome = path.and_then(|path| self.file(&path, &turn, &mut reviewer));
            status = status.max(outcome.unwrap_or_else(|error| terminal::fail(&error)));
        }
        Ok(status)
    }

    /// `None` for a file of a folder that is a review, or has one.
    fn target(&self, opened: &Opened, path: &Path) -> Result<Option<PathBuf>> {
        if self.output.is_some() || files::is_standard_stream(path) {
            return Ok(Some(self.output.clone().unwrap_or(path.into())));
        }
        ensure!(!opened.source.is_packed, "{} is packed; name a new file with -o", opened.name());
        let (stem, is_ours) = plain_stem(path);
        let is_go = opened.document.games().first().is_none_or(|game| game.format().game() == "go");
        let named = |attempt: usize| {
            let mut name = stem.clone().into_os_string();
            let number = if attempt > 1 { format!("-{attempt}") } else { String::new() };
            name.push(format!(".{}{number}.{}", ENDINGS[usize::from(self.remove)], if is_go { "sgf" } else { "pgn" }));
            PathBuf::from(name)
        };
        let is_free = |name: &PathBuf| name.symlink_metadata().is_err();
        if !self.paths.iter().any(|given| given == path) && !self.remove && (is_ours || !is_free(&named(1))) {
            if !is_ours {
                terminal::note(&format!("{} is left alone, since {} exists", opened.name(), named(1).display()));
            }
            return Ok(None);
        }
        Ok((1..).map(named).find(is_free))
    }

    fn file(&self, path: &Path, turn: &str, reviewer: &mut Reviewer) -> Result<Status> {
        let opened = self.opener.open(path)?;
        let Some(target) = self.target(&opened, path)? else { return Ok(Status::Done) };
        let mut status = opened.report_errors();
        let numbers: Vec<_> = match self.game {
            Some(_) => opened.game(self.game)?.into_iter().map(Game::number).collect(),
            None => opened.document.games().iter().map(Game::number).collect(),
        };
        let (mut destination, is_piped) =
            (Destination::new(&opened, Some(&target), false)?, files::is_standard_stream(&target));
        let (Opened { source, document }, mut is_changed) = (opened, false);
        let mut editor = Editor::new(document);
        for &number in &numbers {
            let name = if editor.document().game_count() > 1 {
                format!("{}, game {number}", source.name)
            } else {
                source.name.clone()
            };
            let steps = editor.steps().0;
            let outcome = match self.remove {
                true => writing::remove(&mut editor, number),
                false => review(&mut editor, number, &format!("{turn}{name}"), is_piped, reviewer),
            };
            match outcome.with_context(|| name.clone()) {
                Ok(false) => continue,
                Ok(true) => is_changed = true,
                Err(error) => {
                    while editor.steps().0 > steps && editor.undo().is_some() {}
                    status = terminal::fail(&error);
                    if reviewer.lacks_engine { break } else { continue }
                }
            }
            if !is_piped {
                destination.write(&bytes_to_save(editor.document())?)?;
                // The original is kept only once.
                destination = Destination::Elsewhere(target.clone());
            }
        }
        let has_output = is_changed || (self.output.is_some() && status != Status::Failed && !numbers.is_empty());
        if has_output && (is_piped || (!is_changed && !save::is_same_file(path, &target))) {
            destination.write(&bytes_to_save(editor.document())?)?;
        }
        if is_changed && !is_piped {
            terminal::note(&format!("saved as {}", target.display()));
        } else if !is_changed && self.remove && status == Status::Done {
            terminal::note(&format!("{} has no review to take out", source.name));
        }
        Ok(status)
    }
}

/// With `is_piped` the record has the standard output, and the summary goes to the standard error.
fn review(editor: &mut Editor, number: usize, name: &str, is_piped: bool, reviewer: &mut Reviewer) -> Result<bool> {
    let game = editor.document().game(number).context("the game is gone")?;
    if reviewer.lacks_engine && game.format().game() == "go" {
        bail!("it is not reviewed, since KataGo does not run");
    }
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos} of {len} positions, {eta} left")?;
    let bar = ProgressBar::new(0)
        .with_style(style)
        .with_message(terminal::text::shorten(name, 40))
        .with_finish(ProgressFinish::AndClear);
    let review = reviewer.review(game, &mut |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    });
    drop(bar);
    let review = review?.context("the review was broken off")?;
    review.notes.iter().for_each(|note| terminal::note(&format!("{name}: {note}")));
    let heading = format!("{name}, by {}", review.engine);
    let lines = summary::lines(&review, &game.info()).into_iter().map(|line| format!("  {line}"));
    let lines: Vec<_> = [heading].into_iter().chain(lines).map(|line| one_line(&line)).collect();
    writing::write(editor, number, &review)?;
    if is_piped {
        lines.iter().for_each(|line| terminal::note(line));
    } else {
        // A closed pipe must not cost the review.
        let _ = terminal::print_lines(&lines);
    }
    Ok(true)
}

mod changes;
mod outputs;
mod report;

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::{ArgGroup, Args};
use kifu::GameKind;
use kifu_files::sources::{self, is_standard_stream};
use kifu_files::{Contents, Opened};
use kifu_workbench::housekeeping::{Change, tidy};
use kifu_workbench::query::Criteria;
use kifu_workbench::store::{ReadSettings, Source};

use self::changes::ChangeFlags;
use self::outputs::Output;
use self::report::Report;
use crate::flags::criteria::CriteriaFlags;
use crate::flags::reading::ReadFlags;
use crate::status::Status;
use crate::terminal::{self, reading, writing};

const EXAMPLES: &str = "\
Only the games that meet every criterion change, and in them only what is named. A file in another
encoding becomes UTF-8, and with --write its original bytes are kept beside it as FILE.orig.

Examples:
  kifu edit games/ --komi 0 --handicap 0 --set komi=6.5 --dry-run
  kifu edit lesson.sgf --strip comments,names,valuations,markup,variations -o quiz.sgf
  kifu edit games/ --orient standard --write
  kifu edit games.zip --strip private,clocks -o clean/";

/// Change many games at once
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("where").args(["write", "output", "dry_run"]).multiple(true).required(true))]
pub struct Edit {
    /// Records, folders of them, and archives: zip, 7z, tar, gzip, bzip2, xz or zstd
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    changes: ChangeFlags,
    /// Replace the files themselves; GIB, NGF and UGF are saved beside them as .sgf
    #[arg(long, conflicts_with = "output")]
    write: bool,
    /// Save to this .sgf or .pgn file, or else into this folder
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Only say what would change
    #[arg(long)]
    dry_run: bool,
    /// Print a JSON object for each game that changes
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    criteria: CriteriaFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

/// One run over all the files.
struct Run<'a> {
    criteria: Criteria,
    changes: Vec<Change>,
    settings: ReadSettings,
    output: Output<'a>,
    report: Report,
    status: Status,
    has_read_any: bool,
    games_of_gungi: usize,
}

impl Edit {
    pub fn run(self) -> Result<Status> {
        let reads_stream = self.paths.iter().any(|path| is_standard_stream(path));
        ensure!(!(self.write && reads_stream), "--write needs a file, and cannot replace standard input");
        let (changes, names) = self.changes.changes();
        let output = Output::new(self.output.as_deref(), self.write, &self.paths, self.dry_run)?;
        let prints_record = !self.dry_run && self.output.as_deref().is_some_and(is_standard_stream);
        let mut run = Run {
            criteria: self.criteria.criteria(&self.reading)?.0,
            changes,
            settings: self.reading.settings()?,
            output,
            report: Report::new(names, self.json, !prints_record),
            status: Status::Done,
            has_read_any: false,
            games_of_gungi: 0,
        };
        for file in self.files() {
            let edited = file.and_then(|path| run.edit_file(&path));
            edited.unwrap_or_else(|error| run.fail(&error));
        }
        if !run.has_read_any && run.status == Status::Done {
            terminal::note(reading::NOTHING_THERE);
        }
        let unsuited = run.changes.iter().zip(run.report.names()).filter(|(change, _)| !change.suits(GameKind::Gungi));
        for (_, name) in unsuited.filter(|_| run.games_of_gungi > 0) {
            terminal::note(&format!("the games of Gungi have no {name} to change"));
        }
        run.report.finish(self.dry_run);
        run.output.finish()?;
        Ok(run.status)
    }

    /// All are found first, so that no file that is written is then read. Each comes once, however many paths lead to it.
    fn files(&self) -> Vec<Result<PathBuf>> {
        let real = |path: &Path| path.canonicalize().ok();
        // An earlier run may have written to a folder inside one that is read.
        let is_asked_for =
            |output: &PathBuf| self.paths.iter().filter_map(|path| real(path)).any(|path| path.starts_with(output));
        let output = self.output.as_deref().and_then(real).filter(|output| !is_asked_for(output));
        let mut seen = HashSet::new();
        let mut is_new =
            |path: PathBuf| output.as_ref().is_none_or(|output| !path.starts_with(output)) && seen.insert(path);
        sources::files(&self.paths).filter(|file| file.as_deref().ok().and_then(real).is_none_or(&mut is_new)).collect()
    }
}

impl Run<'_> {
    fn fail(&mut self, error: &anyhow::Error) {
        self.status = self.status.max(terminal::fail(error));
    }

    fn edit_file(&mut self, path: &Path) -> Result<()> {
        let is_in_place = self.output.is_in_place();
        if is_in_place && path.is_file() && sources::is_archive(path) {
            return Err(anyhow!("{} is packed, and cannot be replaced; name a folder with -o", path.display()));
        }
        let _lock = if is_in_place { writing::lock(path)? } else { None };
        let _ = sources::records(path, &|_| {}, &mut |found| {
            let edited = found.and_then(|(source, contents)| self.edit_record(source, contents));
            edited.unwrap_or_else(|error| self.fail(&error));
            Continue(())
        });
        Ok(())
    }

    fn edit_record(&mut self, source: Source, contents: Contents<'_>) -> Result<()> {
        let bytes = contents.read_all(&source.name)?;
        let mut record = Opened { source: source.clone(), document: self.settings.read(bytes.clone()) };
        self.has_read_any = true;
        self.status = self.status.max(reading::report_errors(&record));
        let chosen = record.document.games().iter().filter(|game| self.criteria.find(game).is_some());
        let chosen: Vec<_> = chosen.map(|game| (game.number(), game.kind())).collect();

        let mut changed = Vec::new();
        let mut has_failed = false;
        for (number, kind) in chosen {
            self.games_of_gungi += usize::from(kind == GameKind::Gungi);
            match tidy(&mut record.document, number, &self.changes) {
                Ok(tidied) if tidied.made.is_empty() => {}
                Ok(tidied) => changed.push((number, tidied)),
                Err(error) => {
                    self.fail(&anyhow!("{}, game {number} is left as it is: {error}", source.name));
                    has_failed = true;
                }
            }
        }
        // A copy would pass for the result, such as a quiz that still has its answers.
        ensure!(!has_failed || !self.output.makes_copies(), "{} is not copied to the output", source.name);
        let game_count = record.document.game_count();
        let original = || Opened { source: source.clone(), document: self.settings.read(bytes) };
        self.output.take(record, (!changed.is_empty()).then_some(original))?;
        Ok(self.report.add(&source.name, game_count, &changed)?)
    }
}

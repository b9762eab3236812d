use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, ValueEnum};
use kifu::{Document, Game};
use kifu_draw::{
    DrawError, Drawer, Drawing, Fonts, Format, MOST_RECORD_BYTES, Options, Paper, Region, Style, move_range,
    problem_start, problems_of,
};
use kifu_messages::{Language, message};

use crate::flags::language;
use crate::flags::place::{self, Place, chosen_game};
use crate::flags::reading::ReadFlags;
use crate::status::Status;
use crate::terminal;
use crate::terminal::reading;
use kifu_files::Opened;
use kifu_files::fonts;
use kifu_files::fonts::SystemFonts;
use kifu_files::save;
use kifu_files::sources::natural_order;

const EXAMPLES: &str = "\
The name of the output says what it is to be. Without a node or moves, an SVG or a PNG shows the end
of the main line (of a problem, its start), and a PDF is the whole record as a booklet. Several
problems become a worksheet. A .txt is a $$ diagram, as Sensei's Library and Go forums draw them.

Examples:
  kifu draw game.sgf --move 57 -o position.png
  kifu draw game.sgf --moves 1-50 --style print -o figure.svg
  kifu draw game.sgf --node 212 --region K10-T19 -o corner.pdf
  kifu draw game.sgf --moves 41-50 --renumber -o forum.txt
  kifu draw game.sgf --language ja -o booklet.pdf
  kifu draw problems/ -o worksheet.pdf";

/// Draw a position or a figure, or print a record
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    /// The record; for a PDF also several, or folders or archives of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The file to write, whose name ends in .svg, .png, .pdf or .txt
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    place: Place,
    /// A figure with these moves numbered, such as 1-50 or 120-; with --node, on that node's line
    #[arg(long, value_name = "FROM-TO", value_parser = move_range, conflicts_with = "move_number")]
    moves: Option<RangeInclusive<i64>>,
    /// Number the figure from 1; in a booklet, each diagram of a variation
    #[arg(long)]
    renumber: bool,
    /// Two corners such as K10-T19, or auto (around the stones), or whole [default: the record's VW; auto for a problem]
    #[arg(long)]
    region: Option<String>,
    /// How the board looks [default: color for one board, print for pages]
    #[arg(long)]
    style: Option<StyleFlag>,
    /// Leave out the coordinates
    #[arg(long)]
    no_coordinates: bool,
    /// The width of one board, in pixels
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(16..=10_000))]
    width: Option<u16>,
    /// A TrueType or OpenType file for the record's text, before all other fonts; it may be given several times
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// The language of titles and captions
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    language: Language,
    #[command(flatten)]
    pages: PageFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Pages")]
#[group(conflicts_with_all = ["node", "move_number", "moves", "width"])]
struct PageFlags {
    /// The size of the pages [default: a4]
    #[arg(long)]
    paper: Option<PaperFlag>,
    /// The most moves in a figure, unless the record's FG divides it [default: 50]
    #[arg(long, value_name = "N")]
    moves_per_figure: Option<NonZero<usize>>,
    /// Leave out the variations
    #[arg(long)]
    main_line: bool,
    /// Only the line that leads to this node, and all that follows it
    #[arg(long, value_name = "NODE")]
    branch: Option<usize>,
    /// Make a worksheet with this title, whatever the records look like
    #[arg(long, value_name = "TITLE")]
    worksheet: Option<String>,
    /// Leave a worksheet's answers out
    #[arg(long)]
    no_answers: bool,
    /// Give a worksheet a line for the student's name
    #[arg(long)]
    name_line: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleFlag {
    /// A wooden board
    #[value(alias = "colour")]
    Color,
    /// Black on white
    Print,
}

impl From<StyleFlag> for Style {
    fn from(flag: StyleFlag) -> Self {
        match flag {
            StyleFlag::Color => Self::Color,
            StyleFlag::Print => Self::Print,
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PaperFlag {
    A4,
    Letter,
}

impl From<PaperFlag> for Paper {
    fn from(flag: PaperFlag) -> Self {
        match flag {
            PaperFlag::A4 => Self::A4,
            PaperFlag::Letter => Self::Letter,
        }
    }
}

/// The drawings' errors name no flag, since the app shows them too.
fn with_remedy(error: anyhow::Error) -> anyhow::Error {
    let remedy = match error.downcast_ref() {
        Some(DrawError::TooManyFigures) => "leave out the variations with --main-line, or choose one with --branch",
        Some(DrawError::TooManyGames) => "choose one with --game, or some with `kifu find -o`",
        Some(DrawError::TooManyPixels(..)) => "give a smaller --width",
        Some(DrawError::BadFirstNumber) => "add --renumber",
        Some(DrawError::FontNotEmbeddable) => "give another with --font",
        None => return error,
    };
    anyhow!("{error:#}; {remedy}")
}

impl Draw {
    pub fn run(self) -> Result<Status> {
        let format = match &*self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "svg" => Format::Svg,
            "png" => Format::Png,
            "pdf" => Format::Pdf,
            "txt" => Format::Txt,
            _ => {
                bail!(
                    "cannot tell what to write as {}: the name must end in .svg, .png, .pdf or .txt",
                    self.output.display()
                )
            }
        };
        kifu_files::ensure_apart(&self.output, self.paths.iter().chain(&self.font).map(PathBuf::as_path))?;
        let given_fonts = self.font.iter().map(|path| fonts::read(path)).collect::<Result<_>>()?;
        let drawer = Drawer::new(self.options(), Fonts::new(given_fonts, Box::<SystemFonts>::default()));
        let is_one_board = format != Format::Pdf || self.place.names_a_node() || self.moves.is_some();
        let drawn = if is_one_board { self.board(drawer, format) } else { self.pages(drawer) };
        let (drawing, status) = drawn.map_err(with_remedy)?;
        if let Some(Drawing { bytes, advice }) = drawing {
            save::replace(&self.output, &bytes)?;
            if let Some(advice) = advice {
                let remedy = if format == Format::Txt { "" } else { " Or give a font with --font." };
                terminal::note(&format!("{}: {advice}{remedy}", self.output.display()));
            }
        }
        Ok(status)
    }

    fn options(&self) -> Options {
        let usual = Options::default();
        Options {
            style: self.style.map(Style::from),
            has_coordinates: !self.no_coordinates,
            region: self.region.as_deref().map_or(usual.region, Region::from),
            width: self.width,
            paper: self.pages.paper.map_or(usual.paper, Paper::from),
            moves_per_figure: self.pages.moves_per_figure.map_or(usual.moves_per_figure, NonZero::get),
            has_variations: !self.pages.main_line,
            is_renumbered: self.renumber,
            has_answers: !self.pages.no_answers,
            has_name_line: self.pages.name_line,
            catalogue: self.language.catalogue(),
            ..usual
        }
    }

    fn only_file(&self) -> Result<Opened> {
        let [path] = &self.paths[..] else {
            bail!("one board, or one game, is drawn from one record; several make a PDF")
        };
        self.reading.open(path)
    }

    fn of_one_game(&self, draw: impl FnOnce(&Opened, &Game) -> Result<Drawing>) -> Result<(Option<Drawing>, Status)> {
        let opened = self.only_file()?;
        let status = reading::report_errors(&opened);
        let drawing = chosen_game(&opened, self.place.game)?.map(|game| draw(&opened, game)).transpose();
        Ok((drawing.with_context(|| opened.name().to_owned())?, status))
    }

    fn board(&self, drawer: Drawer, format: Format) -> Result<(Option<Drawing>, Status)> {
        ensure!(
            self.pages == PageFlags::default(),
            "a booklet or a worksheet is a PDF, so the output's name must end in .pdf"
        );
        ensure!(
            !self.renumber || self.moves.is_some(),
            "--renumber is for a figure, which --moves chooses, or a booklet"
        );
        self.of_one_game(|_, game| {
            let node = self.place.node(game)?;
            match (self.moves.clone(), self.place.names_a_node()) {
                (Some(moves), true) => drawer.figure(game, node, moves, format),
                (Some(moves), false) => drawer.figure(game, game.root(), moves, format),
                (None, true) => drawer.position(game, node, &[], format),
                (None, false) => drawer.position(game, problem_start(game).unwrap_or(node), &[], format),
            }
        })
    }

    fn pages(&self, drawer: Drawer) -> Result<(Option<Drawing>, Status)> {
        ensure!(self.width.is_none(), "--width is for one board; pages have the size that --paper gives");
        if let Some(number) = self.pages.branch {
            return self.of_one_game(|opened, game| {
                let branch = Document::from_bytes(place::numbered(game, number)?.to_record()?);
                drawer.booklet(&branch.games().iter().map(|game| (opened.source.file_name(), game)).collect::<Vec<_>>())
            });
        }
        let (opened, status) = match self.place.game {
            Some(_) => (vec![self.only_file()?], Status::Done),
            None => reading::open_playable(&self.paths, &self.reading.settings()?, MOST_RECORD_BYTES)?,
        };
        let status = opened.iter().fold(status, |status, file| status.max(reading::report_errors(file)));
        let mut games: Vec<(&Opened, &Game)> = Vec::new();
        for file in &opened {
            let chosen = if self.place.game.is_some() {
                chosen_game(file, self.place.game)?.into_iter().collect()
            } else {
                Vec::from_iter(file.document.games())
            };
            games.extend(chosen.into_iter().map(|game| (file, game)));
        }
        if games.is_empty() {
            ensure!(status != Status::Done, reading::NOTHING_THERE);
            return Ok((None, status));
        }
        let drawing = if self.is_worksheet(&games) {
            let compare = natural_order(&self.paths);
            games.sort_by(|(first, _), (second, _)| compare(&first.source, &second.source));
            let usual_title = || self.language.catalogue().say(&message!("worksheet.title"));
            let title = self.pages.worksheet.clone().unwrap_or_else(usual_title);
            drawer.worksheet(&problems_of(games.iter().map(|&(_, game)| game)), &title)?
        } else {
            drawer.booklet(&games.iter().map(|&(file, game)| (file.source.file_name(), game)).collect::<Vec<_>>())?
        };
        Ok((Some(drawing), status))
    }

    fn is_worksheet(&self, games: &[(&Opened, &Game)]) -> bool {
        let is_asked_for = self.pages.worksheet.is_some() || self.pages.no_answers || self.pages.name_line;
        let counts: Vec<_> = games.iter().map(|(_, game)| game.problems().len()).collect();
        is_asked_for || (!counts.contains(&0) && counts.iter().sum::<usize>() > 1)
    }
}

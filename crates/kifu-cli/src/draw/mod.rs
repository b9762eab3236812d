//! Positions, figures, booklets and worksheets, as SVG, PNG and PDF.

mod book;
mod go;
mod gungi;
mod look;
mod output;
mod picture;
mod style;
mod text;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kifu::{Game, GungiScene, Node};

pub use self::book::Paper;
use self::book::{Pages, booklet, worksheet};
use self::go::diagram::Diagram;
use self::go::figure::{Figure, Flags};
use self::go::problem;
pub use self::look::{Look, Region};
pub use self::output::Format;
use self::picture::{Ink, Picture};
pub use self::style::Style;
use self::text::{Fonts, Typesetter};
use crate::lines;

/// What a board shows.
enum Subject {
    Go(Box<Diagram>),
    Gungi(Box<GungiScene>),
}

impl Subject {
    fn draw(&self, style: Style, has_coordinates: bool, setter: &mut Typesetter) -> Picture {
        match self {
            Self::Go(diagram) => go::board::draw(diagram, style, setter),
            Self::Gungi(scene) => gungi::draw(scene, style, has_coordinates, setter),
        }
    }
}

pub struct Drawing {
    pub bytes: Vec<u8>,
    /// Which font to install, if characters are missing.
    pub advice: Option<String>,
}

/// Makes one file.
pub struct Artist {
    look: Look,
    setter: Typesetter,
}

/// Where a problem is set, if the game is one.
pub fn problem_start(game: &Game) -> Option<Node<'_>> {
    game.node(problem::start(game)?.node_number())
}

impl Artist {
    /// `fonts` go before all others.
    pub fn new(look: Look, fonts: &[PathBuf]) -> Result<Self> {
        Ok(Self { look, setter: Typesetter::new(Fonts::new(fonts)?) })
    }

    pub fn position(self, game: &Game, node: Node<'_>, format: Format) -> Result<Drawing> {
        let (scene, crop) = (node.scene(), self.look.cropper(game)?);
        let go = scene.go().map(|go| {
            let mut diagram = Diagram::of_scene(go);
            crop(&mut diagram);
            Subject::Go(Box::new(diagram))
        });
        let subject = go.or(scene.gungi().map(|gungi| Subject::Gungi(Box::new(gungi.clone()))));
        let name = scene.annotations().name().map_or(format!("move {}", scene.move_number()), str::to_owned);
        self.single(&subject.context("this game has no board to draw")?, game, &name, format)
    }

    /// The moves with these numbers, on the line through a node.
    pub fn figure(self, game: &Game, node: Node<'_>, moves: RangeInclusive<i64>, format: Format) -> Result<Drawing> {
        ensure!(
            node.scene().go().is_some(),
            "only Go has figures of several moves; draw a position, or the booklet as a PDF"
        );
        let nodes = go::stretch::numbered(lines::scenes_through(game, node), node.number(), &moves)?;
        let mut stretch = (lines::scenes_through(game, node).skip_while(|scene| scene.node_number() < *nodes.start()))
            .take_while(|scene| nodes.contains(&scene.node_number()))
            .peekable();
        let first = stretch.peek().context("the figure has no move")?;
        let mut figure = Figure::new(first.go().context("the figure has no board")?, Flags::BOOK);
        let (from, mut to) = (first.move_number(), first.move_number());
        for scene in stretch {
            figure.forget_marks();
            figure.add(&scene);
            to = scene.move_number();
        }
        let (diagram, name) = (figure.finish(self.look.cropper(game)?), format!("moves {from}–{to}"));
        self.single(&Subject::Go(Box::new(diagram)), game, &name, format)
    }

    fn single(mut self, subject: &Subject, game: &Game, name: &str, format: Format) -> Result<Drawing> {
        let mut picture =
            subject.draw(self.look.style.unwrap_or(Style::Color), self.look.has_coordinates, &mut self.setter);
        let pixels_per_cell = match subject {
            Subject::Go(diagram) => {
                let notes =
                    Picture::stack(go::notes::draw(&diagram.notes, 84.0, picture.size.width - 40.0, &mut self.setter));
                if !diagram.notes.is_empty() {
                    let mut below = Picture::new(picture.size.width, notes.size.height + 32.0);
                    below.place(notes, (20.0, 16.0));
                    picture = Picture::stack([picture, below]).on(Ink::WHITE);
                }
                30.0
            }
            Subject::Gungi(_) => 56.0,
        };
        let natural = (picture.size.width * pixels_per_cell / style::CELL).round();
        let title = format!(
            "{}, {name}",
            booklet::title(&game.info(), if game.format().game() == "go" { "Go" } else { "Gungi" })
        );
        let width = self.look.width.map(f64::from);
        let bytes = match format {
            Format::Svg => {
                // The viewer's fonts draw the text.
                return Ok(Drawing {
                    bytes: output::svg::write(&picture, width.unwrap_or(natural), &title).into(),
                    advice: None,
                });
            }
            Format::Png => output::png::write(&picture, width.unwrap_or(2.0 * natural))?,
            Format::Pdf => {
                const POINTS_PER_PIXEL: f64 = 0.75;
                let scale = width.unwrap_or(natural) * POINTS_PER_PIXEL / picture.size.width;
                output::pdf::write(&[picture.scaled(scale)], &title)?
            }
        };
        Ok(Drawing { bytes, advice: self.setter.fonts.advice() })
    }

    /// Each game comes with the name of its file, and starts a page.
    pub fn booklet(mut self, games: &[(String, &Game)]) -> Result<Drawing> {
        let (file, first) = games.first().context("there is no game to draw")?;
        let mut pages = Pages::new(self.look.paper);
        for (file, game) in games {
            booklet::add_game(&mut pages, game, file, &self.look, &mut self.setter)
                .with_context(|| format!("{file}, game {}", game.number()))?;
        }
        self.bind(pages, &booklet::title(&first.info(), file))
    }

    pub fn worksheet(mut self, problems: &[&Game], title: &str) -> Result<Drawing> {
        ensure!(!problems.is_empty(), "there is no problem to draw");
        let mut pages = Pages::new(self.look.paper);
        worksheet::add(&mut pages, problems, title, &self.look, &mut self.setter)?;
        self.bind(pages, title)
    }

    fn bind(mut self, pages: Pages, title: &str) -> Result<Drawing> {
        let bytes = output::pdf::write(&pages.finish(&mut self.setter), title)?;
        Ok(Drawing { bytes, advice: self.setter.fonts.advice() })
    }
}

//! Makes one file of a position, a figure or whole records.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use kifu::go::Point;
use kifu::{Color, Game, GameKind, Node, Problem, Scene};
use kifu_messages::{Message, message};

use crate::book::pages::Pages;
use crate::book::{booklet, worksheet};
use crate::geometry::CELL;
use crate::go;
use crate::go::diagram::Diagram;
use crate::limits::{DrawError, MOST_GAMES};
use crate::options::Options;
use crate::output::{self, Format};
use crate::picture::{Ink, Picture};
use crate::position::Position;
use crate::stretch::Stretch;
use crate::style::Style;
use crate::subject::Subject;
use crate::text::Typesetter;
use crate::text::fonts::Fonts;

/// A finished file.
pub struct Drawing {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// What it lacks, such as characters for want of a font.
    pub advice: Option<Message>,
}

/// Makes one file.
pub struct Drawer {
    options: Options,
    setter: Typesetter,
}

/// Where its first problem is set, if the game has any.
pub fn problem_start(game: &Game) -> Option<Node<'_>> {
    game.problems().first().map(Problem::start)
}

/// The top left and bottom right points of what is drawn of a problem of Go that starts at this node.
pub fn problem_corners(game: &Game, start: Node<'_>) -> Option<(Point, Point)> {
    let mut diagram = Diagram::of_scene(start.scene().go()?);
    let crop = Options::default().problem_cropper(game, start).ok()?;
    crop(&mut diagram);
    diagram.frame.corners()
}

/// The problems of some games, where a game that has none counts as one.
pub fn problems_of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<(&'a Game, Problem<'a>)> {
    let of_game = |game: &'a Game| {
        let mut problems = game.problems();
        if problems.is_empty() {
            problems.push(kifu::internal::lines::as_problem(game));
        }
        problems.into_iter().map(move |problem| (game, problem))
    };
    games.into_iter().flat_map(of_game).collect()
}

/// `dropped` counts what has been left out already.
fn as_text(diagram: &Diagram, to_play: Color, title: &str, dropped: usize) -> Result<Drawing> {
    let (text, lost) = output::text::write(diagram, to_play, title)?;
    let lost = lost + dropped;
    Ok(Drawing { bytes: text.into(), advice: (lost > 0).then(|| message!("draw.marks-lost", count = lost)) })
}

impl Drawer {
    /// A drawer with these choices and fonts.
    pub fn new(options: Options, fonts: Fonts) -> Self {
        Self { setter: Typesetter::new(fonts, options.catalogue), options }
    }

    /// The board at a node or, if moves are `tried` from there, after those.
    pub fn position(self, game: &Game, node: Node<'_>, tried: &[Scene], format: Format) -> Result<Drawing> {
        let position = Position::new(game, node, tried);
        let mut subject = position.subject(&self.options)?;
        let scene = &position.scene;
        let name = scene
            .annotations()
            .name()
            .map_or_else(|| self.setter.say(&message!("draw.move", number = scene.move_number())), str::to_owned);
        let title = self.title(game, &name);
        match &mut subject {
            Subject::Go(diagram) if format == Format::Txt => {
                let dropped = output::text::drop_unwritable_numbers(diagram);
                as_text(diagram, scene.to_play(), &title, dropped)
            }
            _ => self.single(subject, &title, format),
        }
    }

    /// The moves with these numbers, on the line through a node.
    pub fn figure(self, game: &Game, node: Node<'_>, moves: RangeInclusive<i64>, format: Format) -> Result<Drawing> {
        let Stretch { diagram, from, to, to_play, .. } = Stretch::new(game, node, moves, &self.options)?;
        let name = self.setter.say(&message!("draw.moves", first = from, last = to));
        let title = self.title(game, &name);
        match format {
            Format::Txt => as_text(&diagram, to_play, &title, 0),
            _ => self.single(Subject::Go(Box::new(diagram)), &title, format),
        }
    }

    fn title(&self, game: &Game, name: &str) -> String {
        let game_name = match game.kind() {
            GameKind::Gungi => message!("draw.gungi"),
            _ => message!("draw.go"),
        };
        let game_title = booklet::title(&game.info(), &self.setter.say(&game_name));
        self.setter.say(&message!("draw.title", game = game_title, position = name))
    }

    fn single(mut self, subject: Subject, title: &str, format: Format) -> Result<Drawing> {
        let subject = match subject {
            Subject::Go(diagram) => Subject::Go(Box::new(go::turning::turned(*diagram, self.options.turns))),
            Subject::Gungi(_) => subject,
        };
        let width = self.options.width.map(f64::from);
        let (picture, natural) = self.picture(&subject);
        let bytes = match format {
            Format::Txt => bail!("only Go has text diagrams; a Gungi position is shared as its FEN"),
            Format::Svg => {
                // The viewer's fonts draw the text.
                return Ok(Drawing {
                    bytes: output::svg::write(&picture, width.unwrap_or(natural), title).into(),
                    advice: None,
                });
            }
            Format::Png => output::png(&picture, width.unwrap_or(2.0 * natural))?,
            Format::Pdf => {
                const POINTS_PER_PIXEL: f64 = 0.75;
                let scale = width.unwrap_or(natural) * POINTS_PER_PIXEL / picture.size.width;
                output::pdf(&[picture.scaled(scale)], title)?
            }
        };
        Ok(Drawing { bytes, advice: self.setter.fonts.advice() })
    }

    /// One board with its notes, and the width in pixels that suits it.
    fn picture(&mut self, subject: &Subject) -> (Picture, f64) {
        let mut picture = subject.draw(Style::Color, &self.options, &mut self.setter);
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
        let natural = (picture.size.width * pixels_per_cell / CELL).round();
        (picture, natural)
    }

    /// Each game comes with the name of its file, and starts a page.
    pub fn booklet(mut self, games: &[(String, &Game)]) -> Result<Drawing> {
        let (file, first) = games.first().context("there is no game to draw")?;
        ensure!(games.len() <= MOST_GAMES, DrawError::TooManyGames);
        let mut pages = Pages::new(self.options.paper);
        for (file, game) in games {
            booklet::add_game(&mut pages, game, file, &self.options, &mut self.setter)
                .with_context(|| format!("{file}, game {}", game.number()))?;
        }
        self.bind(pages, &booklet::title(&first.info(), file))
    }

    /// Problems, and then their answers.
    pub fn worksheet(mut self, problems: &[(&Game, Problem<'_>)], title: &str) -> Result<Drawing> {
        ensure!(!problems.is_empty(), "there is no problem to draw");
        ensure!(problems.len() <= MOST_GAMES, DrawError::TooManyGames);
        let mut pages = Pages::new(self.options.paper);
        worksheet::add(&mut pages, problems, title, &self.options, &mut self.setter)?;
        self.bind(pages, title)
    }

    fn bind(mut self, pages: Pages, title: &str) -> Result<Drawing> {
        let bytes = output::pdf(&pages.finish(&mut self.setter), title)?;
        Ok(Drawing { bytes, advice: self.setter.fonts.advice() })
    }
}

//! What becomes of the games that are found.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use kifu::go::Size;
use kifu::{Color, Document, FormatOptions, Game, InfoKey, Scene};
use serde::Serialize;

use super::Find;
use crate::files::save::Replacement;
use crate::files::sources::Source;
use crate::json;
use crate::labels::{self, counted};
use crate::search::continuations::Continuations;
use crate::search::sought::{Next, Sought};
use crate::terminal::text::{one_line, shorten};
use crate::terminal::{self, BOLD, FAINT, paint};

/// What the threads have to work out about a hit.
#[derive(Clone, Copy, PartialEq)]
pub enum Wants {
    Count,
    Lines,
    Next,
    /// The record, if it is of this game.
    Record(&'static str),
}

pub struct Hit {
    pub game: usize,
    pub fingerprint: Option<u64>,
    details: Details,
}

enum Details {
    None,
    Lines(Box<About>, Vec<Option<AtNode>>),
    Next(Next, Option<Color>),
    Record(Result<String, kifu::Error>),
}

#[derive(Serialize)]
struct About {
    black: Option<String>,
    white: Option<String>,
    date: Option<String>,
    result: Option<String>,
}

#[derive(Default, Serialize)]
struct AtNode {
    node: Option<usize>,
    move_number: Option<i64>,
    name: Option<String>,
    comment: Option<String>,
    #[serde(skip)]
    label: Option<String>,
}

impl AtNode {
    fn new(scene: &Scene) -> Self {
        let said = scene.annotations();
        let glyph = said.move_valuation().map_or("", |valuation| valuation.glyph());
        Self {
            node: Some(scene.node_number()),
            move_number: Some(scene.move_number()),
            name: said.name().map(str::to_owned),
            comment: said.comment().map(str::to_owned),
            label: scene.move_label().map(|label| format!("{} {label}{glyph}", scene.move_number())),
        }
    }
}

impl Hit {
    /// `nodes` are in ascending order.
    pub fn new(game: &Game, nodes: &[usize], next: Option<Next>, fingerprint: Option<u64>, wants: Wants) -> Self {
        let details = match wants {
            Wants::Lines => {
                let info = game.info();
                let player = |color| info.text(InfoKey::Player(color)).map(str::to_owned);
                let about = About {
                    black: player(Color::Black),
                    white: player(Color::White),
                    date: info.dates().first().map(ToString::to_string),
                    result: info.result().map(|result| result.to_string()),
                };
                let at_nodes = match nodes {
                    [] => vec![None],
                    &[node] => vec![game.node(node).map(|node| AtNode::new(&node.scene()))],
                    _ => game
                        .scenes()
                        .filter(|scene| nodes.binary_search(&scene.node_number()).is_ok())
                        .map(|scene| Some(AtNode::new(&scene)))
                        .collect(),
                };
                Details::Lines(Box::new(about), at_nodes)
            }
            Wants::Next => next.map_or(Details::None, |next| {
                Details::Next(next, game.info().result().and_then(|result| result.winner()))
            }),
            Wants::Record(kind) if kind == game.format().game() => Details::Record(standing_alone(game)),
            Wants::Record(_) | Wants::Count => Details::None,
        };
        Self { game: game.number(), fingerprint, details }
    }
}

/// PGN needs its tags and result to be told from its neighbours, which the standard form gives it.
fn standing_alone(game: &Game) -> Result<String, kifu::Error> {
    let record = game.root().to_record()?;
    if game.format().game() == "go" {
        return Ok(record);
    }
    Ok(format!("{}\n", Document::from_bytes(record).format(&FormatOptions::new())?.text()))
}

pub struct Output {
    wants: Wants,
    is_json: bool,
    out: Box<dyn Write>,
    games: usize,
    continuations: Continuations,
    collection: Option<(PathBuf, Replacement)>,
    written: usize,
    /// Those that the collection's format cannot hold.
    of_other_game: usize,
}

impl Output {
    pub fn new(find: &Find) -> Result<Self> {
        let wants =
            match find.output.as_ref().map(|path| (path, path.extension().unwrap_or_default().to_ascii_lowercase())) {
                Some((_, ending)) if ending == "sgf" => Wants::Record("go"),
                Some((_, ending)) if ending == "pgn" => Wants::Record("gungi"),
                Some((path, _)) => {
                    bail!("cannot tell what to write as {}: the name must end in .sgf or .pgn", path.display())
                }
                None if find.count => Wants::Count,
                None if find.next => Wants::Next,
                None => Wants::Lines,
            };
        let collection =
            find.output.as_ref().map(|path| anyhow::Ok((path.clone(), Replacement::new(path)?))).transpose()?;
        Ok(Self {
            wants,
            is_json: find.json,
            out: terminal::output(find.json),
            games: 0,
            continuations: Continuations::default(),
            collection,
            written: 0,
            of_other_game: 0,
        })
    }

    pub fn wants(&self) -> Wants {
        self.wants
    }

    /// `same_as` is the earlier game that this one repeats.
    pub fn add(&mut self, source: &Source, hit: Hit, same_as: Option<(&str, usize)>) -> Result<()> {
        self.games += 1;
        match (hit.details, &mut self.collection) {
            (Details::Lines(about, nodes), _) => {
                for at in nodes.into_iter().map(Option::unwrap_or_default) {
                    let same_as = same_as.map(|(file, number)| Place { file, number });
                    self.write_line(&Line {
                        place: Place { file: &source.name, number: hit.game },
                        at,
                        about: &about,
                        same_as,
                    })?;
                }
            }
            (Details::Next(next, winner), _) => self.continuations.add(&next, winner),
            (Details::Record(Ok(record)), Some((_, file))) => {
                file.write_all(record.as_bytes())?;
                self.written += 1;
            }
            (Details::Record(Err(error)), _) => {
                terminal::note(&format!("{}, game {} is left out: {error}", source.name, hit.game))
            }
            (_, Some(_)) => self.of_other_game += 1,
            _ => {}
        }
        Ok(())
    }

    fn write_line(&mut self, line: &Line<'_>) -> Result<()> {
        if self.is_json {
            return Ok(json::write_line(&mut self.out, line)?);
        }
        let Line { place, at, about, same_as } = line;
        let node = at.node.map(|node| format!(":{node}")).unwrap_or_default();
        let players = (about.black.is_some() || about.white.is_some()).then(|| {
            format!(
                "{} – {}",
                shorten(about.black.as_deref().unwrap_or("?"), 32),
                shorten(about.white.as_deref().unwrap_or("?"), 32)
            )
        });
        let parts = [
            Some(paint(BOLD, format!("{}:{}{node}", one_line(place.file), place.number))),
            players,
            about.date.clone(),
            about.result.clone(),
            at.label.as_ref().map(|label| format!("move {label}")),
            at.name.as_ref().or(at.comment.as_ref()).map(|words| paint(FAINT, shorten(words, 60))),
            same_as.as_ref().map(|first| format!("same as {}:{}", one_line(first.file), first.number)),
        ];
        Ok(writeln!(self.out, "{}", parts.into_iter().flatten().collect::<Vec<_>>().join("  "))?)
    }

    pub fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }

    /// Says whether anything was found.
    pub fn finish(mut self, sought: Option<&Sought>, board: Option<Size>) -> Result<bool> {
        match (self.wants, sought, self.collection) {
            (Wants::Count, ..) => writeln!(self.out, "{}", self.games)?,
            (Wants::Next, Some(sought), _) if self.games > 0 => {
                let rows = self.continuations.ranked();
                if self.is_json {
                    rows.iter().try_for_each(|row| json::write_line(&mut self.out, row))?;
                } else {
                    let ended = self.games - rows.iter().map(|row| row.tally.games).sum::<usize>();
                    terminal::continuations::lines(sought, board, &rows)
                        .iter()
                        .try_for_each(|line| writeln!(self.out, "{line}"))?;
                    writeln!(self.out, "{}, of which {ended} had no further move there", counted(self.games, "game"))?;
                }
            }
            (_, _, Some((path, file))) => {
                if self.of_other_game > 0 {
                    let other = if self.wants == Wants::Record("go") {
                        "Gungi, which needs .pgn"
                    } else {
                        "Go, which needs .sgf"
                    };
                    terminal::note(&format!(
                        "{} lacks {} of {other}",
                        path.display(),
                        counted(self.of_other_game, "game")
                    ));
                }
                if self.written > 0 {
                    file.commit()?;
                    terminal::note(&format!("wrote {} to {}", labels::counted(self.written, "game"), path.display()));
                }
                self.games = self.written;
            }
            _ => {}
        }
        self.out.flush()?;
        Ok(self.games > 0)
    }
}

#[derive(Serialize)]
struct Place<'a> {
    file: &'a str,
    number: usize,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    #[serde(flatten)]
    at: AtNode,
    #[serde(flatten)]
    about: &'a About,
    same_as: Option<Place<'a>>,
}

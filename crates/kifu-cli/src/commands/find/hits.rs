//! What becomes of the games that are found.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use kifu::go::Size;
use kifu::{Color, Game, GameKind, InfoKey, Scene};
use serde::Serialize;

use crate::terminal::collecting::{Collected, CollectionFile};
use crate::terminal::labels::counted;
use crate::terminal::text::{one_line, shorten};
use crate::terminal::{self, BOLD, FAINT, paint};
use kifu_workbench::query::Continuations;
use kifu_workbench::query::{Facts, Hit, Next, PositionQuery};
use kifu_workbench::store::Source;

/// What the threads have to work out about a hit.
#[derive(Clone, Copy, PartialEq)]
pub enum Wants {
    Count,
    Lines,
    Next,
    /// The record, if it is of this game.
    Record(GameKind),
}

/// A game that meets the criteria.
pub struct Found {
    pub game: usize,
    pub fingerprint: Option<u64>,
    details: Details,
}

enum Details {
    None,
    Lines(Box<About>, Vec<Option<AtNode>>),
    Next(Next, Option<Color>, Option<u16>),
    Record(Collected),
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
        let annotations = scene.annotations();
        let glyph = annotations.move_valuation().map_or("", |valuation| valuation.glyph());
        Self {
            node: Some(scene.node_number()),
            move_number: Some(scene.move_number()),
            name: annotations.name().map(str::to_owned),
            comment: annotations.comment().map(str::to_owned),
            label: scene.move_label().map(|label| format!("{} {label}{glyph}", scene.move_number())),
        }
    }
}

impl Found {
    pub fn new(game: &Game, Hit { nodes, next }: Hit, fingerprint: Option<u64>, wants: Wants) -> Self {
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
                let at_nodes = match nodes[..] {
                    [] => vec![None],
                    [node] => vec![game.node(node).map(|node| AtNode::new(&node.scene()))],
                    _ => game
                        .scenes()
                        .filter(|scene| nodes.binary_search(&scene.node_number()).is_ok())
                        .map(|scene| Some(AtNode::new(&scene)))
                        .collect(),
                };
                Details::Lines(Box::new(about), at_nodes)
            }
            Wants::Next => next.map_or(Details::None, |next| {
                let info = game.info();
                Details::Next(next, info.result().and_then(|result| result.winner()), info.year())
            }),
            Wants::Record(kind) => Details::Record(Collected::of(game, kind)),
            Wants::Count => Details::None,
        };
        Self { game: game.number(), fingerprint, details }
    }
}

pub struct Output {
    wants: Wants,
    is_json: bool,
    out: Box<dyn Write>,
    games: usize,
    continuations: Continuations,
    collection: Option<CollectionFile>,
}

impl Output {
    /// `collection` is the file for the records, if they are wanted.
    pub fn new(wants: Wants, is_json: bool, collection: Option<&Path>) -> Result<Self> {
        let collection = collection.map(CollectionFile::create).transpose()?;
        Ok(Self {
            wants,
            is_json,
            out: terminal::output(is_json),
            games: 0,
            continuations: Continuations::default(),
            collection,
        })
    }

    /// `same_as` is the earlier game that this one repeats.
    pub fn add(&mut self, source: &Source, found: Found, same_as: Option<(&str, usize)>) -> Result<()> {
        self.games += 1;
        match (found.details, &mut self.collection) {
            (Details::Lines(about, nodes), _) => {
                for at in nodes.into_iter().map(Option::unwrap_or_default) {
                    let same_as = same_as.map(|(file, number)| Place { file, number });
                    self.write_line(&Line {
                        place: Place { file: &source.name, number: found.game },
                        at,
                        about: &about,
                        same_as,
                    })?;
                }
            }
            (Details::Next(next, winner, year), _) => self.continuations.add(&next, winner, year, 1),
            (Details::Record(record), Some(collection)) => collection.add(&source.name, found.game, record)?,
            _ => {}
        }
        Ok(())
    }

    fn write_line(&mut self, line: &Line<'_>) -> Result<()> {
        if self.is_json {
            return Ok(terminal::write_json(&mut self.out, line)?);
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
    pub fn finish(mut self, query: Option<&PositionQuery>, board: Option<Size>, is_by_year: bool) -> Result<bool> {
        match (self.wants, query, self.collection) {
            (Wants::Count, ..) => writeln!(self.out, "{}", self.games)?,
            (Wants::Next, Some(query), _) if self.games > 0 => {
                let rows = self.continuations.ranked();
                if is_by_year {
                    terminal::years::write(&mut self.out, board, &rows, self.is_json)?;
                } else if self.is_json {
                    rows.iter().try_for_each(|row| terminal::write_json(&mut self.out, row))?;
                } else {
                    let ended = self.games - rows.iter().map(|row| row.tally.games).sum::<usize>();
                    terminal::continuations::lines(query, board, &rows)
                        .iter()
                        .try_for_each(|line| writeln!(self.out, "{line}"))?;
                    writeln!(self.out, "{}, of which {ended} had no further move there", counted(self.games, "game"))?;
                }
            }
            (_, _, Some(collection)) => self.games = collection.finish()?,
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

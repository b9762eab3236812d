//! The criteria that need no replay: game information and annotations.

use std::cell::LazyCell;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use kifu::{Annotations, Color, Emphasis, Game, InfoKey, MoveValuation, PositionValuation};

use super::facts::Facts;
use super::names::NameQuery;
use super::ranges::{Day, Range, RankQuery};
use super::text::TextQuery;
use crate::json::Winner;

/// A game must meet each criterion that is set.
#[derive(Default)]
pub struct InfoFilter {
    /// Each is either player.
    pub players: Vec<NameQuery>,
    pub black: Option<NameQuery>,
    pub white: Option<NameQuery>,
    pub winner: Option<Winner>,
    pub won_by: Option<NameQuery>,
    pub lost_by: Option<NameQuery>,
    pub date: Option<Range<Day>>,
    /// Part of the event's or the game's name.
    pub event: Option<TextQuery>,
    /// That of either player.
    pub rank: Option<RankQuery>,
    pub size: Option<BoardSize>,
    pub komi: Option<Range<f64>>,
    pub handicap: Option<Range<f64>>,
    /// The number of moves on the main line.
    pub length: Option<Range<f64>>,
}

/// Columns and rows.
#[derive(Clone, Copy)]
pub struct BoardSize(pub u8, pub u8);

impl FromStr for BoardSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (columns, rows) = text.split_once(['x', 'X', '×', ':']).unwrap_or((text, text));
        let sides = columns.parse().ok().zip(rows.parse().ok());
        sides.map(|(columns, rows)| Self(columns, rows)).context("give a size such as 19 or 9x13")
    }
}

impl InfoFilter {
    pub fn admits(&self, game: &Game) -> bool {
        // Most searches never need the information, which has to be decoded.
        let info = LazyCell::new(|| game.info());
        self.size.is_none_or(|BoardSize(columns, rows)| game.size() == (columns, rows))
            && self.length.is_none_or(|range| range.contains(game.move_count() as f64))
            && self.admits_facts(|| &*info)
            && self.komi.is_none_or(|range| info.komi().is_some_and(|komi| range.contains(komi)))
            && self.handicap.is_none_or(|range| range.contains(info.handicap().into()))
    }

    /// By the players, the result, the date and the event alone.
    pub fn admits_facts<'a, F: Facts + 'a>(&self, facts: impl Fn() -> &'a F) -> bool {
        const BOTH: [Color; 2] = [Color::Black, Color::White];
        let text = |key| facts().text(key);
        let plays = |name: &NameQuery, color| name.is_in(text(InfoKey::Player(color)));
        let has_rank = |rank: &RankQuery, color| text(InfoKey::Rank(color)).is_some_and(|its| rank.holds(its));
        let winner = || facts().result().and_then(|result| result.winner());
        let is_event = |name: &TextQuery| name.is_in(text(InfoKey::Event)) || name.is_in(text(InfoKey::Name));
        self.winner.is_none_or(|wanted| facts().result().and_then(Winner::of) == Some(wanted))
            && self.date.is_none_or(|range| facts().dates().iter().any(|&date| range.holds(date)))
            && self.players.iter().all(|name| BOTH.into_iter().any(|color| plays(name, color)))
            && self.black.as_ref().is_none_or(|name| plays(name, Color::Black))
            && self.white.as_ref().is_none_or(|name| plays(name, Color::White))
            && self.won_by.as_ref().is_none_or(|name| winner().is_some_and(|color| plays(name, color)))
            && self.lost_by.as_ref().is_none_or(|name| winner().is_some_and(|color| plays(name, color.opponent())))
            && self.event.as_ref().is_none_or(is_event)
            && self.rank.as_ref().is_none_or(|rank| BOTH.into_iter().any(|color| has_rank(rank, color)))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum AnnotationKind {
    Hotspot,
    Comment,
    Name,
    /// A valuation of the position.
    Position,
    /// A valuation of the move.
    Move,
    /// A doubtful, bad or very bad move.
    Mistake,
    /// An estimated score.
    Value,
}

impl AnnotationKind {
    pub fn is_in(self, annotations: &Annotations) -> bool {
        match self {
            Self::Hotspot => annotations.hotspot().is_some(),
            Self::Comment => annotations.comment().is_some(),
            Self::Name => annotations.name().is_some(),
            Self::Position => annotations.position_valuation().is_some(),
            Self::Move => annotations.move_valuation().is_some(),
            Self::Mistake => {
                matches!(annotations.move_valuation(), Some(MoveValuation::Bad(_) | MoveValuation::Doubtful))
            }
            Self::Value => annotations.value().is_some(),
        }
    }
}

/// A valuation of a move or a position, such as `bad:2` or `unclear`.
#[derive(Clone)]
pub struct ValuationQuery {
    kind: &'static str,
    /// `None` for either.
    emphasis: Option<Emphasis>,
}

impl FromStr for ValuationQuery {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let of_move = text.parse().map(|valuation: MoveValuation| (valuation.kind(), valuation.emphasis()));
        let of_position = text.parse().map(|valuation: PositionValuation| (valuation.kind(), valuation.emphasis()));
        let (kind, emphasis) = of_move.or(of_position).ok().context(
            "give bad, doubtful, interesting, good, good_for_black, good_for_white, even or unclear, perhaps with :1 or :2",
        )?;
        Ok(Self { kind, emphasis: text.contains(':').then_some(emphasis) })
    }
}

impl ValuationQuery {
    fn is_in(&self, annotations: &Annotations) -> bool {
        let matches = |kind, emphasis| kind == self.kind && self.emphasis.is_none_or(|wanted| wanted == emphasis);
        annotations.move_valuation().is_some_and(|its| matches(its.kind(), its.emphasis()))
            || annotations.position_valuation().is_some_and(|its| matches(its.kind(), its.emphasis()))
    }
}

/// One node must meet each criterion that is set.
#[derive(Default)]
pub struct AnnotationFilter {
    /// Any of these.
    pub kinds: Vec<AnnotationKind>,
    /// Any of these.
    pub valuations: Vec<ValuationQuery>,
    /// Part of its name or comment.
    pub text: Option<TextQuery>,
}

impl AnnotationFilter {
    pub fn is_on(&self) -> bool {
        !self.kinds.is_empty() || !self.valuations.is_empty() || self.text.is_some()
    }

    pub fn admits(&self, annotations: &Annotations) -> bool {
        (self.kinds.is_empty() || self.kinds.iter().any(|kind| kind.is_in(annotations)))
            && (self.valuations.is_empty() || self.valuations.iter().any(|valuation| valuation.is_in(annotations)))
            && self.text.as_ref().is_none_or(|text| text.is_in(annotations.name()) || text.is_in(annotations.comment()))
    }
}

//! Applies nodes to a position, along one path or over the whole tree.

use std::sync::Arc;

use super::decode::Decoded;
use super::property::Property;
use super::record::Record;
use crate::go::markup::Shape;
use crate::go::point::Move;
use crate::go::point_set::PointSet;
use crate::go::position::{Illegal, Position, PositionStack};
use crate::go::size::HandicapPattern;
use crate::record::code::Code;
use crate::record::color::Color;
use crate::record::info::{GameInfo, InfoKey};
use crate::record::report::Report;
use crate::record::tree::{NodeId, Visit};
use crate::text::Span;

pub(crate) struct Replay<'a> {
    pub(super) record: &'a Record,
    pub(crate) position: Position,
    saved: PositionStack,
    /// The stones that `HA` promises and the record does not place.
    implied_handicap: Option<PointSet>,
    /// The information up to the first move.
    info: GameInfo,
    is_root_quiet: bool,
    root_has_info: bool,
}

/// The node that was just applied.
pub(crate) enum Entered {
    PlainMove(Color, Move),
    Other(Box<Decoded>),
}

impl Entered {
    pub(crate) fn into_decoded(self) -> Decoded {
        match self {
            Self::Other(decoded) => *decoded,
            Self::PlainMove(color, mv) => {
                Decoded { properties: vec![(Property::Move(color, mv), Span::default())], ..Decoded::default() }
            }
        }
    }
}

impl<'a> Replay<'a> {
    /// A replay that stands before the root.
    pub(crate) fn new(record: &'a Record) -> Self {
        let quiet_root = record.plain_root().filter(|root| root.is_quiet);
        let is_root_quiet = quiet_root.is_some();
        let root_has_info = quiet_root.as_ref().is_some_and(|root| !root.info.is_empty());
        let mut info = quiet_root.map(|root| root.info).unwrap_or_default();
        let mut has_stones = false;
        let mut first_mover = None;
        for node in record.tree.main_line().skip(is_root_quiet.into()) {
            if let Some((color, _)) = record.plain_move(node) {
                first_mover = Some(color);
                break;
            }
            let decoded = record.decode(node, &mut Report::silent());
            decoded.add_info_to(&mut info);
            has_stones |=
                decoded.iter().any(|property| matches!(property, Property::AddStones(..) | Property::RemoveStones(_)));
            first_mover = decoded.played().map(|(color, _)| color);
            if first_mover.is_some() {
                break;
            }
        }
        let size = record.size();
        let implied_handicap = (info.handicap >= 2 && !has_stones && first_mover == Some(Color::White))
            .then(|| size.handicap_points(info.handicap, handicap_pattern(record, &info)))
            .flatten()
            .map(PointSet::from_iter);
        let position = Position::new(size, first_mover.unwrap_or(usual_first_mover(&info)));
        Self { record, position, saved: PositionStack::default(), implied_handicap, info, is_root_quiet, root_has_info }
    }

    pub(super) fn opening_info(&self) -> &GameInfo {
        &self.info
    }

    /// A replay that stands at the parent of a node.
    pub(crate) fn before(record: &'a Record, node: NodeId) -> Self {
        let mut replay = Self::new(record);
        record.tree.ancestors(node).into_iter().for_each(|node| drop(replay.enter(node, &mut Report::silent())));
        replay
    }

    /// Before the root, whether it will get stones that the record does not place.
    pub(super) fn implies_handicap(&self) -> bool {
        self.implied_handicap.is_some()
    }

    /// Goes to the parent of the next node in a walk over the whole tree.
    #[inline]
    pub(crate) fn approach(&mut self, visit: Visit) -> &mut Self {
        if visit.restore
            && let Some(position) = self.saved.pop()
        {
            self.position = position;
        }
        if visit.save {
            self.saved.push(&self.position);
        }
        self
    }

    /// Applies a child of the node that was applied last.
    #[inline]
    pub(crate) fn enter(&mut self, node: NodeId, report: &mut Report) -> Entered {
        match self.record.plain_move(node).filter(|_| node != NodeId::ROOT) {
            Some((color, mv)) => {
                if let Some(illegal) = self.position.play(color, mv) {
                    self.report_illegal_node(illegal, (color, mv), node, report);
                }
                Entered::PlainMove(color, mv)
            }
            None => Entered::Other(Box::new(self.enter_decoding(node, report))),
        }
    }

    /// Like `enter`, but passes over a root that has nothing but standard game information.
    #[inline]
    pub(crate) fn enter_unless_quiet(&mut self, node: NodeId, report: &mut Report) -> Option<Entered> {
        if node == NodeId::ROOT && self.is_root_quiet && !self.implies_handicap() {
            self.position.carried.has_game_info = self.root_has_info;
            return None;
        }
        Some(self.enter(node, report))
    }

    /// For a replay whose stones do not matter: if a node is only a move, this passes the turn and leaves the board alone.
    #[inline]
    pub(crate) fn count_plain_move(&mut self, node: NodeId) -> Option<Entered> {
        let (color, mv) = self.record.plain_move(node).filter(|_| node != NodeId::ROOT)?;
        self.position.count_move(color);
        Some(Entered::PlainMove(color, mv))
    }

    fn enter_decoding(&mut self, node: NodeId, report: &mut Report) -> Decoded {
        let mut decoded = self.record.decode(node, report);
        if let Some(stones) = self.implied_handicap.take() {
            let handicap = decoded.properties.iter().find(|(property, _)| matches!(property, Property::Handicap(_)));
            let span = handicap.map_or(self.record.tree.span(node), |&(_, span)| span);
            report.add(Code::HandicapPlaced, span, || {
                format!(
                    "HA[{}] comes with no stones and White moves first, so they are put on the star points",
                    stones.len()
                )
            });
            decoded.join(Property::AddStones(Color::Black, stones), span);
        }
        self.look_ahead_for_turn(node);
        self.set_up(&decoded);
        for (property, span) in &decoded.properties {
            if let &Property::Move(color, mv) = property
                && let Some(illegal) = self.position.play(color, mv)
                && !decoded.iter().any(|property| *property == Property::KnowinglyIllegal)
            {
                self.report_illegal(illegal, (color, mv), *span, report);
            }
        }
        self.carry(&decoded);
        self.note_game_info(&decoded, report);
        self.shape_old_marks(&mut decoded);
        decoded
    }

    /// Before the first move it is the turn of whoever makes it, which may differ from one variation to the next.
    fn look_ahead_for_turn(&mut self, node: NodeId) {
        let tree = &self.record.tree;
        let carried = &mut self.position.carried;
        let is_open = carried.move_number == 0 && !carried.is_turn_stated;
        if is_open && tree.parent(node).is_some_and(|parent| tree.first_child(parent) != Some(node)) {
            let mut line = std::iter::successors(Some(node), |&node| tree.first_child(node));
            let first_move = line.find_map(|node| self.record.decode(node, &mut Report::silent()).played());
            carried.to_play = first_move.map_or(usual_first_mover(&self.info), |(color, _)| color);
        }
    }

    pub(super) fn set_up(&mut self, decoded: &Decoded) {
        for property in decoded.iter() {
            match property {
                Property::AddStones(color, points) => self.position.set_up(points, Some(*color)),
                Property::RemoveStones(points) => self.position.set_up(points, None),
                Property::ToPlay(color) => {
                    self.position.carried.to_play = *color;
                    self.position.carried.is_turn_stated = true;
                }
                _ => {}
            }
        }
    }

    fn carry(&mut self, decoded: &Decoded) {
        let carried = &mut self.position.carried;
        let unless_empty = |points: &PointSet| (!points.is_empty()).then(|| Arc::new(points.clone()));
        // Setup comes before a move of its node, but a `PL` that is written after the move speaks of the next one.
        let mut is_after_move = false;
        for property in decoded.iter() {
            match *property {
                Property::MoveNumber(number) => carried.move_number = number.into(),
                Property::TimeLeft(color, seconds) => carried.clocks[color.index()].seconds = Some(seconds),
                Property::MovesLeft(color, moves) => carried.clocks[color.index()].moves_left = Some(moves),
                Property::ToPlay(color) if is_after_move => carried.to_play = color,
                Property::Move(..) => is_after_move = true,
                Property::Numbering(numbering) => carried.numbering = numbering,
                Property::Dimmed(ref points) => carried.dimmed = unless_empty(points),
                Property::View(ref points) => carried.view = unless_empty(points),
                _ => {}
            }
        }
    }

    fn note_game_info(&mut self, decoded: &Decoded, report: &mut Report) {
        let items = decoded.properties.iter().filter(|(property, _)| property.is_game_info());
        if let Some(&(_, span)) = items.clone().next()
            && std::mem::replace(&mut self.position.carried.has_game_info, true)
        {
            report.add(Code::SecondGameInfo, span, || {
                let names = items.map(|(property, _)| property.name()).collect::<Vec<_>>().join(", ");
                format!(
                    "game information ({names}) stands in a second node of this line; the first value of each item wins"
                )
            });
        }
    }

    fn shape_old_marks(&self, decoded: &mut Decoded) {
        let marks = std::mem::take(&mut decoded.old_marks);
        for (shape, on_stone) in [(Shape::Triangle, true), (Shape::Cross, false)] {
            let points: PointSet =
                marks.iter().filter(|&point| self.position.stone(point).is_some() == on_stone).collect();
            if !points.is_empty() {
                decoded.join(Property::Marks(shape, points), Span::default());
            }
        }
    }

    /// For a node that is only its move.
    #[cold]
    pub(super) fn report_illegal_node(
        &self,
        illegal: Illegal,
        played: (Color, Move),
        node: NodeId,
        report: &mut Report,
    ) {
        let span = self.record.tree.span(node);
        report.node = Some(node);
        self.report_illegal(illegal, played, Span { start: span.start + 1, ..span }, report);
    }

    #[cold]
    fn report_illegal(&self, illegal: Illegal, (color, mv): (Color, Move), span: Span, report: &mut Report) {
        let Move::Play(point) = mv else { return };
        let code = match illegal {
            Illegal::Occupied => Code::IllegalOccupied,
            Illegal::Suicide => Code::IllegalSuicide,
            Illegal::Ko => Code::IllegalKo,
        };
        report.add(code, span, || {
            let letter = color.pick('B', 'W');
            let label = self.position.size().label(point);
            format!("{letter}[{point}] ({color} {label}) {}; it is played all the same", illegal.fault())
        });
    }
}

impl Record {
    /// A node's properties as they are understood. Implied handicap stones and old marks take a replay.
    pub(crate) fn properties(&self, node: NodeId) -> Vec<Property> {
        let decoded = self.decode(node, &mut Report::silent());
        let needs_board = node == NodeId::ROOT || !decoded.old_marks.is_empty();
        if !needs_board {
            return decoded.into_properties();
        }
        Replay::before(self, node).enter(node, &mut Report::silent()).into_decoded().into_properties()
    }
}

fn usual_first_mover(info: &GameInfo) -> Color {
    if info.handicap >= 2 { Color::White } else { Color::Black }
}

fn handicap_pattern(record: &Record, info: &GameInfo) -> HandicapPattern {
    let habits = record.header.habits;
    let place = info.text(InfoKey::Place).unwrap_or_default().to_lowercase();
    let is_in = |servers: &[&str]| servers.iter().any(|server| place.contains(server));
    let is_fox = habits.fox_program || habits.fox_komi || is_in(&["foxwq", "野狐"]);
    if is_fox && info.dates.first().is_some_and(|date| date.year() < 2018) {
        HandicapPattern::EarlyFox
    } else if is_fox || is_in(&["tygem", "cyberoro", "wbaduk", "타이젬", "弈城"]) {
        HandicapPattern::Tygem
    } else {
        HandicapPattern::Traditional
    }
}

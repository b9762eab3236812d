//! Whether one given move may be played, and why not. It shares no loop with `movegen`, and a test compares the two.

use super::endings::Outcome;
use super::moves::{DraftStep, Landing, Move};
use super::piece::{Piece, PieceKind};
use super::position::{Position, Undo};
use super::reach::Lines;
use super::square::Square;
use crate::error::Error;
use crate::record::color::Color;
use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Illegal {
    GameOver(Outcome),
    MovingInDraft,
    NoSuchPiece(Square),
    WrongStartingTier(u8),
    OutOfReach(Square, u8),
    TooHigh(u8),
    Blocked,
    NotInHand(PieceKind),
    MarshalFirst,
    OutsideArataRange,
    ArataOnEnemy,
    NotDrafting,
    NoRoom,
    Occupied,
    NothingToStackOn,
    NothingToCapture,
    NotATactician,
    NothingToConvert(PieceKind),
    WrongTier(u8),
    /// Today's rules forbid it, but records have it.
    Formerly(OldRule),
}

/// What earlier releases of gungi.js, or its documentation, allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OldRule {
    PlayingOn(Outcome),
    MarshalTsuke,
    LastPieceNotFinal,
    WiderLeap,
    OneOfTwoConverted,
    DraftForOneSide,
}

impl OldRule {
    pub(super) fn explain(self) -> String {
        match self {
            Self::PlayingOn(outcome) => format!("gungi.js played on after {outcome} only up to 3.4.4"),
            Self::MarshalTsuke => "a marshal could tsuke in this mode only up to gungi.js 3.0.6".into(),
            Self::LastPieceNotFinal => {
                "the last piece in hand could be placed without 終 only up to gungi.js 3.4.6".into()
            }
            Self::WiderLeap => "the piece could fly over the tower in its way only up to gungi.js 3.4.8".into(),
            Self::OneOfTwoConverted => "converting one of two like pieces needs two of them in hand".into(),
            Self::DraftForOneSide => "Black's 終 left White drafting only up to gungi.js 3.4.7".into(),
        }
    }
}

impl Position {
    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is not among the [legal moves](Self::legal_moves); the error says why, and nothing changes. The
    /// pieces of a betrayal may be named in any order.
    pub fn make(&mut self, mv: Move) -> Result<Undo, Error> {
        let verified = self.verify(mv, self.outcome()).map_err(|illegal| Error::new(illegal.explain(mv, self)))?;
        Ok(self.apply(verified))
    }

    /// Verifies a move that a user asks for, who is told by the error which move it was.
    pub(super) fn verify_new_move(&self, mv: Move, outcome: Option<Outcome>) -> Result<Move, Error> {
        self.verify(mv, outcome).map_err(|illegal| {
            let message = format!("{mv} is illegal: {}", illegal.explain(mv, self));
            Error::illegal_move(illegal.refusal(mv, self), message)
        })
    }

    /// Verifies a move by today's rules, and returns it with any converted pieces bottom first.
    pub(super) fn verify(&self, mv: Move, outcome: Option<Outcome>) -> Result<Move, Illegal> {
        match self.verify_allowing_old_rules(mv, outcome)? {
            (mv, None) => Ok(mv),
            (_, Some(OldRule::PlayingOn(outcome))) => Err(Illegal::GameOver(outcome)),
            (_, Some(rule)) => Err(Illegal::Formerly(rule)),
        }
    }

    /// Also returns the old rule that the move depends on, if any.
    pub(super) fn verify_allowing_old_rules(
        &self,
        mv: Move,
        outcome: Option<Outcome>,
    ) -> Result<(Move, Option<OldRule>), Illegal> {
        let playing_on = match outcome {
            Some(outcome @ (Outcome::MarshalCaptured | Outcome::Repetition)) => return Err(Illegal::GameOver(outcome)),
            other => other.map(OldRule::PlayingOn),
        };
        let leaving = match mv.from {
            Some((from, tier)) => self.verify_departure(mv, from, tier)?,
            None => self.verify_arata(mv)?,
        };
        if mv.ends_draft() && !self.is_drafting(self.turn.to_play) {
            return Err(Illegal::NotDrafting);
        }
        let (landing, arriving) = self.verify_landing(mv)?;
        let one_sided = (mv.draft == DraftStep::FinalForOneSide).then_some(OldRule::DraftForOneSide);
        Ok((Move { landing, ..mv }, playing_on.or(leaving).or(arriving).or(one_sided)))
    }

    fn verify_departure(&self, mv: Move, from: Square, tier: u8) -> Result<Option<OldRule>, Illegal> {
        let tower = self.board.at(from);
        let reaches = |lines| self.board.reach(from, lines) & mv.to.bit() != 0;
        if self.in_draft() {
            Err(Illegal::MovingInDraft)
        } else if tower.top() != Some(Piece { color: self.turn.to_play, kind: mv.kind }) {
            Err(Illegal::NoSuchPiece(from))
        } else if tower.height() != tier {
            Err(Illegal::WrongStartingTier(tower.height()))
        } else if reaches(Lines::Current) {
            Ok(None)
        } else if reaches(Lines::Early) {
            Ok(Some(OldRule::WiderLeap))
        } else if !reaches(Lines::Unobstructed) {
            Err(Illegal::OutOfReach(from, tier))
        } else {
            Err(if self.board.at(mv.to).height() > tier { Illegal::TooHigh(tier) } else { Illegal::Blocked })
        }
    }

    fn verify_arata(&self, mv: Move) -> Result<Option<OldRule>, Illegal> {
        let color = self.turn.to_play;
        if self.in_hand(color, mv.kind) == 0 {
            Err(Illegal::NotInHand(mv.kind))
        } else if mv.kind != PieceKind::Marshal && self.in_hand(color, PieceKind::Marshal) > 0 {
            Err(Illegal::MarshalFirst)
        } else if !self.arata_ranks().is_some_and(|(first, last)| (first..=last).contains(&mv.to.rank())) {
            Err(Illegal::OutsideArataRange)
        } else if self.board.at(mv.to).top().is_some_and(|top| top.color != color) {
            Err(Illegal::ArataOnEnemy)
        } else {
            let must_be_final = self.is_drafting(color) && self.has_one_piece_in_hand();
            Ok((must_be_final && !mv.ends_draft()).then_some(OldRule::LastPieceNotFinal))
        }
    }

    fn verify_landing(&self, mv: Move) -> Result<(Landing, Option<OldRule>), Illegal> {
        let color = self.turn.to_play;
        let tower = self.board.at(mv.to);
        let (landing, old_rule) = match (mv.landing, tower.top()) {
            (Landing::Empty, None) => (mv.landing, None),
            (Landing::Empty, Some(_)) => return Err(Illegal::Occupied),
            (Landing::Capture, Some(top)) if top.color != color => (mv.landing, None),
            (Landing::Capture, _) => return Err(Illegal::NothingToCapture),
            (_, None) => return Err(Illegal::NothingToStackOn),
            _ if !self.has_room(tower) => return Err(Illegal::NoRoom),
            (Landing::Tsuke, _) => {
                let is_barred = mv.kind == PieceKind::Marshal && mv.from.is_some() && !self.mode.marshal_may_tsuke();
                (mv.landing, is_barred.then_some(OldRule::MarshalTsuke))
            }
            (Landing::Betrayal(first, second), _) => self.verify_betrayal(mv, first, second)?,
        };
        let tier = if landing == Landing::Capture { tower.only(color) } else { tower }.height() + 1;
        if mv.tier == tier { Ok((landing, old_rule)) } else { Err(Illegal::WrongTier(tier)) }
    }

    fn verify_betrayal(
        &self,
        mv: Move,
        first: PieceKind,
        second: Option<PieceKind>,
    ) -> Result<(Landing, Option<OldRule>), Illegal> {
        let color = self.turn.to_play;
        let tower = self.board.at(mv.to);
        if mv.kind != PieceKind::Tactician {
            return Err(Illegal::NotATactician);
        }
        let mut old_rule = None;
        for kind in mv.converted() {
            let wanted = mv.converted().filter(|&other| other == kind).count() as u8;
            let present = tower.count(Piece { color: color.opponent(), kind });
            let held = self.in_hand(color, kind);
            if present < wanted {
                return Err(Illegal::NothingToConvert(kind));
            } else if held < wanted {
                return Err(Illegal::NotInHand(kind));
            } else if held < present {
                old_rule = Some(OldRule::OneOfTwoConverted);
            }
        }
        let bottom = tower.pieces().next().map(|piece| piece.kind);
        let landing = match second {
            Some(second) if bottom == Some(second) => Landing::Betrayal(second, Some(first)),
            _ => mv.landing,
        };
        Ok((landing, old_rule))
    }
}

impl Illegal {
    pub(super) fn explain(self, mv: Move, position: &Position) -> String {
        let color = position.to_play();
        let piece = mv.kind.english();
        let to = mv.to;
        let article = if mv.kind == PieceKind::Archer { "an" } else { "a" };
        let height = position.board.at(to).height();
        match self {
            Self::GameOver(outcome) => format!("the game has already ended by {outcome}"),
            Self::MovingInDraft => "pieces can only be placed (新), not moved, until the draft ends (終)".into(),
            Self::NoSuchPiece(from) => match position.board.at(from).top() {
                Some(top) => format!(
                    "it is {color}'s turn, and there is no such piece on {from}: {}'s {} is on top there",
                    top.color,
                    top.kind.english()
                ),
                None => format!("there is no such piece on {from}: the square is empty"),
            },
            Self::WrongStartingTier(tier) => format!("the {piece} stands at tier {tier}"),
            Self::OutOfReach(from, tier) => format!("{article} {piece} at tier {tier} cannot go from {from} to {to}"),
            Self::TooHigh(tier) => {
                format!("the tower on {to} is too high: it has {height} pieces, and the {piece} is at tier {tier}")
            }
            Self::Blocked => format!("the way to {to} is blocked by a piece or by a tower that is too high"),
            Self::NotInHand(kind) if position.in_hand(color, kind) > 0 => {
                format!("a second {} is not in {color}'s hand", kind.english())
            }
            Self::NotInHand(kind) => format!("the {} is not in hand: {color} has none left", kind.english()),
            Self::MarshalFirst => format!("{color} must place the marshal first"),
            Self::OutsideArataRange => match position.arata_ranks() {
                Some((first, last)) => format!(
                    "rank {} is outside the arata range, which is ranks {first} to {last} for {color}",
                    to.rank()
                ),
                None => format!("it is outside the arata range: {color} has no piece on top of a tower"),
            },
            Self::ArataOnEnemy => format!("a piece cannot be placed on the opponent's piece on {to}"),
            Self::NotDrafting => format!("{color} is not drafting, so there is no draft to end (終)"),
            Self::NoRoom if height < position.mode.height_limit() => {
                format!("nothing can go on top of the marshal on {to}")
            }
            Self::NoRoom => format!(
                "the tower on {to} is too high to take another piece: the limit in {} mode is {}",
                position.mode.name(),
                position.mode.height_limit()
            ),
            Self::Occupied => format!("{to} is occupied, so the move needs 付 (on top) or 取 (capture)"),
            Self::NothingToStackOn => format!("{to} is empty, so there is nothing to go on top of"),
            Self::NothingToCapture => format!("no piece of the opponent is on top of {to} to capture"),
            Self::NotATactician => "only a tactician can betray (返)".into(),
            Self::NothingToConvert(kind) => {
                format!("the tower on {to} lacks an opposing {} to convert", kind.english())
            }
            Self::WrongTier(tier) => format!("the {piece} would end at tier {tier}, not {}", mv.tier),
            Self::Formerly(rule) => rule.explain(),
        }
    }

    /// What [`explain`](Self::explain) says, as data.
    pub(super) fn refusal(self, mv: Move, position: &Position) -> Refusal {
        let san = mv.to_string();
        let piece = mv.kind.kanji();
        let square = mv.to.to_string();
        let height = position.board.at(mv.to).height();
        let limit = position.mode.height_limit();
        match self {
            Self::GameOver(outcome) | Self::Formerly(OldRule::PlayingOn(outcome)) => match outcome {
                Outcome::MarshalCaptured => Refusal::EndedByCapture { san },
                Outcome::Checkmate => Refusal::EndedByCheckmate { san },
                Outcome::Stalemate => Refusal::EndedByStalemate { san },
                Outcome::Repetition => Refusal::EndedByRepetition { san },
                Outcome::InsufficientMaterial => Refusal::EndedByInsufficientMaterial { san },
            },
            Self::MovingInDraft => Refusal::MovingInDraft { san },
            Self::NoSuchPiece(from) => {
                let square = from.to_string();
                let Some(top) = position.board.at(from).top() else { return Refusal::StartIsEmpty { san, square } };
                let piece = top.kind.kanji();
                match top.color {
                    color if color == position.to_play() => Refusal::OtherPieceOnStart { san, square, piece },
                    Color::Black => Refusal::BlackPieceOnStart { san, square, piece },
                    Color::White => Refusal::WhitePieceOnStart { san, square, piece },
                }
            }
            Self::WrongStartingTier(tier) => Refusal::WrongStartingTier { san, piece, tier },
            Self::OutOfReach(from, tier) => {
                Refusal::OutOfReach { san, piece, tier, from: from.to_string(), to: square }
            }
            Self::TooHigh(tier) => Refusal::TowerTooHigh { san, square, height, piece, tier },
            Self::Blocked => Refusal::WayBlocked { san, square },
            Self::NotInHand(kind) if position.in_hand(position.to_play(), kind) > 0 => {
                Refusal::SecondNotInHand { san, piece: kind.kanji() }
            }
            Self::NotInHand(kind) => Refusal::NotInHand { san, piece: kind.kanji() },
            Self::MarshalFirst => Refusal::MarshalFirst { san },
            Self::OutsideArataRange => match position.arata_ranks() {
                Some((first, last)) => Refusal::OutsideArataRange { san, rank: mv.to.rank(), first, last },
                None => Refusal::NoArataRange { san },
            },
            Self::ArataOnEnemy => Refusal::ArataOnOpponent { san, square },
            Self::NotDrafting => Refusal::NotDrafting { san },
            Self::NoRoom if height < limit => Refusal::OnTopOfMarshal { san, square },
            Self::NoRoom => Refusal::TowerFull { san, square, limit },
            Self::Occupied => Refusal::SquareOccupied { san, square },
            Self::NothingToStackOn => Refusal::NothingToStackOn { san, square },
            Self::NothingToCapture => Refusal::NothingToCapture { san, square },
            Self::NotATactician => Refusal::NotATactician { san },
            Self::NothingToConvert(kind) => Refusal::NothingToConvert { san, square, piece: kind.kanji() },
            Self::WrongTier(tier) => Refusal::WrongTier { san, piece, tier, written: mv.tier },
            Self::Formerly(OldRule::MarshalTsuke) => Refusal::MarshalTsuke { san },
            Self::Formerly(OldRule::LastPieceNotFinal) => Refusal::LastPieceNotFinal { san },
            Self::Formerly(OldRule::WiderLeap) => Refusal::LeapOverTower { san },
            Self::Formerly(OldRule::OneOfTwoConverted) => Refusal::OneOfTwoConverted { san },
            Self::Formerly(OldRule::DraftForOneSide) => Refusal::DraftForOneSide { san },
        }
    }
}

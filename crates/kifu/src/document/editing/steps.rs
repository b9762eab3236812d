//! Makes one edit in one game. What concerns the tree and the annotations is decided here, for both games.

use std::borrow::Cow;

use super::edit::{Edit, NewMove, Played, Sweep};
use crate::document::body::Body;
use crate::error::Error;
use crate::go::sgf;
use crate::go::symmetry::Symmetry;
use crate::gungi::pgn;
use crate::record::annotations::Annotations;
use crate::record::edited::{self, Reach};
use crate::record::rearrange::Rearrangement;
use crate::record::stripped::Stripped;
use crate::record::tree::NodeId;
use crate::refusal::Refusal;
use crate::search::opening::standard_symmetry;

/// It has no record if the game is as before.
pub(super) type Edited = Result<edited::Edited<Option<Body>>, Error>;

fn of_go(edited: sgf::edit::Edited) -> Edited {
    Ok(edited?.map(|record| Some(Body::Sgf(record))))
}

fn of_gungi(edited: pgn::edit::Edited) -> Edited {
    Ok(edited?.map(|record| Some(Body::Pgn(Box::new(record)))))
}

fn only_leading_to(node: NodeId) -> Edited {
    Ok(edited::Edited { record: None, node, reach: Reach::Nothing })
}

pub(super) fn numbered(body: &Body, number: usize) -> Result<NodeId, Error> {
    body.tree()
        .with_number(number)
        .ok_or_else(|| Error::refused(Refusal::NoSuchNode { node: number }, format!("there is no node {number}")))
}

#[derive(Clone, Copy)]
enum Rewriter<'a> {
    Go(sgf::edit::Rewriter<'a>),
    Gungi(pgn::edit::Rewriter<'a>),
}

/// A place in a game, at which to edit.
pub(super) struct Cursor<'a> {
    body: &'a Body,
    rewriter: Rewriter<'a>,
    node: NodeId,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(body: &'a Body, node: NodeId, newline: &'a str) -> Self {
        let rewriter = match body {
            Body::Sgf(record) => Rewriter::Go(sgf::edit::Rewriter { record, newline }),
            Body::Pgn(record) => Rewriter::Gungi(pgn::edit::Rewriter { record, newline }),
        };
        Self { body, rewriter, node }
    }

    pub(super) fn make(&self, edit: &Edit) -> Edited {
        let node = self.node;
        let tree = self.body.tree();
        let unified = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
        let parent = || {
            tree.parent(node).ok_or_else(|| {
                Error::refused(Refusal::RootCannotMove, "the start of a game cannot be removed or moved")
            })
        };
        let has_move = || self.played(node).is_some();
        match (edit, self.rewriter) {
            (Edit::Name(name), _) => self.annotate(|all| all.name = unified(name).replace('\n', " ")),
            (Edit::Comment(comment), _) => self.annotate(|all| all.comment = unified(comment)),
            (Edit::PositionValuation(valuation), _) => self.annotate(|all| all.position_valuation = *valuation),
            (Edit::MoveValuation(Some(_)), _) if !has_move() => {
                Err(Error::refused(Refusal::ValuationWithoutMove, "a move valuation needs a move in its node"))
            }
            (Edit::MoveValuation(valuation), _) => self.annotate(|all| all.move_valuation = *valuation),
            (Edit::Value(Some(value)), _) if !value.is_finite() => {
                Err(Error::refused(Refusal::ValueNotFinite, "a value must be a finite number"))
            }
            // Adding zero turns -0 into 0.
            (Edit::Value(value), _) => self.annotate(|all| all.value = value.map(|value| value + 0.0)),
            (Edit::Hotspot(emphasis), _) => self.annotate(|all| all.hotspot = *emphasis),
            (Edit::ReviewSignature(text), _)
                if !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') =>
            {
                Err(Error::new("a signature has only ASCII letters, digits and blanks"))
            }
            (Edit::ReviewSignature(text), Rewriter::Go(go)) => of_go(go.sign(node, text.trim())),
            (Edit::ReviewSignature(text), Rewriter::Gungi(gungi)) => of_gungi(gungi.sign(node, text.trim())),
            (Edit::Board(edit), Rewriter::Go(go)) => of_go(go.edit_board(node, edit)),
            (Edit::Board(_), _) => {
                Err(Error::refused(Refusal::MarksInGungi, "only a record of Go has setup and marks"))
            }

            (Edit::GoTo(number), _) => only_leading_to(numbered(self.body, *number)?),
            (Edit::Correct(_), _) if !has_move() => {
                Err(Error::refused(Refusal::NoMoveToCorrect, "this node has no move to correct"))
            }
            (Edit::Play(mv) | Edit::Correct(mv) | Edit::Insert(mv) | Edit::Mend(mv), _) => self.play(edit, *mv),
            (Edit::DeleteBranch, _) => parent().and_then(|_| self.rearrange(Rearrangement::Prune)),
            (Edit::DeleteNode, _) => {
                parent()?;
                self.ensure_no_twin(tree.children(node).filter_map(|child| self.played(child)))?;
                self.rearrange(Rearrangement::Dissolve)
            }
            (Edit::Reorder(place), _) => match tree.children(parent()?).nth(*place) {
                Some(sibling) if sibling == node => only_leading_to(node),
                Some(sibling) => self.rearrange(Rearrangement::Displace(sibling)),
                None => {
                    let count = place.saturating_add(1);
                    Err(Error::refused(
                        Refusal::TooFewVariations { count },
                        format!("there are not {count} variations here"),
                    ))
                }
            },
            (Edit::MakeMainLine, _) if tree.main_line().any(|main| main == node) => only_leading_to(node),
            (Edit::MakeMainLine, _) => self.rearrange(Rearrangement::Promote),

            (Edit::Info(key, text), Rewriter::Go(go)) => of_go(go.set_info(node, *key, &unified(text))),
            (Edit::Info(key, text), Rewriter::Gungi(gungi)) => of_gungi(gungi.set_info(node, *key, text)),
            (Edit::Tag(name, value), Rewriter::Gungi(gungi)) => of_gungi(gungi.set_tag(node, name, value)),
            (Edit::Tag(..), _) => Err(Error::refused(Refusal::TagsInGo, "only a record of Gungi has tags")),
        }
    }

    pub(super) fn sweep(&self, sweep: Sweep) -> Edited {
        let tree = self.body.tree();
        match (sweep, self.rewriter) {
            (Sweep::Strip(Stripped::Variations), _) if !tree.has_variations() => only_leading_to(self.node),
            (Sweep::Strip(Stripped::Variations), _) => {
                let end = tree.main_line().last().unwrap_or(NodeId::ROOT);
                Self { node: end, ..*self }.rearrange(Rearrangement::Isolate)
            }
            (Sweep::Strip(kind), Rewriter::Go(go)) => of_go(go.strip(kind)),
            (Sweep::Strip(kind), Rewriter::Gungi(gungi)) => of_gungi(gungi.strip(kind)),
            (Sweep::Turn(symmetry), Rewriter::Go(_)) if symmetry == Symmetry::default() => only_leading_to(self.node),
            (Sweep::Turn(symmetry), Rewriter::Go(go)) => of_go(go.turn(symmetry)),
            (Sweep::TurnToStandard, Rewriter::Go(go)) => self.sweep(Sweep::Turn(standard_symmetry(go.record))),
            (Sweep::Turn(_) | Sweep::TurnToStandard, _) => Err(Error::new("only a game of Go can be turned")),
        }
    }

    pub(super) fn annotate_all(&self, wanted: &[(NodeId, &Annotations)]) -> Edited {
        match self.rewriter {
            Rewriter::Go(go) => of_go(go.annotate_all(wanted)),
            Rewriter::Gungi(gungi) => of_gungi(gungi.annotate_all(wanted)),
        }
    }

    pub(super) fn annotate(&self, change: impl FnOnce(&mut Annotations)) -> Edited {
        let before = self.body.annotations(self.node);
        let mut after = before.clone();
        change(&mut after);
        match self.rewriter {
            _ if after == before => only_leading_to(self.node),
            Rewriter::Go(go) => of_go(go.annotate(self.node, &before, &after)),
            Rewriter::Gungi(gungi) => of_gungi(gungi.annotate(self.node, &after)),
        }
    }

    pub(super) fn rearrange(&self, change: Rearrangement) -> Edited {
        match self.rewriter {
            Rewriter::Go(go) => of_go(go.rearrange(self.node, change, &[])),
            Rewriter::Gungi(gungi) => of_gungi(gungi.rearrange(self.node, change, None)),
        }
    }

    fn played(&self, node: NodeId) -> Option<Played> {
        match self.body {
            Body::Sgf(record) => record.played(node).map(|(color, mv)| Played::Go { color, mv, forced: false }),
            Body::Pgn(record) => record.played(node).map(Played::Gungi),
        }
    }

    /// Of two variations with one move, a reader who plays that move would find only the first.
    fn ensure_no_twin(&self, in_its_place: impl IntoIterator<Item = Played>) -> Result<(), Error> {
        let tree = self.body.tree();
        let family = tree.parent(self.node).into_iter().flat_map(|parent| tree.children(parent));
        let taken: Vec<_> = family.filter(|&other| other != self.node).filter_map(|other| self.played(other)).collect();
        if in_its_place.into_iter().any(|played| taken.contains(&played)) {
            let message = "another variation starts with that move already; delete one of the two first";
            return Err(Error::refused(Refusal::TwinVariations, message));
        }
        Ok(())
    }

    fn play(&self, edit: &Edit, NewMove(played): NewMove) -> Edited {
        let node = self.node;
        let tree = self.body.tree();
        if matches!(edit, Edit::Correct(_)) && self.played(node) != Some(played.unforced()) {
            self.ensure_no_twin([played.unforced()])?;
        }
        let is_insertion = matches!(edit, Edit::Insert(_));
        let change = if is_insertion { Rearrangement::Interpose } else { Rearrangement::Append };
        match (self.rewriter, played) {
            (Rewriter::Go(go), Played::Go { color, mv, forced }) => {
                let existing = tree.children(node).find(|&child| go.record.played(child) == Some((color, mv)));
                match (edit, existing.filter(|_| !is_insertion)) {
                    (Edit::Correct(_), _) => of_go(go.correct(node, color, mv, forced)),
                    (Edit::Mend(_), _) => Err(Error::refused(
                        Refusal::MendingInGo,
                        "in Go every move is in the tree, and can be corrected",
                    )),
                    (_, Some(child)) => only_leading_to(child),
                    (_, None) => of_go(go.rearrange(node, change, &go.move_node(node, color, mv, forced)?)),
                }
            }
            (Rewriter::Gungi(gungi), Played::Gungi(mv)) => {
                let before = tree.parent(node).filter(|_| matches!(edit, Edit::Correct(_)));
                let mv = gungi.spell_move(before.unwrap_or(node), mv)?;
                match (edit, gungi.child_with(node, &mv).filter(|_| !is_insertion)) {
                    (Edit::Correct(_), _) => of_gungi(gungi.correct(node, mv)),
                    (Edit::Mend(_), _) => of_gungi(gungi.mend(node, mv)),
                    (_, Some(child)) => only_leading_to(child),
                    (_, None) => of_gungi(gungi.rearrange(node, change, Some(&mv))),
                }
            }
            _ => Err(Error::refused(Refusal::MoveOfAnotherGame, "that is a move of another game")),
        }
    }

    /// The game's text, with what a reader needs to read it as it is here.
    pub(super) fn text_to_save(&self) -> Cow<'a, str> {
        let text = self.body.source().text();
        match self.rewriter {
            Rewriter::Go(_) if text.is_ascii() => text.into(),
            Rewriter::Go(_) => sgf::edit::declaring_utf8(text),
            Rewriter::Gungi(gungi) => gungi.naming_start().into(),
        }
    }
}

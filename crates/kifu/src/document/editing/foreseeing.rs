//! What an edit would make of a node's annotations, at a cost that does not depend on the game.

use std::sync::LazyLock;

use super::edit::Edit;
use super::steps::{Cursor, numbered};
use crate::document::body::Body;
use crate::document::{Document, Node};
use crate::error::Error;
use crate::record::annotations::Annotations;

/// Records of one move, in which edits are tried.
static STAND_INS: LazyLock<[Document; 2]> =
    LazyLock::new(|| ["(;GM[1];B[aa])", "[Mode \"intro\"]\n\n1. 兵(7-1-1)(6-1-1) *\n"].map(Document::from_bytes));

/// The annotations that a node would have, as its format reads them back, if it `held` these and then got an edit of one.
///
/// # Errors
///
/// If the node cannot have that annotation, or the edit is of another kind.
pub fn foreseen_annotations(node: Node<'_>, held: &Annotations, edit: &Edit) -> Result<Annotations, Error> {
    let (stand_in, has_move) = match node.body {
        Body::Sgf(record) => (&STAND_INS[0], record.has_move(node.id)),
        Body::Pgn(record) => (&STAND_INS[1], record.played(node.id).is_some()),
    };
    let body = &stand_in.games()[0].body;
    let place = numbered(body, has_move.into())?;
    let edited = Cursor::new(body, place, "\n").make(edit)?;
    let new = edited.record.map(|body| body.annotations(place)).unwrap_or_default();
    let mut all = held.clone();
    match edit {
        Edit::Name(_) => all.name = new.name,
        Edit::Comment(_) => all.comment = new.comment,
        Edit::PositionValuation(_) => all.position_valuation = new.position_valuation,
        Edit::MoveValuation(_) => all.move_valuation = new.move_valuation,
        Edit::Value(_) => all.value = new.value,
        Edit::Hotspot(_) => all.hotspot = new.hotspot,
        _ => return Err(Error::new("that edit is of no annotation")),
    }
    Ok(all)
}

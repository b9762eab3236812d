//! The start of a game that is played on from a position of another record, which stays as it is.

use std::iter::successors;

use anyhow::{Context, Result};
use kifu::{Document, Edit, Editor, GameKind, InfoKey, Node};
use kifu_messages::info::ITEMS;

use crate::analysis::{EngineMove, assumed_komi, writing};
use crate::trial;

/// What the new game is played by. All else tells of the old one.
const TERMS: [InfoKey; 3] = [InfoKey::Rules, InfoKey::Komi, InfoKey::Handicap];

/// The line up to a node and some moves that are tried from there, without the players, the result and any review.
pub fn record(node: Node<'_>, after: Option<&str>) -> Result<Vec<u8>> {
    let tried = trial::scenes(node, after)?;
    let depth = successors(node.parent(), |node| node.parent()).count();
    let mut editor = Editor::new(Document::from_bytes(node.to_record()?));
    let copy = editor.document().game(1).context("the line cannot be copied")?;
    let info = copy.info();
    let is_there = |key| info.text(key).is_some() || (key == InfoKey::Result && info.result().is_some());
    let stale = ITEMS.into_iter().map(|(key, _)| key).filter(|key| !TERMS.contains(key) && is_there(*key));
    let mut edits: Vec<_> = stale.map(|key| Edit::Info(key, String::new())).collect();
    // The count must go by the komi that the engine has played for.
    if copy.kind() == GameKind::Go && info.komi().is_none() {
        edits.push(Edit::Info(InfoKey::Komi, assumed_komi(&info).to_string()));
    }
    // The copy has only one line up to the node, so that its first child is always the next number.
    for _ in node.children() {
        edits.extend([Edit::GoTo(depth + 1), Edit::DeleteBranch]);
    }
    edits.push(Edit::GoTo(depth));
    edits.extend(tried.iter().filter_map(EngineMove::played_in).map(|mv| Edit::Play(mv.into())));
    editor.apply(1, 0, edits)?;
    writing::remove(&mut editor, 1)?;
    Ok(editor.document().as_bytes().into())
}

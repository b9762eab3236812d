//! Puts a review into a record, and takes it out again.

use anyhow::{Context, Result};
use kifu::{Annotations, Edit, Editor, Game, Node};

use super::{Review, Verdict, signature};

fn game_of(editor: &Editor, game: usize) -> Result<&Game> {
    editor.document().game(game).context("the game is gone")
}

/// Says whether there was anything to take out. A better line stays as far as a person has built on it.
pub fn remove(editor: &mut Editor, number: usize) -> Result<bool> {
    let game = game_of(editor, number)?;
    let main_length = game.main_line().count();
    let (mut nodes, mut waiting) = (Vec::new(), vec![game.root()]);
    while let Some(node) = waiting.pop() {
        nodes.push(node);
        waiting.extend(node.children().collect::<Vec<_>>().into_iter().rev());
    }
    // From the last node to the first, so that a deletion shifts no number that is still needed.
    let (mut goes, mut plan) = (vec![false; nodes.len()], Vec::new());
    for (index, node) in nodes.iter().enumerate().rev() {
        let Some(signed) = node.signature() else { continue };
        let scene = node.scene();
        let is_bare = *scene.annotations() == Annotations::default() && node.sgf_properties().len() <= 2;
        let leads_nowhere = node.children().all(|child| goes[child.number()]);
        goes[index] = signed == signature::LINE && index >= main_length && is_bare && leads_nowhere;
        plan.push((
            index,
            if goes[index] { vec![Edit::DeleteBranch] } else { signature::removals(&signed, scene.annotations()) },
        ));
    }
    let has_work = !plan.is_empty();
    for (node, edits) in plan {
        editor.apply(number, node, edits).with_context(|| format!("node {node}"))?;
    }
    Ok(has_work)
}

/// Replaces any earlier review, and fills in only what is empty.
pub fn write(editor: &mut Editor, number: usize, review: &Review) -> Result<()> {
    remove(editor, number)?;
    let scenes = super::main_line(game_of(editor, number)?);
    for (node, (scene, verdict)) in scenes.iter().zip(&review.verdicts).enumerate() {
        let mut edits = edits(scene.annotations(), verdict);
        let words: Vec<_> = edits.iter().filter_map(signature::word_of).collect();
        edits.extend((!words.is_empty()).then(|| Edit::Signature(words.join(" "))));
        editor.apply(number, node, edits).with_context(|| format!("node {node}"))?;
        if let Some(parent) = node.checked_sub(1) {
            add_line(editor, number, parent, verdict)?;
        }
    }
    Ok(())
}

fn edits(said: &Annotations, verdict: &Verdict) -> Vec<Edit> {
    let hotspot = verdict.hotspot.as_ref();
    let all = [
        hotspot.filter(|_| said.name().is_none()).map(|(_, name)| Edit::Name(name.clone())),
        verdict.judgement.filter(|_| said.move_valuation().is_none()).map(|kind| Edit::MoveValuation(Some(kind))),
        verdict
            .position
            .filter(|_| said.position_valuation().is_none())
            .map(|kind| Edit::PositionValuation(Some(kind))),
        hotspot.filter(|_| said.hotspot().is_none()).map(|&(emphasis, _)| Edit::Hotspot(Some(emphasis))),
        said.value().is_none().then_some(Edit::Value(Some(verdict.value))),
        verdict.sentence.as_ref().map(|sentence| signature::with_sentence(said.comment(), sentence)),
    ];
    all.into_iter().flatten().collect()
}

/// Unless a variation starts with that move already.
fn add_line(editor: &mut Editor, number: usize, mut node: usize, verdict: &Verdict) -> Result<()> {
    for &mv in &verdict.better {
        let count = |editor: &Editor| {
            Ok::<_, anyhow::Error>(game_of(editor, number)?.node(node).map(|node| Node::children(node).count()))
        };
        let before = count(editor)?;
        let played = match editor.apply(number, node, [Edit::Play(mv)]) {
            // The engine's rules may allow a suicide.
            Err(error) if error.is_illegal_move() => break,
            played => played?.node(),
        };
        if count(editor)? == before {
            break;
        }
        node = editor.apply(number, played, [Edit::Signature(signature::LINE.to_owned())])?.node();
    }
    Ok(())
}

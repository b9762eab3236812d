//! Plays a written game by the rules, and finds its start if nothing names it.

use std::collections::HashMap;

use super::parser::Parsed;
use crate::gungi::endings::Outcome;
use crate::gungi::moves::{DraftStep, Move};
use crate::gungi::position::{Mode, Position, Undo};
use crate::gungi::san::{Written, not_a_move};
use crate::record::code::Code;
use crate::record::color::Color;
use crate::record::report::{Report, brief};
use crate::record::result::{GameResult, Victory};
use crate::record::tree::NodeId;

/// A node that the rules accept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    /// `None` in the root.
    pub(super) mv: Option<Move>,
    pub(super) outcome: Option<Outcome>,
}

pub(super) struct Verified {
    pub(super) start: Position,
    /// For each written node; `None` from an illegal move on.
    pub(super) steps: Vec<Option<Step>>,
    /// What the last position of the main line decides.
    pub(super) result: Option<GameResult>,
    pub(super) report: Report,
    /// Lower is better: moves refused, moves that need an old rule, and marks that are not borne out.
    misfit: (usize, usize, usize),
}

/// Tries the modes that the first move allows, and takes the one that the game fits best.
pub(super) fn infer(parsed: &Parsed, text: &str) -> Verified {
    let first = parsed.tree.first_child(NodeId::ROOT);
    let opening = first.and_then(|node| parsed.moves[node.index()]);
    let is_draft =
        opening.is_none_or(|Written { mv, .. }| mv.from.is_none() && mv.kind == crate::gungi::PieceKind::Marshal);
    let [usual, other] = if is_draft { [Mode::Advanced, Mode::Intermediate] } else { [Mode::Intro, Mode::Beginner] };
    let attempt = |mode: Mode| {
        verify(parsed, text, Position::start(mode), &format!(" (taking {} mode as the start)", mode.name()))
    };

    let mut preferred = attempt(usual);
    // The two drafts start from the same board, so choosing between them changes no position.
    if is_draft && preferred.misfit == (0, 0, 0) {
        return preferred;
    }
    let alternative = attempt(other);
    if let Some(first) =
        first.filter(|_| !is_draft && alternative.misfit == preferred.misfit && preferred.misfit.0 == 0)
    {
        preferred.report.node = None;
        preferred.report.add(Code::StartAssumed, parsed.tree.span(first), || {
            "no Mode or FEN tag names the start, and both intro and beginner fit the moves; intro is taken".into()
        });
    }
    if alternative.misfit < preferred.misfit { alternative } else { preferred }
}

/// `assumption` is added to the message of an illegal move.
pub(super) fn verify(parsed: &Parsed, text: &str, start: Position, assumption: &str) -> Verified {
    let tree = &parsed.tree;
    let mut line = Line { position: start.clone(), undos: Vec::new(), seen: HashMap::from([(start.board.hash(), 1)]) };
    let mut verified =
        Verified { steps: vec![None; tree.len()], result: None, report: Report::all(), misfit: (0, 0, 0), start };
    let final_follows = finals_below(parsed);
    let (mut forks, mut on_main_line) = (Vec::new(), true);

    for visit in tree.walk() {
        if let Some(depth) = forks.pop_if(|_| visit.restore) {
            line.go_back_to(depth);
            on_main_line = false;
        }
        forks.extend(visit.save.then_some(line.undos.len()));
        let step = match tree.parent(visit.node) {
            None => Some(Step { mv: None, outcome: line.position.outcome() }),
            Some(parent) => {
                // An alternative to an illegal move would take its place in the line.
                let leader = tree.first_child(parent).filter(|&first| first != visit.node);
                let before = verified.steps[parent.index()]
                    .filter(|_| leader.is_none_or(|first| verified.steps[first.index()].is_some()));
                let attempt = Attempt {
                    parsed,
                    text,
                    node: visit.node,
                    parent,
                    final_follows: final_follows[visit.node.index()],
                    assumption,
                };
                before.and_then(|before| attempt.play(&mut line, before.outcome, &mut verified))
            }
        };
        verified.steps[visit.node.index()] = step;
        verified.misfit.0 += usize::from(step.is_none());
        if let Some(step) = step.filter(|_| on_main_line) {
            let result = |outcome| {
                line.position
                    .winner(outcome)
                    .map_or(GameResult::Draw, |color| GameResult::Win(color, Victory::Unstated))
            };
            verified.result = step.outcome.map(result);
        }
    }
    verified
}

/// For each node, whether a later move of its line has 終.
fn finals_below(parsed: &Parsed) -> Vec<bool> {
    let mut below = vec![false; parsed.tree.len()];
    // A child is always written after its parent.
    for node in parsed.tree.ids().rev() {
        below[node.index()] = parsed.tree.first_child(node).is_some_and(|child| {
            below[child.index()] || parsed.moves[child.index()].is_some_and(|written| written.mv.ends_draft())
        });
    }
    below
}

/// The moves from the root to the current node.
struct Line {
    position: Position,
    undos: Vec<Undo>,
    /// How often each placement has appeared on the way.
    seen: HashMap<u64, u32>,
}

impl Line {
    fn play(&mut self, mv: Move) -> Option<Outcome> {
        self.undos.push(self.position.apply(mv));
        let times = self.seen.entry(self.position.board.hash()).or_default();
        *times += 1;
        self.position.outcome_seen(u8::try_from(*times).unwrap_or(u8::MAX))
    }

    fn go_back_to(&mut self, depth: usize) {
        for undo in self.undos.drain(depth..).rev() {
            self.seen.entry(self.position.board.hash()).and_modify(|times| *times -= 1);
            self.position.unmake(undo);
        }
    }
}

struct Attempt<'a> {
    parsed: &'a Parsed,
    text: &'a str,
    node: NodeId,
    parent: NodeId,
    final_follows: bool,
    assumption: &'a str,
}

impl Attempt<'_> {
    fn play(&self, line: &mut Line, outcome: Option<Outcome>, verified: &mut Verified) -> Option<Step> {
        let (span, report) = (self.parsed.tree.span(self.node), &mut verified.report);
        let quoted = || brief(span.of(self.text));
        // A refused move gets no node, so its finding points at the position that it was tried in.
        report.node = Some(self.parent);
        let Some(Written { mut mv, mark }) = self.parsed.moves[self.node.index()] else {
            report.add(Code::BadMove, span, || {
                format!("{}; the rest of this line of play is not read", not_a_move(span.of(self.text)))
            });
            return None;
        };
        let position = &line.position;
        if mv.ends_draft()
            && self.final_follows
            && position.to_play() == Color::Black
            && position.is_drafting(Color::White)
        {
            mv.draft = DraftStep::FinalForOneSide;
        }
        let (mv, old_rule) = match position.verify_allowing_old_rules(mv, outcome) {
            Ok(accepted) => accepted,
            Err(illegal) => {
                report.add(Code::IllegalMove, span, || {
                    format!(
                        "{} is illegal{}: {}; the rest of this line of play is not read",
                        quoted(),
                        self.assumption,
                        illegal.explain(mv, position)
                    )
                });
                return None;
            }
        };

        report.node = Some(self.node);
        if let Some(rule) = old_rule {
            verified.misfit.1 += 1;
            report.add(Code::OldRule, span, || format!("{} is played, although {}", quoted(), rule.explain()));
        }
        let outcome = line.play(mv);
        if let Some(mark) = mark.filter(|&mark| outcome.map(Outcome::is_win) != Some(matches!(mark, '勝' | '#'))) {
            verified.misfit.2 += 1;
            report.add(Code::WrongMark, span, || {
                let truth =
                    outcome.map_or("the game goes on".to_owned(), |outcome| format!("the game ends by {outcome}"));
                format!("the position does not bear out the mark {mark} of {}: {truth}", quoted())
            });
        }
        Some(Step { mv: Some(mv), outcome })
    }
}

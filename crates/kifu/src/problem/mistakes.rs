//! A player's marked mistakes, as problems.

use super::marks::Step;
use super::reading::Problem;
use super::words::Verdict;
use crate::document::{Game, Node, annotations};
use crate::record::annotations::MoveValuation;
use crate::record::color::Color;

impl Game {
    /// A problem for each bad or doubtful move of a player on the main line that has a better one beside it.
    ///
    /// The better moves are those that are marked as good. If none is, they are the first that is not marked as bad and
    /// the one that a review has added. A line whose value is no better than the mistake's counts as marked bad.
    /// Only the next move is asked for, so a problem's right and wrong lines end there, though the record goes on.
    pub fn mistakes(&self, player: Color) -> Vec<Problem<'_>> {
        let forks = self.main_line().filter(|node| node.children().nth(1).is_some());
        forks.filter_map(|fork| mistake_after(fork, player)).collect()
    }
}

fn mistake_after(fork: Node<'_>, player: Color) -> Option<Problem<'_>> {
    let played = Step::new(fork.children().next().filter(|&node| is_mistake(node))?);
    if played.mover() != Some(player) {
        return None;
    }
    let mut praised = Vec::new();
    let mut unmarked = Vec::new();
    let mut wrong = vec![played.node];
    let is_alternative = |other: &Step<'_>| other.mover() == Some(player) && !other.has_move_of(&played);
    for other in fork.children().skip(1).map(Step::new).filter(is_alternative) {
        match (other.verdict_in_words(player), annotations(other.node).move_valuation()) {
            (Some(Verdict::Wrong), _) => wrong.push(other.node),
            _ if is_mistake(other.node) => wrong.push(other.node),
            (Some(Verdict::Right), _) | (_, Some(MoveValuation::Good(_))) => praised.push(other.node),
            _ if is_valued_no_better(other.node, played.node, player) => wrong.push(other.node),
            // Annotators give the better move first, and may go on to others that fail too.
            _ if unmarked.is_empty() || other.node.review_signature().is_some() => unmarked.push(other.node),
            _ => {}
        }
    }
    let right = if praised.is_empty() { unmarked } else { praised };
    (!right.is_empty()).then_some(Problem { start: fork, to_play: player, right, wrong, is_marked: true })
}

/// A line that was tried with an engine and kept has its value at its end. The app's `isBetter` judges the same way.
fn is_valued_no_better(other: Node<'_>, mistake: Node<'_>, player: Color) -> bool {
    let for_player = |node| annotations(node).value().map(|value| player.pick(value, -value));
    let Some(of_mistake) = for_player(mistake) else { return false };
    let mut line = std::iter::successors(Some(other), |node| node.children().next());
    line.find_map(for_player).is_some_and(|value| value <= of_mistake)
}

fn is_mistake(node: Node<'_>) -> bool {
    matches!(annotations(node).move_valuation(), Some(MoveValuation::Bad(_) | MoveValuation::Doubtful))
}

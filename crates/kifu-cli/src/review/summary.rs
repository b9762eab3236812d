//! A review in a few lines.

use kifu::{Color, Emphasis, GameInfo, MoveValuation};

use super::Review;
use crate::labels;

/// For each player a line, and then one for each turning point.
pub fn lines(review: &Review, info: &GameInfo) -> Vec<String> {
    let mut lines = Vec::new();
    for color in [Color::Black, Color::White] {
        let own = || {
            review
                .verdicts
                .iter()
                .filter_map(|verdict| Some((verdict, verdict.played.as_ref().filter(|played| played.0 == color)?)))
        };
        let count = |kind| own().filter(|(verdict, _)| verdict.judgement == Some(kind)).count();
        let average = own().map(|(_, (_, _, loss))| loss).sum::<f64>() / own().count().max(1) as f64 + 0.0;
        lines.push(format!(
            "{color}{}: {} very bad, {} bad, {} doubtful, {} good; {average:.1} {} lost a move",
            labels::player(info, color).map(|name| format!(", {name}")).unwrap_or_default(),
            count(MoveValuation::Bad(Emphasis::Strong)),
            count(MoveValuation::Bad(Emphasis::Normal)),
            count(MoveValuation::Doubtful),
            count(MoveValuation::Good(Emphasis::Normal)),
            review.unit,
        ));
        lines.extend(own().filter_map(|(verdict, (_, label, _))| {
            Some(format!("  move {label}: {} (now {})", verdict.hotspot.as_ref()?.1, labels::lead(verdict.value)))
        }));
    }
    lines
}

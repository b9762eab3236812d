//! A count, worked out as a teacher would.

use kifu::go::{Count, Size, Tally};
use kifu::{Color, Game, GameResult, Node, Victory};
use kifu_messages::info;
use kifu_workbench::protocol::{is_counted, is_final, missing_komi};

use super::labels::counted;
use super::text::wrap;
use super::{BOLD, columns, paint};

pub fn report(game: &Game, node: Node<'_>, count: &Count) -> Vec<String> {
    let mut lines = vec![format!("Rules: {}", count.rules().name())];
    for color in [Color::Black, Color::White] {
        lines.extend(wrap(&dead_stones(node, count, color), columns().unwrap_or(100)));
    }
    lines.push(String::new());
    lines.extend([Color::Black, Color::White].map(|color| format!("{color}: {}", sum(count.tally(color)))));
    lines.push(paint(BOLD, outcome(count)));
    if let Some(recorded) = game.info().result().filter(|_| is_final(game, node)) {
        let remark = match (is_counted(recorded), recorded == count.result()) {
            (true, true) => ", the same",
            (true, false) => ", which differs",
            (false, _) => "",
        };
        lines.push(format!("The record says {recorded}{remark}."));
        lines.extend(missing_komi(count, recorded).map(|komi| format!("With --komi {komi} it would be the same.")));
    }
    lines
}

fn dead_stones(node: Node<'_>, count: &Count, color: Color) -> String {
    let scene = node.scene();
    let position = scene.go().map(|go| go.position());
    let size = position.map_or(Size::default(), |position| position.size());
    let dead = count.dead().iter().filter(|&point| position.and_then(|position| position.stone(point)) == Some(color));
    let labels: Vec<_> = dead.map(|point| size.label(point)).collect();
    format!("Dead {color} stones: {}", if labels.is_empty() { "none".to_owned() } else { labels.join(" ") })
}

/// Such as `55 territory + 3 prisoners + 6.5 komi = 64.5`.
fn sum(tally: Tally) -> String {
    let mut text = format!("{} territory", tally.territory());
    for (count, noun) in
        [(tally.stones(), "stone"), (tally.prisoners(), "prisoner"), (tally.pass_stones(), "pass stone")]
    {
        if count > 0 {
            text += &format!(" + {}", counted(count as usize, noun));
        }
    }
    if tally.compensation() > 0 {
        text += &format!(" + {} for the handicap", tally.compensation());
    }
    if tally.komi() != 0.0 {
        text += &format!(" {} {} komi", if tally.komi() < 0.0 { '-' } else { '+' }, tally.komi().abs());
    }
    format!("{text} = {}", tally.total())
}

fn outcome(count: &Count) -> String {
    match count.result() {
        result if !count.is_estimate() => format!("{} ({result})", info::result(result)),
        GameResult::Win(color, Victory::Points(lead)) => {
            format!("An estimate, since the game is not finished: {color} leads by about {lead}")
        }
        _ => "An estimate, since the game is not finished: it is about even".to_owned(),
    }
}

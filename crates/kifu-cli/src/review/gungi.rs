//! Asks the built-in engine, on all cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use kifu::gungi::{Move, PieceKind, Position};
use kifu::{Color, NewMove, Scene};

use super::{Reading, Watcher};

/// The value of a forced win, which no lead in pieces reaches.
pub const WON: f64 = 50.0;

fn reading(scene: &Scene, next: Option<&Scene>, nodes: u64) -> Reading {
    let Some(gungi) = scene.gungi() else { return Reading::default() };
    if gungi.outcome().is_some() {
        let value = gungi.winner().map_or(0.0, |winner| if winner == Color::Black { WON } else { -WON });
        return Reading { value, ..Reading::default() };
    }
    let position = gungi.position();
    let finite = |value: f64| if value.is_finite() { value.clamp(1.0 - WON, WON - 1.0) } else { value.signum() * WON };
    let best = position.assess(nodes, &[]);
    // Only a move that was played can be praised, so no other is worth a second search.
    let played = next.and_then(|next| next.gungi()?.played()).filter(|mv| best.line().first() == Some(mv));
    let hidden = played.filter(|mv| !mv.is_capture() && !position.is_check());
    Reading {
        value: finite(best.value()),
        line: best.line().iter().map(|&mv| (NewMove::gungi(mv), mv.to_string())).collect(),
        gain: best.line().first().and_then(|&mv| gain(position, mv)),
        lead_of_hidden_best: hidden.map(|mv| {
            let lead = finite(best.value()) - finite(position.assess(nodes, &[mv]).value());
            if position.to_play() == Color::Black { lead } else { -lead }
        }),
    }
}

fn gain(position: &Position, mv: Move) -> Option<String> {
    let taken = position.tower(mv.to()).filter(|piece| mv.is_capture() && piece.color() != position.to_play());
    let name = |kind: PieceKind| match kind {
        PieceKind::Marshal => "the marshal".to_owned(),
        PieceKind::Archer => "an archer".to_owned(),
        _ => format!("a {}", kind.english()),
    };
    let names: Vec<_> = taken.map(|piece| piece.kind()).chain(mv.converted()).map(name).collect();
    (!names.is_empty()).then(|| format!("{} {}", if mv.is_capture() { "takes" } else { "turns" }, names.join(" and ")))
}

pub fn readings(scenes: &[Scene], nodes: u64, watcher: &mut Watcher<'_>) -> Option<Vec<Reading>> {
    let (next, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
    thread::scope(move |scope| {
        for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut own = indices.take_while(|&index| index < scenes.len());
                own.try_for_each(|index| {
                    sender.send((index, reading(&scenes[index], scenes.get(index + 1), nodes))).ok()
                })
            });
        }
        let mut readings = vec![Reading::default(); scenes.len()];
        for ((index, reading), done) in results.into_iter().zip(1..) {
            readings[index] = reading;
            watcher(done, scenes.len()).continue_value()?;
        }
        Some(readings)
    })
}

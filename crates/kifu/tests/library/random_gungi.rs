//! Random games in every mode.

use kifu::gungi::{Mode, Move, PieceKind, Position};
use kifu::{Document, FormatOptions, ReadOptions};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{formatted, seeded};

fn modes() -> impl Strategy<Value = Mode> {
    select(&[Mode::Intro, Mode::Beginner, Mode::Intermediate, Mode::Advanced][..])
}

/// Plays the chosen moves. Left to chance, drafts would end at once and towers be rare.
fn play(mode: Mode, choices: &[Index], mut visit: impl FnMut(&Position, Move)) -> Position {
    let mut position = Position::start(mode);
    for (ply, choice) in choices.iter().enumerate() {
        let moves = position.legal_moves();
        let is_lively =
            |mv: &Move| (ply > 14 || !mv.ends_draft()) && (ply % 3 == 0 || mv.tier() > 1 || mv.is_capture());
        let betrayals: Vec<_> = moves.iter().copied().filter(|mv| mv.converted().next().is_some()).collect();
        let lively: Vec<_> = moves.iter().copied().filter(is_lively).collect();
        let Some(pool) = [betrayals, lively, moves].into_iter().find(|pool| !pool.is_empty()) else { break };
        visit(&position, *choice.get(&pool));
        position.make(*choice.get(&pool)).unwrap();
    }
    position
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn fen_san_and_unmake_round_trip(mode in modes(), choices in vec(any::<Index>(), 0..90)) {
        play(mode, &choices, |position, mv| {
            let fen = position.to_string();
            assert_eq!(&fen.parse::<Position>().unwrap(), position);
            assert_eq!(mv.to_string().parse(), Ok(mv));
            let mut played = position.clone();
            let undo = played.make(mv).unwrap();
            played.unmake(undo);
            assert_eq!((played.to_string(), &played), (fen, position));
        });
    }

    #[test]
    fn pgn_round_trips_in_both_dialects(mode in modes(), choices in vec(any::<Index>(), 1..90)) {
        let mut typed = format!("[Mode \"{}\"]\n", mode.name());
        let mut fens = Vec::new();
        let end = play(mode, &choices, |position, mv| {
            typed += &format!("{mv} ");
            fens.push(position.to_string());
        });
        fens.push(end.to_string());
        let document = Document::from_bytes(formatted(typed));
        let bare = document.format(&FormatOptions::new().for_gungi_js()).unwrap();
        let reloaded = Document::read(bare.text(), &ReadOptions::new().gungi_start(Position::start(mode)));
        prop_assert_eq!(formatted(document.as_bytes()).into_bytes(), document.as_bytes());
        for document in [document, reloaded] {
            prop_assert_eq!(document.check().count(), 0);
            let read: Vec<_> = document.games()[0].scenes().map(|scene| scene.gungi().unwrap().position().to_string()).collect();
            prop_assert_eq!(&read, &fens);
        }
    }

    /// The generator and the verifier are written apart, and must agree on moves near the legal ones.
    #[test]
    fn exactly_the_generated_moves_can_be_made(mode in modes(), choices in vec(any::<Index>(), 0..70), changes in vec(any::<(Index, Index, Index)>(), 300)) {
        let position = play(mode, &choices, |_, _| {});
        let legal = position.legal_moves();
        prop_assume!(!legal.is_empty());
        for &mv in &legal {
            prop_assert!(position.clone().make(mv).is_ok(), "{} in {}", mv, position);
        }
        let letters: Vec<char> = "123456789付取返終".chars().chain(PieceKind::ALL.map(PieceKind::kanji)).collect();
        for (mv, place, letter) in changes {
            let mut san: Vec<char> = mv.get(&legal).to_string().chars().chain([' ']).collect();
            *place.get_mut(&mut san) = *letter.get(&letters);
            if let Ok(changed) = san.iter().collect::<String>().trim().parse::<Move>() && changed.converted().count() < 2 {
                prop_assert_eq!(position.clone().make(changed).is_ok(), legal.contains(&changed), "{} in {}", changed, position);
            }
        }
    }
}

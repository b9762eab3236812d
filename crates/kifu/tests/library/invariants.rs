//! What must hold for any input at all. The fuzz targets and the seeded property tests share this file.

use kifu::gungi::Position;
use kifu::{Color, Document, FormatOptions, Game, Scene, Severity};

pub(crate) fn of_a_record(bytes: &[u8]) {
    let document = Document::from_bytes(bytes);
    assert_eq!(document.as_bytes(), bytes);
    let errors: Vec<_> = document.check().filter(|finding| finding.severity() == Severity::Error).collect();
    assert_eq!(document.errors().collect::<Vec<_>>(), errors);
    for finding in document.check() {
        let (line, highlight) = finding.excerpt();
        assert!(line.get(highlight).is_some() && finding.line() > 0 && finding.column() > 0);
    }

    let once = document.format(&FormatOptions::new()).unwrap();
    let reopened = Document::from_bytes(once.text());
    assert_eq!(reopened.format(&FormatOptions::new()).unwrap().text(), once.text(), "fmt of fmt");
    assert_eq!(reopened.game_count(), document.game_count());
    for game in document.games() {
        assert_lines_follow_their_problems(game);
        assert_same_game(game, reopened.game(game.number()).expect("a game that opened still opens"));
    }
    let _ = document.format(&FormatOptions::new().for_gungi_js());
}

fn assert_same_game(game: &Game, formatted: &Game) {
    let values = |game: &Game| {
        let info = game.info();
        (
            game.size(),
            game.node_count(),
            game.move_count(),
            info.dates().to_vec(),
            info.result(),
            info.komi(),
            info.handicap(),
        )
    };
    assert_eq!(values(game), values(formatted));
    let said = |scene: &Scene| (scene.move_text(), scene.move_number(), scene.to_play(), scene.annotations().clone());
    for (before, after) in game.scenes().zip(formatted.scenes()) {
        assert_eq!(said(&before), said(&after));
        assert_eq!((before.go(), before.gungi()), (after.go(), after.gungi()));
    }
}

fn assert_lines_follow_their_problems(game: &Game) {
    for problem in [game.problems(), game.mistakes(Color::Black), game.mistakes(Color::White)].concat() {
        assert!(problem.right().iter().chain(problem.wrong()).all(|end| end.number() > problem.start().number()));
    }
}

pub(crate) fn of_a_fen(text: &str) {
    let Ok(mut position) = text.parse::<Position>() else { return };
    let written = position.to_string();
    assert_eq!(written.parse::<Position>().unwrap().to_string(), written);
    for mv in position.legal_moves().into_iter().step_by(3).take(60) {
        let undo = position.make(mv.to_string().parse().unwrap()).unwrap();
        assert_eq!(position.to_string().parse::<Position>().unwrap(), position);
        position.unmake(undo);
    }
    assert_eq!(position.to_string(), written);
}

use kifu::{Color, Document};

use crate::{codes, diagram, point, scene};

fn captures(record: &str, node: usize) -> [u64; 2] {
    [Color::Black, Color::White].map(|color| scene(record, node).go().unwrap().position().captures(color))
}

#[test]
fn one_move_takes_two_groups() {
    let game = "(;SZ[4]AW[ba][ab][ac]AB[ca][bb][bc][ad];B[aa])";
    assert_eq!(diagram(&scene(game, 1)), "X.X./.X../.X../X...");
    assert_eq!(captures(game, 1), [3, 0]);
}

#[test]
fn the_far_corner_of_any_board_is_a_corner() {
    assert_eq!(captures("(;SZ[52];W[ZZ];B[YZ];B[ZY])", 3), [1, 0]);
    assert_eq!(diagram(&scene("(;SZ[4:2];W[db];B[cb];B[da])", 3)), "...X/..X.");
    assert_eq!(captures("(;SZ[1];B[aa])", 1), [0, 1]);
}

#[test]
fn illegal_moves_are_played_and_reported_unless_flagged() {
    let ko = "(;FF[4]SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]";
    for (rest, expected) in [
        (";W[bb])", &["illegal-ko"][..]),
        (";C[a note does not lift the ban];W[bb])", &["illegal-ko"]),
        (";W[];B[];W[bb])", &[]),
        (";AE[dd];W[bb])", &[]),
        (";W[bb]KO[])", &[]),
        (";W[cb])", &["illegal-occupied"]),
        (";W[aa])", &["illegal-suicide"]),
    ] {
        assert_eq!(codes(format!("{ko}{rest}")), expected, "{rest}");
    }
    assert_eq!(diagram(&scene(format!("{ko};W[bb])"), 2)), ".XO./XO.O/.XO./....");
    assert_eq!(captures(&format!("{ko};W[aa])"), 2), [2, 0]);
}

#[test]
fn nothing_passes_between_siblings() {
    let game = "(;SZ[3]DD[aa]VW[aa:bb](;B[aa]MN[50]BL[9]DD[];W[bb])(;W[cc]VW[]))";
    let scenes: Vec<_> = Document::from_bytes(game).games()[0].scenes().collect();
    let facts = scenes.iter().map(|scene| {
        let position = scene.go().unwrap().position();
        (
            scene.move_number(),
            scene.clock(Color::Black).seconds(),
            position.dimmed().is_some(),
            position.view().is_some(),
        )
    });
    let expected =
        [(0, None, true, true), (50, Some(9.0), false, true), (51, Some(9.0), false, true), (1, None, true, false)];
    assert_eq!(facts.collect::<Vec<_>>(), expected);
    assert_eq!(diagram(&scenes[3]), ".../.../..O");
}

#[test]
fn tt_is_a_pass_only_up_to_19_lines() {
    assert_eq!(scene("(;SZ[19];B[tt])", 1).move_text().unwrap(), "pass");
    assert_eq!(scene("(;SZ[21];B[tt])", 1).go().unwrap().position().stone(point("tt")), Some(Color::Black));
}

#[test]
fn whose_turn() {
    for (game, node, color) in [
        ("(;)", 0, Color::Black),
        ("(;HA[2]AB[aa][bb])", 0, Color::White),
        ("(;HA[2]AB[aa][bb]PL[B])", 0, Color::Black),
        ("(;;PL[B]B[aa])", 1, Color::White),
        ("(;;B[aa]PL[B])", 1, Color::Black),
        ("(;;B[aa];C[x])", 2, Color::White),
    ] {
        assert_eq!(scene(game, node).to_play(), color, "{game}");
    }
}

#[test]
fn another_game_is_named_and_the_rest_of_the_file_opens() {
    let document = Document::from_bytes("(;GM[2]SZ[8];B[dc])(;SZ[53])(;GM[1];B[aa])");
    assert_eq!((document.game_count(), document.games().len()), (3, 1));
    assert!(document.game(1).is_none());
    assert_eq!(document.game(3).unwrap().move_count(), 1);
    let errors: Vec<_> = document.errors().collect();
    assert!(errors[0].message().contains("Othello"));
    assert_eq!(
        errors.iter().map(|error| (error.code(), error.game())).collect::<Vec<_>>(),
        [("not-go", Some(1)), ("bad-size", Some(2))]
    );
}

#[test]
fn depth_needs_no_recursion() {
    let depth = 100_000;
    let document = Document::from_bytes(format!("(;FF[4]{}{})", "(;B[]".repeat(depth), ")(;W[])".repeat(depth)));
    let game = &document.games()[0];
    assert_eq!(game.main_line().last().unwrap().scene().move_number(), depth as i64);
    assert_eq!(game.scenes().count(), 2 * depth + 1);
    assert_eq!(codes(crate::formatted(document.as_bytes())), [""; 0]);
}

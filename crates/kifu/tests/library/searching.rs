//! Patterns against a search that tries everything at every node, and fingerprints.

use kifu::go::{Move, Pattern, Point, Position};
use kifu::internal::{PointSigns, write_main_boards};
use kifu::{Color, Document, Game};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{diagram, point, seeded};

type Grid = Vec<Vec<char>>;

fn grid(rows: &str) -> Grid {
    rows.split('/').map(|row| row.chars().collect()).collect()
}

fn turned(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|x| grid.iter().rev().map(|row| row[x]).collect()).collect()
}

/// Turns the board instead of the pattern. `pinned` says for left, top, right and bottom whether the pattern lies on it.
fn stands(board: &Grid, pattern: &Grid, pinned: [bool; 4], swaps: bool) -> bool {
    let mirrored = board.iter().rev().cloned().collect();
    let boards = [board.clone(), mirrored]
        .into_iter()
        .flat_map(|board| std::iter::successors(Some(board), |board| Some(turned(board))).take(4));
    boards.into_iter().any(|board| {
        let (Some(right), Some(bottom)) =
            (board[0].len().checked_sub(pattern[0].len()), board.len().checked_sub(pattern.len()))
        else {
            return false;
        };
        let mut places = (0..=right).flat_map(|x| (0..=bottom).map(move |y| (x, y)));
        places.any(|(x, y)| {
            let fits = |stones: &str| {
                let wanted = |sign: char| "XO".find(sign).map_or(sign, |index| stones.as_bytes()[index] as char);
                pattern.iter().zip(&board[y..]).all(|(row, there)| {
                    row.iter().zip(&there[x..]).all(|(&sign, &held)| sign == '?' || wanted(sign) == held)
                })
            };
            [x == 0, y == 0, x == right, y == bottom].iter().zip(pinned).all(|(&lies, must)| lies || !must)
                && (fits("XO") || (swaps && fits("OX")))
        })
    })
}

fn slowly(game: &Game, pattern: &str, pinned: [bool; 4], swaps: bool) -> Option<usize> {
    game.main_line().position(|node| stands(&grid(&diagram(&node.scene())), &grid(pattern), pinned, swaps))
}

/// Crowded play in one corner, with passes and setup, on a board that is small or is read in runs.
fn games() -> impl Strategy<Value = String> {
    let size = prop_oneof![(3..7_u8, 3..7_u8), Just((19, 19))];
    (size, vec((0..40_u8, 0..5_u8, 0..5_u8), 0..60)).prop_map(|((columns, rows), moves)| {
        let node = |&(kind, x, y): &(u8, u8, u8)| {
            let at = Point::new(x % columns, y % rows).unwrap();
            match kind {
                0 => format!(";AE[{at}]"),
                1 => ";B[]".to_owned(),
                2 => format!(";W[{at}]C[x]"),
                _ => format!(";{}[{at}]", if kind % 2 == 0 { 'B' } else { 'W' }),
            }
        };
        format!("(;SZ[{columns}:{rows}]{})", moves.iter().map(node).collect::<String>())
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_pattern_is_found_where_trying_everything_finds_it(record in games(), width in 1..4_usize, signs in "[XXO.?]{9}", height in 1..4_usize, corner: bool, swaps: bool) {
        let rows = signs.as_bytes().chunks(width).take(height).map(|row| str::from_utf8(row).unwrap()).collect::<Vec<_>>().join("/");
        let pattern: Pattern = rows.parse().unwrap();
        let pattern = if corner { pattern.at_corner() } else { pattern };
        let pattern = if swaps { pattern } else { pattern.fixed_color() };
        let document = Document::from_bytes(record);
        let game = &document.games()[0];
        prop_assert_eq!(game.find(&pattern).map(|found| found.node()), slowly(game, &rows, [corner, corner, false, false], swaps));
    }

    /// A line's moves are read in runs, on another copy of the board than the moves of a tree are.
    #[test]
    fn a_line_is_replayed_as_a_tree_is(corner in (0..15_u8, 0..15_u8), moves in vec((any::<bool>(), 0..5_u8, 0..5_u8), 0..120)) {
        let node = |&(is_black, x, y): &(bool, u8, u8)| {
            format!(";{}[{}]", if is_black { 'B' } else { 'W' }, Point::new(corner.0 + x, corner.1 + y).unwrap())
        };
        let line: String = moves.iter().map(node).collect();
        let [line, tree] = [format!("(;GM[1]{line})"), format!("(;GM[1]{line}(;B[])(;W[]))")].map(Document::from_bytes);
        let findings = |document: &Document| document.check().map(|found| (found.code(), found.node())).collect::<Vec<_>>();
        prop_assert_eq!(findings(&line), findings(&tree));
        let mut boards = vec![0; 361 * (moves.len() + 1)];
        write_main_boards(&line.games()[0], PointSigns(*b"XO."), &mut boards);
        let slowly: String = tree.games()[0].scenes().take(moves.len() + 1).map(|scene| diagram(&scene).replace('/', "")).collect();
        prop_assert_eq!(String::from_utf8(boards).unwrap(), slowly);
    }

    #[test]
    fn a_region_of_a_position_is_found_where_trying_everything_finds_it(record in games(), node: proptest::sample::Index, corners: [u8; 4]) {
        let document = Document::from_bytes(record);
        let game = &document.games()[0];
        let ((columns, rows), scene) = (game.size(), game.node(node.index(game.node_count())).unwrap().scene());
        let [xs, ys] = [(0, columns), (2, rows)].map(|(at, side)| [corners[at], corners[at + 1]].map(|line| line % side.min(7)));
        let [first, second] = [0, 1].map(|end| Point::new(xs[end], ys[end]).unwrap());
        let pattern = Pattern::of_region(scene.go().unwrap().position(), first, second).unwrap();
        let pinned = [xs.contains(&0), ys.contains(&0), xs.contains(&(columns - 1)), ys.contains(&(rows - 1))];
        let found = game.find(&pattern).unwrap().node();
        prop_assert!(found <= scene.node_number());
        prop_assert_eq!(Some(found), slowly(game, &pattern.to_string(), pinned, true));
    }
}

fn next(record: &str, pattern: &Pattern) -> Option<(Color, Move, Color, bool)> {
    let found = Document::from_bytes(record).games()[0].find(pattern)?;
    found.next().map(|(color, mv)| (color, mv, found.next_mover().unwrap(), found.is_next_at_once()))
}

#[test]
fn next_moves_are_turned_back_and_folded() {
    let pattern = "....../....../....../...X../....../......".parse::<Pattern>().unwrap().at_corner();
    let approach = Move::Play(point("fc"));
    for (moves, mover, is_at_once) in [
        (";B[dd];W[fc]", Color::White, true),
        (";B[pp];W[qn]", Color::White, true),
        (";W[pd];B[jj];B[nc]", Color::Black, false),
    ] {
        assert_eq!(
            next(&format!("(;{moves})"), &pattern),
            Some((Color::White, approach, mover, is_at_once)),
            "{moves}"
        );
    }
    assert_eq!(next("(;B[dd];W[];B[jj])", &pattern), None);
}

#[test]
fn a_whole_position_is_found_whatever_the_order_but_only_on_its_board() {
    let document = Document::from_bytes("(;SZ[9];B[cc];W[gg];B[cg])");
    let scene = document.games()[0].node(3).unwrap().scene();
    let position: &Position = scene.go().unwrap().position();
    let whole = Pattern::of_region(position, point("aa"), point("ii")).unwrap().fixed_color();
    assert_eq!(next("(;SZ[9];B[gc];W[gg];B[cc];W[])", &whole), Some((Color::White, Move::Pass, Color::White, true)));
    assert_eq!(next("(;SZ[13];B[cc];W[gg];B[cg];W[aa])", &whole), None);
}

#[test]
fn a_fingerprint_sees_only_the_moves() {
    let of = |record: &str| Document::from_bytes(record).games()[0].fingerprint();
    let original = of("(;PB[a]AB[dd][pp];W[qc];B[ab])");
    for same in ["(;PB[b]AB[pd][dp];W[cc]C[x](;B[sb];W[])(;B[aa]))", "(;AB[dd];AB[pp];W[cq];B[ba])"] {
        assert_eq!(of(same), original, "{same}");
    }
    for other in
        ["(;AB[dd][pp];W[qc];B[ba])", "(;AB[dd][pp];W[qc])", "(;AB[dd];W[qc];B[ab])", "(;SZ[21]AB[dd][pp];W[qc];B[ab])"]
    {
        assert_ne!(of(other), original, "{other}");
    }
    assert_eq!(of("(;PB[a])"), None);
    assert_eq!(of("1. 新帥(9-5-1)"), of("[Mode \"intermediate\"] [White \"x\"] 1. 新帥(9-5-1) {y} *"));
    assert_ne!(of("1. 新帥(9-5-1)"), of("1. 新帥(9-4-1)"));
}

#[test]
fn a_misspelled_pattern_says_what_is_wrong() {
    let fault = |rows: &str| rows.parse::<Pattern>().unwrap_err().to_string();
    assert_eq!(fault("XO/X"), "row 2 has 1 points, and the first has 2");
    assert!(fault("XO/X*").starts_with("row 2 has '*'") && fault("").contains("1 to 52"));
}

//! The choices that the app has for a picture.

use kifu_workbench::Workbench;
use kifu_workbench::protocol::{Content, GameAddress, GameRequest, Refusal, Request, Response};
use kifu_workbench::store::{MemoryStore, ReadSettings};

use super::boards::{GUNGI, gungi_places, points_of};
use super::svg::{CELL, Form};
use super::{draw, pdf, svg};

/// Takes the query of the route.
fn ask(record: &str, query: &str) -> Result<Content, Refusal> {
    let no_engines = Box::new(|_| anyhow::bail!("there is no engine here"));
    let mut workbench = Workbench::new(Box::new(MemoryStore::default()), no_engines, ReadSettings::default());
    workbench.handle(Request::Upload { name: "game.sgf".into(), record: record.into() })?;
    let escaped: String = query.bytes().map(escape).collect();
    let query = axum::extract::Query::try_from_uri(&format!("/?{escaped}").parse().unwrap()).unwrap().0;
    match workbench.handle(Request::Game(GameAddress { file_id: 0, number: 1 }, GameRequest::Drawing(query)))? {
        Response::Content(content) => Ok(content),
        Response::Print(file_id, order) => workbench.print(file_id, &order),
        Response::Search(_) | Response::Watch(_) => panic!("a drawing needs no search"),
    }
}

fn escape(byte: u8) -> String {
    if byte.is_ascii_graphic() { char::from(byte).into() } else { format!("%{byte:02X}") }
}

fn picture(record: &str, query: &str) -> String {
    String::from_utf8(ask(record, &format!("format=svg&{query}")).unwrap().bytes).unwrap()
}

fn points(record: &str, query: &str) -> Vec<String> {
    points_of(&picture(record, &format!("coordinates=false&{query}")))
}

fn writings(record: &str, query: &str) -> Vec<String> {
    let items = svg::items(&picture(record, &format!("coordinates=false&{query}")));
    let text = |item: svg::Item| if let Form::Writing(text) = item.form { Some(text) } else { None };
    items.into_iter().filter_map(text).collect()
}

fn refusal(record: &str, query: &str) -> String {
    let refusal = ask(record, query).err().expect("it was not refused");
    serde_json::to_value(refusal).unwrap()["message"].as_str().unwrap().to_owned()
}

#[test]
fn a_number_is_on_a_stone_that_its_move_has_left_there_unmarked() {
    let record = "(;SZ[5];B[ba];W[aa];B[ab];W[dc];B[cc];AE[dc];AW[dc];W[ee](;B[ae])(;MN[50]B[ea]TR[ba]LB[ab:x];W[ce]))";
    let expected = ["ab black x", "ba black triangle", "cc black 5", "dc white", "ea black 50", "ee white 6"];
    assert_eq!(points(record, "node=10&numbers=all"), expected);
    assert_eq!(writings(record, "node=10"), ["x"]);
}

#[test]
fn recent_moves_are_those_of_the_last_ten_nodes() {
    let record = format!("(;SZ[5];B[aa];W[bb]{};B[cc];W[dd])", ";".repeat(8));
    assert_eq!(writings(&record, "node=11&numbers=recent"), ["2", "3"]);
    assert_eq!(writings(&record, "node=11&numbers=all"), ["1", "2", "3"]);
}

#[test]
fn tried_moves_are_played_and_are_the_only_ones_with_numbers() {
    let record = "(;SZ[5];B[ba]TE[1]TR[ba];W[ee])";
    let expected = ["ab black 2", "ba black", "cc black 4"];
    assert_eq!(points(record, "node=1&numbers=all&sign=true&after=aa ab pass cc"), expected);
    assert_eq!(picture(record, "node=1&after="), picture(record, "node=1"));
    assert_eq!(refusal(record, "format=svg&node=1&after=cc ba"), "Black B5 is on an occupied point.");

    let ko = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb])";
    assert_eq!(refusal(ko, "format=svg&node=1&after=bb"), "White B4 retakes a ko at once.");
}

#[test]
fn a_problem_has_room_for_a_move_that_is_tried_far_away() {
    assert_eq!(writings("(;AB[bb]AW[cc])", "node=0&after=jj"), ["1"]);
    assert_eq!(writings("(;AB[bb]AW[cc])", "node=0&after=jj&region=A19-E15"), [""; 0]);
}

#[test]
fn the_sign_is_at_the_upper_right_of_the_last_move() {
    let record = "(;SZ[5];B[aa]TE[1];W[cc]BM[2])";
    for query in ["node=2&sign=true", "node=2&sign=true&style=print", "node=2&sign=true&turns=2", "moves=1-2&sign=true"]
    {
        let items = svg::items(&picture(record, query));
        let sign = items.iter().find(|item| item.form == Form::Writing("??".into())).expect(query);
        assert!((220.0..260.0).contains(&sign.middle.x) && (140.0..180.0).contains(&sign.middle.y), "{query}");
    }
    assert_eq!(writings(record, "node=2"), [""; 0]);
    // The last move of this figure is only in a note.
    assert!(
        !writings("(;SZ[5];B[aa];W[ba];B[ee];W[ab];B[ed];W[aa]BM[1])", "moves=1-6&sign=true").contains(&"?".into())
    );
}

#[test]
fn a_board_is_turned_clockwise_with_all_that_is_on_it() {
    let record = "(;SZ[5:3]AW[ba]LB[ca:x]TR[ec];B[aa])";
    assert_eq!(points(record, "node=0&turns=1&region=whole"), ["ae triangle", "cb white", "cc x"]);
    assert_eq!(points(record, "node=1&turns=2&numbers=all&region=whole"), ["dc white", "ec black 1"]);
    assert_eq!(points(record, "moves=1&turns=3&region=whole"), ["ad white", "ae black 1"]);

    let marked = "(;SZ[5:3]AB[aa]SL[ba]TB[ca]AR[ab:cb]LN[ac:cc]DD[da]VW[aa:dc])";
    let turned = "(;SZ[3:5]AB[ca]SL[cb]TB[cc]AR[ba:bc]LN[aa:ac]DD[cd]VW[aa:cd])";
    assert_eq!(picture(marked, "node=0&turns=1&coordinates=false"), picture(turned, "node=0&coordinates=false"));
}

#[test]
fn a_turned_board_has_its_true_coordinates() {
    // Those below it from the left, and then those beside it from the top.
    let names = |turns: u8| {
        let items = svg::items(&picture("(;SZ[9:5])", &format!("node=0&style=print&region=A1-C2&turns={turns}")));
        let text = |item: svg::Item| if let Form::Writing(text) = item.form { Some(text) } else { None };
        items.into_iter().filter_map(text).collect::<String>()
    };
    assert_eq!([0, 1, 2, 3].map(names), ["ABC21", "12ABC", "CBA12", "21CBA"]);
}

#[test]
fn text_and_pages_are_not_turned() {
    for query in ["format=txt&node=1", "format=pdf"] {
        let bytes = |query: &str| ask("(;SZ[5];B[ba])", query).unwrap().bytes;
        assert!(bytes(query) == bytes(&format!("{query}&turns=1")), "{query}");
    }
}

#[test]
fn a_text_diagram_counts_the_numbers_and_the_sign_that_it_cannot_hold() {
    let text = |record: &str| {
        let content = ask(record, "format=txt&node=2&numbers=all&sign=true").unwrap();
        let top_row = String::from_utf8(content.bytes).unwrap().lines().nth(2).unwrap().to_owned();
        (top_row, content.advice.map(|advice| serde_json::to_value(advice).unwrap()["args"]["count"].clone()))
    };
    assert_eq!(text("(;SZ[3];B[aa];W[ca])"), ("$$ | 1 . 2 |".into(), None));
    assert_eq!(text("(;SZ[3];B[aa];MN[30]W[ca]DO[])"), ("$$ | X . O |".into(), Some(3.0.into())));
}

#[test]
fn gungi_is_seen_from_blacks_side_too() {
    let expected =
        ["1-8: white ?", "5-3: white ? black ? 2", "9-1: black ?", "hand above: white ? 3", "hand below: black ?"];
    assert_eq!(gungi_places(&picture(GUNGI, "node=0&coordinates=false&seat=black")), expected);

    let items = svg::items(&picture(GUNGI, "node=0&seat=black"));
    let beside_top_rank = items.iter().find(|item| item.middle.x < 0.0 && (0.0..CELL).contains(&item.middle.y));
    assert_eq!(beside_top_rank.unwrap().form, Form::Writing("9".into()));
}

#[test]
fn gungi_has_numbers_a_sign_and_tried_moves() {
    let record =
        "[FEN \"m8/9/9/9/9/4G4/9/9/8M -/- w 1 - 7\"]\n\n7.大(6-5-1)(5-5-1) 帥(1-9-1)(1-8-1) 8.大(5-5-1)(5-4-1)!! *\n";
    let places = |query: &str| gungi_places(&picture(record, &format!("coordinates=false&{query}")))[..2].to_vec();
    assert_eq!(places("node=3"), ["1-8: black ?", "5-4: white ?"]);
    assert_eq!(places("node=3&numbers=all&sign=true"), ["1-8: black ? 7...", "5-4: white ? 8. !!"]);
    assert_eq!(places("node=1&numbers=all&after=帥(1-9-1)(2-9-1)"), ["2-9: black ? 7...", "5-5: white ? 7."]);
}

#[test]
fn the_app_draws_what_the_command_does() {
    let record = "(;GN[Both]SZ[9];B[aa];W[bb](;B[cc];W[dd])(;B[ee];W[ff]))";
    for (query, flags, ending) in [
        ("moves=2-3", "--moves 2-3", "svg"),
        ("node=5&moves=3-&renumber=true", "--node 5 --moves 3- --renumber", "txt"),
        ("node=2&region=A9-D5", "--node 2 --region A9-D5", "svg"),
        ("node=2&region=auto", "--node 2 --region auto", "png"),
        ("variations=false", "--main-line", "pdf"),
        ("renumber=true", "--renumber", "pdf"),
    ] {
        let drawn = ask(record, &format!("format={ending}&{query}")).unwrap().bytes;
        assert!(Some(drawn) == draw(record, flags, ending).1, "{query}");
    }
}

#[test]
fn a_worksheet_has_all_the_games_of_the_file() {
    let problems = "(;AB[bb]AW[cc];B[ab])(;AB[bb]AW[cc];W[ab])";
    let sheet = ask(problems, "format=pdf&worksheet=Homework").unwrap().bytes;
    assert!(Some(sheet) == draw(problems, "--worksheet Homework", "pdf").1);
    let untitled = ask(problems, "format=pdf&worksheet=").unwrap().bytes;
    assert_eq!(pdf::pages(&untitled)[0].texts[0], "Problems");
}

#[test]
fn what_cannot_be_drawn_is_refused_without_naming_a_flag() {
    let game = "(;SZ[9];MN[70000]B[aa])";
    for (record, query, why) in [
        (game, "format=svg&node=1&turns=4", "0, 1, 2 or 3 quarters."),
        (game, "format=svg&moves=x", "give two move numbers, such as 1-50."),
        (game, "format=svg&moves=9-3", "the first move comes after the last."),
        (game, "format=svg&moves=70000&after=bb", "none that are tried."),
        (game, "format=svg&node=1&after=Q16", "\"Q16\" is neither a point's two letters nor \"pass\"."),
        (game, "format=svg&node=1&after=tt", "is off the 9×9 board."),
        (game, "format=svg&node=1&region=A1-T19", "is not on the 9×9 board."),
        (game, "format=txt&moves=70000", "cannot start at that number."),
        (game, "format=png&worksheet=Homework", "which is a PDF."),
        (game, "format=pdf&node=1&worksheet=Homework", "not of a node or some moves."),
        (&game.repeat(1001), "format=pdf&worksheet=Homework", "there are over 1000 games or problems."),
    ] {
        let message = refusal(record, query);
        assert!(message.ends_with(why), "{query}: {message}");
    }
}

//! `edit`, `split` and `merge`.

use std::fs;
use std::path::Path;

use snapbox::cmd::Command;
use tempfile::TempDir;

use crate::{kifu, objects, output};

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

fn kifu_in(folder: &TempDir, arguments: &str) -> Command {
    kifu(arguments).current_dir(folder.path())
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn edited(flags: &str, record: &str) -> String {
    output(kifu(&format!("edit - -o - {flags}")).stdin(record))
}

#[test]
fn only_the_chosen_games_change_and_a_bad_file_stops_nothing() {
    let games: &[u8] = b"(;KM[0]PB[Ada] ;B[aa])\r\n(;KM[0]HA[2])\r\n";
    let folder = folder(&[
        ("a.sgf", b"no game"),
        ("b.sgf", games),
        ("c.sgf", b"(;KM[7.5])"),
        ("d.pgn", "1. 新帥(9-5-1)".as_bytes()),
    ]);
    let command = "edit . --komi 0 --handicap 0 --set komi=6.5 --set black=";
    let report = "./b.sgf: komi, black in 1 of 2 games\n";
    kifu_in(&folder, &format!("{command} --dry-run")).assert().code(1).stdout_eq(report);
    assert_eq!(read(&folder, "b.sgf").as_bytes(), games);
    kifu_in(&folder, &format!("{command} --write")).assert().code(1).stdout_eq(report);
    assert_eq!(read(&folder, "b.sgf"), "(;KM[6.5] ;B[aa])\r\n(;KM[0]HA[2])\r\n");

    let done = kifu_in(&folder, "edit c.sgf d.pgn --set result=1-0 --write").output().unwrap();
    assert!(
        done.status.code() == Some(2)
            && String::from_utf8_lossy(&done.stderr).contains("c.sgf, game 1 is left as it is")
    );
    assert!(read(&folder, "d.pgn").contains("1-0"));
    assert_eq!((read(&folder, "c.sgf"), names(folder.path()).len()), ("(;KM[7.5])".to_owned(), 4));
}

#[test]
fn each_kind_is_stripped_alone() {
    let parts = [
        ("comments", "C[c]"),
        ("names", "N[n]"),
        ("valuations", "BM[1]GB[1]V[2]HO[1]"),
        ("markup", "TR[aa]LB[bb:x]AR[aa:bb]TB[cc]DD[]VW[]"),
        ("clocks", "BL[3]OB[2]"),
        ("private", "XY[1][2]"),
    ];
    let record = format!("(;GC[kept] ;B[ee]{}(;W[aa])(;W[bb]))", parts.map(|(_, text)| text).concat());
    for (kind, text) in parts {
        assert_eq!(edited(&format!("--strip {kind}"), &record), record.replace(text, ""), "{kind}");
    }
    assert_eq!(edited("--strip variations", "(;B[ee](;W[aa](;B[bb])(;B[cc]))(;W[bb]))"), "(;B[ee];W[aa];B[bb])");

    let gungi = "1. 新帥(9-5-1)! {[%name n] [%clk 0:01] [%own 1] c} (1. 新帥(9-4-1)) 1... 新帥(1-5-1) {d} *";
    assert!(
        edited("--strip comments,clocks", gungi)
            .contains("新帥(9-5-1)! {[%name n] [%own 1]} (1. 新帥(9-4-1)) 1... 新帥(1-5-1) *")
    );
    let bare = edited("--strip comments,names,valuations,clocks,private,variations", gungi);
    assert!(bare.ends_with("新帥(1-5-1) *") && !bare.contains(['{', '!']) && !bare.contains("9-4"), "{bare}");
}

#[test]
fn turning_moves_every_point_and_tells_of_coordinates() {
    let record = "(;SZ[5:3]AB[aa]SE[ba];B[ba]C[Not C2.]LB[ca:x]AR[aa:eb]TR[da]VW[aa:ba]XX[aa];W[])";
    let turned = "(;SZ[3:5]AB[ca]SE[cb];B[cb]C[Not C2.]LB[cc:x]AR[ca:be]TR[cd]VW[ca:cb]XX[aa];W[])";
    let notes = "-: orientation\nnote: -: the coordinates in the comments of 1 node are not turned\n\
        note: -: any points in the private properties XX are not turned\n...";
    kifu("edit - -o - --orient 90").stdin(record).assert().success().stdout_eq(turned).stderr_eq(notes);
    assert_eq!(edited("--orient mirror", "(;B[ab])"), "(;B[sb])");
    assert_eq!(edited("--orient standard", "(;B[dp];W[dd];B[qq])"), "(;B[pd];W[dd];B[qq])");
    assert_eq!(edited("--orient 90", "(;HA[2];W[aa])"), "(;HA[2]AB[dd][pp];W[sa])");
}

#[test]
fn a_folder_is_edited_into_another_and_several_files_into_one() {
    let folder = folder(&[("in/2016/a.sgf", b"(;C[x];B[aa])"), ("in/b.sgf", b"(;B[bb])")]);
    kifu_in(&folder, "edit in --strip comments -o in/out").assert().success();
    assert_eq!([read(&folder, "in/out/2016/a.sgf"), read(&folder, "in/out/b.sgf")], ["(;;B[aa])", "(;B[bb])"]);
    kifu_in(&folder, "edit in/2016 in/b.sgf --strip comments -o all.sgf").assert().success();
    assert_eq!(read(&folder, "all.sgf"), "(;;B[aa])\n(;B[bb])\n");
    kifu_in(&folder, "edit in/2016 --strip comments -o in/2016").assert().code(2);
    assert_eq!(read(&folder, "in/2016/a.sgf"), "(;C[x];B[aa])");
}

#[test]
fn a_split_keeps_bytes_and_makes_safe_names_of_any_text() {
    let games: [&[u8]; 6] = [
        b"(;PB[../../x]  ;B[aa])\r\n",
        b"(;PB[CON];B[aa])\n",
        b"(;PB[con.txt];B[bb])",
        b"(;CA[GBK]PB[\xbf\xc2\xbd\xe0?];B[aa])\n",
        b"(;PB[Ada];B[aa])\n",
        b"(;GM[2]PB[ada];B[aa])",
    ];
    let folder = folder(&[("all.sgf", &games.concat()), ("out/ADA.sgf", b"mine")]);
    let planned = objects(kifu_in(&folder, "split all.sgf -o out --name {black} --dry-run"));
    assert_eq!(names(&folder.path().join("out")), ["ADA.sgf"]);
    assert_eq!(objects(kifu_in(&folder, "split all.sgf -o out --name {black}")), planned);
    let expected = ["x", "CON_", "con_.txt", "柯洁", "Ada (2)", "ada (3)"];
    for ((written, name), game) in planned.iter().zip(expected).zip(games) {
        let path = Path::new(written["output"].as_str().unwrap());
        assert_eq!(path, Path::new("out").join(format!("{name}.sgf")));
        assert_eq!(fs::read(folder.path().join(path)).unwrap(), game);
    }
    assert_eq!((planned.len(), read(&folder, "out/ADA.sgf")), (6, "mine".to_owned()));
    for template in ["../{black}", "{nothing}", "{black"] {
        kifu_in(&folder, "split all.sgf -o out --name").arg(template).assert().code(2);
    }
}

/// Random trees with every kind of point, and some damage.
fn random_games(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let game = |_| {
        let (columns, rows) = (random.u8(2..8), random.u8(2..8));
        let mut text = format!("(;SZ[{columns}:{rows}]CA[UTF-8]PB[黑{}]", random.u8(..));
        let mut open = 1;
        for number in 0..random.usize(..20) {
            let [first, second] = [(); 2].map(|()| {
                format!("{}{}", char::from(b'a' + random.u8(..columns)), char::from(b'a' + random.u8(..=rows)))
            });
            match random.u8(..8) {
                0 if open > 1 => text += ")(",
                1 => (text, open) = (text + "(", open + 1),
                _ => {}
            }
            text += &format!(";{}[{first}]", ["B", "W"][number % 2]);
            let name = ["TR", "SQ", "AR", "LN", "DD", "VW", "TB", "LB", "AB", "AE", "C"][random.usize(..11)];
            if random.bool() {
                text += &format!("{name}[{second}:{first}]");
            }
        }
        text + &")".repeat(open) + "\n"
    };
    (0..150).map(game).collect()
}

/// With its points in one order, and without what has had to be ignored.
fn meaning(record: &str) -> Vec<Vec<Vec<kifu::go::Property>>> {
    let properties = |node: kifu::Node<'_>| {
        let mut all = node.sgf_properties();
        all.retain(|property| !["KX", "FF", "GM", "CA"].contains(&property.name()));
        all.sort_by(|first, second| first.name().cmp(second.name()));
        all
    };
    let document = kifu::Document::from_bytes(record);
    document.games().iter().map(|game| game.nodes().map(properties).collect()).collect()
}

#[test]
fn four_quarter_turns_give_the_same_games() {
    let original = random_games(4);
    let turned = |record: String, how: &str| edited(&format!("--orient {how}"), &record);
    assert_ne!(meaning(&turned(original.clone(), "90")), meaning(&original));
    for turns in [&["90"; 4][..], &["mirror", "180", "mirror", "90", "90"], &["270", "90"]] {
        assert_eq!(meaning(&turns.iter().copied().fold(original.clone(), turned)), meaning(&original));
    }
}

#[test]
fn a_split_and_a_merge_give_the_same_games() {
    let gungi = include_str!("../../../../samples/gungi.pgn").repeat(2) + "\n1. 新帥(9-5-1) {bare}";
    for (name, original) in [("all.sgf", random_games(5)), ("all.pgn", gungi)] {
        let folder = folder(&[(name, original.as_bytes())]);
        kifu_in(&folder, &format!("split {name} -o parts")).output().unwrap();
        kifu_in(&folder, &format!("merge parts -o again.{name}")).output().unwrap();
        let standard = |name: &str| output(kifu_in(&folder, &format!("fmt {name}")));
        assert!(names(&folder.path().join("parts")).len() > 2);
        assert_eq!(standard(&format!("again.{name}")), standard(name));
    }
}

#[test]
fn a_tree_folds_symmetries_and_counts() {
    let games =
        b"(;PB[A]PW[B]RE[B+R];B[pd];W[dp])(;PB[C]RE[W+1];B[dd];W[pp])(;RE[B+2];B[dp];W[pp])(;B[jj])(;SZ[9];B[ee])";
    let folder = folder(&[("games.sgf", games)]);
    kifu_in(&folder, "merge games.sgf --tree --min-games 2 -o tree.sgf").assert().success();
    let expected = "(;FF[4]GM[1]CA[UTF-8]SZ[19]C[4 games.\nBlack wins 67%.]\n\
        ;B[pd]C[3 games, 75% of those before this move.\nBlack wins 67%.\nA – B, B+R\nC – ?, W+1\n? – ?, B+2]\n\
        ;W[dp]C[2 games, 67% of those before this move.\nWhite wins 50%.\nA – B, B+R\nC – ?, W+1])\n";
    assert_eq!(read(&folder, "tree.sgf"), expected);

    let gungi =
        ["9-5", "9-4", "9-5"].map(|square| format!("[Mode \"advanced\"]\n\n1. 新帥({square}-1) 新帥(1-5-1) 1-0\n\n"));
    fs::write(folder.path().join("games.pgn"), gungi.concat()).unwrap();
    kifu_in(&folder, "merge games.pgn --tree -o tree.pgn").assert().success();
    let nodes = objects(kifu_in(&folder, "list tree.pgn"));
    let moves: Vec<_> = nodes[1..].iter().map(|node| node["move"]["text"].as_str().unwrap()).collect();
    assert_eq!(moves, ["新帥(9-5-1)", "新帥(1-5-1)", "新帥(9-4-1)", "新帥(1-5-1)"]);
    kifu_in(&folder, "check --strict tree.pgn tree.sgf").assert().success();
}

#[test]
fn a_search_takes_moves_aliases_ranks_and_years() {
    let games = "(;CA[UTF-8]PB[柯洁]BR[9p]DT[2015];B[pd];W[dp])(;PW[Jie Ke]WR[2k]DT[2016]RE[W+R];B[dd];W[pp])(;BR[1d];B[pp];W[pd])";
    let folder = folder(&[("games.sgf", games.as_bytes()), ("names.txt", "KeJie, 柯洁".as_bytes())]);
    let count = |flags: &str| output(kifu_in(&folder, &format!("find games.sgf --count {flags}")));
    let flags =
        ["--player kejie", "--player kejie --aliases names.txt", "--rank 3k..1d", "--rank 1d..", "--sequence Q16,D4"];
    assert_eq!(flags.map(count), ["1\n", "2\n", "2\n", "2\n", "2\n"]);
    let years = objects(kifu_in(&folder, "find games.sgf --sequence Q16 --next --by year"));
    let rows: Vec<_> = years.iter().map(|row| format!("{} {} {}", row["year"], row["text"], row["wins"])).collect();
    assert_eq!(rows, ["null \"pp\" 0", "2015 \"dp\" 0", "2016 \"dp\" 1"]);
}

/// Its exit status, and what it says on standard error.
fn notes(folder: &TempDir, arguments: &str) -> (i32, String) {
    let output = kifu_in(folder, arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_file_is_edited_once_and_an_earlier_output_is_not_read() {
    let folder = folder(&[("a/1.sgf", b"(;B[pd])"), ("b/1.sgf", b"(;B[dd])")]);
    notes(&folder, "edit a a/1.sgf --orient 90 --write");
    assert_eq!(read(&folder, "a/1.sgf"), "(;B[pp])");
    notes(&folder, "edit a b --set black=Ada -o a/clean");
    let (status, said) = notes(&folder, "edit a b --set black=Ada -o a/clean --dry-run");
    assert_eq!((status, names(&folder.path().join("a/clean"))), (0, vec!["a".to_owned(), "b".to_owned()]));
    assert!(said.contains("would write 2 files into the folder a/clean, over 2 earlier files"), "{said}");
}

#[test]
fn an_edit_that_fails_leaves_the_output_alone() {
    let folder = folder(&[("a.sgf", b"(;SZ[2]C[answer])"), ("quiz.sgf", b"earlier")]);
    for setting in ["komi=much", "result=1-0"] {
        assert_eq!(
            notes(&folder, &format!("edit a.sgf --strip comments --set {setting} -o quiz.sgf")).0,
            2,
            "{setting}"
        );
        assert_eq!(read(&folder, "quiz.sgf"), "earlier");
    }
}

#[test]
fn gungi_gets_the_items_that_it_has_and_a_merge_without_it_fails() {
    let folder = folder(&[("a.sgf", b"(;B[pd])"), ("b.pgn", b"[Mode \"intro\"]\n\n*\n")]);
    let (status, said) = notes(&folder, "edit . --set komi=5.5 --set event=Cup --write");
    assert!(status == 0 && said.contains("Gungi have no komi"), "{said}");
    assert!(read(&folder, "b.pgn").contains("[Event \"Cup\"]"));
    assert_eq!(notes(&folder, "merge a.sgf b.pgn -o all.sgf").0, 1);
}

#[test]
fn a_dry_run_is_refused_what_a_real_one_would_be() {
    let folder = folder(&[("a.gib", b"\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE\n"), ("a.sgf", b"(;)")]);
    assert_eq!(notes(&folder, "edit a.gib --set komi=1 --write --dry-run").0, 2);
}

#[test]
fn each_command_says_when_text_may_be_garbled() {
    let folder = folder(&[
        ("guessed.sgf", b"(;PB[\xb9\xc5\xc1\xa6];B[pd])"),
        ("cut.sgf", b"(;CA[UTF-8]C[\xe5\x9b\xb2\xe7\xa2\x81 \xff])"),
    ]);
    for file in ["guessed.sgf", "cut.sgf"] {
        for command in ["merge -o 1.sgf", "split -o parts", "edit --set komi=1 -o 2.sgf", "find -o 3.sgf"] {
            let (_, said) = notes(&folder, &format!("{command} {file}"));
            assert!(said.contains("--encoding NAME"), "{command} {file}: {said}");
        }
    }
}

#[test]
fn names_are_apart_and_allowed_on_every_system() {
    let folder = folder(&[("a.sgf", "(;PB[COM¹])(;PB[CONIN$])(;PB[\u{e9}])(;PB[e\u{301}])".as_bytes())]);
    assert!(notes(&folder, "split a.sgf -o out --name {black}").1.contains("1 file got a number"));
    assert_eq!(names(&folder.path().join("out")), ["COM¹_.sgf", "CONIN$_.sgf", "e\u{301} (2).sgf", "\u{e9}.sgf"]);
}

#[test]
fn aliases_may_be_in_utf_16() {
    let aliases: Vec<_> = "\u{feff}Ke Jie, 柯洁".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = folder(&[("a.sgf", b"(;PB[Ke Jie])"), ("aliases.txt", &aliases)]);
    assert_eq!(output(kifu_in(&folder, "find a.sgf --player 柯洁 --aliases aliases.txt --count")), "1\n");
}

#[test]
fn a_table_can_have_the_boards() {
    let folder = folder(&[("a.sgf", b"(;SZ[3:2];B[ba];W[aa];B[ab])")]);
    output(kifu_in(&folder, "export a.sgf --nodes --boards -o a.jsonl"));
    let board = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["board"].clone();
    assert_eq!(
        read(&folder, "a.jsonl").lines().map(board).collect::<Vec<_>>(),
        [".../...", ".X./...", "OX./...", ".X./X.."]
    );
}

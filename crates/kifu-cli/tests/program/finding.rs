//! `find`, and the tables of `export`.

use std::fs;

use parquet::file::reader::{FileReader, SerializedFileReader};
use serde_json::{Value, json};

use crate::{kifu, objects, output};

const GAMES: &str = "\
(;CA[UTF-8]PB[José Ｌｅｅ]PW[本因坊]WR[九段]EV[Spring Cup]DT[2011-03-04]RE[B+R]KM[6.5];B[pd];W[dp]BM[2]C[Too SLOW];B[pp]HO[1])
(;CA[UTF-8]PB[本因坊]PW[lee]BR[3k]DT[2012]RE[W+2.5]KM[0.5];B[dd];W[pp];B[dp];W[pd](;B[jj])(;B[kk]UC[1]DO[]))
(;SZ[9]HA[2]AB[cg][gc]PB[=cmd|' /C calc'!A0]PW[a;@b]RE[0]V[-1.5];W[ee])
(;PB[copy]BR[9p]RE[B+T];B[pp];W[dd];B[pd])
";

fn found(flags: &str) -> Vec<u64> {
    objects(kifu(&format!("find - {flags}")).stdin(GAMES)).iter().map(|hit| hit["number"].as_u64().unwrap()).collect()
}

#[test]
fn each_criterion_narrows() {
    for (flags, games) in [
        ("--player LEE", &[1, 2][..]),
        ("--player jose\u{301} --player 本因", &[1]),
        ("--black lee", &[1]),
        ("--white lee", &[2]),
        ("--winner draw", &[3]),
        ("--won-by lee --winner white", &[2]),
        ("--date 2011-03..2012", &[1, 2]),
        ("--date 2012-06..", &[]),
        ("--event cup", &[1]),
        ("--rank 9d", &[1]),
        ("--rank 九段", &[1, 4]),
        ("--size 9x9", &[3]),
        ("--komi ..0.5", &[2]),
        ("--handicap 2..", &[3]),
        ("--length 3..4", &[1, 4]),
        ("--has mistake", &[1, 2]),
        ("--has hotspot,mistake --nodes", &[1, 1, 2]),
        ("--valuation bad:1,unclear", &[2]),
        ("--text slow --has hotspot", &[]),
        ("--text slow", &[1]),
        ("--pattern ..../..../..../...O --at corner --fixed-color", &[1, 2, 4]),
        ("--duplicates", &[4]),
        ("--unique", &[1, 2, 3]),
    ] {
        assert_eq!(found(flags), games, "{flags}");
    }
}

#[test]
fn hits_are_printed_counted_or_missed() {
    let find = |flags: &str| kifu(&format!("find - {flags}")).stdin(GAMES);
    find("--text slow")
        .assert()
        .success()
        .stdout_eq("-:1:2  José Ｌｅｅ – 本因坊  2011-03-04  B+R  move 2 D4??  Too SLOW\n");
    find("--player lee --count").assert().success().stdout_eq("2\n");
    find("--player nobody --count").assert().code(1).stdout_eq("0\n");
    assert_eq!(objects(find("--duplicates"))[0]["same_as"], json!({ "file": "-", "number": 1 }));
    for wrong in ["--date 2011-13", "--komi 7..5", "--pattern X/XX", "--next", "--nodes", "--move 3", "-o hits.txt"] {
        find(wrong).assert().code(2);
    }
}

#[test]
fn a_position_is_found_in_any_order_with_its_next_moves() {
    let folder = tempfile::tempdir().unwrap();
    let position = folder.path().join("position.sgf");
    fs::write(&position, "(;GM[1];B[pd];W[dp];B[pp])").unwrap();
    let find = |flags: &str| kifu(&format!("find - {flags} --position-of")).arg(&position).stdin(GAMES);
    assert_eq!(objects(find("")).iter().map(|hit| hit["node"].as_u64().unwrap()).collect::<Vec<_>>(), [3, 3, 3]);
    assert_eq!(
        objects(find("--move 1 --next")),
        [
            json!({ "color": "white", "text": "dp", "games": 3, "at_once": 3, "wins": 1, "losses": 2, "win_rate": 1.0 / 3.0 })
        ]
    );
    assert!(output(find("--move 1 --next")).contains("a White D4        3  100.0%        3   33.3%"));
}

#[test]
fn gungi_is_found_by_its_position_and_collected() {
    let fen = objects(kifu("show gungi.pgn --move 30"))[0]["fen"].as_str().unwrap().to_owned();
    let renumbered = format!("{} 99", fen.rsplit_once(' ').unwrap().0);
    assert_eq!(objects(kifu("find . --fen").arg(&renumbered)).iter().map(|hit| &hit["node"]).collect::<Vec<_>>(), [30]);

    let folder = tempfile::tempdir().unwrap();
    let collection = folder.path().join("all.pgn");
    kifu("find - gungi.pgn - tour.sgf -o")
        .arg(&collection)
        .stdin("1. 新帥(9-5-1)")
        .assert()
        .stderr_eq("...\nnote: [..]lacks 1 game of Go, which needs .sgf\nnote: wrote 2 games to [..]\n");
    assert_eq!(
        objects(kifu("info").arg(&collection)).iter().map(|game| &game["game"]).collect::<Vec<_>>(),
        ["gungi"; 2]
    );
}

#[test]
fn hits_go_into_a_new_collection_as_they_are_written() {
    let folder = tempfile::tempdir().unwrap();
    let collection = folder.path().join("hits.sgf");
    kifu("find - --player lee -o").arg(&collection).stdin(GAMES).assert().success();
    let two: String = GAMES.split_inclusive('\n').take(2).collect();
    assert_eq!(fs::read_to_string(&collection).unwrap(), two);
    kifu("find")
        .arg(folder.path())
        .arg("-o")
        .arg(&collection)
        .assert()
        .code(2)
        .stderr_eq("[..]is one of the files that are read[..]\n");
    kifu("find - --player nobody -o").arg(&collection).stdin(GAMES).assert().code(1);
    assert_eq!((fs::read_to_string(&collection).unwrap(), folder.path().read_dir().unwrap().count()), (two, 1));
}

fn table(flags: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    kifu(&format!("export - {flags} -o")).arg(folder.path().join(name)).stdin(GAMES).assert().success();
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn a_spreadsheet_gets_its_mark_and_no_formula() {
    let text = String::from_utf8(table("", "games.CSV")).unwrap();
    assert!(
        text.starts_with("\u{feff}file,number,game,")
            && text.contains(",本因坊,")
            && text.contains(",2011-03-04,2011,")
    );
    assert!(text.contains(",'=cmd|' /C calc'!A0,") && text.contains(",a;'@b,"));
    assert!(String::from_utf8(table("--nodes", "nodes.csv")).unwrap().contains(",-1.5,0,\r\n"));
}

#[test]
fn parquet_and_json_lines_hold_the_same_typed_rows() {
    for (flags, count) in [("", 4), ("--nodes", 17)] {
        let lines: Vec<Value> =
            serde_json::Deserializer::from_slice(&table(flags, "t.jsonl")).into_iter().map(Result::unwrap).collect();
        let reader = SerializedFileReader::new(bytes::Bytes::from(table(flags, "t.parquet"))).unwrap();
        let rows: Vec<_> = reader.get_row_iter(None).unwrap().map(Result::unwrap).collect();
        assert_eq!((lines.len(), rows.len()), (count, count));
        for (line, row) in lines.iter().zip(&rows) {
            for (name, field) in row.get_column_iter() {
                use parquet::record::Field;
                let value = match field {
                    Field::Null => Value::Null,
                    Field::Str(text) => json!(text),
                    Field::Long(number) => json!(number),
                    Field::Double(number) => json!(number),
                    Field::Bool(truth) => json!(truth),
                    Field::Date(15037) => json!("2011-03-04"),
                    other => panic!("{name} is {other:?}"),
                };
                assert_eq!(line[name], value, "{name}");
            }
        }
    }
}

//! What `--language` changes.

use std::fs;
use std::path::Path;

use crate::{kifu, objects, samples};

const HUNG_GENERAL: &str = "[FEN \"m8/9/9/4d4/9/4G4/9/9/8M -/- w 1 - 1\"]\n\n1.大(6-5-1)(5-5-1) {Mine.} *\n";

fn written(folder: &Path, arguments: &str, name: &str) -> String {
    kifu(arguments).args(["-o", name]).current_dir(folder).assert().success();
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn a_review_in_one_language_is_replaced_by_one_in_another() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("game.pgn"), HUNG_GENERAL).unwrap();
    fs::write(folder.join("again.pgn"), HUNG_GENERAL).unwrap();
    let comment = |name: &str| {
        let shown = objects(kifu("show --node 1").arg(name).current_dir(folder));
        shown[0]["comment"].as_str().unwrap().to_owned()
    };
    for (language, word) in
        [("ja", "の推奨は"), ("ko", "의 추천은"), ("zh-Hans", "推荐"), ("zh-Hant", "推薦"), ("en", "prefers")]
    {
        let review = format!("review --positions 2000 --language {language}");
        written(folder, &format!("{review} game.pgn"), "fresh.pgn");
        written(folder, &format!("{review} again.pgn"), "again.pgn");
        let sentences = comment("again.pgn");
        assert!(sentences.starts_with("Mine.") && sentences.contains(word), "{sentences}");
        assert_eq!(sentences, comment("fresh.pgn"));
    }
}

#[test]
fn a_figure_has_its_caption_in_the_language() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(samples().join("self-play.sgf"), folder.path().join("game.sgf")).unwrap();
    assert!(written(folder.path(), "draw game.sgf --moves 1-50 --language ko", "figure.svg").contains("1–50수"));
}

#[test]
fn a_page_has_its_preview_in_the_language_and_stays_under_400_kb() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(samples().join("self-play.sgf"), folder.path().join("game.sgf")).unwrap();
    let page = written(folder.path(), "export game.sgf --language zh-hant", "game.html");
    assert!(page.contains(r#"<html lang="zh-Hant""#) && page.contains("這只是預覽"));
    assert!(page.len() < 400_000, "{}", page.len());
}

#[test]
fn an_unknown_language_and_one_for_a_table_are_refused() {
    let refusal = kifu("draw tour.sgf --language fr -o absent/tour.pdf").assert().code(2);
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("en, ja, ko, zh-Hans, zh-Hant"));
    let refusal = kifu("export tour.sgf --language ja -o absent/tour.csv").assert().code(2);
    assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains("--language is for a page"));
}

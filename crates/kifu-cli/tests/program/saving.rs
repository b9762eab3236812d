use std::fs;

use crate::kifu;

const CLEAN: &str = "(;FF[4]GM[1]CA[UTF-8]SZ[19]PB[José])\n";

#[test]
fn converting_in_place_keeps_the_original_and_no_earlier_copy_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("a.sgf"), b"(;PB[Jos\xe9])").unwrap();
    fs::write(path("a.sgf.orig"), "earlier").unwrap();

    kifu("fmt --write").arg(path("a.sgf")).assert().success().stdout_eq("");
    assert_eq!(fs::read_to_string(path("a.sgf")).unwrap(), CLEAN);
    assert_eq!(fs::read(path("a.sgf.2.orig")).unwrap(), b"(;PB[Jos\xe9])");
    assert_eq!(fs::read_to_string(path("a.sgf.orig")).unwrap(), "earlier");
}

#[test]
fn a_file_without_a_game_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    fs::write(&path, "not a game").unwrap();
    kifu("fmt --write").arg(&path).assert().code(1);
    assert_eq!(fs::read_to_string(path).unwrap(), "not a game");
}

#[cfg(unix)]
#[test]
fn saving_follows_links_keeps_permissions_and_respects_read_only_files() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real.sgf"), folder.path().join("link.sgf"));
    fs::write(&real, "(;PB[José])").unwrap();
    symlink(&real, &link).unwrap();

    fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
    kifu("fmt --write").arg(&link).assert().code(2).stderr_eq("error: cannot write [..]link.sgf: it is read-only\n");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    kifu("fmt --write").arg(&link).assert().success();

    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), CLEAN);
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn an_imported_file_is_saved_beside_itself_and_over_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (gib, original) = (folder.path().join("game.gib"), "\\HS\n\\HE\n\\GS\nSTO 0 2 1 15 3\n\\GE\n");
    fs::write(&gib, original).unwrap();
    kifu("fmt --write").arg(&gib).assert().success();
    assert!(fs::read_to_string(gib.with_extension("sgf")).unwrap().ends_with(";B[pd])\n"));
    assert_eq!(fs::read_to_string(&gib).unwrap(), original);
    kifu("fmt --write")
        .arg(&gib)
        .assert()
        .code(2)
        .stderr_eq("error: [..]game.sgf, which exists; name another with -o\n");
}

#[test]
fn a_table_that_lacks_a_file_says_so() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), CLEAN).unwrap();
    let export = kifu("export game.sgf game.sgf/x -o games.csv").current_dir(folder.path());
    export.assert().code(2).stderr_eq(
        "error: cannot open game.sgf/x: game.sgf is neither a folder nor an archive\n\
         note: wrote games.csv with only the 1 game that could be read\n",
    );
}

#[test]
fn a_record_is_not_replaced_with_line_breaks_that_cannot_be_read() {
    const GUNGI: &str = "[Mode \"intro\"]\n\n1. 兵(7-1-1)(6-1-1) *\n";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.pgn");
    fs::write(&path, GUNGI).unwrap();
    kifu("fmt --newline crlf --write").arg(&path).assert().code(2).stderr_eq("error: [..] is not replaced[..]\n");
    assert_eq!(fs::read_to_string(path).unwrap(), GUNGI);
}

#[test]
fn an_export_never_replaces_its_record() {
    let folder = tempfile::tempdir().unwrap();
    for (name, why) in [
        ("game.sgf", "[..]must end in .html, .parquet, .csv or .jsonl\n"),
        ("wrapped.html", "[..]is one of the files that are read[..]\n"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, CLEAN).unwrap();
        kifu("export").arg(&path).arg("-o").arg(&path).assert().code(2).stderr_eq(why);
        assert_eq!(fs::read_to_string(path).unwrap(), CLEAN);
    }
}

#[test]
fn the_games_after_one_that_is_too_large_are_never_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("three.sgf");
    let games = format!("(;C[first])(;C[{}])(;C[third])", "x".repeat(64 << 20));
    std::fs::write(&path, &games).unwrap();
    for command in ["fmt three.sgf --write", "fmt three.sgf -o three.sgf"] {
        crate::kifu(command).current_dir(folder.path()).assert().code(2);
        assert!(std::fs::read(&path).unwrap() == games.as_bytes());
    }
}

#[test]
fn a_name_of_the_greatest_length_is_saved_with_its_original() {
    let folder = tempfile::tempdir().unwrap();
    let stem = "碁".repeat(83);
    let path = folder.path().join(format!("{stem}ab.sgf"));
    for copy in [format!("{stem}a.orig"), format!("{}.2.orig", "碁".repeat(82))] {
        fs::write(&path, b"(;PB[Jos\xe9])").unwrap();
        kifu("fmt --write").arg(&path).assert().success();
        assert_eq!(fs::read_to_string(&path).unwrap(), CLEAN);
        assert_eq!(fs::read(folder.path().join(copy)).unwrap(), b"(;PB[Jos\xe9])");
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_extended_attributes() {
    // The system's folder for temporary files may be of a kind that has none.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("tagged.sgf");
    fs::write(&path, "(;PB[José])").unwrap();
    if xattr::set(&path, "user.tags", b"Red").is_err() {
        return;
    }
    kifu("fmt --write").arg(&path).assert().success();
    assert_eq!(fs::read_to_string(&path).unwrap(), CLEAN);
    assert_eq!(xattr::get(&path, "user.tags").unwrap().unwrap(), b"Red");
}

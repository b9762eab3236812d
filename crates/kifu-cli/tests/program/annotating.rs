use std::fs;

use crate::{kifu, output};

#[test]
fn annotations_are_set_and_cleared() {
    let annotated = |flags: &str, record: &str| output(kifu(&format!("annotate - --move 1 {flags}")).stdin(record));
    let all = "--name -x --comment y --position even:2 --judge bad:2 --value W+3.5 --hotspot 1";
    assert_eq!(annotated(all, "(;SZ[9];B[aa])"), "(;SZ[9];B[aa]N[-x]BM[2]DM[2]HO[1]V[-3.5]C[y])");
    assert_eq!(annotated("--append-comment y", &annotated("--append-comment x", "(;;B[aa])")), "(;;B[aa]C[x\ny])");
    let none = "--name= --comment= --position none --judge none --value none --hotspot 0";
    for record in ["(;SZ[9];B[aa] ;W[bb])\n", "1. 新帥(9-5-1) 新帥(1-5-1)\n"] {
        assert_eq!(annotated(none, &annotated(all, record)), record);
    }
}

#[test]
fn what_cannot_be_written_is_wrong_use_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.sgf");
    fs::write(&path, "(;B[aa];C[x])").unwrap();
    for (flags, cause) in [
        ("--node 1 --name x --judge good", "a.sgf, node 1: a move valuation needs a move in its node"),
        ("--node 0 --judge doubtful:2", "give bad:2, bad, doubtful"),
        ("--node 0 --value inf", "a value must be a finite number"),
        ("--node 2 --name x", "there is no node 2"),
        ("--name x", "--node"),
        ("--node 0", "--comment"),
    ] {
        let done = kifu(&format!("annotate {flags}")).arg(&path).output().unwrap();
        assert!(done.status.code() == Some(2) && String::from_utf8_lossy(&done.stderr).contains(cause), "{done:?}");
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "(;B[aa];C[x])");
}

#[test]
fn the_original_is_kept_when_it_is_converted_or_has_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for (name, original, status, is_kept) in [
        ("a.sgf", &b"(;PB[Jos\xe9])"[..], 0, true),
        ("b.sgf", b"(;SZ[9];B[zy])", 1, true),
        ("c.sgf", b"(;SZ[9])", 0, false),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, original).unwrap();
        kifu("annotate --node 0 --name 검토").arg(&path).assert().code(status);
        assert!(fs::read_to_string(&path).unwrap().starts_with("(;CA[UTF-8]"));
        assert_eq!(fs::read(path.with_extension("sgf.orig")).ok().as_deref(), is_kept.then_some(original));
    }
}

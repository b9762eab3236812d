//! Saves that are cut short.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::PROGRAM;
use crate::server::{OWN, Server, comment, save, serving};

/// Each kill comes a little later into a save, from its start until well after its end.
#[test]
fn a_killed_save_leaves_the_whole_old_file_or_the_whole_new_one() {
    const KILLS: u32 = 200;
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|text| format!("(;C[{text}])\n(;XX[{}])\n", "x".repeat(100_000)));
    let edited = || {
        let _ = fs::remove_dir_all(folder.path().join("drafts"));
        let server = serving(folder.path(), &old);
        assert_eq!(server.act(0, comment("new")).0, 200);
        server
    };
    let (server, mut saved) = (edited(), 0);
    let start = Instant::now();
    server.act(1, save());
    let length = start.elapsed().min(Duration::from_millis(50));
    drop(server);

    for kill in 0..KILLS {
        let server = edited();
        let _connection = server.start_saving(1);
        std::thread::sleep(length * 2 * kill / KILLS);
        drop(server);
        let left = fs::read_to_string(folder.path().join("game.sgf")).unwrap();
        assert!(left == old || left == new, "kill {kill} left {} bytes", left.len());
        let drafts = folder.path().join("drafts").read_dir().unwrap().count();
        assert!(left == new || drafts == 1, "kill {kill} lost the edit");
        saved += u32::from(left == new);
    }
    #[allow(clippy::print_stdout, reason = "shown with --nocapture")]
    {
        println!("{saved} of {KILLS} kills came after the new file was in place");
    }
}

/// A limit on the size of files fails a write halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_and_the_edits() {
    let folder = tempfile::tempdir().unwrap();
    let (path, old) = (folder.path().join("game.sgf"), format!("(;XX[{}])", "x".repeat(100_000)));
    fs::write(&path, &old).unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$0\" \"$@\"", PROGRAM, "view", "game.sgf"]);
    let server = Server::of(&mut limited, folder.path());

    assert!(server.act(0, comment("new")).1.contains(r#""draft_failure":"cannot write "#));
    let (status, response) = server.act(1, save());
    assert!(status == 422 && response.contains("cannot write game.sgf: File too large"), "{response}");
    assert_eq!(fs::read_to_string(&path).unwrap(), old);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    assert!(server.get("/TOKEN/files/0/games/1/record", OWN).1.ends_with("]C[new])"));
}

/// Drafts are kept from one release to the next, so this one is spelled out.
#[test]
fn a_draft_of_version_1_is_offered_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().canonicalize().unwrap().join("game.sgf");
    let heading = json!({ "version": 1, "file": file, "name": "game.sgf", "base": { "length": 9, "crc32": 0 } });
    fs::create_dir(folder.path().join("drafts")).unwrap();
    fs::write(folder.path().join("drafts/any.draft"), format!("{heading}\n(;C[draft])")).unwrap();

    let server = serving(folder.path(), "(;C[old])");
    assert!(server.get("/TOKEN/files/0/games/1/state", OWN).1.contains(r#""is_of_this_version":false"#));
    assert_eq!([server.act(0, json!("restore_draft")).0, server.act(1, save()).0], [200; 2]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "(;C[draft])");
    // The draft was not made from this version of the file.
    assert_eq!(fs::read_to_string(file.with_extension("sgf.orig")).unwrap(), "(;C[old])");
}

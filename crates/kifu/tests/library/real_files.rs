//! Checks on a folder of real files, which `KIFU_REAL_FILES` names. Run them with `--ignored`.

use std::path::{Path, PathBuf};

use kifu::go::Property;
use kifu::{Document, Edit, Editor, Format};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
#[ignore = "needs a folder of real files"]
fn a_new_comment_changes_nothing_else_that_can_be_read() {
    let (mut edited, mut converted) = (0, 0);
    for path in files_in(Path::new(&std::env::var_os("KIFU_REAL_FILES").unwrap())) {
        let bytes = std::fs::read(&path).unwrap();
        let before = Document::from_bytes(bytes.clone());
        let Some(game) = before.games().last().filter(|game| game.format() == Format::Sgf) else { continue };
        // Any node will do, so the file's length picks one.
        let (target, comment) = ((game.number(), bytes.len() % game.node_count()), "검토 ] \\ 名\n".to_owned());
        let mut editor = Editor::new(Document::from_bytes(bytes));
        editor
            .apply(target.0, target.1, [Edit::Comment(comment.clone())])
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let after = Document::from_bytes(editor.document().as_bytes());

        assert_eq!((after.game_count(), after.games().len()), (before.game_count(), before.games().len()), "{path:?}");
        assert_eq!(after.errors().count(), before.errors().count(), "{path:?}");
        for (old, new) in before.games().iter().zip(after.games()) {
            assert_eq!((old.info(), old.node_count()), (new.info(), new.node_count()), "{path:?}");
            for (was, is) in old.scenes().zip(new.scenes()) {
                let (number, is_target) = (is.node_number(), (new.number(), is.node_number()) == target);
                let rest = |game: &kifu::Game| {
                    let (node, mut properties) =
                        (game.node(number).unwrap(), game.node(number).unwrap().sgf_properties());
                    properties.retain(|held| {
                        !matches!((held, is_target), (Property::Charset(_), _) | (Property::Comment(_), true))
                    });
                    (node.parent().map(|parent| parent.number()), properties)
                };
                assert_eq!((rest(old), was.go()), (rest(new), is.go()), "{path:?}, node {number}");
                assert!(!is_target || is.annotations().comment() == Some(&comment), "{path:?}");
            }
        }
        (edited, converted) = (edited + 1, converted + usize::from(before.needs_conversion()));
    }
    assert!(edited > 0);
    #[allow(clippy::print_stdout, reason = "shown with --nocapture")]
    {
        println!("{edited} files were edited, and {converted} of them converted");
    }
}

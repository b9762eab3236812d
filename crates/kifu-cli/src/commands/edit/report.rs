//! What has changed, file by file and in all.

use std::collections::BTreeSet;
use std::io::{self, Write};

use kifu_workbench::housekeeping::Tidied;
use serde_json::json;

use crate::terminal::labels::counted;
use crate::terminal::text::one_line;
use crate::terminal::{self, note};

pub struct Report {
    /// What each change is called.
    names: Vec<String>,
    is_json: bool,
    /// Standard output, unless the record goes there.
    out: Box<dyn Write>,
    files: usize,
    games: usize,
}

impl Report {
    pub fn new(names: Vec<String>, is_json: bool, has_standard_output: bool) -> Self {
        let out: Box<dyn Write> =
            if has_standard_output { Box::new(terminal::plain_output()) } else { Box::new(io::stderr()) };
        Self { names, is_json, out, files: 0, games: 0 }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// `changed` has the numbers of the games.
    pub fn add(&mut self, file: &str, game_count: usize, changed: &[(usize, Tidied)]) -> io::Result<()> {
        if changed.is_empty() {
            return Ok(());
        }
        self.files += 1;
        self.games += changed.len();
        let name = |&index: &usize| self.names[index].as_str();
        if self.is_json {
            for (number, tidied) in changed {
                let changes: Vec<_> = tidied.made.iter().map(name).collect();
                terminal::write_json(&mut self.out, &json!({ "file": file, "number": number, "changes": changes }))?;
            }
        } else {
            let made: BTreeSet<_> = changed.iter().flat_map(|(_, tidied)| &tidied.made).collect();
            let what = made.into_iter().map(name).collect::<Vec<_>>().join(", ");
            let which =
                if game_count > 1 { format!(" in {} of {game_count} games", changed.len()) } else { String::new() };
            writeln!(self.out, "{}: {what}{which}", one_line(file))?;
        }
        self.out.flush()?;

        let naming: usize = changed.iter().map(|(_, tidied)| tidied.nodes_naming_points).sum();
        if naming > 0 {
            note(&format!("{file}: the coordinates in the comments of {} are not turned", counted(naming, "node")));
        }
        let private: BTreeSet<_> =
            changed.iter().flat_map(|(_, tidied)| &tidied.private_with_points).cloned().collect();
        if !private.is_empty() {
            note(&format!(
                "{file}: any points in the private properties {} are not turned",
                Vec::from_iter(private).join(", ")
            ));
        }
        Ok(())
    }

    pub fn finish(&self, is_dry_run: bool) {
        let verb = if is_dry_run { "would change" } else { "changed" };
        note(&format!("{verb} {} in {}", counted(self.games, "game"), counted(self.files, "file")));
    }
}

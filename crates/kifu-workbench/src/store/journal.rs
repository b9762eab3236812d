//! A draft as a list of changes, so that keeping an edit costs what it changes. docs/stored-forms.md describes the form, which
//! must always stay readable.

use std::collections::BTreeMap;

use kifu::internal::shared_ends;
use serde::{Deserialize, Serialize};

use super::draft::Fingerprint;

/// The line before an entry's bytes.
#[derive(Serialize, Deserialize)]
struct Heading {
    /// The number of the game whose text changes, or `None` for the whole record.
    game: Option<usize>,
    /// That game's text in the file that was edited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    was: Option<Fingerprint>,
    /// How many bytes stay at the start of the text, and at its end. The entry's bytes go between.
    keep: [usize; 2],
    bytes: Fingerprint,
}

/// The whole record, or one game with the fingerprint that it had.
pub type Part = Option<(usize, Fingerprint)>;

/// The entry that turns one text of a part into another. The first entry of a part starts from the empty text.
pub fn entry(part: Part, before: &[u8], after: &[u8]) -> Vec<u8> {
    let (start, end) = shared_ends(before, after);
    let bytes = &after[start..after.len() - end];
    let (game, was) = part.unzip();
    let heading = Heading { game, was, keep: [start, end], bytes: Fingerprint::of(bytes) };
    [&serde_json::to_vec(&heading).unwrap_or_default()[..], b"\n", bytes, b"\n"].concat()
}

/// What a draft holds.
#[derive(Default)]
pub struct Recovered {
    /// Without it, the games go into the file that was edited.
    pub record: Option<Vec<u8>>,
    /// By their numbers: what each was in that file, and its text now.
    pub games: BTreeMap<usize, (Option<Fingerprint>, Vec<u8>)>,
}

/// Follows the entries as far as they are whole.
pub fn recover(mut journal: &[u8]) -> Recovered {
    let mut recovered = Recovered::default();
    while let Some((heading, bytes)) = take_entry(&mut journal) {
        let text = match heading.game {
            Some(number) => &mut recovered.games.entry(number).or_insert((heading.was, Vec::new())).1,
            None => recovered.record.get_or_insert_default(),
        };
        let [start, end] = heading.keep;
        if start.saturating_add(end) > text.len() {
            break;
        }
        text.splice(start..text.len() - end, bytes.iter().copied());
    }
    recovered
}

fn take_entry<'a>(journal: &mut &'a [u8]) -> Option<(Heading, &'a [u8])> {
    let (line, rest) = journal.split_at(journal.iter().position(|&byte| byte == b'\n')? + 1);
    let heading: Heading = serde_json::from_slice(line).ok()?;
    let (bytes, rest) = rest.split_at_checked(heading.bytes.length())?;
    *journal = rest.strip_prefix(b"\n").unwrap_or(rest);
    heading.bytes.is_of(bytes).then_some((heading, bytes))
}

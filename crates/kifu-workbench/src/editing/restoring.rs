//! From a draft back to the record that it was kept for.

use std::collections::BTreeMap;

use kifu::Document;
use kifu::internal::Rewritten;
use kifu_messages::message;

use crate::history::{Differences, place_of};
use crate::protocol::Result;
use crate::store::journal::{self, Recovered};
use crate::store::{Draft, DraftForm, Fingerprint, ReadSettings, Store};

/// The edited record, and how it differs from `file`. That is what the draft's file holds now, if it is still there.
pub fn restore(
    store: &dyn Store,
    draft: &Draft,
    settings: &ReadSettings,
    file: impl FnOnce() -> Option<Vec<u8>>,
) -> Result<(Document, Differences)> {
    let gone = || message!("refusal.draft-gone");
    let contents = store.read_draft(&draft.id).map_err(|_| gone())?;
    let Recovered { record, games } = match draft.form {
        DraftForm::Record => Recovered { record: Some(contents), ..Recovered::default() },
        DraftForm::Journal => journal::recover(&contents),
    };
    let has_record = record.is_some();
    if !has_record && games.is_empty() {
        return Err(gone().into());
    }
    let bytes = record.or_else(file).unwrap_or_default();
    let is_same_version = has_record || draft.heading.base.is_some_and(|base| base.is_of(&bytes));
    let mut document = match is_same_version {
        true => settings.with_encoding(draft.heading.encoding.as_deref())?.read(bytes),
        false => settings.read_new_version(bytes),
    };

    // Every place is found first, since putting one game in may convert the others.
    let find = |number, was: Option<Fingerprint>| {
        if is_same_version { Some(number) } else { place_of(&document, number, was?) }
    };
    let places: Vec<_> = games.iter().map(|(&number, (was, _))| find(number, *was)).collect();
    let mut differences = Differences { originals: BTreeMap::new(), is_whole: has_record || !is_same_version };
    let mut homeless = Vec::new();
    for (place, (was, text)) in places.into_iter().zip(games.into_values()) {
        match place.and_then(|number| Rewritten::of_text(&document, number, str::from_utf8(&text).ok()?)) {
            Some(rewritten) => drop(rewritten.put_into(&mut document)),
            None => homeless.push(text),
        }
        differences.originals.extend(place.zip(was));
    }
    if !homeless.is_empty() {
        document = with_games_added(&document, &homeless, settings);
        differences.is_whole = true;
    }
    Ok((document, differences))
}

/// A draft's record, whether or not its file is still there.
pub fn drafted_record(store: &dyn Store, draft: &Draft) -> Result<Document> {
    let file = || store.read_source(&store.source(draft.heading.file.as_deref()?)?).ok();
    let (document, _) = restore(store, draft, &ReadSettings::default(), file)?;
    Ok(document)
}

/// At its end or, if they would not be read there, instead of it.
fn with_games_added(document: &Document, texts: &[Vec<u8>], settings: &ReadSettings) -> Document {
    let mut games = texts.join(&b"\n\n"[..]);
    games.push(b'\n');
    let joined = settings.detecting().read([document.as_bytes(), b"\n", &games].concat());
    let has_all = document.game_count() > 0 && joined.game_count() == document.game_count() + texts.len();
    if has_all { joined } else { settings.detecting().read(games) }
}

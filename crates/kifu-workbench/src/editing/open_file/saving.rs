//! Saving a record, or a part of it as a file of its own.

use kifu::internal::game_text;
use kifu_messages::Message;

use super::OpenFile;
use crate::editing::outcome::Outcome;
use crate::history::Differences;
use crate::protocol::{Origin, Result, Writer};
use crate::store::{Fingerprint, Store, saved_form};

impl OpenFile {
    /// Over its file or, with a name, as a new one.
    pub(super) fn save(
        &mut self,
        store: &mut dyn Store,
        new_name: Option<&str>,
        anyway: bool,
        writer: Option<&Writer>,
    ) -> Result<Message> {
        let bytes = saved_form::bytes(self.document())?.into_owned();
        let old_path = self.storage.draft_path().map(ToOwned::to_owned);
        let note = match new_name {
            Some(name) => self.storage.save_as(store, name, saved_form::ending(self.record.document()), &bytes)?,
            None => self.storage.save(store, &bytes, anyway, &self.settings)?,
        };
        if self.storage.draft_path() != old_path.as_deref() {
            self.drafts.forget_offers();
        }
        if bytes != self.document().as_bytes() {
            // An import that was not edited has become SGF.
            self.history.replace(&mut self.record, writer, self.settings.detecting().read(bytes));
        }
        self.settings = self.settings.for_file_of(self.document());
        self.record.differences = Differences::default();
        self.update_draft(store);
        Ok(note)
    }

    pub(super) fn save_branch(
        &self,
        store: &mut dyn Store,
        name: &str,
        game: usize,
        branch: Option<usize>,
    ) -> Result<Message> {
        self.storage.save_beside(store, name, saved_form::ending(self.document()), &self.record(game, branch)?)
    }

    /// An archive goes back to what it holds once all its edited games are safe, unless another tab is at work in it.
    pub(super) fn save_game(
        &mut self,
        store: &mut dyn Store,
        name: &str,
        game: usize,
        writer: Option<&Writer>,
    ) -> Result<Outcome> {
        let note = self.save_branch(store, name, game, Some(0))?;
        let text_of = |number| self.record.game(number).ok().map(|game| Fingerprint::of(game_text(game).as_bytes()));
        self.saved_games.extend(text_of(game).map(|text| (game, text)));
        let is_safe = |number| self.saved_games.get(&number).copied() == text_of(number);
        let differences = &self.record.differences;
        let are_all_safe = !differences.is_whole && differences.games(self.document()).all(is_safe);
        let is_alone = self.history.others_since(self.last_unedited.unwrap_or(0), writer).next().is_none();
        if self.is_edited() && are_all_safe && is_alone && self.storage.origin() == Origin::Archive {
            // If it cannot be read, the edits simply stay here too.
            let _ = self.read_again(store).map(|document| self.start_from(store, document));
        }
        Ok(Outcome { note: Some(note), new_file: Some(self.storage.folder().join(name)), ..Outcome::default() })
    }
}

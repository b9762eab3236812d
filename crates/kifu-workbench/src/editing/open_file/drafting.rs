//! Keeping a record's draft in step with its edits, and taking up or giving up an earlier one.

use std::path::Path;

use kifu::Document;
use kifu::internal::chosen_encoding;
use kifu_messages::message;

use super::OpenFile;
use crate::editing::drafts::{Drafts, Unsaved};
use crate::editing::journaling::needs_record;
use crate::editing::restoring::restore;
use crate::history::{Differences, Place};
use crate::protocol::{Origin, Result, Writer};
use crate::store::{Draft, DraftHeading, Store};

impl OpenFile {
    pub(super) fn update_draft(&mut self, store: &mut dyn Store) {
        let changed = self.record.take_undrafted();
        let document = self.record.document();
        let differences = &self.record.differences;
        if self.storage.fingerprint().is_some_and(|saved| !differences.are_any(document, saved)) {
            self.last_unedited = Some(self.record.revision());
            self.record.differences = Differences::default();
            return self.drafts.remove_current(store);
        }
        let file = self.storage.draft_path().map(Path::to_owned);
        let base = self.storage.draft_base();
        let needs_record = needs_record(document, differences, file.is_some() && base.is_some());
        let encoding = if needs_record { chosen_encoding(document) } else { self.settings.encoding() };
        let heading = DraftHeading {
            file,
            name: self.storage.name().to_owned(),
            base,
            encoding: encoding.map(str::to_owned),
            game: differences.originals.keys().next().copied(),
        };
        self.drafts.keep(store, Unsaved { heading, document, differences, needs_record, changed });
    }

    /// Leads to a game that the draft has edits of.
    pub(super) fn restore_draft(&mut self, store: &mut dyn Store, writer: Option<&Writer>) -> Result<Option<Place>> {
        let draft = self.drafts.offer().cloned().ok_or(message!("refusal.no-draft"))?;
        self.ensure_may_give_up_edits(writer)?;
        if store.claim_draft(&draft.id).is_err() {
            self.drafts.forget_offer();
            return Err(message!("refusal.draft-gone").into());
        }
        let (document, differences) = restore(store, &draft, &self.settings, || self.storage.read(store).ok())?;
        self.history.replace(&mut self.record, writer, document);
        if self.storage.is_based_on(draft.heading.base) {
            self.record.differences = differences;
        } else {
            self.storage.allow_other_version();
        }
        self.update_draft(store);
        // The old draft goes only once a new one has its edits.
        if self.drafts.failure().is_none() {
            self.drafts.remove_offer(store);
        }
        Ok(draft.heading.game.map(|game| Place { game, node: None }))
    }

    /// Goes on with a draft of this very version, without asking. An undo takes its edits back.
    pub fn resume_draft(&mut self, store: &mut dyn Store) {
        let is_of_this = |draft: &&Draft| {
            draft.heading.file.as_deref() == self.storage.draft_path() && self.storage.is_based_on(draft.heading.base)
        };
        let Some(draft) = self.drafts.only_offer().filter(is_of_this).cloned() else { return };
        let file = || Some(self.document().as_bytes().to_vec());
        // A draft that cannot be read stays on offer, where restoring it says why.
        let Ok((document, differences)) = restore(store, &draft, &self.settings, file) else { return };
        if store.claim_draft(&draft.id).is_ok() {
            self.history.replace(&mut self.record, None, document);
            self.record.differences = differences;
            self.drafts = Drafts::continuing(draft.id);
        }
    }

    pub(super) fn discard(&mut self, store: &mut dyn Store, writer: Option<&Writer>) -> Result<()> {
        if self.drafts.offer().is_some() {
            self.drafts.remove_offer(store);
            return Ok(());
        }
        let document = match self.storage.origin() {
            Origin::File => return Ok(()),
            Origin::Archive => self.read_again(store)?,
            Origin::Upload | Origin::Nowhere => Document::from_bytes([]),
        };
        self.ensure_may_give_up_edits(writer)?;
        self.start_from(store, document);
        Ok(())
    }
}

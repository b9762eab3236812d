//! One record in the app: what can be done to it, and keeping its draft and its file in step with that.

mod drafting;
mod saving;

use std::collections::BTreeMap;
use std::path::Path;

use kifu::{Document, Game, Node};
use kifu_messages::message;

use super::drafts::Drafts;
use super::outcome::{Outcome, Receipts, about_handicap};
use super::restoring::restore;
use super::storage::Storage;
use crate::analysis::{Review, writing};
use crate::history::{History, NodeId, SharedRecord, Wish, node_gone};
use crate::protocol::{Action, AtNode, DraftOffer, EditRequest, FileState, Origin, Reason, Refusal, Result, Writer};
use crate::store::{Draft, Fingerprint, ReadSettings, Source, Store, display_name, ensure_has_game, saved_form};

pub struct OpenFile {
    pub(super) record: SharedRecord,
    history: History,
    receipts: Receipts,
    /// How the file in the store is read. Each version in the history knows how it was read itself.
    settings: ReadSettings,
    storage: Storage,
    drafts: Drafts,
    /// The latest revision in which nothing was unsaved, if there was one.
    last_unedited: Option<u64>,
    /// The texts of the games that have been saved by themselves, by their numbers.
    saved_games: BTreeMap<usize, Fingerprint>,
}

fn no_such_node() -> Refusal {
    Reason::Absent.because(message!("refusal.no-such-node"))
}

/// Opening, and what there is to see.
impl OpenFile {
    fn new(record: SharedRecord, settings: ReadSettings, storage: Storage, drafts: Drafts) -> Self {
        let last_unedited = storage.fingerprint().map(|_| record.revision());
        Self {
            record,
            history: History::default(),
            receipts: Receipts::default(),
            settings,
            storage,
            drafts,
            last_unedited,
            saved_games: BTreeMap::new(),
        }
    }

    /// The `document` has been read from the `source` with these `settings`.
    pub fn of_source(
        store: &mut dyn Store,
        source: &Source,
        document: Document,
        settings: ReadSettings,
        opening: u64,
    ) -> Self {
        let storage = Storage::of_source(store, source, document.as_bytes());
        let drafts = storage.draft_path().map(|path| Drafts::of_file(store, path, &document, &settings));
        Self::new(SharedRecord::new(document, opening), settings, storage, drafts.unwrap_or_default())
    }

    pub fn without_file(store: &dyn Store, name: &str, record: Vec<u8>) -> Result<Self> {
        let document = Document::from_bytes(record);
        ensure_has_game(name, &document)?;
        let storage = Storage::nowhere(store, name, Some(document.as_bytes()));
        Ok(Self::new(SharedRecord::new(document, 0), ReadSettings::default(), storage, Drafts::default()))
    }

    pub fn uploaded(self) -> Self {
        Self { storage: self.storage.uploaded(), ..self }
    }

    /// Takes up a record that was never saved, or whose file is gone.
    pub fn of_draft(store: &mut dyn Store, draft: &Draft) -> Result<Self> {
        store.claim_draft(&draft.id).map_err(|_| message!("refusal.draft-gone"))?;
        let settings = ReadSettings::default().with_encoding(draft.heading.encoding.as_deref())?;
        let (document, _) = restore(store, draft, &settings, || None)?;
        let storage = Storage::nowhere(store, &draft.heading.name, None);
        Ok(Self::new(SharedRecord::new(document, 0), settings, storage, Drafts::continuing(draft.id.clone())))
    }

    pub fn name(&self) -> &str {
        self.storage.name()
    }

    /// The file that it is saved in.
    pub fn path(&self) -> Option<&Path> {
        self.storage.path()
    }

    pub fn document(&self) -> &Document {
        self.record.document()
    }

    /// Number 0 stands for the first.
    pub fn game(&self, number: usize) -> Result<&Game> {
        self.record.game(number)
    }

    pub fn node(&self, game: usize, node: usize) -> Result<Node<'_>> {
        self.game(game)?.node(node).ok_or_else(no_such_node)
    }

    /// The number that a node has now.
    pub fn number_of(&mut self, game: usize, at: AtNode) -> Result<Option<usize>> {
        let Some(id) = at.node_id else { return Ok(at.node) };
        self.record.ids(game)?.number(id).map(Some).ok_or_else(node_gone)
    }

    /// The whole file as it would be saved, or the branch of a node.
    pub fn record(&self, game: usize, branch: Option<usize>) -> Result<Vec<u8>> {
        Ok(match branch {
            Some(node) => self.node(game, node)?.to_record()?.into(),
            None => saved_form::bytes(self.document())?.into_owned(),
        })
    }

    pub fn free_name(&self, store: &dyn Store, stem: &str) -> String {
        self.storage.free_name(store, stem, saved_form::ending(self.document()))
    }

    pub fn is_edited(&self) -> bool {
        self.last_unedited != Some(self.record.revision())
    }

    /// A game that has unsaved edits.
    pub fn edited_game(&self) -> Option<usize> {
        self.record.differences.games(self.document()).next()
    }

    /// Whether it would be the same if it were closed and opened again.
    pub fn is_untouched(&self) -> bool {
        self.record.is_as_opened() && !self.storage.has_been_saved()
    }

    pub fn state(&self, other_unsaved: Vec<(usize, String)>) -> FileState {
        FileState {
            revision: self.record.revision(),
            name: self.name().to_owned(),
            folder: display_name(self.storage.folder()),
            has_file: self.storage.origin() == Origin::File,
            origin: self.storage.origin(),
            game_count: self.document().game_count(),
            is_edited: self.is_edited(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.redoers().next().is_some(),
            redoers: self.history.redoers().flatten().map(str::to_owned).collect(),
            has_changed_on_disk: self.storage.has_changed_elsewhere(),
            is_gone_from_disk: self.storage.is_gone(),
            encoding: self.settings.chosen_encoding().map(str::to_owned),
            draft: self.drafts.offer().map(|draft| DraftOffer {
                written: draft.written,
                is_of_this_version: self.storage.is_based_on(draft.heading.base),
            }),
            draft_failure: self.drafts.failure().map(str::to_owned),
            other_unsaved,
        }
    }
}

/// Changes.
impl OpenFile {
    /// Takes up another program's change, if nothing is unsaved. A draft that has been deleted is written anew.
    pub fn follow_file(&mut self, store: &mut dyn Store) {
        if self.drafts.is_lost(store) {
            self.update_draft(store);
        }
        let Some(contents) = self.storage.look(store).filter(|_| !self.is_edited()) else { return };
        let document = self.settings.read_new_version(contents);
        // A file without a game may be one that is still being written.
        if document.games().is_empty() {
            return;
        }
        if self.history.ends_in_replacement() {
            self.start_from_foreign(&document);
            self.history.replace_again(&mut self.record, document);
            self.update_draft(store);
        } else {
            self.start_from(store, document);
        }
    }

    /// `game` is a game's own number, and not 0.
    pub fn act(
        &mut self,
        store: &mut dyn Store,
        game: usize,
        action: Action,
        writer: Option<&Writer>,
    ) -> Result<Outcome> {
        if let Some(outcome) = writer.map(|writer| self.receipts.of(writer)).transpose()?.flatten() {
            return Ok(outcome);
        }
        let revision = self.record.revision();
        let mut outcome = Outcome::default();
        match action {
            Action::Edit { node, edits, continues } => {
                let node = self.id_of(game, node, writer)?;
                outcome = self.edit((game, node), edits, continues, writer)?;
            }
            Action::Undo => outcome.place = self.history.undo(&mut self.record, writer)?,
            Action::Redo => outcome.place = self.history.redo(&mut self.record, writer)?,
            Action::Save { anyway } => outcome.note = Some(self.save(store, None, anyway, writer)?),
            Action::SaveAs { name, branch: None } => {
                outcome.note = Some(self.save(store, Some(&name), false, writer)?)
            }
            Action::SaveAs { name, branch: node } => {
                let branch =
                    self.number_of(game, AtNode { node, node_id: writer.and_then(|writer| writer.node_id) })?;
                outcome.note = Some(self.save_branch(store, &name, game, branch)?);
            }
            Action::SaveGameAs { name } => outcome = self.save_game(store, &name, game, writer)?,
            Action::Reload => self.reload(store, writer)?,
            Action::RestoreDraft => {
                outcome.place = self.restore_draft(store, writer)?.filter(|place| place.game != game)
            }
            Action::Discard => self.discard(store, writer)?,
            Action::ReadAs(encoding) => self.read_as(store, encoding.as_deref())?,
        }
        if self.record.revision() != revision {
            self.update_draft(store);
        }
        if let Some(writer) = writer {
            self.receipts.keep(writer, &outcome);
        }
        Ok(outcome)
    }

    /// Writes a review as one step to undo, and returns whether that has changed anything.
    pub fn take_review(
        &mut self,
        store: &mut dyn Store,
        game: usize,
        review: &Review,
        writer: Option<&Writer>,
    ) -> Result<bool> {
        let edits = writing::edits_to_write(self.document(), self.game(game)?.number(), review)?;
        let has_changed = self.history.edit_with(&mut self.record, writer, game, |editing| {
            edits.into_iter().try_for_each(|(node, edit)| editing.make_by_number(node, edit))
        })?;
        if has_changed {
            self.update_draft(store);
        }
        Ok(has_changed)
    }

    fn id_of(&mut self, game: usize, node: usize, writer: Option<&Writer>) -> Result<NodeId> {
        match writer.and_then(|writer| writer.node_id) {
            Some(id) => Ok(id),
            None => self.record.ids(game)?.id(node).ok_or_else(no_such_node),
        }
    }

    fn edit(
        &mut self,
        at: (usize, NodeId),
        requests: Vec<EditRequest>,
        continues: bool,
        writer: Option<&Writer>,
    ) -> Result<Outcome> {
        let sets_handicap =
            requests.iter().any(|request| matches!(request, EditRequest::Info(key, _) if key == "handicap"));
        let wish = |request: EditRequest, node: Node<'_>| match request {
            EditRequest::Typing { field, base, text } => Ok(Wish::Typing { field, base, text }),
            other => Ok(Wish::Edit(other.into_edit(node)?)),
        };
        let (place, now_illegal) = self.history.edit(&mut self.record, writer, at, (requests, continues), wish)?;
        let note = if sets_handicap { about_handicap(self.game(place.game)?) } else { None };
        Ok(Outcome { place: Some(place), now_illegal, note, new_file: None })
    }

    /// With no history.
    fn start_from(&mut self, store: &mut dyn Store, document: Document) {
        self.storage.start_from(document.as_bytes());
        self.settings = self.settings.for_file_of(&document);
        self.history.start_from(&mut self.record, document);
        self.update_draft(store);
    }

    fn read_again(&self, store: &dyn Store) -> Result<Document> {
        let document = self.settings.read_new_version(self.storage.read(store)?);
        if document.games().is_empty() {
            return Err(message!("refusal.no-game-left", name = self.name()).into());
        }
        Ok(document)
    }

    /// Takes another program's version as the saved one, although an undo can go back behind it.
    fn start_from_foreign(&mut self, document: &Document) {
        self.storage.start_from(document.as_bytes());
        self.settings = self.settings.for_file_of(document);
        self.storage.allow_other_version();
    }

    fn ensure_may_give_up_edits(&mut self, writer: Option<&Writer>) -> Result<()> {
        self.history.ensure_may_give_up(&mut self.record, self.last_unedited.unwrap_or(0), writer)
    }

    fn reload(&mut self, store: &mut dyn Store, writer: Option<&Writer>) -> Result<()> {
        let document = self.read_again(store)?;
        self.ensure_may_give_up_edits(writer)?;
        self.start_from_foreign(&document);
        self.history.replace(&mut self.record, writer, document);
        Ok(())
    }

    fn read_as(&mut self, store: &mut dyn Store, encoding: Option<&str>) -> Result<()> {
        if self.is_edited() {
            return Err(message!("refusal.edits-before-encoding").into());
        }
        let settings = self.settings.with_encoding(encoding)?;
        let document = settings.read(self.document().as_bytes());
        if document.games().is_empty() {
            return Err(message!("refusal.no-game-in-encoding", name = self.name()).into());
        }
        self.settings = settings;
        self.start_from(store, document);
        Ok(())
    }
}

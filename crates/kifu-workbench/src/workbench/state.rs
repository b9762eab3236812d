use crate::collection::Listing;
use crate::editing::FileTable;
use crate::engines::StartEngine;
use crate::query::Aliases;
use crate::shelf::Scope;
use crate::store::{ReadSettings, Store};
use crate::thinking::Thinking;

pub struct Workbench {
    pub(super) store: Box<dyn Store>,
    pub(super) files: FileTable,
    /// The list of a collection that the host reads. Without one, the games are those of the files that are held.
    pub(super) listing: Option<Listing>,
    pub(super) aliases: Aliases,
    pub(super) thinking: Thinking,
    pub(super) scope: Scope,
}

impl Workbench {
    /// The `settings` are for the files of the store.
    pub fn new(store: Box<dyn Store>, start_engine: StartEngine, settings: ReadSettings) -> Self {
        Self {
            store,
            files: FileTable::new(settings),
            listing: None,
            aliases: Aliases::default(),
            thinking: Thinking::new(start_engine),
            scope: Scope::OpenFiles,
        }
    }
}

//! The requests about all games. Without a collection those are the open files, which are listed anew each time, since they
//! may have been edited.

use std::path::Path;

use kifu::Document;
use kifu::internal::Symmetry;

use super::state::Workbench;
use crate::collection::{FoundGames, ListedGames, Listing, SearchResults};
use crate::editing::OpenFile;
use crate::protocol::{self, AtNode, Content, GameAddress, MatchQuery, NoveltyQuery, Response, Result};
use crate::query::{GameFilter, PositionQuery, Search, TableFilter};
use crate::trial;

/// A collection's list is sent in parts of so many games.
const CATALOG_PAGE: usize = 5000;
const MOST_LISTED: usize = 5000;

fn listing_of<'a>(
    files: impl IntoIterator<Item = (usize, &'a OpenFile)>,
    list: fn(&Document) -> ListedGames,
) -> Listing {
    let mut listing = Listing::default();
    for (file_id, file) in files {
        listing.add(Path::new(""), file_id, file.name(), list(file.document()));
    }
    listing.set_complete(true);
    listing
}

impl Workbench {
    pub(super) fn catalog(&self, from: usize) -> Result<Content> {
        Content::json(&match &self.listing {
            Some(listing) => listing.catalog(from, CATALOG_PAGE),
            None => listing_of(self.files.held(), ListedGames::without_positions).catalog(from, usize::MAX),
        })
    }

    pub(super) fn siblings(&mut self, file_id: usize) -> Result<Content> {
        let file = &self.files.slot(&mut *self.store, file_id)?.file;
        Content::json(&listing_of([(file_id, file)], ListedGames::without_positions).catalog(0, usize::MAX))
    }

    pub(super) fn admitted(&mut self, filter: GameFilter) -> Result<Content> {
        let filter = TableFilter::new(filter, &self.aliases)?;
        Content::json(&match &mut self.listing {
            Some(listing) => listing.admitted_by(&filter),
            None => listing_of(self.files.held(), ListedGames::without_positions).admitted_by(&filter),
        })
    }

    pub(super) fn find(&mut self, GameAddress { file_id, number }: GameAddress, query: MatchQuery) -> Result<Response> {
        let file = &mut self.files.slot(&mut *self.store, file_id)?.file;
        let node = file.number_of(number, AtNode { node: Some(query.node), node_id: query.node_id })?.unwrap_or(0);
        let node = file.node(number, node)?;
        let scene = trial::scenes(node, query.after.as_deref())?.pop().unwrap_or_else(|| node.scene());
        let (position, region_place) = match query.region.filter(|_| scene.go().is_some()) {
            Some(region) => {
                let (position, place) = PositionQuery::of_region(&scene, protocol::corners(&region)?)?;
                (position, Some(place))
            }
            None => (PositionQuery::of_scene(&scene)?, None),
        };
        let filter = TableFilter::new(query.filter, &self.aliases)?;
        let most_listed = query.most.unwrap_or(MOST_LISTED).min(MOST_LISTED);
        let turned = Symmetry::new(query.is_mirrored, query.turns);
        let search = Search { position, region_place, filter, next: query.next, most_listed, turned };

        let Some(listing) = &mut self.listing else {
            let mut results = SearchResults::default();
            for (file_id, file) in self.files.held() {
                results.add(file_id, FoundGames::of(file.document(), file.name(), &search), &search);
            }
            return results.finish(&search).map(Response::Content);
        };
        let is_ready = listing.is_complete() || query.partial;
        match is_ready.then(|| listing.look_up(&scene, &search)).flatten() {
            Some(matches) => Content::json(&matches).map(Response::Content),
            None => Ok(Response::Search(Box::new(search))),
        }
    }

    pub(super) fn novelty(
        &mut self,
        GameAddress { file_id, number }: GameAddress,
        query: NoveltyQuery,
    ) -> Result<Content> {
        let filter = TableFilter::new(query.filter, &self.aliases)?;
        let mut of_open_files = self.listing.is_none().then(|| listing_of(self.files.held(), ListedGames::of));
        let file = &mut self.files.slot(&mut *self.store, file_id)?.file;
        let node = file.number_of(number, AtNode { node: query.node, node_id: query.node_id })?.unwrap_or(0);
        let listing = of_open_files.as_mut().unwrap_or_else(|| self.listing.get_or_insert_default());
        Content::json(&listing.novelty(file_id, file.game(number)?, file.node(number, node)?, &filter))
    }
}

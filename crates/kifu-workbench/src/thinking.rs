//! All that the engines do for a workbench: they answer the watches, and in the time that is left a review.

use kifu::{Document, GameKind};

use crate::analysis::{Inquiry, Purpose};
use crate::editing::{FileTable, OpenFile};
use crate::engines::{Engines, StartEngine};
use crate::protocol::{AnalysisReport, GameAddress, Result, ReviewOrder, ReviewState};
use crate::reviews::Reviews;
use crate::store::Store;
use crate::watches::{WatchId, Watches};

pub struct Thinking {
    engines: Engines,
    watches: Watches,
    reviews: Reviews,
}

impl Thinking {
    pub fn new(start_engine: StartEngine) -> Self {
        Self { engines: Engines::new(start_engine), watches: Watches::default(), reviews: Reviews::default() }
    }

    pub fn has_work(&self) -> bool {
        self.reviews.is_running() || self.watches.has_work()
    }

    pub fn step(&mut self, store: &mut dyn Store, files: &mut FileTable) {
        self.reviews.ask(&mut self.engines);
        for (game, heard) in self.engines.listen() {
            self.watches.hear(game, &heard, &mut self.engines);
            self.reviews.hear(game, &heard, &mut self.engines);
        }
        self.reviews.finish(store, files, &mut self.engines);
    }

    /// An engine may have ended while it had nothing to do. That is no failure of the next question.
    fn forget_ended_engines(&mut self) {
        if !self.has_work() {
            self.engines.listen();
        }
    }

    pub fn watch(&mut self, inquiry: Inquiry) -> WatchId {
        self.forget_ended_engines();
        self.watches.add(inquiry, &mut self.engines)
    }

    pub fn report(&mut self, id: WatchId) -> Option<AnalysisReport> {
        self.watches.report(id)
    }

    pub fn end_watch(&mut self, id: WatchId) {
        self.watches.remove(id, &mut self.engines);
    }

    pub fn restart(&mut self, game: GameKind) {
        self.engines.stop(game);
        self.reviews.start_again(game);
        self.watches.start_again(game, &mut self.engines);
    }

    /// A running review is left its engine. Any other may hang, and is replaced.
    pub fn test_katago(&mut self) -> Result<WatchId> {
        if !self.reviews.is_running() {
            self.restart(GameKind::Go);
        }
        let document = Document::from_bytes("(;SZ[19]KM[6.5])");
        let game = &document.games()[0];
        Ok(self.watch(Inquiry::new(game, game.root(), Vec::new(), Purpose::Live)?))
    }

    /// Answers with the review's state, after any order.
    pub fn review(&mut self, address: GameAddress, file: &OpenFile, order: Option<ReviewOrder>) -> Result<ReviewState> {
        let number = file.game(address.number).map_or(address.number, |game| game.number());
        let address = GameAddress { number, ..address };
        self.forget_ended_engines();
        match order {
            Some(ReviewOrder::Start) => self.reviews.start(address, file, None)?,
            Some(ReviewOrder::StartFor(writer)) => self.reviews.start(address, file, Some(writer))?,
            Some(ReviewOrder::Cancel) => self.reviews.cancel(address, &mut self.engines),
            Some(ReviewOrder::Seen) => self.reviews.mark_seen(address),
            None => {}
        }
        Ok(self.reviews.state(address))
    }
}

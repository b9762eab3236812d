//! The open responses that an engine's reports are pushed into.

use kifu_workbench::Workbench;
use kifu_workbench::protocol::AnalysisReport;
use tokio::sync::mpsc::{self, Receiver, Sender, error::TrySendError};

/// They end after the last.
pub type Reports = Receiver<AnalysisReport>;

#[derive(Default)]
pub struct Listeners(Vec<(usize, Sender<AnalysisReport>)>);

impl Listeners {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, watch: usize) -> Reports {
        // A slow client skips reports, and gets the latest.
        let (sender, reports) = mpsc::channel(1);
        self.0.push((watch, sender));
        reports
    }

    /// Passes on what is new, and ends the watches that are over or that nobody listens to.
    pub fn tell(&mut self, workbench: &mut Workbench) {
        self.0.retain(|&(watch, ref sender)| {
            let goes_on = match sender.try_reserve() {
                Ok(room) => workbench.report(watch).is_none_or(|report| {
                    let is_last = report.is_last;
                    room.send(report);
                    !is_last
                }),
                Err(TrySendError::Full(())) => true,
                Err(TrySendError::Closed(())) => false,
            };
            if !goes_on {
                workbench.end_watch(watch);
            }
            goes_on
        });
    }
}

//! Notices when no tab is left, for a server that has no terminal to be stopped from.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use tokio::sync::Notify;

pub async fn note_request(State(requests): State<Arc<Notify>>, request: Request, next: Next) -> Response {
    requests.notify_one();
    next.run(request).await
}

/// Ends once no request has come for so long, and without a limit never.
pub async fn lasting(longest: Option<Duration>, requests: &Notify) {
    let Some(longest) = longest else { return std::future::pending().await };
    while tokio::time::timeout(longest, requests.notified()).await.is_ok() {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_silence_ends_the_wait() {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().start_paused(true).build().unwrap();
        let minutes = |count: u64| Duration::from_secs(60 * count);
        let requests = Notify::new();
        let waited = runtime.block_on(async {
            let start = tokio::time::Instant::now();
            let asking = async {
                for _ in 0..3 {
                    tokio::time::sleep(minutes(50)).await;
                    requests.notify_one();
                }
            };
            let waiting = async {
                lasting(Some(minutes(60)), &requests).await;
                start.elapsed()
            };
            tokio::join!(asking, waiting).1
        });
        assert_eq!(waited, minutes(3 * 50 + 60));
    }
}

//! Takes connections, and closes the idle ones. Each is an open file, and macOS allows a program 256, which saving needs too.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, oneshot};

/// How long a connection may take over the head of its next request.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// Beyond so many, the oldest is closed as soon as it has no request. A browser keeps six.
const MOST_KEPT: usize = 100;
/// Beyond so many, a new one waits.
const MOST_OPEN: usize = 150;

pub async fn serve(listener: TcpListener, router: Router, patience: Duration) {
    let places = Arc::new(Semaphore::new(MOST_OPEN));
    // Dropping a sender dismisses its connection.
    let mut kept = VecDeque::<oneshot::Sender<()>>::new();
    while let Ok(place) = Arc::clone(&places).acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // The client has given up, or the system has no file to spare just now.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (keeping, dismissal) = oneshot::channel();
        kept.retain(|keeping| !keeping.is_closed());
        kept.push_back(keeping);
        if kept.len() > MOST_KEPT {
            kept.pop_front();
        }
        let router = router.clone();
        tokio::spawn(async move {
            answer(stream, router, patience, dismissal).await;
            drop(place);
        });
    }
}

async fn answer(stream: TcpStream, router: Router, patience: Duration, dismissal: oneshot::Receiver<()>) {
    // An engine's reports are small, and must not wait for the one before to be acknowledged.
    let _ = stream.set_nodelay(true);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router)));
    tokio::select! {
        // A request that has already come is read first.
        biased;
        _ = connection.as_mut() => return,
        _ = dismissal => connection.as_mut().graceful_shutdown(),
    }
    // A broken connection concerns only its client.
    let _ = connection.await;
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn a_connection_that_says_nothing_more_is_closed() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        listener.set_nonblocking(true).unwrap();
        std::thread::spawn(|| {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            let patience = Duration::from_millis(200);
            runtime.block_on(async { serve(TcpListener::from_std(listener).unwrap(), Router::new(), patience).await });
        });
        for said in ["", "GET / HT", "GET / HTTP/1.1\r\nHost: kifu\r\n\r\n"] {
            let mut stream = TcpStream::connect(address).unwrap();
            stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            stream.write_all(said.as_bytes()).unwrap();
            assert!(stream.read_to_end(&mut Vec::new()).is_ok(), "{said}");
        }
    }
}

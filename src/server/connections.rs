//! Accepts connections, bounds how many there are and how long they last, and ends them gently.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request};
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::access_log::AccessLog;

/// Further connections wait in the system's queue. A pupil in a live lesson holds two.
pub const MAX_CONNECTIONS: u32 = 16_384;
/// The request line and headers. An address can be 64 KiB.
const MAX_HEAD_BYTES: usize = 128 << 10;
/// A connection is asked to end after this many timeouts, which frees one whose reader has stalled.
const LIFETIME: u32 = 10;

pub struct Connections {
    app: TowerToHyperService<Router>,
    log: Option<AccessLog>,
    /// For a request's head, and for the last response.
    patience: Duration,
    most: u32,
}

impl Connections {
    pub fn new(app: Router, log: Option<AccessLog>, patience: Duration) -> Connections {
        Connections { app: TowerToHyperService::new(app), log, patience, most: MAX_CONNECTIONS }
    }

    /// Serves until `stop`, then finishes the requests in flight.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let (shared, mut stop) = (Arc::new(self), pin!(stop));
        let places = Arc::new(Semaphore::new(shared.most as usize));
        let (stopping, _) = watch::channel(());
        loop {
            let next =
                async { (Arc::clone(&places).acquire_owned().await, listener.accept().await) };
            match tokio::select! { next = next => next, () = &mut stop => break } {
                (place, Ok((stream, peer))) => {
                    let talk = Arc::clone(&shared).talk(stream, peer, stopping.subscribe());
                    tokio::spawn(async move {
                        talk.await;
                        drop(place);
                    });
                }
                // Most likely out of file descriptors, which ending connections will give back.
                (_, Err(_)) => sleep(Duration::from_millis(50)).await,
            }
        }
        drop(listener);
        stopping.send_replace(());
        _ = places.acquire_many(shared.most).await;
    }

    async fn talk(
        self: Arc<Self>,
        stream: TcpStream,
        peer: SocketAddr,
        mut stopping: watch::Receiver<()>,
    ) {
        _ = stream.set_nodelay(true);
        let answer = |request| {
            let shared = Arc::clone(&self);
            async move { Ok::<_, Infallible>(shared.answer(request, peer).await) }
        };
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(self.patience)
                .max_buf_size(MAX_HEAD_BYTES)
                .serve_connection(TokioIo::new(stream), service_fn(answer))
        );
        tokio::select! {
            _ = &mut connection => return,
            _ = stopping.changed() => {}
            () = sleep(self.patience * LIFETIME) => {}
        }
        connection.as_mut().graceful_shutdown();
        _ = timeout(self.patience, connection).await;
    }

    async fn answer(&self, request: Request<Incoming>, peer: SocketAddr) -> Response {
        let mut request = request.map(Body::new);
        let entry = self.log.as_ref().map(|log| log.begin(&request, peer));
        request.extensions_mut().insert(ConnectInfo(peer));
        let Ok(response) = self.app.call(request).await;
        if let Some(entry) = entry {
            entry.finish(response.status());
        }
        response
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use axum::routing::get;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;

    const PATIENCE: Duration = Duration::from_millis(100);

    /// The second is let in only once the first, whose answer never comes, has outlived its time.
    #[tokio::test]
    async fn one_connection_too_many_waits_until_a_stalled_one_is_ended() {
        let app = Router::new().route("/stall", get(pending::<()>)).route("/", get("ok"));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let ask = async |path: &str| {
            let mut stream = TcpStream::connect(address).await.unwrap();
            stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
            stream
        };
        let (stalled, mut waiting) = (ask("/stall").await, ask("/").await);
        let connections = Connections { most: 1, ..Connections::new(app, None, PATIENCE) };
        tokio::spawn(connections.serve(listener, pending()));

        let mut answer = String::new();
        let reading = timeout(Duration::from_secs(60), waiting.read_to_string(&mut answer));
        reading.await.unwrap().unwrap();
        assert!(answer.ends_with("ok"), "{answer}");
        let already_read = std::io::Read::read(&mut stalled.into_std().unwrap(), &mut [0]);
        assert_eq!(already_read.unwrap(), 0, "the first connection has ended");
    }
}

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
use super::intake::Intake;

/// Further connections wait in the system's queue.
const MAX_CONNECTIONS: u32 = 4096;
/// The request line and headers. An address can be 64 KiB.
const MAX_HEAD_BYTES: usize = 128 << 10;
/// A connection is asked to end after this many timeouts, which frees one whose reader has stalled.
const LIFETIME: u32 = 10;

pub struct Connections {
    app: TowerToHyperService<Router>,
    intake: Intake,
    log: Option<AccessLog>,
    /// For a request's head, for its body, and for the last response.
    patience: Duration,
}

impl Connections {
    pub fn new(app: Router, log: Option<AccessLog>, patience: Duration) -> Connections {
        Connections {
            app: TowerToHyperService::new(app),
            intake: Intake::new(patience),
            log,
            patience,
        }
    }

    /// Serves until `stop`, then finishes the requests in flight.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let (shared, mut stop) = (Arc::new(self), pin!(stop));
        let places = Arc::new(Semaphore::new(MAX_CONNECTIONS as usize));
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
        _ = places.acquire_many(MAX_CONNECTIONS).await;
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
        let response = match self.intake.read(request).await {
            Ok((request, _held)) => {
                let Ok(response) = self.app.call(request).await;
                response
            }
            Err(refusal) => refusal,
        };
        if let Some(entry) = entry {
            entry.finish(response.status());
        }
        response
    }
}

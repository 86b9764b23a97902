//! The HTTP server.

mod access_log;
mod address;
mod allowance;
mod blocking_pool;
mod body_reader;
mod cached_response;
pub mod classes;
mod compression;
mod connections;
mod cookies;
mod data;
mod dispatcher;
#[cfg(test)]
mod download_tests;
mod export;
mod forms;
mod headers;
#[cfg(test)]
mod hostile_tests;
mod interactive;
#[cfg(test)]
mod load_tests;
mod page_request;
mod paper;
mod pools;
mod posted;
pub mod ranked;
mod refusal;
mod response_cache;
mod routes;
mod sender;
mod signals;
mod storage;
pub mod store;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use tokio::net::TcpListener;

use crate::site::{Page, Site, assets};
use access_log::AccessLog;
use connections::Connections;
pub use data::{DataOptions, Services};
use signals::StopSignals;

/// How the server meets the network.
pub struct Listening {
    pub addr: SocketAddr,
    /// How long a request's head may take to arrive, and then its body.
    pub timeout: Duration,
    pub access_log: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("cannot listen on {addr}: {cause}. Choose another address with --addr")]
    Listen { addr: SocketAddr, cause: io::Error },
    #[error("cannot write the access log {}: {cause}", path.display())]
    AccessLog { path: PathBuf, cause: io::Error },
    #[error("the server stopped: {0}")]
    Io(#[from] io::Error),
}

/// Serves until interrupted, and prints the site's URL once it is ready.
pub fn serve(listening: Listening, site: Site, services: Services) -> Result<(), ServeError> {
    let Listening { addr, timeout, access_log } = listening;
    let open = |path: PathBuf| {
        AccessLog::open(&path).map_err(|cause| ServeError::AccessLog { path, cause })
    };
    let log = access_log.map(open).transpose()?;
    if !assets::has_browser_code() {
        eprintln!(
            "note: this build has no WebAssembly, so the lab works through forms only. For \
             instant edits, run `rustup target add wasm32-unknown-unknown` and build again, or \
             use scripts/serve."
        );
    }
    // The usual limit of 1,024 open files is a dozen classes. With less, connections wait.
    _ = rlimit::increase_nofile_limit(2 * u64::from(connections::MAX_CONNECTIONS));
    tokio::runtime::Runtime::new()?.block_on(async {
        let home = site.base.page(Page::Home);
        let storage = services.storage.clone();
        let updates = services.classes.as_ref().map(classes::Classes::updates);
        let app = routes::router(site, pools::Pools::new(), services, timeout);
        let listener =
            TcpListener::bind(addr).await.map_err(|cause| ServeError::Listen { addr, cause })?;
        let mut signals = StopSignals::listen()?;
        // A supervisor may have closed standard output, which is no reason to stop.
        _ = writeln!(io::stdout(), "Tilelab is ready at http://{}{home}", listener.local_addr()?);
        let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
        let second_signal = async {
            signals.next().await;
            updates.inspect(|it| it.close());
            drop(stop);
            signals.next().await;
        };
        // The first signal lets requests finish. The second does not wait for a stalled client.
        tokio::select! {
            () = Connections::new(app, log, timeout).serve(listener, async { _ = stopped.await }) => {}
            () = second_signal => {}
        }
        // That leaves the database as one file, safe to copy.
        storage.inspect(|it| it.store.close());
        Ok(())
    })
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}

//! Ranked play: the API that issues and takes runs, the leaderboard's page, and stored replays.

mod api;
mod error;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod guest;
pub mod leaders;
mod limits;
mod options;
mod page;
mod replays;
mod storage;
#[cfg(test)]
mod tests;
mod token;
mod validate;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get, post};

use self::error::RankedError;
use self::limits::RateLimits;
pub use self::options::RankedOptions;
use self::storage::AsyncStore;
pub use self::validate::validated_score;
use super::blocking_pool::BlockingPool;
use super::headers::never_stored;
use super::now;
use super::pools::Pools;
use super::refusal::ErrorFormat;
use crate::engine::game::MAX_LOG_BYTES;
use crate::site::{Page, Site};

/// How many validations may be running or waiting, and as many queries.
const SLOTS: usize = 256;

/// What ranked play needs. [`RankedOptions::open`] makes it.
pub struct Ranked {
    storage: Arc<AsyncStore>,
    limits: RateLimits,
    validators: BlockingPool,
}

/// What the handlers share.
#[derive(Clone)]
struct RankedState {
    site: &'static Site,
    pools: &'static Pools,
    ranked: Option<Arc<Ranked>>,
}

impl RankedState {
    fn ranked(&self) -> Result<&Ranked, RankedError> {
        self.ranked.as_deref().ok_or(RankedError::Off)
    }
}

/// Adds the routes of ranked play to `pages`.
/// With no `ranked`, they say that the leaderboard is off.
pub fn add_routes(
    pages: Router,
    site: &'static Site,
    pools: &'static Pools,
    ranked: Option<Ranked>,
) -> Router {
    let state = RankedState { site, pools, ranked: ranked.map(Arc::new) };
    let api = |path| format!("{}/api{path}", site.base.as_str());
    let only = |method| move || std::future::ready(RankedError::Method(method));
    let unknown = any(|| std::future::ready(RankedError::NoRoute));
    let own = Router::new()
        .route(&api("/run/start"), post(api::start).fallback(only("POST")))
        .route(&api("/run/submit"), post(api::submit).fallback(only("POST")))
        .route(&api("/leaders"), get(api::leaders).fallback(only("GET")))
        .route(&api(""), unknown.clone())
        .route(&api("/"), unknown.clone())
        .route(&api("/{*rest}"), unknown)
        .route(&site.base.page(Page::Leaders), get(page::show).post(page::change))
        .route_layer(axum::middleware::map_response(async |response| never_stored(response)))
        // The dispatcher has already held each body to `body_limit`.
        .layer(DefaultBodyLimit::disable())
        .with_state(state.clone());
    pages.layer(axum::middleware::from_fn_with_state(state, replays::resolve)).merge(own)
}

/// The most bytes in a request to `path`, below the base path, if ranked play answers it.
pub fn body_limit(path: &str) -> Option<usize> {
    match ErrorFormat::of(path) {
        ErrorFormat::Json => Some(MAX_LOG_BYTES),
        ErrorFormat::Readable => (path == Page::Leaders.path()).then_some(page::MAX_FORM_BYTES),
    }
}

/// A finished run is worth waiting for, so only the queue's length is bounded.
fn patient_pool(workers: usize) -> BlockingPool {
    BlockingPool::new(workers, SLOTS, Duration::MAX)
}

fn random<const BYTES: usize>() -> Result<[u8; BYTES], RankedError> {
    let mut bytes = [0; BYTES];
    let no_source =
        |why| RankedError::Unavailable(format!("the system gave no random numbers: {why}"));
    getrandom::fill(&mut bytes).map_err(no_source)?;
    Ok(bytes)
}

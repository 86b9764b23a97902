//! A request for a page that is made on request, whole and in memory.

use std::sync::OnceLock;
use std::time::UNIX_EPOCH;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::Method;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use futures::executor::block_on;

use super::refusal::Refusal;
use super::{body_reader, posted};
use crate::features::PageContext;
use crate::form::Fields;
use crate::site::{Page, Site};
use crate::teaching::effort::Effort;

/// Merely reading a larger request takes more than a cheap page may.
const MAX_LIGHT_BYTES: usize = 64 << 10;
/// No pupil's answers are larger.
const MAX_MODERATE_BYTES: usize = 1 << 20;

pub struct PageRequest {
    pub head: Parts,
    /// Picks what the request leaves to chance, the same in each attempt to answer it.
    pub seed: u32,
    body: Bytes,
    fields: OnceLock<Result<Fields, Refusal>>,
}

impl PageRequest {
    pub fn new(head: Parts, body: Bytes) -> PageRequest {
        PageRequest { head, seed: fastrand::u32(..), body, fields: OnceLock::new() }
    }

    pub fn query(&self) -> &str {
        self.head.uri.query().unwrap_or_default()
    }

    /// The posted form, or else the query.
    pub fn fields(&self) -> Result<&Fields, Refusal> {
        let read = || match self.head.method {
            Method::POST => block_on(posted::read(self.head.headers.get(CONTENT_TYPE), &self.body)),
            _ => Ok(Fields::parse(self.query())),
        };
        self.fields.get_or_init(read).as_ref().map_err(Refusal::clone)
    }

    pub fn context(&self, site: &Site, page: Page<'_>) -> PageContext {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        site.context(page, &self.origin(), now as u64, self.seed)
    }

    /// The site's address as the reader typed it, for links that they hand to others.
    pub fn origin(&self) -> String {
        let header = |name| self.head.headers.get(name).and_then(|value| value.to_str().ok());
        let scheme = if header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let host = header("host").and_then(|host| host.parse::<Authority>().ok());
        host.map(|host| format!("{scheme}://{host}")).unwrap_or_default()
    }

    pub fn least_effort(&self) -> Effort {
        match self.body.len() {
            size if size <= MAX_LIGHT_BYTES => Effort::Light,
            size if size <= MAX_MODERATE_BYTES => Effort::Moderate,
            _ => Effort::Long,
        }
    }
}

impl<State: Sync> FromRequest<State> for PageRequest {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &State) -> Result<PageRequest, Refusal> {
        let (head, body) = request.into_parts();
        let body = axum::body::to_bytes(body, usize::MAX).await;
        Ok(PageRequest::new(head, body.map_err(|_| body_reader::broken())?))
    }
}

//! A request that is turned away before any route sees it.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};

use super::headers::{self, Framing};

pub const BUSY: &str = "The server is busy. Reload the page in a few seconds.";
pub const RETRY_SOON: [(axum::http::HeaderName, &str); 1] = [(RETRY_AFTER, "3")];

/// Who is told: a person reads text, and a program reads JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asker {
    Person,
    Program,
}

impl Asker {
    pub fn of(path: &str) -> Asker {
        if path.contains("/api/") { Asker::Program } else { Asker::Person }
    }

    pub fn refuse(self, status: StatusCode, why: &str) -> Response {
        let mut response = match self {
            Asker::Person => (status, format!("{why}\n")).into_response(),
            Asker::Program => (status, Json(serde_json::json!({ "error": why }))).into_response(),
        };
        headers::secure(response.headers_mut(), Framing::Refused);
        response
    }

    pub fn busy(self) -> Response {
        let why = match self {
            Asker::Person => BUSY,
            Asker::Program => "The server is busy. Try again in a few seconds.",
        };
        (RETRY_SOON, self.refuse(StatusCode::SERVICE_UNAVAILABLE, why)).into_response()
    }
}

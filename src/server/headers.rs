//! The headers that say what a browser or a cache may do with a response.

use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
    X_FRAME_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Response;

macro_rules! policy {
    ($framing:literal) => {
        concat!(
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; ",
            "img-src 'self' data:; base-uri 'none'; form-action 'self'",
            $framing
        )
    };
}

/// Whether other sites may show a response in a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    Allowed,
    Refused,
}

pub fn secure(headers: &mut HeaderMap, framing: Framing) {
    // Each value is checked as it compiles, and not on every response.
    macro_rules! value {
        ($text:expr) => {
            const { HeaderValue::from_static($text) }
        };
    }
    headers.reserve(5);
    if framing == Framing::Allowed {
        headers.insert(CONTENT_SECURITY_POLICY, value!(policy!("")));
    } else {
        headers.insert(CONTENT_SECURITY_POLICY, value!(policy!("; frame-ancestors 'none'")));
        headers.insert(X_FRAME_OPTIONS, value!("DENY"));
    }
    headers.insert(X_CONTENT_TYPE_OPTIONS, value!("nosniff"));
    headers.insert(REFERRER_POLICY, value!("no-referrer"));
    // A page may hold what its reader typed, so no shared cache keeps it unless it says otherwise.
    headers.entry(CACHE_CONTROL).or_insert(value!("private, no-cache"));
}

/// For a response that shows or changes a guest's runs, or a class.
pub fn never_stored(mut response: Response) -> Response {
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

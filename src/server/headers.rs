//! The security headers of every response.

use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
    X_FRAME_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue};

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
    let mut set = |name, value| _ = headers.insert(name, HeaderValue::from_static(value));
    match framing {
        Framing::Allowed => set(CONTENT_SECURITY_POLICY, policy!("")),
        Framing::Refused => {
            set(CONTENT_SECURITY_POLICY, policy!("; frame-ancestors 'none'"));
            set(X_FRAME_OPTIONS, "DENY");
        }
    }
    set(X_CONTENT_TYPE_OPTIONS, "nosniff");
    set(REFERRER_POLICY, "no-referrer");
    // A page may hold what its reader typed, so no shared cache keeps it unless it says otherwise.
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("private, no-cache"));
}

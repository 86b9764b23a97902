//! Whether a post comes from this site's own pages.

use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// One of this site's pages, or a program that is no browser.
    Own,
    /// A browser that does not say. On plain HTTP it sends no `Sec-Fetch-Site`, and under this
    /// site's referrer policy its `Origin` may be `null`. The request needs some other proof.
    Unknown,
    Foreign,
}

impl Sender {
    pub fn of(headers: &HeaderMap) -> Sender {
        let is_this_host = |origin: &str| {
            let from = origin.split_once("://").map_or("", |(_, host)| host);
            let hosts = ["host", "x-forwarded-host"].map(|name| text(headers, name));
            hosts.into_iter().flatten().any(|host| host.eq_ignore_ascii_case(from))
        };
        match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
            (Some("same-origin" | "none"), _) | (None, None) => Sender::Own,
            (None, Some("null")) => Sender::Unknown,
            (None, Some(origin)) if is_this_host(origin) => Sender::Own,
            _ => Sender::Foreign,
        }
    }
}

/// Another site cannot send JSON without a preflight request, which this server never allows.
pub fn is_json(headers: &HeaderMap) -> bool {
    let media_type = text(headers, CONTENT_TYPE.as_str()).and_then(|it| it.split(';').next());
    media_type.is_some_and(|it| it.trim().eq_ignore_ascii_case("application/json"))
}

/// A header that is there but unreadable must not pass for one that is absent.
pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or("?"))
}

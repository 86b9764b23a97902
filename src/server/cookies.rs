//! Reads and sets the cookies of guests, teachers and pupils. Scripts can read none of them.

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, HeaderName, SET_COOKIE};

use super::sender::text;

pub type SetCookie = [(HeaderName, String); 1];

/// Each cookie's name and value.
pub fn all(headers: &HeaderMap) -> impl Iterator<Item = (&str, &str)> {
    // As bytes, because another site on this host may have set a cookie that is not ASCII.
    let lines = headers.get_all(COOKIE).into_iter();
    let cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies.filter_map(|cookie| str::from_utf8(cookie.trim_ascii()).ok()?.split_once('='))
}

/// With a lifetime of 0 seconds, it removes the cookie.
pub fn set(name: &str, value: &str, path: &str, lifetime: u32, request: &HeaderMap) -> SetCookie {
    // Either header can only make the sender's own cookie stricter, so neither needs trust.
    let is_https = ["x-forwarded-proto", "origin"]
        .into_iter()
        .any(|name| text(request, name).is_some_and(|value| value.starts_with("https")));
    let secure = if is_https { "; Secure" } else { "" };
    let attributes = format!("Path={path}; Max-Age={lifetime}; HttpOnly; SameSite=Lax{secure}");
    [(SET_COOKIE, format!("{name}={value}; {attributes}"))]
}

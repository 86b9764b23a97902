//! The fuzz target for all that a ranked request holds. It lives here to reach the private parsers.

use axum::body::Body;
use axum::http::{HeaderName, HeaderValue, Request};

use super::RateLimits;
use super::guest::Guest;
use super::token::{Signer, Token};
use super::validate::SentRun;
use crate::server::address::Proxies;
use crate::server::sender::Sender;
use crate::server::store::{GuestKey, Name, TokenId};

const SIGNER: Signer = Signer([1; 32]);
const GUEST: GuestKey = GuestKey([2; 32]);

fn golden() -> &'static str {
    include_str!("../../../tests/golden/run-token-v1.txt").lines().last().unwrap()
}

/// The text as a token, a submission, a name, and lines of headers.
pub fn request(text: &str) {
    assert_eq!(SIGNER.read(text, GUEST, 0).is_ok(), text == golden(), "a forgery passed");
    assert_eq!(SIGNER.check_form(text, GUEST).is_ok(), text == SIGNER.form_token(GUEST));
    if let Some((&nonce, rest)) = text.as_bytes().split_first_chunk()
        && let Some(&four) = rest.first_chunk()
    {
        let (seed, expires) = (u32::from_be_bytes(four), u32::from_le_bytes(four));
        let token = Token { seed, id: TokenId { expires, nonce } };
        assert_eq!(SIGNER.read(&SIGNER.write(token, GUEST), GUEST, expires.into()), Ok(token));
    }

    if let Err(why) = SentRun::parse(text.as_bytes()).and_then(|sent| sent.validate(42)) {
        assert!(why.to_string().chars().count() < 300, "{why}");
    }
    if let Ok(name) = text.parse::<Name>() {
        assert_eq!(name.as_str().parse(), Ok(name.clone()));
    }

    let (mut head, _) = Request::new(Body::empty()).into_parts();
    for (name, value) in text.lines().filter_map(|line| line.split_once(": ")) {
        if let (Ok(name), Ok(value)) = (name.parse::<HeaderName>(), value.parse::<HeaderValue>()) {
            head.headers.append(name, value);
        }
    }
    _ = (Guest::of(&head.headers), Sender::of(&head.headers));
    let every_proxy = Proxies(vec!["0.0.0.0/0".parse().unwrap()]);
    assert!(RateLimits::new(1.try_into().unwrap(), 2, every_proxy).admit(&head).is_ok());
}

pub fn requests() -> Vec<String> {
    vec![
        golden().to_owned(),
        SIGNER.form_token(GUEST),
        r#"{"token":"1.a","moves":[{"d":"L","src":"key"},{"d":"D"}],"score":4.0e0}"#.to_owned(),
        " Zoë  O’Neil".to_owned(),
        format!("cookie: a=b; tilelab_guest={}\nsec-fetch-site: none", "0f".repeat(16)),
        "origin: http://a:1\nhost: a:1\nx-forwarded-for: [2001:db8::1]:80, 10.0.0.2".to_owned(),
    ]
}

//! A guest of the leaderboard, known only by a cookie.

use axum::http::HeaderMap;
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::{RankedError, random};
use crate::server::cookies::{self, SetCookie};
use crate::server::store::GuestKey;
use crate::site::BasePath;

const NAME: &str = "tilelab_guest";
/// A year, from the guest's last run.
const LIFETIME: u32 = 365 * 86_400;

/// The random bytes in a cookie. They are never stored.
#[derive(Clone, Copy)]
pub struct Guest([u8; 16]);

impl Guest {
    pub fn new() -> Result<Guest, RankedError> {
        random().map(Guest)
    }

    pub fn of(headers: &HeaderMap) -> Option<Guest> {
        let mut own = cookies::all(headers).filter(|(name, _)| *name == NAME);
        own.find_map(|(_, value)| {
            HEXLOWER.decode(value.as_bytes()).ok()?.try_into().ok().map(Guest)
        })
    }

    pub fn key(self) -> GuestKey {
        GuestKey(Sha256::digest(self.0).into())
    }

    pub fn cookie(self, base: &BasePath, request: &HeaderMap) -> SetCookie {
        let path = if base.as_str().is_empty() { "/" } else { base.as_str() };
        cookies::set(NAME, &HEXLOWER.encode(&self.0), path, LIFETIME, request)
    }
}

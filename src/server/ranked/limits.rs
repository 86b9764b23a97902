//! How much one address may ask of the leaderboard, and store in it.

use std::num::NonZeroU32;

use axum::http::request::Parts;

use super::RankedError;
use crate::server::address::{Address, Proxies};
use crate::server::allowance::{Allowance, DAY, MINUTE};

pub struct RateLimits {
    proxies: Proxies,
    /// Apart from posts, so that a class reloading the leaderboard can still send its runs.
    reads: Allowance<Address>,
    posts: Allowance<Address>,
    kilobytes: Allowance<Address>,
}

impl RateLimits {
    pub fn new(
        requests_a_minute: NonZeroU32,
        megabytes_a_day: u32,
        proxies: Proxies,
    ) -> RateLimits {
        let requests = || Allowance::new(MINUTE, requests_a_minute);
        let kilobytes = Allowance::new(DAY, at_least_one(megabytes_a_day.saturating_mul(1000)));
        RateLimits { proxies, reads: requests(), posts: requests(), kilobytes }
    }

    /// Counts a request against its sender.
    pub fn admit(&self, request: &Parts) -> Result<Address, RankedError> {
        let address = self.proxies.sender(request);
        let allowance = if request.method.is_safe() { &self.reads } else { &self.posts };
        allowance.spend(address, NonZeroU32::MIN).map_err(RankedError::TooOften)?;
        Ok(address)
    }

    /// Counts what is about to be stored, with a kilobyte for its rows and their indexes.
    pub fn store(&self, address: Address, bytes: usize) -> Result<(), RankedError> {
        let kilobytes = u32::try_from(1 + bytes / 1000).unwrap_or(u32::MAX);
        self.kilobytes.spend(address, at_least_one(kilobytes)).map_err(RankedError::TooMuch)
    }
}

fn at_least_one(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_stores_its_share_and_no_more() {
        let limits = RateLimits::new(NonZeroU32::MIN, 2, Proxies::default());
        let [one, other] = [1, 2].map(|last| Address([192, 0, 2, last].into()));
        assert_eq!(limits.store(one, 1_999_999), Ok(()));
        assert!(matches!(limits.store(one, 0), Err(RankedError::TooMuch(_))));
        assert_eq!(limits.store(other, 0), Ok(()));
    }
}

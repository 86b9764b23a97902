//! A limit on how much each sender may do.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const DAY: Duration = Duration::from_secs(86_400);
const CHECKS_BETWEEN_PRUNINGS: u32 = 1024;

/// So much for each sender, which comes back evenly over a period.
pub struct Allowance<Key: Hash + Eq + Clone> {
    limiter: DefaultKeyedRateLimiter<Key>,
    checks: AtomicU32,
}

impl<Key: Hash + Eq + Clone> Allowance<Key> {
    pub fn new(period: Duration, amount: NonZeroU32) -> Allowance<Key> {
        let quota = Quota::with_period(period / amount.get()).unwrap_or(Quota::per_second(amount));
        let limiter = RateLimiter::keyed(quota.allow_burst(amount));
        Allowance { limiter, checks: AtomicU32::new(1) }
    }

    /// The error is how long to wait.
    pub fn spend(&self, sender: Key, amount: NonZeroU32) -> Result<(), Duration> {
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(CHECKS_BETWEEN_PRUNINGS) {
            self.limiter.retain_recent();
            self.limiter.shrink_to_fit();
        }
        let verdict = self.limiter.check_key_n(&sender, amount).map_err(|_| DAY)?;
        verdict.map_err(|not_yet| not_yet.wait_time_from(self.limiter.clock().now()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn senders_that_have_their_allowance_back_are_forgotten() {
        let allowance = Allowance::new(Duration::from_nanos(1), NonZeroU32::MIN);
        for number in 0..3 * CHECKS_BETWEEN_PRUNINGS {
            _ = allowance.spend(number, NonZeroU32::MIN);
        }
        assert!(allowance.limiter.len() < CHECKS_BETWEEN_PRUNINGS as usize);
    }
}

//! Slows the guessing of join codes. A right code costs nothing, so a whole school can join at once.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{ClassError, Outcome};
use crate::server::address::Address;

/// How many wrong codes one address may send in a burst: a slip of the finger for each of 300 pupils.
const WRONG_CODES: u32 = 300;
/// After that it may send one in this time.
const BETWEEN_WRONG_CODES: Duration = Duration::from_secs(6);

/// When each address will have waited out its wrong codes. A rate limiter cannot give a try back.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<Address, Instant>>);

impl Guesses {
    /// Runs `look_up` unless the address must wait. It counts as wrong until it has found something,
    /// so that guesses sent together are counted too.
    pub fn attempt<T>(
        &self,
        address: Address,
        look_up: impl FnOnce() -> Outcome<Option<T>>,
    ) -> Outcome<T> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        {
            let (mut waits, now) = (lock(), Instant::now());
            if waits.len() == waits.capacity() {
                waits.retain(|_, clear_at| *clear_at > now);
            }
            let clear_at = waits.entry(address).or_insert(now);
            let later = now.max(*clear_at) + BETWEEN_WRONG_CODES;
            match (later - now).checked_sub(BETWEEN_WRONG_CODES * WRONG_CODES) {
                Some(wait) if !wait.is_zero() => return Err(ClassError::TooManyGuesses(wait)),
                _ => *clear_at = later,
            }
        }
        let found = look_up().transpose().ok_or(ClassError::WrongCode)?;
        lock().entry(address).and_modify(|clear_at| *clear_at -= BETWEEN_WRONG_CODES);
        found
    }
}

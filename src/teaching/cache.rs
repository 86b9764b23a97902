//! Keeps what is costly to make, for all of the server's threads.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use hashlink::LruCache;

use super::effort::{self, Effort};

/// Past either bound, it forgets what was used longest ago.
pub struct Cache<Value> {
    kept: Mutex<Kept<Value>>,
    max_entries: usize,
    max_bytes: usize,
}

struct Kept<Value> {
    /// Each value, which may still be in the making, and its size.
    entries: LruCache<String, (Arc<OnceLock<Value>>, usize)>,
    bytes: usize,
}

impl<Value: Clone> Cache<Value> {
    pub fn new(max_entries: usize, max_bytes: usize) -> Cache<Value> {
        let kept = Mutex::new(Kept { entries: LruCache::new_unbounded(), bytes: 0 });
        Cache { kept, max_entries, max_bytes }
    }

    /// The value, if it has been made.
    pub fn get(&self, input: &str) -> Option<Value> {
        self.lock().entries.get(input)?.0.get().cloned()
    }

    /// `make` gives the value and its size. Threads that ask at once wait for one of them to make
    /// it. One that may do only light work neither makes it nor waits, and gets `None`.
    pub fn get_or_make(
        &self,
        input: String,
        make: impl FnOnce() -> (Value, usize),
    ) -> Option<Value> {
        let cell = {
            let mut kept = self.lock();
            let known = kept.entries.get(&input).map(|(cell, _)| Arc::clone(cell));
            if known.as_ref().is_none_or(|it| it.get().is_none()) && !effort::ask(Effort::Moderate)
            {
                return None;
            }
            known.unwrap_or_else(|| {
                let cell = Arc::default();
                kept.entries.insert(input.clone(), (Arc::clone(&cell), 0));
                cell
            })
        };
        let value = cell.get_or_init(|| {
            let (value, bytes) = make();
            self.record_size(&input, input.len() + bytes);
            value
        });
        Some(value.clone())
    }

    fn record_size(&self, input: &str, bytes: usize) {
        let Kept { entries, bytes: total } = &mut *self.lock();
        if let Some((_, size)) = entries.peek_mut(input) {
            *total = *total + bytes - std::mem::replace(size, bytes);
        }
        while (entries.len() > self.max_entries || *total > self.max_bytes)
            && let Some((_, (_, size))) = entries.remove_lru()
        {
            *total -= size;
        }
    }

    fn lock(&self) -> MutexGuard<'_, Kept<Value>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn past_either_bound_the_least_recently_used_is_forgotten() {
        for cache in [Cache::new(2, usize::MAX), Cache::new(usize::MAX, 20)] {
            let get = |input: char, value| cache.get_or_make(input.into(), || (value, 9)).unwrap();
            let made: Vec<_> = "abacab".chars().zip(1..).map(|(it, turn)| get(it, turn)).collect();
            assert_eq!(made, [1, 2, 1, 4, 1, 6]);
        }
    }

    #[test]
    fn threads_that_ask_at_once_make_it_once() {
        let (cache, made, start) = (Cache::new(9, 99), AtomicUsize::new(0), Barrier::new(8));
        let ask = || {
            start.wait();
            let make = || (made.fetch_add(1, Ordering::Relaxed), 1);
            assert_eq!(cache.get_or_make(String::new(), make), Some(0));
        };
        std::thread::scope(|threads| (0..8).for_each(|_| _ = threads.spawn(ask)));
    }

    #[test]
    fn light_work_takes_only_what_is_finished() {
        let cache = Cache::new(9, 99);
        let lightly = || effort::within(Effort::Light, || cache.get_or_make("a".into(), || (0, 1)));
        assert_eq!(lightly(), (None, Some(Effort::Moderate)));
        cache.get_or_make("a".into(), || {
            assert_eq!(lightly(), (None, Some(Effort::Moderate)));
            (7, 1)
        });
        assert_eq!(lightly(), (Some(7), None));
    }
}

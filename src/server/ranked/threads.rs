//! Blocking work, a few pieces at a time, behind a queue of fixed length.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::Refusal;

/// How many pieces of work may be running or waiting.
const PLACES: usize = 256;

pub struct Threads {
    places: Semaphore,
    running: Arc<Semaphore>,
}

impl Threads {
    pub fn new(count: usize) -> Threads {
        Threads { places: Semaphore::new(PLACES), running: Arc::new(Semaphore::new(count)) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.places.try_acquire().map_err(|_| Refusal::Busy)?;
        let turn = Arc::clone(&self.running).acquire_owned().await;
        let finished = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        finished.await.unwrap_or(Err(Refusal::Busy))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn one_piece_of_work_too_many_is_turned_away() {
        let threads = Threads::new(1);
        let _all_but_one = threads.places.try_acquire_many(PLACES as u32 - 1).unwrap();
        assert_eq!(threads.run(|| Ok(())).await, Ok(()));
        let _last = threads.places.try_acquire().unwrap();
        assert_eq!(threads.run(|| Ok(())).await, Err(Refusal::Busy));
    }
}

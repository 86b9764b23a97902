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

//! The threads that compute responses. They are not the threads that read and write sockets, so a
//! page that is already made never waits behind one that is costly.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use futures::FutureExt;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;

/// How many requests may be running or waiting.
const PLACES: usize = 256;
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// One for the process, since it has a thread for each core.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let mut threads = Builder::new_multi_thread();
    threads.thread_name("renderer").enable_time().build().expect("threads can be started")
});

pub struct Renderers {
    places: Semaphore,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unfinished {
    Busy,
    Panicked,
}

impl Renderers {
    pub fn new() -> Renderers {
        Renderers { places: Semaphore::new(PLACES) }
    }

    /// Dropping the future drops `work` at its next pause, so a reader who has left costs nothing.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Result<T, Unfinished> {
        let _place = self.places.try_acquire().map_err(|_| Unfinished::Busy)?;
        let asked = Instant::now();
        let in_time = async move {
            if asked.elapsed() > LONGEST_WAIT {
                return Err(Unfinished::Busy);
            }
            let work = std::panic::AssertUnwindSafe(work).catch_unwind();
            work.await.map_err(|_| Unfinished::Panicked)
        };
        let (task, result) = in_time.remote_handle();
        RUNTIME.spawn(task);
        result.await
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use super::*;

    #[tokio::test]
    async fn one_request_too_many_is_turned_away_until_another_leaves() {
        let renderers = Renderers::new();
        let mut waiting: Vec<_> =
            (0..PLACES).map(|_| Box::pin(renderers.run(pending::<()>()))).collect();
        waiting.iter_mut().for_each(|request| assert!(request.now_or_never().is_none()));
        assert_eq!(renderers.run(async {}).await, Err(Unfinished::Busy));
        waiting.pop();
        assert_eq!(renderers.run(async {}).await, Ok(()));
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_request_alone() {
        let renderers = Renderers::new();
        assert_eq!(
            renderers.run::<()>(async { panic!("on purpose") }).await,
            Err(Unfinished::Panicked)
        );
        assert_eq!(renderers.run(async { 1 }).await, Ok(1));
    }
}

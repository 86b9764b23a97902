//! Makes changes to classes, and answers once they are on the disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::{ClassError, Outcome};
use crate::server::storage::Storage;
use crate::server::store::StoreError;
use crate::server::store::classes::{Change, ClassDb};

type Waiting = (Change, Sender<Result<(), StoreError>>);

/// Each caller blocks, so the queue is no longer than there are threads.
pub struct Writer(Sender<Waiting>);

impl Writer {
    pub fn start(storage: Arc<Storage>) -> Writer {
        let (queue, waiting) = mpsc::channel();
        std::thread::spawn(move || commit_in_batches(&storage, &waiting));
        Writer(queue)
    }

    /// A change that returns an error, or panics, leaves nothing behind.
    pub fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(ClassDb<'_>) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let ((tell_outcome, outcome), (tell_commit, commit)) = (mpsc::channel(), mpsc::channel());
        let change: Change = Box::new(move |db| {
            let Ok(made) = catch_unwind(AssertUnwindSafe(|| change(db))) else { return false };
            let is_kept = made.is_ok();
            _ = tell_outcome.send(made);
            is_kept
        });
        _ = self.0.send((change, tell_commit));
        commit.recv().map_err(|_| ClassError::Busy)??;
        outcome.try_recv().expect("a change does not panic")
    }
}

/// The changes that arrive during one commit share the next, so a slow disk does not set the rate.
fn commit_in_batches(storage: &Storage, waiting: &Receiver<Waiting>) {
    while let Ok(first) = waiting.recv() {
        let (changes, callers): (_, Vec<_>) = [first].into_iter().chain(waiting.try_iter()).unzip();
        let commit = storage.store.change_classes(changes).inspect(|()| storage.forget_warnings());
        callers.iter().for_each(|caller| _ = caller.send(commit.clone()));
    }
}

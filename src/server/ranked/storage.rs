//! The store as the handlers meet it: off the async threads, behind queues of fixed length.

use std::sync::{Arc, OnceLock};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use super::token::Signer;
use super::{RankedError, patient_pool};
use crate::server::blocking_pool::BlockingPool;
use crate::server::storage::Storage;
use crate::server::store::{NewRun, Receipt, Store, StoreError};

const QUERIES_AT_ONCE: usize = 4;
/// How many bytes of runs may wait for the disk. A run counts as at least `SMALLEST_RUN`.
const QUEUED_BYTES: usize = 16 << 20;
const SMALLEST_RUN: usize = 16 << 10;
const LARGEST_BATCH: usize = 256;

type Waiting = (NewRun, PendingReceipt);
type PendingReceipt = (oneshot::Sender<Result<Receipt, RankedError>>, OwnedSemaphorePermit);

pub struct AsyncStore {
    shared: Arc<Storage>,
    signer: OnceLock<Signer>,
    pool: BlockingPool,
    queue: OnceLock<mpsc::UnboundedSender<Waiting>>,
    queue_room: Arc<Semaphore>,
}

impl AsyncStore {
    pub fn new(shared: Arc<Storage>) -> AsyncStore {
        AsyncStore {
            shared,
            signer: OnceLock::new(),
            pool: patient_pool(QUERIES_AT_ONCE),
            queue: OnceLock::new(),
            queue_room: Arc::new(Semaphore::new(QUEUED_BYTES)),
        }
    }

    pub async fn signer(self: &Arc<Self>) -> Result<Signer, RankedError> {
        if let Some(signer) = self.signer.get() {
            return Ok(*signer);
        }
        let read = |storage: &AsyncStore| match storage.shared.folder.secret() {
            Ok(secret) => Ok(*storage.signer.get_or_init(|| Signer(secret))),
            Err(error) => {
                storage.shared.warn(storage.shared.describe(&error));
                Err(RankedError::Unavailable(error.to_string()))
            }
        };
        self.off_thread(read).await
    }

    pub async fn with_store<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, RankedError> {
        self.off_thread(|storage| {
            work(&storage.shared.store).map_err(|error| storage.refuse(&error))
        })
        .await
    }

    /// Answers once the run is on the disk.
    pub async fn submit(self: &Arc<Self>, run: NewRun) -> Result<Receipt, RankedError> {
        let bytes = u32::try_from(run.replay.len().max(SMALLEST_RUN)).unwrap_or(u32::MAX);
        let room = Arc::clone(&self.queue_room).try_acquire_many_owned(bytes);
        let (reply, answer) = oneshot::channel();
        let queue = self.queue.get_or_init(|| {
            let (queue, waiting) = mpsc::unbounded_channel();
            tokio::spawn(Arc::clone(self).commit_in_batches(waiting));
            queue
        });
        _ = queue.send((run, (reply, room.map_err(|_| RankedError::Busy)?)));
        answer.await.unwrap_or(Err(RankedError::Busy))
    }

    /// The runs that arrive during one commit share the next, so a slow disk does not set the rate.
    async fn commit_in_batches(self: Arc<Self>, mut waiting: mpsc::UnboundedReceiver<Waiting>) {
        let mut batch = Vec::new();
        while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let (storage, (runs, replies)) = (Arc::clone(&self), batch.drain(..).unzip());
            _ = tokio::task::spawn_blocking(move || storage.commit(runs, replies)).await;
        }
    }

    fn commit(&self, runs: Vec<NewRun>, replies: Vec<PendingReceipt>) {
        let answers = match self.shared.store.submit(&runs) {
            Ok(receipts) => {
                self.shared.forget_warnings();
                receipts.into_iter().map(|receipt| receipt.map_err(RankedError::from)).collect()
            }
            Err(error) => vec![Err(self.refuse(&error)); runs.len()],
        };
        for ((reply, _room), answer) in replies.into_iter().zip(answers) {
            // The sender may have gone. Sending the run again will get this same answer.
            _ = reply.send(answer);
        }
    }

    async fn off_thread<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&AsyncStore) -> Result<T, RankedError> + Send + 'static,
    ) -> Result<T, RankedError> {
        let storage = Arc::clone(self);
        self.pool.run(move || work(&storage)).await?
    }

    fn refuse(&self, error: &StoreError) -> RankedError {
        self.shared.report(error);
        RankedError::Unavailable(error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::store::tests::Scratch;
    use crate::server::store::{Figures, Folder, GuestKey, TokenId};

    #[tokio::test]
    async fn a_run_one_byte_too_long_for_the_queue_is_turned_away() {
        let data = Scratch::new();
        let run = NewRun {
            token: TokenId { expires: 1, nonce: [0; 16] },
            guest: GuestKey([0; 32]),
            at: 0,
            claimed: 0,
            figures: Figures { score: 0, max_tile: 2, merges: 0, moves: 0 },
            replay: "a".repeat(QUEUED_BYTES + 1),
        };
        let answer = Arc::new(AsyncStore::new(Storage::new(Folder(data.0.clone())).into()))
            .submit(run)
            .await;
        assert_eq!(answer.err(), Some(RankedError::Busy));
    }
}

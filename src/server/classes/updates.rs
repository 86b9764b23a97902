//! Server-sent events. One says only that something has changed, and the page then asks for itself
//! again. So an event holds nothing secret, and a page that missed any is put right by the next.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::response::sse::Event;
use axum::response::{IntoResponse, Response, Sse};
use futures::stream;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;

use super::{ClassError, Outcome};
use crate::server::store::classes::ClassId;

/// Half of the server's connections, so that answers can still arrive.
const MAX_STREAMS: usize = 8_192;
const MAX_STREAMS_A_CLASS: usize = 1_000;
/// A proxy keeps a stream open for that, and a page that hears nothing knows that it is cut off.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// How long a minor change waits for one that matters, so that one fresh page serves both.
const MINOR_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Audience {
    Teacher,
    Pupils,
}

/// Each counts its changes, except for the minor ones.
type Channels = HashMap<(ClassId, Audience), watch::Sender<u64>>;

pub struct Updates {
    channels: Mutex<Channels>,
    streams: Arc<Semaphore>,
}

impl Default for Updates {
    fn default() -> Updates {
        Updates { channels: Mutex::default(), streams: Arc::new(Semaphore::new(MAX_STREAMS)) }
    }
}

impl Updates {
    fn channels(&self) -> MutexGuard<'_, Channels> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn tell(&self, class: ClassId, audience: Audience) {
        self.channels()
            .get(&(class, audience))
            .inspect(|channel| channel.send_modify(|it| *it += 1));
    }

    pub(super) fn tell_minor(&self, class: ClassId, audience: Audience) {
        self.channels().get(&(class, audience)).inspect(|channel| channel.send_modify(|_| ()));
    }

    pub(super) fn tell_all(&self, class: ClassId) {
        self.tell(class, Audience::Teacher);
        self.tell(class, Audience::Pupils);
    }

    /// Ends every stream and opens no more, so that the server can stop.
    pub fn close(&self) {
        self.streams.close();
        self.channels().clear();
    }

    /// It starts with a change, for whatever happened while the page was not listening.
    pub(super) fn stream(&self, class: ClassId, audience: Audience) -> Outcome<Response> {
        let mut channels = self.channels();
        let place = Arc::clone(&self.streams).try_acquire_owned().map_err(|_| ClassError::Busy)?;
        if channels.len() == channels.capacity() {
            channels.retain(|_, channel| !channel.is_closed());
        }
        let channel = channels.entry((class, audience)).or_default();
        if channel.receiver_count() >= MAX_STREAMS_A_CLASS {
            return Err(ClassError::Busy);
        }
        let mut changes = channel.subscribe();
        changes.mark_changed();
        let events =
            stream::unfold((changes, None, place), async |(mut changes, mut told, place)| {
                let data = match timeout(HEARTBEAT, changes.changed()).await {
                    Ok(change) => {
                        change.ok()?;
                        _ = timeout(MINOR_WAIT, changes.wait_for(|&count| Some(count) != told))
                            .await;
                        told = Some(*changes.borrow_and_update());
                        "changed"
                    }
                    Err(_) => "unchanged",
                };
                Some((Ok::<_, Infallible>(Event::default().data(data)), (changes, told, place)))
            });
        // nginx would otherwise hold events back until it had a buffer full.
        Ok(([("x-accel-buffering", "no")], Sse::new(events)).into_response())
    }
}

#[cfg(test)]
mod tests {
    use futures::{FutureExt, StreamExt};

    use super::*;

    #[tokio::test]
    async fn a_minor_change_shares_the_next_event_or_else_gets_its_own() {
        let (updates, teacher) = (Updates::default(), Audience::Teacher);
        let mut events = updates.stream(1, teacher).unwrap().into_body().into_data_stream();
        assert!(events.next().now_or_never().is_some());
        updates.tell_minor(1, teacher);
        assert!(events.next().now_or_never().is_none());
        updates.tell(1, teacher);
        assert!(events.next().now_or_never().is_some() && events.next().now_or_never().is_none());
        updates.tell_minor(1, teacher);
        assert_eq!(events.next().await.unwrap().unwrap(), "data: changed\n\n");
    }
}

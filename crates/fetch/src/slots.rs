//! The limits on requests at once: in all, and to one host. Requests wait in the order they came.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits::{MAX_REQUESTS, MAX_REQUESTS_PER_HOST};

#[derive(Debug)]
pub(crate) struct Slots {
    all: Arc<Semaphore>,
    /// Only hosts with a request running or waiting, each with the number of those.
    hosts: Mutex<HashMap<String, (Arc<Semaphore>, usize)>>,
}

/// The right to have one request open. Dropping it frees it.
#[derive(Debug)]
pub(crate) struct Slot {
    global: OwnedSemaphorePermit,
    _host: OwnedSemaphorePermit,
    _ticket: Ticket,
}

/// Keeps a host in the table. It leaves even when a waiting request is cancelled.
#[derive(Debug)]
struct Ticket {
    slots: Arc<Slots>,
    host: String,
}

impl Slots {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self { all: Arc::new(Semaphore::new(MAX_REQUESTS)), hosts: Mutex::default() })
    }

    /// Waits for a slot for `host`, and holds no global slot while it waits for the host.
    ///
    /// A redirect hands in its `previous` slot. It keeps the global part if the host is free, so
    /// that it does not go to the back of a queue of thousands.
    pub(crate) async fn acquire(self: &Arc<Self>, host: &str, previous: Option<Slot>) -> Slot {
        let mut global = previous.map(|slot| slot.global);
        let (_ticket, semaphore) = self.enter(host.trim_end_matches('.'));
        let _host = match semaphore.clone().try_acquire_owned() {
            Ok(permit) => permit,
            Err(_) => {
                global = None;
                wait(semaphore).await
            }
        };
        let global = match global {
            Some(permit) => permit,
            None => wait(self.all.clone()).await,
        };
        Slot { global, _host, _ticket }
    }

    fn enter(self: &Arc<Self>, host: &str) -> (Ticket, Arc<Semaphore>) {
        let mut hosts = self.hosts();
        let (semaphore, tickets) =
            hosts.entry(host.to_owned()).or_insert_with(|| (Arc::new(Semaphore::new(MAX_REQUESTS_PER_HOST)), 0));
        *tickets += 1;
        (Ticket { slots: self.clone(), host: host.to_owned() }, semaphore.clone())
    }

    fn hosts(&self) -> MutexGuard<'_, HashMap<String, (Arc<Semaphore>, usize)>> {
        self.hosts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut hosts = self.slots.hosts();
        if let Some((_, tickets)) = hosts.get_mut(&self.host) {
            *tickets -= 1;
            if *tickets == 0 {
                hosts.remove(&self.host);
            }
        }
    }
}

async fn wait(semaphore: Arc<Semaphore>) -> OwnedSemaphorePermit {
    semaphore.acquire_owned().await.expect("nothing closes these semaphores")
}

#[cfg(test)]
mod tests {
    use std::pin::Pin;
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn poll(future: &mut Pin<Box<impl Future<Output = Slot>>>) -> Option<Slot> {
        match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(slot) => Some(slot),
            Poll::Pending => None,
        }
    }

    fn take(slots: &Arc<Slots>, host: &str) -> Option<Slot> {
        poll(&mut Box::pin(slots.acquire(host, None)))
    }

    #[test]
    fn a_request_that_waits_for_its_host_holds_no_global_slot() {
        let slots = Slots::new();
        let (first, _second) = (take(&slots, "a").unwrap(), take(&slots, "a.").unwrap());
        let mut redirected = Box::pin(slots.acquire("a", take(&slots, "b")));
        assert!(poll(&mut redirected).is_none());
        assert_eq!(slots.all.available_permits(), MAX_REQUESTS - 2);
        drop(first);
        assert!(poll(&mut redirected).is_some());
    }

    #[test]
    fn a_redirect_keeps_its_place_ahead_of_the_queue() {
        let slots = Slots::new();
        let mut open: Vec<_> = (0..MAX_REQUESTS).map(|n| take(&slots, &n.to_string()).unwrap()).collect();
        let mut queued = Box::pin(slots.acquire("late", None));
        assert!(poll(&mut queued).is_none());
        let redirected = poll(&mut Box::pin(slots.acquire("www", open.pop()))).unwrap();
        assert!(poll(&mut queued).is_none());
        drop(redirected);
        assert!(poll(&mut queued).is_some());
    }

    #[test]
    fn finished_and_cancelled_requests_leave_the_table() {
        let slots = Slots::new();
        let open: Vec<_> = (0..10_000).filter_map(|n| take(&slots, &(n / 3).to_string())).collect();
        assert_eq!((open.len(), slots.hosts().len()), (MAX_REQUESTS, MAX_REQUESTS / 2));
        drop(open);
        assert_eq!((slots.all.available_permits(), slots.hosts().len()), (MAX_REQUESTS, 0));
    }
}

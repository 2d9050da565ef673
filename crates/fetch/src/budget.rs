//! The time that a site has left for one fetch.
//!
//! Only waiting on the network counts. A queue for a slot, or a caller that is slow to take the next
//! chunk, must not make a healthy site look unreachable.

use std::time::Duration;

use tokio::time::{Instant, timeout};
use whybot_core::Failure;

#[derive(Debug)]
pub(crate) struct Budget(pub(crate) Duration);

impl Budget {
    pub(crate) async fn spend<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Failure> {
        // `timeout` lets work that is ready through, so alone it would never stop a fast stream.
        if self.0.is_zero() {
            return Err(Failure::Timeout);
        }
        let start = Instant::now();
        let outcome = timeout(self.0, work).await;
        self.0 = self.0.saturating_sub(start.elapsed());
        outcome.map_err(|_| Failure::Timeout)
    }
}

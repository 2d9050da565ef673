//! What every call that fetches must pass: its page, its client's rate, its size and the server's load.

use std::{net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use axum::{
    Extension,
    body::{Body, to_bytes},
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use tokio::{
    sync::Semaphore,
    time::{sleep, timeout},
};
use whybot_fetch::MAX_REQUESTS;

use crate::{
    App,
    client::{Peer, check_page},
    refusal::Refusal,
};

/// Room for the longest URL, with its JSON around it.
const REQUEST_LIMIT: usize = 32 * 1024;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(crate) struct Gate {
    rates: Option<DefaultKeyedRateLimiter<IpAddr>>,
    in_flight: Semaphore,
}

impl Gate {
    pub(crate) fn new(rate_limit: Option<NonZeroU32>) -> Self {
        let rates = rate_limit.map(|calls| DefaultKeyedRateLimiter::keyed(Quota::per_minute(calls)));
        Self { rates, in_flight: Semaphore::new(MAX_REQUESTS) }
    }

    /// Keeps the table of clients from growing for ever. It never ends.
    pub(crate) async fn forget_idle_clients(&self) {
        loop {
            sleep(Duration::from_secs(60)).await;
            if let Some(rates) = &self.rates {
                rates.retain_recent();
                rates.shrink_to_fit();
            }
        }
    }
}

pub(crate) async fn admit(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let (head, body) = request.into_parts();
    check_page(&head.headers, &app.settings.hosts)?;
    if let Some(rates) = &app.gate.rates {
        let client = peer.client(&head.headers, &app.settings.trusted_proxies);
        rates.check_key(&client).map_err(|until| Refusal::RateLimited(until.wait_time_from(rates.clock().now())))?;
    }
    // Read before a place is taken, so that a slow client holds none.
    let body = timeout(REQUEST_TIMEOUT, to_bytes(body, REQUEST_LIMIT)).await;
    let body = body.map_err(|_| Refusal::TooSlow)?.map_err(|_| Refusal::TooLarge)?;
    let _place = app.gate.in_flight.try_acquire().map_err(|_| Refusal::Busy)?;
    Ok(next.run(Request::from_parts(head, Body::from(body))).await)
}

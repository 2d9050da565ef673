//! What every call that fetches must pass: its page, its client's rate and its size.

use std::{net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use axum::{
    Extension,
    body::{Body, to_bytes},
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use tokio::time::timeout;

use crate::{
    App,
    client::{Peer, check_page},
    refusal::Refusal,
};

/// Room for the longest URL, with its JSON around it.
const REQUEST_LIMIT: usize = 32 * 1024;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

/// Each client's calls in the last minute. `None` where there is no limit.
#[derive(Debug)]
pub(crate) struct Rates(Option<DefaultKeyedRateLimiter<IpAddr>>);

/// The client whose limits a call counts against, if there are any.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Caller(pub(crate) Option<IpAddr>);

impl Rates {
    pub(crate) fn new(limit: Option<NonZeroU32>) -> Self {
        Self(limit.map(|calls| DefaultKeyedRateLimiter::keyed(Quota::per_minute(calls))))
    }

    pub(crate) fn forget_idle_clients(&self) {
        if let Some(rates) = &self.0 {
            rates.retain_recent();
            rates.shrink_to_fit();
        }
    }

    fn count(&self, client: IpAddr) -> Result<Caller, Refusal> {
        let Some(rates) = &self.0 else { return Ok(Caller(None)) };
        rates.check_key(&client).map_err(|until| Refusal::RateLimited(until.wait_time_from(rates.clock().now())))?;
        Ok(Caller(Some(client)))
    }
}

pub(crate) async fn admit(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let (mut head, body) = request.into_parts();
    check_page(&head.headers, &app.settings.hosts)?;
    let caller = app.rates.count(peer.client(&head.headers, &app.settings.trusted_proxies))?;
    head.extensions.insert(caller);
    let body = timeout(REQUEST_TIMEOUT, to_bytes(body, REQUEST_LIMIT)).await;
    let body = body.map_err(|_| Refusal::TooSlow)?.map_err(|_| Refusal::TooLarge)?;
    Ok(next.run(Request::from_parts(head, Body::from(body))).await)
}

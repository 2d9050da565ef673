//! The client, which takes a request from hop to hop: a slot, a look-up, the policy, then the GET.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use reqwest::header::LOCATION;
use url::{Host, Url};
use whybot_core::{Answer, Failure};

use crate::budget::Budget;
use crate::limits::{ROBOTS_LIMIT, TIMEOUT};
use crate::policy::{NamedBy, Policy};
use crate::redirect::{self, Hop, is_fetchable};
use crate::resolver::{DnsResolver, Resolver};
use crate::response::{Body, Response};
use crate::slots::Slots;
use crate::tls::Tls;
use crate::transport::Transport;

/// An HTTP client. Clones are cheap, and share the limits on requests at once.
#[derive(Clone, Debug)]
pub struct Client {
    policy: Arc<Policy>,
    transport: Arc<Transport>,
    slots: Arc<Slots>,
    timeout: Duration,
    pub(crate) robots_kept: usize,
}

/// A client's settings.
#[derive(Clone, Debug)]
pub struct Options {
    /// Where it may connect.
    pub policy: Policy,
    /// The `User-Agent` header.
    pub user_agent: String,
    /// The time for one robots.txt, with all its hops.
    pub timeout: Duration,
    /// How many bytes of a robots.txt are kept. The rest is only counted. What crawlers read is
    /// always kept.
    pub robots_kept: usize,
    /// Certificates in DER to trust beside the machine's.
    pub extra_roots: Vec<Vec<u8>>,
}

/// The default `User-Agent`.
pub const USER_AGENT: &str = concat!("whybot/", env!("CARGO_PKG_VERSION"));

/// The user agent holds a character that no header may hold.
pub type InvalidUserAgent = reqwest::header::InvalidHeaderValue;

impl Options {
    /// The defaults, under this policy.
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            user_agent: USER_AGENT.to_owned(),
            timeout: TIMEOUT,
            robots_kept: ROBOTS_LIMIT,
            extra_roots: Vec::new(),
        }
    }
}

impl Client {
    /// A client that uses the machine's hosts file and name servers.
    pub fn system(options: Options) -> Result<Self, InvalidUserAgent> {
        Self::new(options, DnsResolver::default())
    }

    /// A client that uses this resolver. Making one reads no file and needs no runtime.
    pub fn new(options: Options, resolver: impl Resolver) -> Result<Self, InvalidUserAgent> {
        let transport = Transport {
            user_agent: options.user_agent.try_into()?,
            resolver: Arc::new(resolver),
            tls: Tls::new(options.extra_roots),
        };
        Ok(Self {
            policy: Arc::new(options.policy),
            transport: Arc::new(transport),
            slots: Slots::new(),
            timeout: options.timeout,
            robots_kept: options.robots_kept,
        })
    }

    /// The time-out that this client was given.
    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// Asks for `url`, follows its redirects, and returns once the last response's head is in.
    ///
    /// `timeout` covers every hop and the body, but no wait for a slot. The body ends after `limit`
    /// bytes. A URL that is not [`is_fetchable`] is refused as [`Failure::ForbiddenPort`].
    pub async fn get(&self, url: &Url, named_by: NamedBy, timeout: Duration, limit: usize) -> Response {
        let mut response = Response::unanswered(redirect::as_sent(url.clone()), named_by);
        if let Err(failure) = self.follow(&mut response, Budget(timeout), limit).await {
            response.answer = Answer::Failed(match failure {
                Failure::NoSuchHost if !response.redirects.is_empty() => Failure::RedirectToNoSuchHost,
                failure => failure,
            });
        }
        response
    }

    async fn follow(&self, response: &mut Response, mut budget: Budget, limit: usize) -> Result<(), Failure> {
        if !is_fetchable(&response.final_url) {
            return Err(Failure::ForbiddenPort);
        }
        let mut previous = None;
        loop {
            let host = response.final_url.host_str().unwrap_or_default();
            let slot = self.slots.acquire(host, previous.take()).await;
            // Boxed, since a survey holds thousands of these futures that only wait for a slot.
            let head = Box::pin(self.ask(response, &mut budget)).await?;
            let status = head.status().as_u16();
            if !head.status().is_redirection() {
                response.set_head(status, head.headers());
                response.body = Body::new(head, slot, budget, limit);
                return Ok(());
            }
            let location = head.headers().get(LOCATION);
            let Some(next) = location.and_then(|to| redirect::target(&response.final_url, to.as_bytes())) else {
                response.set_head(status, head.headers());
                return Err(Failure::BadRedirect);
            };
            let url = std::mem::replace(&mut response.final_url, next);
            response.redirects.push(Hop { url, status });
            redirect::may_follow(&response.redirects, &response.final_url)?;
            previous = Some(slot);
        }
    }

    /// One hop: asks for the response's final URL, if the policy admits it.
    async fn ask(&self, response: &mut Response, budget: &mut Budget) -> Result<reqwest::Response, Failure> {
        let url = &response.final_url;
        let proxy = self.policy.proxy_for(url);
        let addresses: Vec<IpAddr> = match url.host().ok_or(Failure::NoSuchHost)? {
            Host::Ipv4(address) => vec![address.into()],
            Host::Ipv6(address) => vec![address.into()],
            Host::Domain(_) if proxy.is_some() => Vec::new(),
            Host::Domain(name) => match budget.spend(self.transport.resolver.lookup(name)).await {
                Ok(Ok(found)) if found.is_empty() => return Err(Failure::NoSuchHost),
                Ok(found) => found?,
                // The resolver used all the time, and the site was never asked.
                Err(_) if response.redirects.is_empty() => return Err(Failure::ResolverDown),
                Err(timeout) => return Err(timeout),
            },
        };
        let port = url.port_or_known_default().ok_or(Failure::ForbiddenPort)?;
        response.names_as = self.policy.admit(&addresses, port, response.names_as)?;
        budget.spend(self.transport.send(url, addresses, proxy)).await?
    }
}

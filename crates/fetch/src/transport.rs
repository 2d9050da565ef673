//! One GET on a connection of its own. It follows no redirect and checks no policy.
//!
//! No connection is kept for later. So each goes to an address that was checked for that very
//! request, and a survey of many origins has no more sockets open than it has requests.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use hyper_util::client::proxy::matcher::Intercept;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::{ACCEPT_ENCODING, HeaderValue};
use reqwest::{Proxy, StatusCode, redirect, retry};
use url::Url;
use whybot_core::Failure;

use crate::decode::OFFERED;
use crate::failure::classify;
use crate::resolver::Resolver;
use crate::tls::Tls;

#[derive(Debug)]
pub(crate) struct Transport {
    pub(crate) user_agent: HeaderValue,
    pub(crate) resolver: Arc<dyn Resolver>,
    pub(crate) tls: Tls,
}

impl Transport {
    /// Connects to `proxy` if there is one, and else to one of `addresses` and nowhere else.
    pub(crate) async fn send(
        &self,
        url: &Url,
        addresses: Vec<IpAddr>,
        proxy: Option<Intercept>,
    ) -> Result<reqwest::Response, Failure> {
        let proxy_scheme = proxy.as_ref().and_then(|proxy| proxy.uri().scheme_str());
        let tls = self.tls.config(url.scheme() == "https" || proxy_scheme == Some("https"))?;
        let builder = reqwest::Client::builder()
            .tls_backend_preconfigured(tls)
            .user_agent(self.user_agent.clone())
            .no_proxy()
            .redirect(redirect::Policy::none())
            .retry(retry::never())
            .pool_max_idle_per_host(0)
            // A site that browsers can read must not be called unreachable over its headers.
            .http1_title_case_headers()
            .http1_allow_obsolete_multiline_headers_in_responses(true)
            .http1_allow_spaces_after_header_name_in_responses(true)
            .http1_ignore_invalid_headers_in_responses(true)
            .http1_max_headers(1000)
            .http2_max_header_list_size(256 * 1024);
        let builder = match &proxy {
            Some(proxy) => builder
                .proxy(to_reqwest(proxy).map_err(|error| classify(&error))?)
                .dns_resolver(ProxyNames(self.resolver.clone())),
            None => builder.dns_resolver(Checked(addresses)),
        };
        let sent = async { builder.build()?.get(url.clone()).header(ACCEPT_ENCODING, OFFERED).send().await };
        let response = sent.await.map_err(|error| classify(&error))?;
        // Read as the site's own 4xx, this would allow every URL.
        if proxy.is_some() && response.status() == StatusCode::PROXY_AUTHENTICATION_REQUIRED {
            return Err(Failure::NetworkDown);
        }
        Ok(response)
    }
}

fn to_reqwest(intercept: &Intercept) -> reqwest::Result<Proxy> {
    let proxy = Proxy::all(intercept.uri().to_string())?;
    Ok(match (intercept.basic_auth(), intercept.raw_auth()) {
        (Some(header), _) => proxy.custom_http_auth(header.clone()),
        (_, Some((user, password))) => proxy.basic_auth(user, password),
        (None, None) => proxy,
    })
}

/// Answers reqwest with the addresses that the policy saw, so that no second look-up can differ.
struct Checked(Vec<IpAddr>);

impl Resolve for Checked {
    fn resolve(&self, _: Name) -> Resolving {
        Box::pin(std::future::ready(Ok(in_order(self.0.clone()))))
    }
}

/// Looks up the proxy's own name, which the user chose and which may be private.
struct ProxyNames(Arc<dyn Resolver>);

impl Resolve for ProxyNames {
    fn resolve(&self, name: Name) -> Resolving {
        let resolver = self.0.clone();
        Box::pin(async move {
            let found = resolver.lookup(name.as_str()).await;
            Ok(in_order(found.map_err(|_| io::Error::from(io::ErrorKind::NotFound))?))
        })
    }
}

/// IPv6 goes first. hyper reports the family that fails last, and on a machine with no IPv6 route
/// that must be IPv4, which tells what the site did.
fn in_order(mut addresses: Vec<IpAddr>) -> Addrs {
    addresses.sort_by_key(IpAddr::is_ipv4);
    // reqwest replaces port 0 with the URL's.
    Box::new(addresses.into_iter().map(|ip| SocketAddr::new(ip, 0)))
}

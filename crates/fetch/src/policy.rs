//! Which addresses a client may connect to, and through which proxy. It opens no socket.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use url::Url;
use whybot_core::Failure;

use crate::address::is_public;

/// Where a client may connect. It is checked at every hop.
#[derive(Clone, Debug)]
pub struct Policy {
    reach: Reach,
    proxies: Option<Arc<Matcher>>,
    also_public: Vec<SocketAddr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reach {
    PublicWeb,
    PublicFromPublic,
    Anywhere,
}

/// Who gave the client a URL. On the command line, that decides whether it may be private.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NamedBy {
    /// The user typed it, or brought it in a file.
    User,
    /// A site with no public address pointed to it.
    PrivateSite,
    /// A site that has a public address, or may have one, pointed to it.
    PublicSite,
}

impl Policy {
    /// Public addresses on ports 80 and 443, with no proxy.
    pub fn server() -> Self {
        Self { reach: Reach::PublicWeb, proxies: None, also_public: Vec::new() }
    }

    /// Any address and port, with no proxy.
    pub fn allow_private() -> Self {
        Self { reach: Reach::Anywhere, ..Self::server() }
    }

    /// Any address and port, but what a public site points to must be public too.
    ///
    /// It honours `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY`, in either case. A proxy
    /// resolves names itself, so through one only literal addresses are checked.
    pub fn command_line() -> Self {
        Self { reach: Reach::PublicFromPublic, proxies: Some(Arc::new(Matcher::from_env())), also_public: Vec::new() }
    }

    /// Ignores the proxy variables.
    pub fn without_proxy(self) -> Self {
        Self { proxies: None, ..self }
    }

    /// Counts this one address and port as a public web site, so that a test on loopback can
    /// play one.
    pub fn with_public(mut self, address: SocketAddr) -> Self {
        self.also_public.push(address);
        self
    }

    /// Checks every address of a host, and says as whom that host will name further URLs.
    ///
    /// `addresses` is empty when only a proxy knows them.
    pub(crate) fn admit(&self, addresses: &[IpAddr], port: u16, named_by: NamedBy) -> Result<NamedBy, Failure> {
        let declared = |ip: &IpAddr| self.also_public.contains(&SocketAddr::new(*ip, port));
        let public = |ip: &IpAddr| is_public(*ip) || declared(ip);
        let must_be_public = match self.reach {
            Reach::PublicWeb => true,
            Reach::PublicFromPublic => named_by == NamedBy::PublicSite,
            Reach::Anywhere => false,
        };
        if must_be_public && !addresses.iter().all(public) {
            return Err(Failure::PrivateAddress);
        }
        let web_port = matches!(port, 80 | 443) || addresses.iter().any(declared);
        if self.reach == Reach::PublicWeb && !web_port {
            return Err(Failure::ForbiddenPort);
        }
        // A public site must gain no trust by listing a private address beside its own.
        if addresses.is_empty() || addresses.iter().any(public) {
            Ok(NamedBy::PublicSite)
        } else {
            Ok(NamedBy::PrivateSite)
        }
    }

    pub(crate) fn proxy_for(&self, url: &Url) -> Option<Intercept> {
        let proxies = self.proxies.as_ref()?;
        proxies.intercept(&url.origin().ascii_serialization().parse().ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Failure::{ForbiddenPort, PrivateAddress};
    use NamedBy::{PrivateSite, PublicSite, User};

    #[test]
    fn each_policy_admits_what_it_says() {
        let (public, private, mixed) = ("11.0.0.1", "10.0.0.1", "11.0.0.1 10.0.0.1");
        let server = &Policy::server();
        let open = &Policy::allow_private();
        let cli = &Policy::command_line();
        for (policy, addresses, port, named_by, expected) in [
            (server, public, 80, User, Ok(PublicSite)),
            (server, public, 443, PublicSite, Ok(PublicSite)),
            (server, public, 8080, User, Err(ForbiddenPort)),
            (server, private, 80, User, Err(PrivateAddress)),
            (server, private, 80, PrivateSite, Err(PrivateAddress)),
            (server, private, 3000, User, Err(PrivateAddress)),
            (server, mixed, 443, User, Err(PrivateAddress)),
            (open, private, 3000, PublicSite, Ok(PrivateSite)),
            (open, public, 8080, User, Ok(PublicSite)),
            (cli, private, 3000, User, Ok(PrivateSite)),
            (cli, private, 3000, PrivateSite, Ok(PrivateSite)),
            (cli, private, 80, PublicSite, Err(PrivateAddress)),
            (cli, public, 8080, PublicSite, Ok(PublicSite)),
            (cli, public, 80, PrivateSite, Ok(PublicSite)),
            (cli, mixed, 80, User, Ok(PublicSite)),
            (cli, mixed, 80, PublicSite, Err(PrivateAddress)),
            (cli, "", 80, User, Ok(PublicSite)),
        ] {
            let ips: Vec<_> = addresses.split_whitespace().map(|ip| ip.parse().unwrap()).collect();
            let case = (policy.reach, addresses, port, named_by);
            assert_eq!(policy.admit(&ips, port, named_by), expected, "{case:?}");
        }
    }
}

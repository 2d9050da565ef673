//! Who is asking, and from which page.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::{HeaderMap, header, uri::Authority};
use ipnet::IpNet;

use crate::refusal::Refusal;

/// The other end of the connection.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peer(pub(crate) IpAddr);

impl Peer {
    /// The address that limits are counted for. An IPv6 /64 is one client.
    pub(crate) fn client(self, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map_while(address);
        let mut client = self.0;
        // Each proxy adds on the right. What stands left of the first stranger is that stranger's word.
        while trusted.iter().any(|proxy| proxy.contains(&client))
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        match client {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => client,
        }
    }
}

fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok().map(|ip| ip.to_canonical())
}

/// Refuses a request that another site's page made, directly or by pointing its own name here.
pub(crate) fn check_page(headers: &HeaderMap, hosts: &[String]) -> Result<(), Refusal> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_listed = |authority: &Authority| hosts.iter().any(|host| host.eq_ignore_ascii_case(authority.host()));
    let host: Authority = text(header::HOST.as_str()).and_then(|host| host.parse().ok()).ok_or(Refusal::UnknownHost)?;
    // Nobody else can point these names here, so they cannot be rebound.
    let is_fixed =
        host.host().eq_ignore_ascii_case("localhost") || host.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    if !is_fixed && !is_listed(&host) {
        return Err(Refusal::UnknownHost);
    }
    let is_own = match (text("sec-fetch-site"), text(header::ORIGIN.as_str())) {
        (Some(site), _) => matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => {
            let origin = origin.split_once("://").and_then(|(_, authority)| authority.parse::<Authority>().ok());
            origin.is_some_and(|origin| origin == host || is_listed(&origin))
        }
        (None, None) => true,
    };
    if is_own { Ok(()) } else { Err(Refusal::CrossSite) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_from_a_named_proxy() {
        for (peer, forwarded, client) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
            ("10.0.0.1", "198.51.100.7:4000, 10.0.0.2", "198.51.100.7"),
            ("10.0.0.1", "198.51.100.7, unknown", "10.0.0.1"),
            ("10.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
            let found = Peer(peer.parse().unwrap()).client(&headers, &["10.0.0.0/8".parse().unwrap()]);
            assert_eq!(found.to_string(), client);
        }
    }
}

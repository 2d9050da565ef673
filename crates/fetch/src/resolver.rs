//! From a host name to its addresses. Whether they may be used is for the policy to say.

use std::fmt::Debug;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::OnceLock;

use hickory_resolver::config::{LookupIpStrategy, ResolveHosts, ResolverConfig, ResolverOpts};
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use hickory_resolver::net::{DnsError, NetError};
use hickory_resolver::proto::op::{Query, ResponseCode};
use hickory_resolver::proto::rr::{Name, RecordType};
use hickory_resolver::system_conf::read_system_conf;
use hickory_resolver::{Hosts, TokioResolver};
use whybot_core::Failure;

use crate::limits::MAX_REQUESTS;

/// Finds the addresses of a host name.
pub trait Resolver: Debug + Send + Sync + 'static {
    /// Fails with [`Failure::NoSuchHost`], [`Failure::DnsFailure`] or [`Failure::ResolverDown`].
    fn lookup<'a>(&'a self, host: &'a str) -> Lookup<'a>;
}

/// A look-up under way.
pub type Lookup<'a> = Pin<Box<dyn Future<Output = Result<Vec<IpAddr>, Failure>> + Send + 'a>>;

/// The machine's hosts file and name servers. It reads their settings at the first look-up.
///
/// Unlike the standard library, it tells a name that does not exist from a failure.
#[derive(Debug, Default)]
pub struct DnsResolver {
    hosts: OnceLock<Hosts>,
    servers: OnceLock<Result<TokioResolver, Failure>>,
}

impl Resolver for DnsResolver {
    fn lookup<'a>(&'a self, host: &'a str) -> Lookup<'a> {
        Box::pin(async move {
            let mut name = Name::from_ascii(host).map_err(|_| Failure::NoSuchHost)?;
            let listed = self.listed(&name);
            if !listed.is_empty() {
                return Ok(listed);
            }
            // A search domain's answer would hide the real name's. Only a lone label needs one.
            name.set_fqdn(host.contains('.'));
            // With no settings there is no server to ask, but `localhost` still resolves.
            let servers = self.servers.get_or_init(|| {
                let none = || ResolverConfig::from_parts(None, Vec::new(), Vec::new());
                let (config, options) = read_system_conf().unwrap_or_else(|_| (none(), ResolverOpts::default()));
                name_servers(config, options)
            });
            let found = servers.as_ref().map_err(|failure| *failure)?.lookup_ip(name).await;
            found.map(|found| found.iter().collect()).map_err(classify)
        })
    }
}

impl DnsResolver {
    /// The name's addresses in the hosts file.
    ///
    /// hickory would ask DNS for the family that the file lacks, and so mix the live site's
    /// addresses with those of a staging entry.
    fn listed(&self, name: &Name) -> Vec<IpAddr> {
        let hosts = self.hosts.get_or_init(|| Hosts::from_system().unwrap_or_default());
        let mut addresses = Vec::new();
        for kind in [RecordType::A, RecordType::AAAA] {
            if let Some(found) = hosts.lookup_static_host(&Query::query(name.clone(), kind)) {
                addresses.extend(found.answers().iter().filter_map(|record| record.data.ip_addr()));
            }
        }
        addresses
    }
}

fn name_servers(config: ResolverConfig, mut options: ResolverOpts) -> Result<TokioResolver, Failure> {
    // When both queries fail, hickory reports the first, and IPv4's says more about a site.
    options.ip_strategy = LookupIpStrategy::Ipv4AndIpv6;
    // Each request may have two queries open, and one more than hickory allows would fail.
    options.max_active_requests = 2 * MAX_REQUESTS;
    options.use_hosts_file = ResolveHosts::Never;
    TokioResolver::builder_with_config(config, TokioRuntimeProvider::default())
        .with_options(options)
        .build()
        .map_err(classify)
}

fn classify(error: NetError) -> Failure {
    match error {
        NetError::Dns(DnsError::NoRecordsFound(_)) => Failure::NoSuchHost,
        NetError::Dns(DnsError::ResponseCode(ResponseCode::ServFail)) => Failure::DnsFailure,
        // REFUSED and the like come from our own resolver, and say nothing of the site.
        _ => Failure::ResolverDown,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use hickory_resolver::config::NameServerConfig;
    use hickory_resolver::proto::op::Message;
    use hickory_resolver::proto::rr::rdata::CNAME;
    use hickory_resolver::proto::rr::{RData, Record};
    use tokio::net::UdpSocket;

    use super::*;

    fn resolver(hosts_file: &str, servers: Vec<NameServerConfig>) -> DnsResolver {
        let mut hosts = Hosts::default();
        hosts.read_hosts_conf(hosts_file.as_bytes()).unwrap();
        let search = vec![Name::from_ascii("corp.test.").unwrap()];
        let mut options = ResolverOpts::default();
        (options.timeout, options.attempts) = (Duration::from_secs(1), 0);
        let servers = name_servers(ResolverConfig::from_parts(None, search, servers), options);
        DnsResolver { hosts: hosts.into(), servers: servers.into() }
    }

    async fn name_server() -> Vec<NameServerConfig> {
        let socket = UdpSocket::bind("127.0.0.1:0").await.unwrap();
        let mut config = NameServerConfig::udp(socket.local_addr().unwrap().ip());
        config.connections[0].port = socket.local_addr().unwrap().port();
        tokio::spawn(async move {
            let mut buffer = [0; 1500];
            while let Ok((size, peer)) = socket.recv_from(&mut buffer).await {
                let mut message = Message::from_vec(&buffer[..size]).unwrap().into_response();
                let query = message.queries[0].clone();
                let name = query.name().to_ascii().to_lowercase();
                message.metadata.response_code = match (name.as_str(), query.query_type()) {
                    ("site.test." | "wiki.corp.test." | "_a.b_c.test.", kind) => {
                        let ip = if kind == RecordType::A { "127.0.0.1" } else { "::1" };
                        let data = RData::from(ip.parse::<IpAddr>().unwrap());
                        message.add_answer(Record::from_rdata(query.name().clone(), 60, data));
                        ResponseCode::NoError
                    }
                    ("dangling.test.", _) => {
                        let data = RData::CNAME(CNAME(Name::from_ascii("gone.test.").unwrap()));
                        message.add_answer(Record::from_rdata(query.name().clone(), 60, data));
                        ResponseCode::NXDomain
                    }
                    ("empty.test.", _) | ("half.test.", RecordType::AAAA) => ResponseCode::NoError,
                    ("broken.test." | "half.test.", _) => ResponseCode::ServFail,
                    ("refused.test.", _) => ResponseCode::Refused,
                    ("silent.test.", _) => continue,
                    _ => ResponseCode::NXDomain,
                };
                socket.send_to(&message.to_vec().unwrap(), peer).await.unwrap();
            }
        });
        vec![config]
    }

    fn ips(text: &str) -> Result<Vec<IpAddr>, Failure> {
        Ok(text.split(' ').map(|ip| ip.parse().unwrap()).collect())
    }

    #[tokio::test]
    async fn each_dns_answer_has_its_class() {
        let resolver = resolver("", name_server().await);
        for (host, expected) in [
            ("site.test", ips("127.0.0.1 ::1")),
            ("site.test.", ips("127.0.0.1 ::1")),
            ("_a.b_c.test", ips("127.0.0.1 ::1")),
            ("wiki", ips("127.0.0.1 ::1")),
            ("gone.test", Err(Failure::NoSuchHost)),
            ("empty.test", Err(Failure::NoSuchHost)),
            ("dangling.test", Err(Failure::NoSuchHost)),
            ("a..test", Err(Failure::NoSuchHost)),
            (&format!("{}.test", "a".repeat(64)), Err(Failure::NoSuchHost)),
            ("broken.test", Err(Failure::DnsFailure)),
            ("half.test", Err(Failure::DnsFailure)),
            ("refused.test", Err(Failure::ResolverDown)),
            ("silent.test", Err(Failure::ResolverDown)),
        ] {
            assert_eq!(resolver.lookup(host).await, expected, "{host}");
        }
    }

    #[tokio::test]
    async fn every_open_request_can_look_up_at_once() {
        let resolver = std::sync::Arc::new(resolver("", name_server().await));
        let lookups = (0..MAX_REQUESTS).map(|n| {
            let resolver = resolver.clone();
            async move { resolver.lookup(&format!("gone{n}.test")).await }
        });
        let found = lookups.collect::<tokio::task::JoinSet<_>>().join_all().await;
        assert_eq!(found, vec![Err(Failure::NoSuchHost); MAX_REQUESTS]);
    }

    #[tokio::test]
    async fn the_hosts_file_replaces_dns_for_both_families() {
        let resolver = resolver("127.0.0.9 Site.test staging\n", name_server().await);
        for host in ["site.test", "site.test.", "staging"] {
            assert_eq!(resolver.lookup(host).await, ips("127.0.0.9"), "{host}");
        }
    }

    #[tokio::test]
    async fn with_no_name_server_only_special_names_get_an_answer() {
        let resolver = resolver("", Vec::new());
        assert_eq!(resolver.lookup("localhost").await, ips("127.0.0.1 ::1"));
        assert_eq!(resolver.lookup("app.localhost").await, ips("127.0.0.1 ::1"));
        assert_eq!(resolver.lookup("site.invalid").await, Err(Failure::NoSuchHost));
        assert_eq!(resolver.lookup("site.test").await, Err(Failure::ResolverDown));
    }
}

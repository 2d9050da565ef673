//! The address policy. One loopback listener is declared public, and the others must stay untouched.

use crate::*;

fn strict_clients(public: &Site, names: &Names) -> [Client; 2] {
    [Policy::server(), Policy::command_line().without_proxy()]
        .map(|policy| Client::new(Options::new(policy.with_public(public.addr())), names.clone()).unwrap())
}

fn spellings(site: &Site) -> [String; 6] {
    ["127.0.0.1", "2130706433", "0x7f.1", "127.1", "[::ffff:127.0.0.1]", "inner.test"].map(|host| named(host, site))
}

#[tokio::test]
async fn the_server_refuses_a_private_address_in_any_spelling() {
    let private = serving(Reply::ok(RULES));
    let server = client_with(Options::new(Policy::server()));
    for url in spellings(&private) {
        assert_failed(&robots(&server, &url).await, Failure::PrivateAddress);
    }
    assert_eq!(private.connections(), 0);
}

#[tokio::test]
async fn a_public_site_cannot_redirect_to_a_private_one() {
    let (public, private) = (Site::start(), serving(Reply::ok(RULES)));
    for client in strict_clients(&public, &Names::default()) {
        for url in spellings(&private) {
            public.route("/robots.txt", Reply::redirect(302, url));
            let fetched = robots(&client, &public.url("/")).await;
            assert_failed(&fetched, Failure::PrivateAddress);
            assert_eq!(fetched.redirects.len(), 1);
        }
    }
    assert_eq!(private.connections(), 0);
}

#[tokio::test]
async fn on_the_command_line_trust_follows_who_named_the_url() {
    let (public, target) = (serving(Reply::ok(RULES)), serving(Reply::ok(RULES)));
    let [_, cli] = strict_clients(&public, &Names::default());
    let url = target.url("/").parse().unwrap();

    let via_public = fetch(&cli, Reply::redirect(302, public.url("/robots.txt"))).await;
    assert_eq!(via_public.names_as, NamedBy::PublicSite);
    assert_failed(&cli.robots(&url, via_public.names_as).await, Failure::PrivateAddress);
    assert_eq!(target.connections(), 0);

    let private = fetch(&cli, Reply::redirect(302, target.url("/robots.txt"))).await;
    assert_rules(&private);
    assert_eq!(private.names_as, NamedBy::PrivateSite);
    assert_rules(&cli.robots(&url, private.names_as).await);
}

#[tokio::test]
async fn only_web_urls_are_fetched() {
    let site = serving(Reply::ok(RULES));
    let url = site.url("/").replace("http", "ws");
    assert_failed(&robots(&client(), &url).await, Failure::ForbiddenPort);
    assert_failed(&robots(&client(), "data:,x").await, Failure::ForbiddenPort);
    assert_eq!(site.connections(), 0);
}

/// Other systems have only one IPv4 address on loopback.
#[cfg(target_os = "linux")]
mod two_addresses {
    use super::*;

    fn sites(reply: Reply) -> (Site, Site) {
        let public = serving(reply);
        let private = Site::at(([127, 0, 0, 2], public.addr().port()).into());
        (public, private)
    }

    #[tokio::test]
    async fn one_private_address_refuses_the_host() {
        let (public, private) = sites(Reply::ok(RULES));
        let (a, b) = (public.addr().ip(), private.addr().ip());
        let url = named("mixed.test", &public).parse().unwrap();
        for addresses in [vec![a, b], vec![b, a]] {
            for client in strict_clients(&public, &Names::default().then("mixed.test", Ok(addresses))) {
                assert_failed(&client.robots(&url, NamedBy::PublicSite).await, Failure::PrivateAddress);
            }
        }
        assert_eq!((public.connections(), private.connections()), (0, 0));
    }

    #[tokio::test]
    async fn a_name_that_turns_private_is_refused_at_the_next_hop() {
        for policy in 0..2 {
            let (public, private) = sites(Reply::redirect(302, "/next"));
            let names = Names::default()
                .then("rebind.test", Ok(vec![public.addr().ip()]))
                .then("rebind.test", Ok(vec![private.addr().ip()]));
            let client = &strict_clients(&public, &names)[policy];
            let fetched = robots(client, &named("rebind.test", &public)).await;
            assert_failed(&fetched, Failure::PrivateAddress);
            assert_eq!((public.connections(), private.connections()), (1, 0));
        }
    }
}

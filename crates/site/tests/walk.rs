//! The walk's limits, and what a public site may point to.

use tokio::runtime::Runtime;
use whybot_core::Failure;
use whybot_fetch::{Client, NamedBy, Options, Policy};
use whybot_site::{SITEMAP_COUNT_LIMIT, Walk};
use whybot_testsite::{Reply, Site};

#[test]
fn a_public_index_cannot_point_to_a_private_sitemap() {
    let (public, private) = (Site::start(), Site::start());
    let children = [private.url("/"), public.url("/a")].map(|url| format!("<sitemap><loc>{url}</loc></sitemap>"));
    public.route("/", Reply::ok(format!("<sitemapindex>{}</sitemapindex>", children.concat())));
    public.route("/a", Reply::ok(private.url("/page")));
    let client =
        Client::system(Options::new(Policy::command_line().without_proxy().with_public(public.addr()))).unwrap();
    let (runtime, mut walk, mut namers, mut failures) = (Runtime::new().unwrap(), Walk::default(), vec![], vec![]);
    walk.push(&public.url("/"), NamedBy::User).unwrap();
    while let Some(facts) = walk.next(&client, runtime.handle(), |_, by| by.map(|by| namers.push(by))).unwrap() {
        failures.push(facts.visit.failure);
    }
    assert_eq!(failures, [None, Some(Failure::PrivateAddress), None]);
    assert_eq!((namers, private.connections()), (vec![NamedBy::PublicSite], 0));
}

#[test]
fn only_a_new_sitemap_past_the_limit_cuts_the_walk() {
    let mut walk = Walk::default();
    for number in (0..SITEMAP_COUNT_LIMIT).chain([0]) {
        walk.push(&format!("https://site.invalid/{number}"), NamedBy::User).unwrap();
    }
    assert!(!walk.is_cut());
    walk.push("https://site.invalid/more", NamedBy::User).unwrap();
    assert!(walk.is_cut());
}

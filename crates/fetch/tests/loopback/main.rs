//! The client against sites on loopback. Names are scripted, and only ever lead to loopback.

mod addresses;
mod bodies;
mod concurrency;
mod environment;
mod redirects;
mod requests;
mod statuses;
mod tls;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use whybot_core::{Answer, Failure};
use whybot_fetch::{Client, Fetched, Lookup, NamedBy, Options, Policy, Resolver};
use whybot_testsite::{Reply, Site};

const RULES: &str = "User-agent: *\nDisallow: /private\n";

/// For tests that expect to run out of time, whatever had arrived by then.
const SHORT: Duration = Duration::from_millis(300);

type Found = Result<Vec<IpAddr>, Failure>;

/// Gives a name's scripted answers in turn and repeats the last. Other names are 127.0.0.1,
/// but for those under `.invalid`.
#[derive(Clone, Debug, Default)]
struct Names(Arc<Mutex<HashMap<String, Vec<Found>>>>);

impl Names {
    fn then(self, host: &str, found: Found) -> Self {
        assert!(found.iter().flatten().all(IpAddr::is_loopback));
        self.0.lock().unwrap().entry(host.to_owned()).or_default().push(found);
        self
    }
}

impl Resolver for Names {
    fn lookup<'a>(&'a self, host: &'a str) -> Lookup<'a> {
        let found = match self.0.lock().unwrap().get_mut(host) {
            Some(answers) if answers.len() > 1 => answers.remove(0),
            Some(answers) => answers[0].clone(),
            None if host.ends_with(".invalid") => Err(Failure::NoSuchHost),
            None => Ok(vec![[127, 0, 0, 1].into()]),
        };
        Box::pin(std::future::ready(found))
    }
}

fn options() -> Options {
    Options::new(Policy::allow_private())
}

fn client_with(options: Options) -> Client {
    Client::new(options, Names::default()).unwrap()
}

fn client() -> Client {
    client_with(options())
}

fn impatient(timeout: Duration) -> Client {
    client_with(Options { timeout, ..options() })
}

async fn robots(client: &Client, url: &str) -> Fetched {
    client.robots(&url.parse().unwrap(), NamedBy::User).await
}

fn serving(reply: Reply) -> Site {
    let site = Site::start();
    site.route("/robots.txt", reply);
    site
}

async fn fetch(client: &Client, reply: Reply) -> Fetched {
    let site = serving(reply);
    robots(client, &site.url("/")).await
}

fn named(host: &str, site: &Site) -> String {
    format!("http://{host}:{}/robots.txt", site.addr().port())
}

#[track_caller]
fn assert_failed(fetched: &Fetched, failure: Failure) {
    let seen = (fetched.answer, fetched.body.len(), fetched.size);
    assert_eq!(seen, (Answer::Failed(failure), 0, 0), "{}", fetched.final_url);
}

#[track_caller]
fn assert_rules(fetched: &Fetched) {
    assert_eq!(fetched.answer, Answer::Status(200), "{}", fetched.final_url);
    assert_eq!(fetched.body, RULES.as_bytes());
    assert_eq!((fetched.size, fetched.at_least), (RULES.len(), false));
}

//! The limits on requests at once.

use tokio::task::JoinSet;
use whybot_fetch::{MAX_REQUESTS, MAX_REQUESTS_PER_HOST, PAGE_LIMIT, TIMEOUT};

use crate::*;

fn start(client: &Client, urls: impl Iterator<Item = String>) -> JoinSet<Fetched> {
    let task = |url: String| {
        let client = client.clone();
        async move { robots(&client, &url).await }
    };
    urls.map(task).collect()
}

async fn assert_stops_at(site: &Site, limit: usize) {
    site.wait_for_requests(limit);
    tokio::time::sleep(SHORT).await;
    assert_eq!(site.connections(), limit);
}

#[tokio::test(flavor = "multi_thread")]
async fn many_hosts_share_the_global_limit() {
    let site = serving(Reply::ok(RULES).held());
    let tasks = start(&client(), (0..200).map(|n| named(&format!("h{n}.test"), &site)));
    assert_stops_at(&site, MAX_REQUESTS).await;
    site.release();
    tasks.join_all().await.iter().for_each(assert_rules);
    assert_eq!(site.connections(), 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_busy_host_holds_up_no_other() {
    let (client, busy) = (client(), serving(Reply::ok(RULES).held()));
    let tasks = start(&client, (0..MAX_REQUESTS * 2).map(|_| named("busy.test", &busy)));
    assert_stops_at(&busy, MAX_REQUESTS_PER_HOST).await;
    assert_rules(&fetch(&client, Reply::ok(RULES)).await);
    busy.release();
    tasks.join_all().await.iter().for_each(assert_rules);
}

#[tokio::test(flavor = "multi_thread")]
async fn open_bodies_hold_slots_and_waiting_for_one_costs_no_time() {
    let timeout = Duration::from_secs(1);
    let (client, site) = (impatient(timeout), serving(Reply::ok(RULES)));
    let url = site.url("/robots.txt").parse().unwrap();
    let mut first = client.get(&url, NamedBy::User, TIMEOUT, PAGE_LIMIT).await;
    let _second = client.get(&url, NamedBy::User, TIMEOUT, PAGE_LIMIT).await;
    let waiting = start(&client, std::iter::once(site.url("/")));
    tokio::time::sleep(timeout).await;
    assert_stops_at(&site, 2).await;
    first.body.read_into(&mut Vec::new(), 0).await.unwrap();
    assert_rules(&waiting.join_all().await[0]);
}

#[tokio::test]
async fn no_connection_outlives_its_request() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    // One site would keep the connection alive, and the other never answers.
    for head in ["HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n", ""] {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        let client = impatient(SHORT);
        let site = async {
            let (mut stream, _) = listener.accept().await.unwrap();
            stream.read_u8().await.unwrap();
            stream.write_all(head.as_bytes()).await.unwrap();
            tokio::time::timeout(TIMEOUT, stream.read_to_end(&mut Vec::new())).await.is_ok()
        };
        let (closed, _) = tokio::join!(site, robots(&client, &url));
        assert!(closed, "{head:?}");
    }
}

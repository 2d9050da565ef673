//! Bodies that are large, slow, compressed or broken.

use whybot_core::SIZE_LIMIT;
use whybot_fetch::{PAGE_LIMIT, ROBOTS_LIMIT, TIMEOUT};
use whybot_testsite::gzip;

use crate::*;

fn filler(size: usize) -> Reply {
    Reply::ok(vec![b'#'; size])
}

fn encoded(coding: &str, body: &[u8]) -> Reply {
    Reply::ok(body).header("Content-Encoding", coding)
}

#[track_caller]
fn assert_size(fetched: &Fetched, size: usize, at_least: bool) {
    let seen = (fetched.answer, fetched.size, fetched.body.len(), fetched.at_least);
    assert_eq!(seen, (Answer::Status(200), size, size, at_least));
}

#[tokio::test]
async fn each_offered_encoding_is_decoded() {
    // "Allow: /" as one stored block in each format.
    for reply in [
        Reply::ok("Allow: /").gzip(),
        encoded("deflate", b"\x78\x01\x01\x08\x00\xf7\xffAllow: /\x0c\xb0\x02\x89"),
        encoded("X-Gzip", &gzip("Allow: /")),
        encoded("gzip", &[gzip("Allow: /"), b"\nleft by a script".to_vec()].concat()),
        encoded("br", b"\x8b\x03\x80Allow: /\x03"),
    ] {
        assert_eq!(fetch(&client(), reply).await.body, b"Allow: /");
    }
}

#[tokio::test]
async fn a_broken_encoding_is_never_parsed() {
    let whole = gzip(RULES);
    let mut bad_checksum = whole.clone();
    bad_checksum[whole.len() - 6] ^= 1;
    for reply in [
        encoded("gzip", RULES.as_bytes()),
        encoded("gzip", &whole[..whole.len() - 10]),
        encoded("gzip", &bad_checksum),
        encoded("zstd", b"\x28\xb5\x2f\xfd"),
        encoded("gzip, gzip", &gzip(&whole)),
        Reply::raw("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"),
    ] {
        let fetched = fetch(&client(), reply).await;
        assert_failed(&fetched, Failure::BrokenResponse);
        assert_eq!(fetched.status, Some(200));
    }
}

#[tokio::test]
async fn reading_stops_at_the_limit() {
    assert_size(&fetch(&client(), filler(ROBOTS_LIMIT)).await, ROBOTS_LIMIT, false);
    for reply in [filler(ROBOTS_LIMIT + 1), filler(50_000).endless(), filler(ROBOTS_LIMIT * 2).gzip()] {
        assert_size(&fetch(&client(), reply).await, ROBOTS_LIMIT, true);
    }
}

#[tokio::test]
async fn what_is_not_kept_is_still_counted() {
    for (robots_kept, kept) in [(1 << 20, 1 << 20), (0, SIZE_LIMIT)] {
        let fetched = fetch(&client_with(Options { robots_kept, ..options() }), filler(3_000_000)).await;
        assert_eq!((fetched.body.len(), fetched.size, fetched.at_least), (kept, 3_000_000, false));
    }
}

#[tokio::test]
async fn a_body_that_fails_early_does_not_count() {
    for reply in [
        filler(600_000).close_after(SIZE_LIMIT - 1),
        filler(600_000).reset_after(1000),
        Reply::ok(RULES).gzip().close_after(20),
    ] {
        assert_failed(&fetch(&client(), reply).await, Failure::Reset);
    }
    for reply in [Reply::ok(RULES).hang_after(20), Reply::ok(RULES).endless().drip(SHORT / 20)] {
        assert_failed(&fetch(&impatient(SHORT), reply).await, Failure::Timeout);
    }
}

#[tokio::test]
async fn a_body_that_fails_after_all_that_crawlers_read_counts() {
    assert_size(&fetch(&client(), filler(600_000).close_after(SIZE_LIMIT)).await, SIZE_LIMIT, true);
    let stalled = fetch(&impatient(Duration::from_secs(2)), filler(600_000).hang_after(550_000)).await;
    assert_size(&stalled, 550_000, true);
    // A reset discards what sits in the sockets' buffers, so far more than that is sent first.
    let reset = fetch(&client(), filler(8_000_000).reset_after(7_900_000)).await;
    assert_eq!((reset.answer, reset.at_least), (Answer::Status(200), true));
}

#[tokio::test]
async fn a_page_streams_up_to_its_limit_with_every_robots_header() {
    let site = Site::start();
    let page = Reply::html("<p>".repeat(9999)).header("X-Robots-Tag", "noindex");
    site.route("/page?q=1", page.header("x-robots-tag", "googlebot: nofollow").endless());
    let url = site.url("/page?q=1").parse().unwrap();
    let mut response = client().get(&url, NamedBy::User, TIMEOUT, PAGE_LIMIT).await;
    assert_eq!(response.x_robots_tags, ["noindex", "googlebot: nofollow"]);
    let mut sizes = Vec::new();
    while let Some(chunk) = response.body.chunk().await.unwrap() {
        sizes.push(chunk.len());
    }
    assert!(sizes.len() > 1 && response.body.is_cut());
    assert_eq!(sizes.iter().sum::<usize>(), PAGE_LIMIT);
}

#[tokio::test]
async fn a_slow_reader_does_not_use_the_sites_time() {
    let site = serving(filler(1_000_000));
    let (url, timeout) = (site.url("/robots.txt").parse().unwrap(), Duration::from_secs(1));
    let mut response = client().get(&url, NamedBy::User, timeout, PAGE_LIMIT).await;
    tokio::time::sleep(timeout + SHORT).await;
    assert_eq!(response.body.read_into(&mut Vec::new(), 0).await, Ok(()));
    assert_eq!(response.body.size(), 1_000_000);
}

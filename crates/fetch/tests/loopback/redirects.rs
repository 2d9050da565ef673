//! Redirects: how many are followed, and what is recorded.

use crate::*;

const STATUSES: [u16; 6] = [301, 302, 303, 307, 308, 301];

fn chain(length: usize, delay: Duration) -> Site {
    let site = Site::start();
    let mut path = "/robots.txt".to_owned();
    for (n, &status) in STATUSES[..length].iter().enumerate() {
        site.route(&path, Reply::redirect(status, format!("/{n}")).delay(delay));
        path = format!("/{n}");
    }
    site.route(&path, Reply::ok(RULES));
    site
}

#[tokio::test]
async fn five_are_followed_and_each_is_recorded() {
    let site = chain(5, Duration::ZERO);
    let fetched = robots(&client(), &site.url("/")).await;
    assert_rules(&fetched);
    let hops: Vec<_> = fetched.redirects.iter().map(|hop| (hop.url.path(), hop.status)).collect();
    assert_eq!(hops, [("/robots.txt", 301), ("/0", 302), ("/1", 303), ("/2", 307), ("/3", 308)]);
    assert_eq!(fetched.final_url.as_str(), site.url("/4"));
}

#[tokio::test]
async fn a_sixth_is_not_followed() {
    let site = chain(6, Duration::ZERO);
    let fetched = robots(&client(), &site.url("/")).await;
    assert_failed(&fetched, Failure::TooManyRedirects);
    assert_eq!((fetched.redirects.len(), fetched.final_url.path(), site.hits("/5")), (6, "/5", 0));
}

#[tokio::test]
async fn all_hops_share_one_time_out() {
    let site = chain(5, SHORT / 3);
    assert_failed(&robots(&impatient(SHORT), &site.url("/")).await, Failure::Timeout);
}

#[tokio::test]
async fn a_loop_stops_at_the_first_repeat() {
    let site = serving(Reply::redirect(302, "/a"));
    site.route("/a", Reply::redirect(302, "/robots.txt#again"));
    assert_failed(&robots(&client(), &site.url("/")).await, Failure::RedirectLoop);
    assert_eq!(site.requests().len(), 2);
}

#[tokio::test]
async fn a_redirect_needs_a_web_location() {
    let long = format!("/{}", "a".repeat(whybot_core::URL_LIMIT));
    let locations = ["", "ftp://a.invalid/", "data:,x", "http://", "http://[", &long];
    let replies = locations.map(|location| Reply::redirect(302, location));
    for reply in replies.into_iter().chain([Reply::status(301), Reply::status(304)]) {
        let fetched = fetch(&client(), reply).await;
        assert_failed(&fetched, Failure::BadRedirect);
        assert!(matches!(fetched.status, Some(300..400)) && fetched.redirects.is_empty());
    }
}

#[tokio::test]
async fn a_location_may_name_another_host_and_hold_raw_bytes() {
    let other = Site::start();
    other.route("/%C3%BC%FC%20x", Reply::ok(RULES));
    let head = format!("HTTP/1.1 301 Moved\r\nLocation: //çiçek.test:{}/ü", other.addr().port());
    let fetched = fetch(&client(), Reply::raw([head.as_bytes(), b"\xFC x\r\n\r\n"].concat())).await;
    assert_rules(&fetched);
    assert_eq!(fetched.final_url.host_str(), Some("xn--iek-1lab.test"));
}

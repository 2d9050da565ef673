//! Statuses, and the ways in which no status arrives.

use whybot_core::Access;
use whybot_testsite::ClosedPort;

use crate::*;

#[tokio::test]
async fn only_a_success_has_a_body() {
    for (statuses, access) in [
        (&[200, 203, 206, 299][..], Access::Rules),
        (&[400, 401, 403, 404, 407, 410, 451, 499], Access::Absent),
        (&[429, 500, 502, 503, 599, 600, 999], Access::Unreachable),
    ] {
        for &status in statuses {
            let fetched = fetch(&client(), Reply::status(status).body(RULES)).await;
            assert_eq!((fetched.answer, fetched.status), (Answer::Status(status), Some(status)));
            assert_eq!(fetched.answer.access(), access, "{status}");
            let body = if access == Access::Rules { RULES } else { "" };
            assert_eq!(fetched.body, body.as_bytes(), "{status}");
        }
    }
}

#[tokio::test]
async fn any_content_type_and_an_empty_file_count() {
    let html = fetch(&client(), Reply::html(RULES)).await;
    assert_rules(&html);
    assert_eq!(html.content_type.as_deref(), Some("text/html"));
    for reply in [Reply::ok(""), Reply::status(204), Reply::ok("").header("Content-Encoding", "gzip")] {
        let empty = fetch(&client(), reply).await;
        assert_eq!((empty.answer.access(), empty.size), (Access::Rules, 0));
    }
}

#[tokio::test]
async fn the_body_of_an_error_is_not_awaited() {
    let fetched = fetch(&client(), Reply::status(404).body(RULES).hang_after(3)).await;
    assert_eq!(fetched.answer, Answer::Status(404));
}

#[tokio::test]
async fn sloppy_heads_are_read() {
    let many = "X-Cookie: 1\r\n".repeat(300);
    for headers in ["A: 1\r\n folded\r\n", "A : 1\r\n", "no colon\r\n", "Content-Encoding: utf-8\r\n", &many] {
        let reply = Reply::raw(format!("HTTP/1.0 200 OK\r\n{headers}\r\n{RULES}"));
        assert_rules(&fetch(&client(), reply).await);
    }
}

#[tokio::test]
async fn connection_faults_have_their_classes() {
    let closed = ClosedPort::reserve();
    assert_failed(&robots(&client(), &closed.url("/")).await, Failure::Refused);
    assert_failed(&fetch(&impatient(SHORT), Reply::hang()).await, Failure::Timeout);
    for (reply, failure) in [
        (Reply::raw(""), Failure::Reset),
        (Reply::raw("").reset_after(0), Failure::Reset),
        (Reply::raw("HTTP/1.1 200 OK\r\nConte"), Failure::Reset),
        (Reply::raw("SSH-2.0-OpenSSH\r\n"), Failure::BrokenResponse),
        (Reply::raw("HTTP/1.1 200 OK\r\nContent-Length: x\r\n\r\n"), Failure::BrokenResponse),
    ] {
        assert_failed(&fetch(&client(), reply).await, failure);
    }
}

#[tokio::test]
async fn dns_faults_have_their_classes_first_and_after_a_redirect() {
    use Failure::{DnsFailure, NoSuchHost, RedirectToNoSuchHost, ResolverDown};
    for (found, first, later) in [
        (Err(NoSuchHost), NoSuchHost, RedirectToNoSuchHost),
        (Ok(vec![]), NoSuchHost, RedirectToNoSuchHost),
        (Err(DnsFailure), DnsFailure, DnsFailure),
        (Err(ResolverDown), ResolverDown, ResolverDown),
    ] {
        let client = Client::new(options(), Names::default().then("a.invalid", found)).unwrap();
        assert_failed(&robots(&client, "http://a.invalid/").await, first);
        assert_failed(&fetch(&client, Reply::redirect(301, "http://a.invalid/")).await, later);
    }
}

#[tokio::test]
async fn a_silent_resolver_is_not_blamed_on_the_site() {
    #[derive(Debug)]
    struct Silent;
    impl Resolver for Silent {
        fn lookup<'a>(&'a self, _: &'a str) -> Lookup<'a> {
            Box::pin(std::future::pending())
        }
    }
    let client = Client::new(Options { timeout: SHORT, ..options() }, Silent).unwrap();
    assert_failed(&robots(&client, "http://a.invalid/").await, Failure::ResolverDown);
}

#[tokio::test]
async fn the_system_resolver_answers_special_names_itself() {
    let client = Client::system(options()).unwrap();
    let site = serving(Reply::ok(RULES));
    assert_rules(&robots(&client, &named("localhost", &site)).await);
    assert_failed(&robots(&client, "https://site.invalid/").await, Failure::NoSuchHost);
}

//! What a site learns from a request.

use crate::*;

#[tokio::test]
async fn a_request_is_a_plain_get_with_no_secrets() {
    let site = Site::start();
    let secret = |path| site.url(path).replace("//", "//ada:secret@");
    site.route("/robots.txt", Reply::redirect(302, secret("/next")).header("Set-Cookie", "a=1"));
    site.route("/next", Reply::ok(RULES));
    let fetched = robots(&client(), &secret("/tested/path?q=1#top")).await;
    assert_rules(&fetched);
    assert!(!format!("{:?}", (&fetched.redirects, &fetched.final_url)).contains("secret"));

    let requests = site.requests();
    assert_eq!(requests.iter().map(|request| &request.target).collect::<Vec<_>>(), ["/robots.txt", "/next"]);
    for request in requests {
        let mut names: Vec<_> = request.headers.iter().map(|(name, _)| name).collect();
        names.sort();
        assert_eq!(names, ["accept", "accept-encoding", "host", "user-agent"]);
        assert_eq!(request.method, "GET");
        assert_eq!(request.header("user-agent"), Some(concat!("whybot/", env!("CARGO_PKG_VERSION"))));
    }
}

#[tokio::test]
async fn the_user_agent_can_be_replaced_but_not_with_a_line_break() {
    let with = |user_agent: &str| Options { user_agent: user_agent.to_owned(), ..options() };
    let site = Site::start();
    robots(&client_with(with("ExampleBot/2")), &site.url("/")).await;
    assert_eq!(site.requests()[0].header("user-agent"), Some("ExampleBot/2"));
    assert!(Client::new(with("a\r\nCookie: b"), Names::default()).is_err());
}

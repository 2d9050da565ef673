//! What the environment's variables change. Each test runs itself again in a child that has them.

use std::process::Command;

use whybot_testsite::ClosedPort;

use crate::*;

fn is_child() -> bool {
    std::env::var_os("WHYBOT_TEST_CHILD").is_some()
}

fn run_in_child(test: &str, variables: &[(&str, &str)]) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    for name in ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"] {
        command.env_remove(name).env_remove(name.to_lowercase());
    }
    command.env("WHYBOT_TEST_CHILD", "1").envs(variables.iter().copied());
    let output = command.args(["--exact", &format!("environment::{test}")]).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
}

#[tokio::test]
async fn only_the_command_line_uses_a_proxy() {
    if !is_child() {
        let (proxy, dead) = (Site::start(), ClosedPort::reserve());
        proxy.route("http://a.invalid/robots.txt", Reply::ok(RULES));
        proxy.route("http://b.invalid/robots.txt", Reply::redirect(302, dead.url("/")));
        proxy.route("http://c.invalid/robots.txt", Reply::status(407));
        let url = format!("http://ada:pw@proxy.test:{}", proxy.addr().port());
        let variables = [("http_proxy", &*url), ("HTTPS_PROXY", &dead.url("")), ("NO_PROXY", "direct.test")];
        run_in_child("only_the_command_line_uses_a_proxy", &variables);
        assert_eq!(proxy.requests().len(), 3);
        assert_eq!(proxy.requests()[0].header("proxy-authorization"), Some("Basic YWRhOnB3"));
        return;
    }
    let cli = client_with(Options::new(Policy::command_line()));
    assert_rules(&robots(&cli, "http://a.invalid/").await);
    assert_failed(&robots(&cli, "http://b.invalid/").await, Failure::PrivateAddress);
    assert_failed(&robots(&cli, "http://c.invalid/").await, Failure::NetworkDown);

    let site = serving(Reply::ok(RULES));
    let secure = named("a.invalid", &site).replace("http", "https");
    assert_failed(&robots(&cli, &secure).await, Failure::NetworkDown);
    assert_rules(&robots(&cli, &named("direct.test", &site)).await);
    for policy in [Policy::server().with_public(site.addr()), Policy::allow_private()] {
        assert_rules(&robots(&client_with(Options::new(policy)), &named("a.test", &site)).await);
    }
}

/// Other systems do not keep their certificates in files.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn without_certificates_http_works_and_https_is_not_fetched() {
    if !is_child() {
        let variables = [("SSL_CERT_FILE", "/nonexistent"), ("SSL_CERT_DIR", "/nonexistent")];
        return run_in_child("without_certificates_http_works_and_https_is_not_fetched", &variables);
    }
    let site = serving(Reply::ok(RULES));
    assert_rules(&robots(&client(), &site.url("/")).await);
    let secure = site.url("/").replace("http", "https");
    assert_failed(&robots(&client(), &secure).await, Failure::NetworkDown);
}

//! Each endpoint on a usual input and on ten times that, beside the bare download of the same input.

use std::{sync::Arc, time::Duration};

use tokio::runtime::Runtime;
use whybot_bench::{
    inputs::{generated, sitemap, urls},
    measure::{header, middle, ratio, row, time},
};

use crate::{
    loopback::sites,
    server::{Server, ask},
};

/// A page with 2 KB of text and links for each resource.
fn page(resources: usize) -> Vec<u8> {
    let section = |urls: &[String]| {
        let links: String = urls.iter().map(|url| format!("<li class=item><a href=\"{url}\">{url}</a>\n")).collect();
        format!("<section><img alt=\"\" src=\"{}\"><ul>{links}</ul></section>", urls[0])
    };
    let sections: String = urls("https://example.com", resources * 16).chunks(16).map(section).collect();
    format!("<!doctype html><meta name=robots content=noindex>{sections}").into_bytes()
}

pub fn run() {
    let (runtime, server) = (Runtime::new().unwrap(), Server::start());
    header("Endpoints", &["Endpoint", "Usual input", "Usual", "Ten times", "Cost", "Its bare download", "Answer"]);
    let measure = |endpoint: &str, field: &str, usual: usize, unit: &str, input: fn(usize) -> Vec<u8>| {
        let [small, large] = [usual, usual * 10].map(|size| {
            let body = Arc::<[u8]>::from(input(size));
            let site = sites(&runtime, 1, move |_, _| (Duration::ZERO, Arc::clone(&body))).remove(0);
            let timed = |address: &str, line: &str, body: &str| {
                let answers: Vec<_> = (0..41).map(|_| runtime.block_on(ask(address, line, body))).collect();
                assert!(answers.iter().all(|answer| answer.status == "200"), "{line} failed");
                (middle(answers.iter().map(|answer| answer.seconds).collect()), answers[0].bytes)
            };
            let question = serde_json::json!({ field: site }).to_string();
            let (seconds, bytes) = timed(&server.address, &format!("POST {endpoint}"), &question);
            (seconds, timed(site.trim_start_matches("http://"), "GET /", "").0, bytes)
        });
        row(&[
            &format!("`{endpoint}`"),
            &format!("{usual} {unit}"),
            &time(small.0),
            &time(large.0),
            &ratio(large.0 / small.0),
            &time(large.1),
            &format!("{} KB", large.2 / 1000),
        ]);
    };
    measure("/api/robots", "site", 1000, "rules", |rules| generated("", rules, 30, 7).bytes);
    measure("/api/page", "url", 50, "resources", page);
    measure("/api/sitemap", "url", 5000, "URLs", |count| sitemap("urlset", "url", &urls("https://example.com", count)));
}

//! Hostile sites, through the terminal and the server. Each call must end under its caps, with the right outcome.

use std::{thread, time::Duration};

use serde_json::json;
use whybot_testsite::{Reply, Site, gzip, gzip_bomb};

use crate::{
    audit::{index, site, urlset},
    run::Folder,
    serve::Server,
};

const CLOSED: &str = "User-agent: *\nDisallow: /a\n";
const FLAGS: [&str; 3] = ["--allow-private", "--timeout", "2"];

fn packed(bomb: Vec<u8>) -> Reply {
    Reply::ok(bomb).header("Content-Encoding", "gzip")
}

/// Sites that fail whatever is asked for, each with its failure.
fn failing(body: &str) -> [(Site, &'static str); 4] {
    [
        (Site::answering(Reply::html(body).reset_after(9)), "reset"),
        (Site::answering(Reply::redirect(302, "/again")), "redirect-loop"),
        (Site::answering(Reply::raw("SSH-2.0\r\n\r\n")), "broken-response"),
        (Site::untrusted(), "tls"),
    ]
}

#[test]
fn a_robots_txt_gets_the_same_answer_in_the_terminal_and_from_the_server() {
    let server = Server::start(&FLAGS);
    let endless = [Reply::ok(CLOSED.repeat(2000)).endless(), packed(gzip_bomb(CLOSED))];
    let slow = (Site::answering(Reply::ok(CLOSED).drip(Duration::from_secs(1))), "timeout");
    let failed = failing(CLOSED).into_iter().chain([slow]).map(|(site, failure)| (site, Some(failure)));
    for (site, failure) in endless.map(|reply| (Site::answering(reply), None)).into_iter().chain(failed) {
        let (access, verdict) = match failure {
            None => ("rules", "blocked"),
            Some("redirect-loop") => ("absent", "allowed"),
            Some(_) => ("unreachable", "blocked"),
        };
        let url = site.url("/a");
        let (terminal, served) = thread::scope(|scope| {
            let terminal = scope.spawn(|| Folder::new().run(&format!("check {url} --timeout 2 -f json")).json());
            let served = server.post("/api/robots", &json!({ "site": url })).json;
            (terminal.join().unwrap(), served)
        });
        for file in [&terminal["files"][0], &served] {
            assert_eq!(
                [&file["access"], &file["failure"], &file["at_least"]],
                [&json!(access), &json!(failure), &json!(failure.is_none())]
            );
        }
        assert_eq!(terminal["results"][0]["verdict"], verdict);
    }
}

#[test]
fn a_page_or_sitemap_that_fails_is_named_as_such() {
    let server = Server::start(&FLAGS);
    for (site, failure) in failing("<urlset><url><loc>https://example.com/") {
        let url = site.url("/a.xml");
        for endpoint in ["/api/page", "/api/sitemap"] {
            assert_eq!(server.post(endpoint, &json!({ "url": url })).json["failure"], failure, "{endpoint}");
        }
        let run = Folder::new().run(&format!("check --urls {url}"));
        assert!(run.code == 3 && run.err.contains(&url), "{run:?}");
    }
    let slow = Site::answering(Reply::html("<p>Hello").drip(Duration::from_secs(1)));
    assert_eq!(server.post("/api/page", &json!({ "url": slow.url("/") })).json["failure"], "timeout");
}

#[test]
fn an_endless_page_is_read_only_so_far() {
    let (server, start) = (Server::start(&["--allow-private"]), "<script src=/a.js></script>");
    let endless = Reply::ok(start.to_owned() + &" ".repeat(1 << 16)).endless();
    for reply in [endless, packed(gzip_bomb(start))] {
        let site = site("Disallow: /a.js");
        site.route("/", reply.header("Content-Type", "text/html"));
        let served = server.post("/api/page", &json!({ "url": site.url("/") })).json;
        assert_eq!([&served["truncated"], &served["resources"][0]["url"]], [&json!(true), &json!(site.url("/a.js"))]);
        let run = Folder::new().run(&format!("audit {}", site.url("")));
        assert!(run.out.contains("blocked-resource"), "{run:?}");
    }
}

#[test]
fn a_hostile_sitemap_is_a_broken_one() {
    let server = Server::start(&FLAGS);
    let doubling: String = (1..40).map(|n| format!("<!ENTITY e{n} '&e{0};&e{0};'>", n - 1)).collect();
    let entities =
        format!("<!DOCTYPE urlset [<!ENTITY e0 'a'>{doubling}]><urlset><url><loc>&e39;</loc></url></urlset>");
    let members = [gzip("<urlset>"), gzip(vec![b' '; 1 << 20]).repeat(2000)].concat();
    for (reply, code, said) in [
        (Reply::ok(entities), "entity", "entity `&e39;`"),
        (Reply::ok(members), "sitemap-too-large", "50 MiB"),
        (packed(gzip_bomb("<urlset>")), "sitemap-too-large", "50 MiB"),
        (Reply::ok("<!---->".to_owned() + &" ".repeat(1 << 16)).endless(), "sitemap-too-large", "50 MiB"),
    ] {
        let site = site("");
        let url = site.route("/map.xml", reply).url("/map.xml");
        let run = Folder::new().run(&format!("audit {}", site.url("")));
        assert!(run.code == 1 && run.out.contains("broken-sitemap") && run.prose().contains(said), "{run:?}");
        let run = Folder::new().run(&format!("check --urls {url}"));
        assert!(run.code == 3 && run.err.contains(said), "{run:?}");
        let served = server.post("/api/sitemap", &json!({ "url": url })).json;
        assert!(
            served["entries"] == 0 && served["faults"].to_string().contains(&format!(r#""code":"{code}""#)),
            "{served}"
        );
    }
}

#[test]
fn an_index_that_names_itself_ends() {
    let site = site("");
    site.route("/map.xml", Reply::ok(index(&site, &["/map.xml", "/again", "/a.xml", "/a.xml"])))
        .route("/again", Reply::redirect(301, "/a.xml"))
        .route("/a.xml", Reply::ok(urlset(&site, &["/a"])));
    let run = Folder::new().run(&format!("audit {}", site.url("")));
    assert!(run.code == 0 && run.out.contains("2 sitemaps listed 1 URL."), "{run:?}");
    assert_eq!(site.hits("/map.xml"), 1);
    let served = Server::start(&FLAGS).post("/api/sitemap", &json!({ "url": site.url("/map.xml") })).json;
    assert_eq!((&served["sitemaps"][0], site.hits("/map.xml")), (&json!(site.url("/map.xml")), 2));
}

use serde_json::json;
use whybot_testsite::{ClosedPort, Reply, Site, gzip};

use crate::{
    run::{Folder, Run},
    serve::Server,
};

pub fn urlset(site: &Site, paths: &[&str]) -> String {
    let entries: String = paths.iter().map(|path| format!("<url><loc>{}</loc></url>", site.url(path))).collect();
    format!("<urlset>{entries}</urlset>")
}

pub fn index(site: &Site, paths: &[&str]) -> String {
    urlset(site, paths).replace("urlset>", "sitemapindex>").replace("url>", "sitemap>")
}

pub fn site(rules: &str) -> Site {
    let site = Site::start();
    let robots = format!("User-agent: *\n{rules}\nSitemap: {}\n", site.url("/map.xml"));
    site.route("/robots.txt", Reply::ok(robots)).route("/", Reply::html("<p>Hello"));
    site.route("/map.xml", Reply::ok(urlset(&site, &["/"])));
    site
}

/// A gzipped index, a noindex hidden in a tag and in a header, and a blocked script on a second origin.
fn shop() -> (Site, Site) {
    let (shop, cdn) = (site("Disallow: /private/\nDisallow: /*.pdf$"), site("Disallow: /js/"));
    // Each origin allows what the other blocks.
    let (blocked, allowed) = (cdn.url("/js/app.js"), cdn.url("/private/a.css"));
    let home = format!("<script src={blocked}></script><script src=/js/own.js></script><a href=/link>");
    shop.route(
        "/",
        Reply::html(format!("{home}<link rel=stylesheet href={allowed}><meta name=robots content=noindex>")),
    )
    .route("/map.xml", Reply::ok(gzip(index(&shop, &["/a.xml.gz", "/b.xml"]))))
    .route("/a.xml.gz", Reply::ok(gzip(urlset(&shop, &["/", "/open", "/private/tag"]))))
    .route("/b.xml", Reply::ok(urlset(&shop, &["/private/plain", "/list.pdf"])))
    .route("/private/tag", Reply::html("<meta name=robots content=noindex>"))
    .route("/private/plain", Reply::html("<meta name=bingbot content=noindex>"))
    .route("/list.pdf", Reply::ok("%PDF").header("X-Robots-Tag", "googlebot: noindex"));
    (shop, cdn)
}

fn audit(site: &Site, flags: &str) -> Run {
    Folder::new().run(format!("audit {} {flags}", site.url("")).trim_end())
}

fn found(run: &Run) -> Vec<(String, String)> {
    let pair =
        |finding: &serde_json::Value| ["code", "url"].map(|key| finding[key].as_str().unwrap().to_owned()).into();
    let mut found: Vec<_> = run.json()["findings"].as_array().unwrap().iter().map(pair).collect();
    found.sort();
    found
}

#[test]
fn the_shop_yields_exactly_its_findings_and_nothing_else_is_fetched() {
    let (shop, cdn) = shop();
    let run = audit(&shop, "-f json");
    let expected = [
        ("blocked-in-sitemap", shop.url("/list.pdf")),
        ("blocked-in-sitemap", shop.url("/private/plain")),
        ("blocked-in-sitemap", shop.url("/private/tag")),
        ("blocked-resource", cdn.url("/js/app.js")),
        ("noindex-hidden", shop.url("/list.pdf")),
        ("noindex-hidden", shop.url("/private/tag")),
    ];
    assert_eq!(found(&run), expected.map(|(code, url)| (code.to_owned(), url)));
    assert_eq!((run.code, &run.json()["untold"]), (1, &json!([])));
    let first = &run.json()["findings"][0];
    assert_eq!((&first["agent"], &first["rule"]["pattern"]), (&json!("Googlebot"), &json!("/js/")));
    assert_eq!((shop.requests().len(), cdn.requests().len()), (8, 1));
}

#[test]
fn text_and_markdown_group_by_rule() {
    let (shop, cdn) = shop();
    for (name, flags) in
        [("text_en", ""), ("text_tr", "--lang tr"), ("markdown", "-f markdown -a Googlebot -a bingbot")]
    {
        let out = audit(&shop, flags).out.replace(&shop.url(""), "https://shop.example");
        insta::assert_snapshot!(name, out.replace(&cdn.url(""), "https://cdn.example"));
    }
}

#[test]
fn a_draft_replaces_only_the_audited_sites_file() {
    let (shop, cdn) = shop();
    let folder = Folder::new().with("draft", format!("User-agent: *\nAllow: /\nSitemap: {}", shop.url("/map.xml")));
    let run = folder.run(&format!("audit {} --robots draft -f json", shop.url("")));
    assert_eq!(found(&run), [("blocked-resource".into(), cdn.url("/js/app.js"))]);
    assert_eq!(shop.hits("/robots.txt"), 0);
}

#[test]
fn a_draft_that_judged_no_listed_url_does_not_pass() {
    let (bare, www) = (site(""), site(""));
    bare.route("/sitemap.xml", Reply::ok(urlset(&www, &["/a"])));
    let folder = Folder::new().with("draft", "User-agent: *\nDisallow: /a");
    let run = folder.run(&format!("audit {} --robots draft", bare.url("")));
    assert!(run.code == 3 && run.prose().contains("The draft did not judge 1 listed URL"), "{run:?}");
}

#[test]
fn counts_are_exact_and_the_sample_is_bounded_yet_reaches_every_rule() {
    let site = site("Disallow: /a\nDisallow: /b");
    let paths: Vec<_> = (0..100).map(|number| format!("/a{number}")).chain(["/b".into()]).collect();
    site.route("/map.xml", Reply::ok(urlset(&site, &paths.iter().map(String::as_str).collect::<Vec<_>>())));
    site.fallback(Reply::html(""));
    let run = audit(&site, "");
    assert!(["100 URLs", "and 95 more", "101 problems"].iter().all(|text| run.out.contains(text)), "{run:?}");
    assert_eq!((site.requests().len(), site.hits("/b")), (3 + 20, 1));
    assert_eq!(found(&audit(&site, "-f json")).len(), 101);
}

#[test]
fn a_noindex_belongs_to_the_page_that_a_redirect_ends_at() {
    let site = site("Disallow: /admin");
    site.route("/admin", Reply::redirect(302, "/login")).route("/old", Reply::redirect(301, "/admin2"));
    site.fallback(Reply::html("<meta name=robots content=none>"));
    let run = audit(&site, "--page /admin --page /old -f json");
    assert_eq!(found(&run), [("noindex-hidden".into(), site.url("/admin2"))]);
}

#[test]
fn a_site_need_not_have_a_sitemap_but_one_that_it_names_must_exist() {
    let site = site("");
    assert_eq!(audit(&site, "").code, 0);
    site.route("/map.xml", Reply::status(404));
    assert_eq!(found(&audit(&site, "-f json")), [("broken-sitemap".into(), site.url("/map.xml"))]);
    site.route("/robots.txt", Reply::ok("Sitemap: /map.xml"));
    assert_eq!(found(&audit(&site, "-f json")), [("broken-sitemap".into(), "/map.xml".into())]);
    site.route("/robots.txt", Reply::status(404));
    let run = audit(&site, "");
    assert!(run.code == 0 && run.out.contains("names no sitemap"), "{run:?}");
}

#[test]
fn what_could_not_be_told_is_exit_3() {
    let closed = ClosedPort::reserve();
    let script = Reply::html(format!("<script src={}></script>", closed.url("/a.js")));
    let faults = [
        ("/robots.txt", Reply::status(503)),
        ("/", Reply::status(500)),
        ("/", script),
        ("/map.xml", Reply::ok("<urlset><url><loc>https://").reset_after(12)),
    ];
    for (path, reply) in faults {
        let site = site("");
        site.route(path, reply);
        let run = audit(&site, "-f json");
        assert_eq!((run.code, found(&run), run.json()["untold"].as_array().unwrap().len()), (3, vec![], 1), "{run:?}");
    }
}

#[test]
fn the_server_passes_on_what_it_extracted_and_no_body() {
    let (shop, _cdn) = shop();
    let page = "<base href=/x/><meta name=robots content=noindex><img src=a.png#top>secret";
    shop.route("/old", Reply::redirect(301, "/new")).route("/new", Reply::html(page)).route("/t", Reply::ok("secret"));
    let server = Server::start(&["--allow-private"]);
    let ask = |endpoint: &str, path: &str| server.post(endpoint, &json!({"url": shop.url(path)})).json;
    let facts = json!({
        "url": shop.url("/old"), "status": 200, "redirects": [{"url": shop.url("/old"), "status": 301}],
        "final_url": shop.url("/new"), "failure": null, "truncated": false,
        "robots_tags": [{"kind": "meta", "name": "robots", "content": "noindex"}],
        "resources": [{"kind": "image", "url": shop.url("/x/a.png")}],
    });
    assert_eq!(ask("/api/page", "/old"), facts);
    assert_eq!(ask("/api/sitemap", "/map.xml")["sitemaps"], json!([shop.url("/a.xml.gz"), shop.url("/b.xml")]));
    assert_eq!(shop.hits("/b.xml"), 0);
    assert_eq!(ask("/api/sitemap", "/b.xml")["pages"], json!([shop.url("/private/plain"), shop.url("/list.pdf")]));
    let text = ask("/api/sitemap", "/t");
    assert!(text["faults"][0]["code"] == "not-full-url" && !text.to_string().contains("secret"), "{text}");
    for endpoint in ["/api/page", "/api/sitemap"] {
        assert_eq!(server.post(endpoint, &json!({"url": "/path"})).status, 400);
    }
}

#[test]
fn the_server_cuts_a_long_sitemap_and_says_so() {
    let site = site("");
    site.route("/map.xml", Reply::ok(format!("{}\n", site.url("/a")).repeat(100_001)));
    let listing = Server::start(&["--allow-private"]).post("/api/sitemap", &json!({"url": site.url("/map.xml")})).json;
    assert_eq!((listing["pages"].as_array().unwrap().len(), &listing["truncated"]), (100_000, &json!(true)));
}

#[test]
fn the_server_refuses_private_pages_and_sitemaps() {
    let (site, server) = (site(""), Server::start(&[]));
    for endpoint in ["/api/page", "/api/sitemap"] {
        assert_eq!(server.post(endpoint, &json!({"url": site.url("/")})).json["failure"], "private-address");
    }
    assert_eq!(site.connections(), 0);
}

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command},
};

use serde_json::{Value, json};
use whybot_testsite::{Reply, Site};

use crate::run::Folder;

/// `whybot serve` on a free port.
pub struct Server {
    child: Child,
    address: String,
    _folder: Folder,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    pub json: Value,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let folder = Folder::new();
        let mut child = folder.command(&[&["serve", "--listen", "127.0.0.1:0"], flags].concat()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: url.trim_start_matches("http://").trim_end_matches('/').to_owned(), _folder: folder }
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        receive(self.send(&format!("POST {path}"), &[], &body.to_string()))
    }

    /// A later header takes the place of the usual one of its name.
    fn send(&self, line: &str, headers: &[(&str, &str)], body: &str) -> TcpStream {
        let length = body.len().to_string();
        let usual = [
            ("host", &*self.address),
            ("content-type", "application/json"),
            ("content-length", &length),
            ("connection", "close"),
        ];
        let headers: std::collections::BTreeMap<_, _> = usual.iter().chain(headers).copied().collect();
        let head: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(format!("{line} HTTP/1.1\r\n{head}\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn ask(&self, site: &Site, headers: &[(&str, &str)]) -> TcpStream {
        self.send("POST /api/robots", headers, &json!({"site": site.url("/secret-path")}).to_string())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn receive(mut stream: TcpStream) -> Answer {
    let mut bytes = Vec::new();
    // A server that refuses a request unread may reset the connection after its answer.
    stream.read_to_end(&mut bytes).ok();
    let text = String::from_utf8_lossy(&bytes);
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Answer {
        status: head[9..12].parse().unwrap(),
        head: head.into(),
        json: serde_json::from_str(body).unwrap_or_default(),
    }
}

#[test]
fn a_private_site_is_fetched_only_with_the_flag() {
    let site = Site::answering(Reply::ok("User-agent: *"));
    let refused = receive(Server::start(&[]).ask(&site, &[]));
    assert_eq!((refused.status, &refused.json["access"], site.connections()), (200, &json!("not-fetched"), 0));
    let fetched = receive(Server::start(&["--allow-private"]).ask(&site, &[])).json;
    assert_eq!((&fetched["access"], &fetched["body_base64"]), (&json!("rules"), &json!("VXNlci1hZ2VudDogKg==")));
    assert_eq!((site.hits("/robots.txt"), site.requests().len()), (1, 1));
}

#[test]
fn a_body_is_passed_on_only_so_far_and_no_other_page_at_all() {
    let server = Server::start(&["--allow-private"]);
    let large = receive(server.ask(&Site::answering(Reply::ok("#".repeat(3 << 20))), &[])).json;
    assert_eq!(
        (&large["bytes"], large["body_base64"].as_str().unwrap().len()),
        (&json!(3 << 20), (1_usize << 20).div_ceil(3) * 4)
    );
    for (page, is_withheld) in [("<html>Account 7</html>", true), ("<pre>\nUser-agent: *\nDisallow: /", false)] {
        let site = Site::answering(Reply::html(page));
        site.route("/robots.txt", Reply::redirect(302, "/account"));
        assert_eq!(receive(server.ask(&site, &[])).json["body_base64"].is_null(), is_withheld);
    }
}

#[test]
fn another_sites_page_cannot_make_it_fetch() {
    let (server, site) =
        (Server::start(&["--allow-private", "--host", "https://Robots.example/"]), Site::answering(Reply::ok("")));
    for (header, status) in [
        (("origin", "https://other.example"), 403),
        (("origin", "null"), 403),
        (("sec-fetch-site", "same-site"), 403),
        (("host", "rebound.example:8309"), 403),
        (("content-type", "text/plain"), 415),
    ] {
        assert_eq!(receive(server.ask(&site, &[header])).status, status, "{header:?}");
    }
    assert_eq!(site.connections(), 0);
    assert_eq!(
        receive(server.ask(&site, &[("host", "robots.example"), ("origin", "https://robots.example")])).status,
        200
    );
}

#[test]
fn a_bad_request_gets_a_json_error() {
    let server = Server::start(&[]);
    for (path, body, status, code) in [
        ("/api/robots", json!({"site": "ftp://a"}), 400, "bad-url"),
        ("/api/robots", json!({"site": "/a"}), 400, "bad-url"),
        ("/api/robots", json!({}), 422, "bad-request"),
        ("/api/robots", json!({"site": "a".repeat(33_000)}), 413, "too-large"),
        ("/api/other", json!({}), 404, "not-found"),
    ] {
        let answer = server.post(path, &body);
        assert_eq!((answer.status, &answer.json["error"]["code"]), (status, &json!(code)));
    }
}

#[test]
fn the_rate_limit_is_per_client_and_believes_only_a_named_proxy() {
    let site = Site::answering(Reply::ok(""));
    for (flags, second) in
        [(&["--rate-limit", "1"][..], 429), (&["--rate-limit", "1", "--trusted-proxy", "127.0.0.1"], 200)]
    {
        let server = Server::start(flags);
        let from = |client| receive(server.ask(&site, &[("x-forwarded-for", client)]));
        assert_eq!([from("192.0.2.1").status, from("192.0.2.2").status], [200, second]);
        let again = from("192.0.2.1");
        assert!(again.status == 429 && again.head.contains("retry-after: "), "{again:?}");
    }
}

/// Asks about each of these sites at once. They hang, so the first answer must be a refusal.
fn is_busy_and_still_alive<'a>(sites: impl IntoIterator<Item = &'a Site>) {
    let server = Server::start(&["--allow-private", "--rate-limit", "0"]);
    let (answers, first) = std::sync::mpsc::channel();
    for stream in sites.into_iter().map(|site| server.ask(site, &[])) {
        let answers = answers.clone();
        std::thread::spawn(move || answers.send(BufReader::new(stream).lines().next()).ok());
    }
    assert!(first.recv().unwrap().unwrap().unwrap().contains("503"));
    assert_eq!(receive(server.send("GET /healthz", &[], "")).status, 200);
}

#[test]
fn past_eight_calls_about_one_host_it_is_busy() {
    is_busy_and_still_alive([&Site::answering(Reply::hang()); 9]);
}

/// Only Linux answers at every address of 127.0.0.0/8.
#[cfg(target_os = "linux")]
#[test]
fn past_64_fetches_in_flight_it_is_busy() {
    let sites: Vec<_> = (1..=65).map(|host| Site::at(([127, 0, 1, host], 0).into())).collect();
    is_busy_and_still_alive(sites.iter().map(|site| site.fallback(Reply::hang())));
}

#[test]
fn the_page_is_served_packed_cacheable_and_guarded() {
    let server = Server::start(&[]);
    let page = receive(server.send("GET /", &[("accept-encoding", "gzip, br")], ""));
    for header in
        ["content-encoding: br", "content-type: text/html", "default-src 'none'", "x-content-type-options: nosniff"]
    {
        assert!(page.head.contains(header), "{header}: {page:?}");
    }
    let tag = page.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_eq!(receive(server.send("GET /", &[("if-none-match", tag)], "")).status, 304);
    assert_eq!(receive(server.send("GET /../Cargo.toml", &[], "")).status, 404);
}

#[cfg(unix)]
#[test]
fn sigterm_lets_a_call_finish_and_the_log_holds_no_path() {
    let (mut server, site) = (Server::start(&["--allow-private"]), Site::answering(Reply::ok("").held()));
    let call = server.ask(&site, &[]);
    site.wait_for_requests(1);
    assert!(Command::new("sh").arg("-c").arg(format!("kill {}", server.child.id())).status().unwrap().success());
    let mut log = BufReader::new(server.child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(log.next().unwrap().contains("stopping"));
    site.release();
    assert_eq!(receive(call).status, 200);
    assert!(server.child.wait().unwrap().success());
    let line = log.next().unwrap();
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["route"], "/api/robots");
    assert!(!line.contains("secret-path"));
}

use std::io::Read;

use insta::assert_snapshot;
use serde_json::json;
use whybot_testsite::{ClosedPort, Reply, Site};

use crate::run::Folder;

const SHOP: &str = "# A shop\nUser-agent: *\nAllow: /\nDisalow: /typo\n\nUser-agent: Googlebot\nDisallow: /admin/\nAllow: /admin/report.pdf\n";

fn shop() -> Folder {
    Folder::new().with("robots.txt", SHOP)
}

#[test]
fn one_url_is_explained_in_each_language() {
    assert_snapshot!("one_url_en", shop().run("check /admin/report.pdf --robots robots.txt").out);
    assert_snapshot!("one_url_tr", shop().run("check /admin/ğ --robots robots.txt -a Applebot --lang tr").out);
}

#[test]
fn many_checks_make_a_table_with_totals() {
    let run = shop().run("check /admin/ /typo --robots robots.txt -a Googlebot -a ChatGPT-User -a __usage_ai-training");
    assert_eq!(run.code, 1);
    assert_snapshot!(run.out);
}

#[test]
fn json_has_the_documented_keys() {
    let run = shop().run("check https://www.example.org/admin/report.pdf --robots robots.txt --format json");
    let wanted = json!({"url": "https://www.example.org/admin/report.pdf", "path": "/admin/report.pdf",
        "agent": "Googlebot", "reading": "google", "verdict": "allowed", "reason": "rule",
        "rule": {"line": 8, "kind": "allow", "pattern": "/admin/report.pdf", "length": 17},
        "beaten": [{"line": 7, "kind": "disallow", "pattern": "/admin/", "length": 7}], "won_by": "length",
        "group": {"token": "Googlebot", "via": "own", "lines": [6]},
        "ignored_groups": [{"lines": [2], "reason": "named-group-exists"}], "stance": "obeys", "other_reading": null});
    assert_eq!((run.code, &run.json()["results"][0]), (0, &wanted));
    assert_eq!(run.json()["files"][0]["bytes"], SHOP.len());
}

#[test]
fn csv_keeps_formulas_as_text() {
    let run = shop()
        .with("urls", "/admin/a,b\n/b\n")
        .run("check --urls urls --robots robots.txt -f csv -a Googlebot -a =1+1");
    let rows: Vec<&str> = run.out.lines().take(3).collect();
    assert_eq!(
        rows,
        [
            "url,agent,verdict,reason,line,rule,group,reading",
            "\"/admin/a,b\",Googlebot,blocked,rule,7,Disallow: /admin/,Googlebot,google",
            "\"/admin/a,b\",'=1+1,allowed,rule,3,Allow: /,*,rfc9309"
        ]
    );
}

#[test]
fn every_answer_means_what_the_table_says() {
    let closed = "User-agent: *\nDisallow: /";
    let redirects = |count: usize| {
        let site = Site::start();
        site.route("/robots.txt", Reply::redirect(301, "/1")).fallback(Reply::ok(closed));
        for hop in 1..count {
            site.route(&format!("/{hop}"), Reply::redirect(302, format!("/{}", hop + 1)));
        }
        site
    };
    for (site, access, code, said) in [
        (Site::answering(Reply::html(closed)), "rules", 1, "its rules decide"),
        (Site::answering(Reply::status(204)), "rules", 0, "The file is empty"),
        (redirects(5), "rules", 1, "after 5 redirects"),
        (redirects(6), "absent", 0, "Google reads this as a 404"),
        (Site::answering(Reply::redirect(302, "/robots.txt")), "absent", 0, "loop"),
        (Site::answering(Reply::status(301)), "absent", 0, "no http or https address"),
        (Site::answering(Reply::status(404).body(closed)), "absent", 0, "every URL of the site may be crawled"),
        (Site::answering(Reply::status(403)), "absent", 0, "paste the file"),
        (Site::answering(Reply::status(429)), "unreachable", 1, "RFC 9309 would let a crawler go on"),
        (Site::answering(Reply::status(503).body("User-agent: *\nAllow: /")), "unreachable", 1, "First 12 hours"),
        (Site::answering(Reply::ok(closed).reset_after(5)), "unreachable", 1, "seen from the machine"),
        (Site::answering(Reply::redirect(301, "http://gone.invalid/")), "unreachable", 1, "name that does not exist"),
    ] {
        let text = Folder::new().run(&format!("check {}", site.url("/a")));
        assert!(text.code == code && text.prose().contains(said), "{text:?}");
        assert_eq!(
            Folder::new().run(&format!("check {} -f json", site.url("/a"))).json()["files"][0]["access"],
            access
        );
    }
}

#[test]
fn no_answer_at_all() {
    let (silent, closed) = (Site::answering(Reply::hang()), ClosedPort::reserve());
    for (url, code, said) in [
        (format!("{} --timeout 0.2", silent.url("/")), 1, "did not answer in time".to_owned()),
        (closed.addr().to_string(), 1, format!("try `{}`", closed.url("/"))),
        ("gone.invalid".to_owned(), 3, "There is no such site".to_owned()),
    ] {
        let run = Folder::new().run(&format!("check {url}"));
        assert!(run.code == code && run.prose().contains(&said), "{run:?}");
    }
}

#[test]
fn each_origin_is_fetched_once_and_results_keep_their_order() {
    let (slow, quick) = (Site::start(), Site::start());
    slow.fallback(Reply::ok("User-agent: *\nDisallow: /a").held());
    quick.fallback(Reply::status(404));
    let urls = [slow.url("/a"), quick.url("/a"), slow.url("/b"), quick.url("/b")];
    let folder = Folder::new().with("urls", urls.join("\n"));
    let child = folder.command(&["check", "--urls", "urls", "-f", "csv"]).spawn().unwrap();
    quick.wait_for_requests(1);
    slow.release();
    let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let rows: Vec<Vec<&str>> = out.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let wanted = urls.iter().map(String::as_str).zip(["rule", "absent", "no-matching-rule", "absent"]);
    assert_eq!(rows.iter().map(|row| (row[0], row[3])).collect::<Vec<_>>(), wanted.collect::<Vec<_>>());
    assert_eq!((slow.requests().len(), quick.requests().len()), (1, 1));
}

#[test]
fn bad_input_names_its_cause() {
    for (line, said) in [
        ("check ftp://example.com/", "neither an http nor an https URL"),
        ("check /admin", "only a path"),
        ("check admin --robots robots.txt", "is not a URL"),
        ("check / --robots robots.new", "`robots.new`: no such file"),
        ("check / --robots public/robots.txt", "no such file"),
        ("check / --robots .", "cannot be read"),
        ("check --urls - --robots -", "only once"),
        ("check / --robots robots.txt -a Googelbot", "Did you mean `Googlebot`"),
        ("check / --robbots x", "unexpected argument '--robbots'"),
    ] {
        let run = shop().run(line);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(said), "{line}: {run:?}");
    }
}

#[test]
fn a_header_gives_its_token() {
    let run =
        shop().feed(&["check", "/", "-r", "-", "-f", "jsonl", "-a", "Mozilla/5.0 (compatible; GPTBot/1.1)"], SHOP);
    assert_eq!(run.json()["agent"], "GPTBot");
    assert!(run.err.contains("Taking `GPTBot`"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = shop().with("urls", "/a\n".repeat(50_000));
    for format in ["text", "csv", "json"] {
        let mut child = folder.command(&["check", "--urls", "urls", "-r", "robots.txt", "-f", format]).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(141), 0));
    }
}

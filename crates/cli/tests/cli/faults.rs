//! Hostile sites and files, through the terminal and the server. Each must end, with the right outcome.

use std::time::Duration;

use serde_json::json;
use whybot_testsite::{Reply, Site};

use crate::{run::Folder, serve::Server};

const CLOSED: &str = "User-agent: *\nDisallow: /a\n";

#[test]
fn a_hostile_site_gets_the_same_answer_in_the_terminal_and_from_the_server() {
    let server = Server::start(&["--allow-private", "--timeout", "2"]);
    let bomb = [CLOSED.as_bytes(), &vec![b'\n'; 9 << 20]].concat();
    for (reply, access, failure, at_least) in [
        (Reply::ok(CLOSED.repeat(2000)).endless(), "rules", None, true),
        (Reply::ok(bomb).gzip(), "rules", None, true),
        (Reply::ok(CLOSED).drip(Duration::from_secs(1)), "unreachable", Some("timeout"), false),
        (Reply::ok(CLOSED).reset_after(9), "unreachable", Some("reset"), false),
        (Reply::redirect(302, "/robots.txt"), "absent", Some("redirect-loop"), false),
        (Reply::raw("SSH-2.0\r\n\r\n"), "unreachable", Some("broken-response"), false),
    ] {
        let site = Site::start();
        site.fallback(reply);
        let url = site.url("/a");
        let (terminal, served) = std::thread::scope(|scope| {
            let terminal = scope.spawn(|| Folder::new().run(&format!("check {url} --timeout 2 -f json")).json());
            let served = server.post("/api/robots", &json!({ "site": url })).json;
            (terminal.join().unwrap(), served)
        });
        for file in [&terminal["files"][0], &served] {
            assert_eq!(
                [&file["access"], &file["failure"], &file["at_least"]],
                [&json!(access), &json!(failure), &json!(at_least)]
            );
        }
        assert_eq!(terminal["results"][0]["verdict"], if access == "absent" { "allowed" } else { "blocked" });
    }
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

/// Every command must end on this file, in which `agent` may not fetch `path`.
fn survives(file: String, agent: &str, path: &str) {
    let gate = format!("robots = 'robots.txt'\n[[expect]]\nagents = ['{agent}']\nblocked-under = ['{path}']");
    let folder = Folder::new()
        .with("robots.txt", &file)
        .with("edited", format!("User-agent: {agent}\nAllow: {path}*\n{file}"))
        .with("gate", gate);
    for (line, codes) in [
        (format!("check {path} -r robots.txt -a {agent}"), &[1][..]),
        ("check / -r robots.txt --all-agents".to_owned(), &[0, 1]),
        ("diff robots.txt edited".to_owned(), &[1]),
        ("diff robots.txt robots.txt".to_owned(), &[0]),
        ("test gate".to_owned(), &[0]),
        ("lint robots.txt".to_owned(), &[0, 1]),
        ("crawlers robots.txt".to_owned(), &[0]),
    ] {
        let run = folder.run(&line);
        assert!(
            codes.contains(&run.code) && run.out.len() < 100_000,
            "{line}: {} {} {}",
            run.code,
            run.out.len(),
            run.err
        );
    }
}

#[test]
fn a_line_of_500_kib() {
    survives(format!("User-agent: *\nDisallow: /a{}", "*".repeat(500 * 1024)), "Googlebot", "/a");
}

#[test]
fn fifty_thousand_groups() {
    survives(numbered(50_000, |number| format!("User-agent:b{number}\nDisallow:/a\n")), "b7", "/a");
}

#[test]
fn one_group_with_15000_agents_and_15000_rules() {
    let file = numbered(15_000, |number| format!("User-agent:b{number}\n"))
        + &numbered(15_000, |number| format!("Disallow:/{number}/\n"));
    survives(file, "b7", "/7/");
}

#[cfg(unix)]
#[test]
fn a_full_disk_during_a_fix_loses_nothing() {
    let file = "User-agent: *\nDisalow: /a\n";
    let folder = Folder::new().with("robots.txt", file);
    // A size limit of nothing fails each write to a file, as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" lint --fix robots.txt";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_whybot")]).current_dir(&folder.0).output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert_eq!(std::fs::read_to_string(folder.0.path().join("robots.txt")).unwrap(), file);
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 1);
}

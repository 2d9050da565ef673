//! Hostile files. Every command must end on them under its caps, with the right outcome.

use std::io::{Cursor, Write};

use serde_json::json;
use whybot_testsite::{Reply, Site, gzip_bomb};

use crate::{run::Folder, serve::Server};

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

/// The server must pass on this file, and every command end on it. In it, `agent` may not fetch `path`.
fn survives(file: String, agent: &str, path: &str) {
    let site = Site::answering(Reply::ok(&file));
    let served = Server::start(&["--allow-private"]).post("/api/robots", &json!({ "site": site.url("") })).json;
    assert_eq!([&served["access"], &served["bytes"]], [&json!("rules"), &json!(file.len())]);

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
        (format!("check {} -a {agent}", site.url(path)), &[1]),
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

/// A ZIP with one list that unpacks to 2 GiB, and says that it has `size` bytes.
fn zip_bomb(size: u32) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    writer.start_file("urls.txt", stored).unwrap();
    // Past its header, gzip is the deflate that a ZIP holds.
    writer.write_all(&gzip_bomb("/a\n")[10..]).unwrap();
    let mut archive = writer.finish().unwrap().into_inner();
    let directory = archive.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    for method in [8, directory + 10] {
        archive[method] = 8;
        archive[method + 14..method + 18].copy_from_slice(&size.to_le_bytes());
    }
    archive
}

#[test]
fn a_zip_bomb_is_refused_whatever_size_it_declares() {
    let (server, site) = (Server::start(&["--allow-private"]), Site::start());
    for (size, said) in [(1 << 31, "1 GiB"), (100, "damaged")] {
        let bomb = zip_bomb(size);
        let run = Folder::new().with("robots.txt", "").with("a.zip", &bomb).run("check -r robots.txt --urls a.zip");
        assert!(run.code == 2 && run.err.contains(said), "{run:?}");
        site.fallback(Reply::ok(bomb));
        let served = server.post("/api/sitemap", &json!({ "url": site.url("/a.zip") })).json;
        assert!(served["entries"] == 0 && served["faults"][0]["code"].is_string(), "{served}");
    }
}

#[test]
fn escape_codes_in_a_file_never_reach_the_terminal() {
    let codes = "\x1b]0;x\x07\u{202e}";
    let file =
        format!("User-agent: *\nDisallow: /{codes}\nSitemap: {codes}\n{codes}: a\nUser-agent: {codes}\nAllow: /");
    let folder = Folder::new()
        .with("robots.txt", file)
        .with("empty", "")
        .with("gate", "robots = 'robots.txt'\n[[expect]]\nagents = ['Bot']\nallowed-under = ['/']");
    for line in [
        "check /%1B]0;x%07%E2%80%AE -r robots.txt -a Bot",
        "check /%1B]0;x%07%E2%80%AE -r robots.txt -a Bot -a Other",
        "check /%1B]0;x%07%E2%80%AE -r robots.txt -a Bot -f csv",
        "lint robots.txt",
        "diff empty robots.txt",
        "test gate",
    ] {
        let output = folder.command(&line.split(' ').collect::<Vec<_>>()).env("CLICOLOR_FORCE", "1").output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        assert!(out.contains("\\u{1b}]0;x") && !out.contains("\x1b]") && !out.contains(['\x07', '\u{202e}']), "{out}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_during_a_fix_loses_nothing() {
    let file = "User-agent: *\nDisalow: /a\n";
    let folder = Folder::new().with("robots.txt", file);
    // A size limit of nothing fails each write to a file, as a full disk does.
    let script = &format!("trap '' XFSZ; ulimit -f 0; {} exec \"$0\" lint --fix robots.txt", crate::run::CAPS);
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_whybot")]).current_dir(&folder.0).output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert_eq!(std::fs::read_to_string(folder.0.path().join("robots.txt")).unwrap(), file);
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 1);
}

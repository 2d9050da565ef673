use insta::assert_snapshot;
use whybot_testsite::{Reply, Site};

use crate::run::Folder;

const GATE: &str = r#"robots = "public/robots.txt"

[[expect]]
agents = ["Googlebot", "bingbot"]
allowed = ["/"]
blocked-under = ["/cart/"]

[[expect]]
agents = ["ai-training"]
blocked = ["/cart/<a>"]
"#;

fn gate(robots: &str) -> Folder {
    Folder::new().with("site/gate.toml", GATE).with("site/public/robots.txt", robots)
}

#[test]
fn a_failure_shows_the_url_the_crawler_and_the_line() {
    let folder = gate("User-agent: *\nDisallow: /cart/\nAllow: /*.jpeg$\n");
    assert_eq!(folder.run("test site/gate.toml -f json").code, 1);
    assert_snapshot!("text", folder.run("test site/gate.toml").out);
    assert_snapshot!("junit", folder.run("test site/gate.toml -f junit").out);
}

#[test]
fn the_file_may_be_saved_as_windows_saves_it() {
    let windows = format!("\u{feff}{}", GATE.replace('\n', "\r\n"));
    for bytes in [windows.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let run =
            gate("User-agent: *\nDisallow: /cart/").with("site/gate.toml", bytes).run("test site/gate.toml -f json");
        assert_eq!((run.code, run.json()["passed"].as_u64()), (0, Some(3)));
    }
}

#[test]
fn the_gate_does_not_pass_by_accident() {
    let site = Site::answering(Reply::status(500));
    assert_eq!(gate("").run(&format!("test site/gate.toml --robots {}", site.url(""))).code, 3);
    let run = gate("").with("bad.toml", GATE.replace("blocked-under", "blockedunder")).run("test bad.toml");
    assert!(run.code == 2 && run.err.contains("bad.toml:6: `blockedunder` is not a key"), "{run:?}");
    assert_eq!(gate("").with("empty.toml", "").run("test empty.toml -r site/public/robots.txt").code, 2);
}

use insta::assert_snapshot;
use whybot_testsite::{Reply, Site};

use crate::run::Folder;

#[test]
fn the_file_goes_to_standard_output_and_the_rest_to_standard_error() {
    let folder =
        Folder::new().with("robots.txt", "User-agent: *\nAllow: /\n\nUser-agent: bingbot\nAllow: /cart/help\n");
    for (name, line) in [
        (
            "new_tr",
            "generate --preset wordpress --preset no-ai-training --sitemap https://example.com/map.xml --lang tr",
        ),
        ("staging", "generate --preset staging"),
        ("from", "generate --from robots.txt --disallow /cart/ --block Googlebot --block ChatGPT-User"),
    ] {
        let run = folder.run(line);
        assert_eq!(run.code, 0, "{run:?}");
        assert_snapshot!(name, format!("{}---\n{}", run.out, run.err));
        assert_eq!(folder.run(&format!("{line} -f json")).json()["text"], run.out);
    }
}

#[test]
fn no_file_is_written_where_the_promise_cannot_be_kept() {
    let site = Site::answering(Reply::status(503));
    let folder = Folder::new().with("page", "<!doctype html>\n<html></html>").with("empty", "");
    for (line, code, reason) in [
        (format!("--from {}", site.url("")).as_str(), 3, "would lose its rules"),
        ("--from page", 2, "HTML"),
        ("--from empty", 2, "is empty"),
        ("--disallow admin", 2, "`/admin`"),
        ("--disallow /a\nAllow:/", 2, "line break"),
        ("--disallow /a --allow /a", 2, "Choose one"),
        ("--block ai-trainig", 2, "`ai-training`"),
    ] {
        let run = folder.run(&format!("generate {line}"));
        assert!(run.code == code && run.out.is_empty() && run.err.contains(reason), "{line}: {run:?}");
    }
}

use insta::assert_snapshot;
use serde_json::json;
use whybot_testsite::{Reply, Site};

use crate::run::Folder;

fn edit() -> Folder {
    Folder::new()
        .with("old", "User-agent: *\nDisallow: /*.pdf$\nAllow: /docs/\n")
        .with("new", "User-agent: *\nDisallow: /*.pdf$\nAllow: /docs/*\nDisallow: /sale\n\nSitemap: https://example.com/map.xml\n")
        .with("same", "user-agent: *  # all\r\nallow: /docs/\r\ndisallow: /*.pdf$\r\n")
        .with("Pages.csv", "Top pages,Clicks\nhttps://example.com/sale/1,1200\nhttps://example.com/docs/a.pdf,7\nhttps://example.com/,9\n")
}

#[test]
fn changes_in_text_and_markdown() {
    assert_snapshot!("text", edit().run("diff old new --urls Pages.csv").out);
    assert_snapshot!("markdown_tr", edit().run("diff old new --urls Pages.csv -f markdown --lang tr").out);
}

#[test]
fn changes_in_json() {
    let run = edit().run("diff old new --urls Pages.csv -f json -a Googlebot");
    let report = run.json();
    assert_eq!((run.code, &report["equivalent"], &report["truncated"]), (1, &json!(false), &json!(false)));
    assert_eq!(report["changes"][1]["agents"], json!(["Googlebot"]));
    assert_eq!(report["changes"][1]["path"], "/docs/report.pdf");
    assert_eq!(report["changes"][1]["before"]["rule"]["line"], 2);
    assert_eq!(report["urls"]["blocked_clicks"], 1200);
}

#[test]
fn no_change_is_said_plainly() {
    let run = edit().run("diff old same");
    assert_eq!((run.code, run.out.as_str()), (0, "No URL changes its verdict, for any crawler.\n"));
}

#[test]
fn a_site_that_is_down_is_no_answer() {
    let site = Site::answering(Reply::status(503));
    let run = edit().run(&format!("diff {0} {0} -f json", site.url("")));
    assert_eq!((run.code, &run.json()["equivalent"]), (3, &json!(null)));
    assert!(run.err.contains("HTTP 503"));
}

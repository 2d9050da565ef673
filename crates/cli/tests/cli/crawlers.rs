use insta::assert_snapshot;
use serde_json::json;
use whybot_testsite::{Reply, Site};

use crate::run::Folder;

fn site() -> Folder {
    let file =
        "User-agent: *\nContent-Signal: search=yes, ai-train=n\nDisallow: /cart/\n\nUser-agent: GPTBot\nDisallow: /\n";
    Folder::new().with("robots.txt", file)
}

#[test]
fn a_file_at_a_glance_and_by_crawler() {
    assert_snapshot!("summary", site().run("crawlers robots.txt").out);
    assert_snapshot!("rows_tr", site().run("crawlers robots.txt -a ai-training --url /blog --lang tr").out);
    assert_snapshot!("details", site().run("crawlers -a bingbot").out);
}

#[test]
fn json_has_access_only_with_a_file() {
    let row = &site().run("crawlers -f json").json()["crawlers"][0];
    assert_eq!((&row["token"], &row["stance"], row.get("access")), (&json!("Googlebot"), &json!("obeys"), None));
    let report = site().run("crawlers robots.txt -a GPTBot --url /a -f json").json();
    assert_eq!(report["crawlers"][0]["access"]["coverage"], "none");
    assert_eq!(report["url"]["verdicts"][0]["rule"]["line"], 6);
}

#[test]
fn a_site_that_is_down_has_not_refused_anyone() {
    let site = Site::answering(Reply::status(503));
    let run = Folder::new().run(&format!("crawlers {} -f json", site.url("")));
    assert_eq!((run.code, &run.json()["purposes"][1]["standing"]), (3, &json!("unknown")));
}

//! What a site's answer to `GET /robots.txt` does to its verdicts.

use anyhow::{Context, Result, bail, ensure};
use maud::{Markup, html};
use whybot_core::{Agent, Answer, Robots, UrlPath, Verdict};
use whybot_report::FileReport;

use super::{Edition, marks};

/// One file under several statuses. Parted by `---`, the block holds the file, one `STATUS VERDICT...` a line, and
/// the paths that those verdicts are for.
pub fn table(block: &str, edition: &Edition) -> Result<Markup> {
    let [file, rows, paths] = block.split("---\n").collect::<Vec<_>>()[..] else {
        bail!("`---` must part the file, the statuses and the paths");
    };
    let paths: Vec<&str> = paths.split_whitespace().collect();
    let rows = rows.lines().map(|row| judge(row, file, &paths)).collect::<Result<Vec<_>>>()?;
    Ok(html! {
        figure.example {
            figcaption {
                span { "robots.txt" }
                (marks::open(&edition.tester(&[("example", "503")]), &edition.labels.open_503))
            }
            div.file { @for line in Robots::parse(file).lines() { (marks::line(&line, None)) } }
            div.picture {
                table.table.answers {
                    thead { tr { th { (edition.labels.status) } @for path in &paths { th { code { (path) } } } } }
                    tbody {
                        @for (status, verdicts) in rows {
                            tr { th { (status) } @for it in verdicts { td { (marks::verdict(it, edition)) } } }
                        }
                    }
                }
            }
        }
    })
}

fn judge(row: &str, file: &str, paths: &[&str]) -> Result<(u16, Vec<Verdict>)> {
    let (status, stated) = row.split_once(' ').context("a row is STATUS VERDICT...")?;
    let status = status.parse()?;
    let matcher = Robots::from_answer(Answer::Status(status), file).matcher(&Agent::new("Googlebot"));
    let verdicts = paths.iter().map(|path| Ok(matcher.decide(&UrlPath::new(path)?).verdict));
    let verdicts = verdicts.collect::<Result<Vec<_>>>()?;
    let codes = verdicts.iter().map(|verdict| verdict.code()).collect::<Vec<_>>().join(" ");
    ensure!(codes == stated, "the guide says `{row}`, but the engine says {codes}");
    Ok((status, verdicts))
}

/// Google's steps while a site keeps failing, in the tester's words.
pub fn outage(edition: &Edition) -> Markup {
    html! {
        ol.outage {
            @for step in answered(503, "text/html", 0).status(&edition.words, false).steps {
                li { b { (marks::sentence(&step.when)) } span { (marks::sentence(&step.what)) } }
            }
        }
    }
}

/// The facts of a made-up site's answer.
pub fn answered(status: u16, content_type: &str, bytes: usize) -> FileReport {
    FileReport {
        status: Some(status),
        access: Answer::Status(status).access(),
        content_type: Some(content_type.into()),
        ..FileReport::given("https://example.com/robots.txt", bytes)
    }
}

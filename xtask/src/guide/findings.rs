//! The reference of findings: each code's specimen is linted, and shown with the messages that it gets.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use maud::{Markup, html};
use whybot_analysis::{Code, Specimen};
use whybot_core::{Line, Robots};
use whybot_report::{FileReport, FindingReport, findings};

use super::{
    Edition,
    answers::answered,
    marks::{self, sentence, severity},
};

/// A list of the codes, and then a section for each, the most severe first.
pub fn all(edition: &Edition) -> Result<Markup> {
    let mut found = Code::ALL.iter().map(|&code| lint_specimen(code, edition)).collect::<Result<Vec<_>>>()?;
    found.sort_by_key(|(finding, _)| (Reverse(finding.severity), finding.code.code()));
    Ok(html! {
        dl.codes {
            @for alike in found.chunk_by(|a, b| a.0.severity == b.0.severity) {
                div {
                    dt { (severity(alike[0].0.severity, edition)) }
                    dd { @for (finding, _) in alike { (anchor(finding)) " " } }
                }
            }
        }
        @for (finding, robots) in &found {
            section.finding id=(finding.code.code()) {
                h2 { (sentence(&finding.title)) }
                p.row { (severity(finding.severity, edition)) (anchor(finding)) }
                figure.example { (specimen(finding, robots, edition)) }
                p { (sentence(&finding.message)) }
                p { b { (edition.labels.advice) } " " (sentence(&finding.help)) }
            }
        }
    })
}

fn lint_specimen(code: Code, edition: &Edition) -> Result<(FindingReport, Robots)> {
    const RULE: &str = "Disallow: /catalog/old-item.html\n";
    let given = |text: String| (FileReport::given("robots.txt", text.len()), text);
    let (file, text) = match code.specimen() {
        Specimen::File(text) => given(text.into()),
        Specimen::Size(kib) => given(format!("User-agent: *\n{}", RULE.repeat(kib * 1024 / RULE.len()))),
        Specimen::Answer(status, kind) => {
            let text = format!("User-agent: *\n{RULE}");
            (answered(status, kind, text.len()), text)
        }
    };
    let robots = Robots::with_access(file.access, text);
    let finding = findings(&robots, &file, &edition.words, &[]).into_iter().find(|it| it.code == code);
    Ok((finding.with_context(|| format!("the specimen of `{}` lacks it", code.code()))?, robots))
}

fn specimen(finding: &FindingReport, robots: &Robots, edition: &Edition) -> Markup {
    let draw =
        |line: Line<'_>| marks::line(&line, finding.lines.contains(&line.number).then(|| finding.severity.code()));
    match finding.code.specimen() {
        Specimen::File(text) => html! {
            @let link = edition.tester(&[("view", "issues"), ("text", text)]);
            figcaption { span { "robots.txt" } (marks::open(&link, &edition.labels.open)) }
            div.file { @for line in robots.lines() { (draw(line)) } }
        },
        Specimen::Size(kib) => html! {
            figcaption { span { "robots.txt" } span { (kib) " KiB" } }
            div.file.long {
                @for line in robots.lines().take(2) { (draw(line)) }
                (marks::gap())
                @if let Some(last) = robots.lines().filter(|line| line.is_read()).last() { (draw(last)) }
            }
        },
        Specimen::Answer(status, kind) => html! {
            figcaption { "GET /robots.txt" }
            pre { code { "HTTP/1.1 " (status) "\nContent-Type: " (kind) } }
        },
    }
}

fn anchor(finding: &FindingReport) -> Markup {
    html! { a.code href={ "#" (finding.code.code()) } { (finding.code.code()) } }
}

//! Draws a judged example: its file, perhaps a picture, and its verdicts.
//!
//! Lengths are drawn in SVG, since the server's policy forbids style attributes.

use anyhow::{Context, Result};
use maud::{Markup, html};
use whybot_core::{Line, SIZE_LIMIT};
use whybot_report::{GroupStory, RuleRef};

use super::{
    example::{Check, Example},
    marks::{self, sentence},
};

/// The file and its verdicts.
pub fn checks(example: &Example<'_>) -> Markup {
    figure(example, &file(example), |_| html! {})
}

/// The deciding rule of the first check beside the rule that it beat, one cell an octet.
pub fn lengths(example: &Example<'_>) -> Result<Markup> {
    const CELL: u32 = 20;
    let story = &example.checks[0].story;
    let ((winner, rival), contest) = (story.result.outcome.rule.as_ref().zip(story.rival.as_ref()))
        .zip(story.contest.as_ref())
        .context("the deciding rule has no rival to draw")?;
    let bar = |rule: &RuleRef| {
        html! {
            div.length.(rule.kind.verdict().code()).beaten[rule != winner] {
                p { code { (rule.text()) } span { b { (rule.length) } " " (example.edition.labels.octets) } }
                svg viewBox={ "0 0 " (winner.length * CELL) " 1" } preserveAspectRatio="none" aria-hidden="true" {
                    @for octet in 0..rule.length { rect x=(octet * CELL) width=(CELL - 1) height="1" {} }
                }
            }
        }
    };
    let picture = html! { (file(example)) div.picture { (bar(winner)) (bar(rival)) p.muted { (sentence(contest)) } } };
    Ok(figure(example, &picture, |_| html! {}))
}

/// Under each verdict, the way from the crawler's token through its fallback to `*`.
pub fn route(example: &Example<'_>) -> Markup {
    let labels = &example.edition.labels;
    figure(example, &file(example), |check| {
        html! {
            ol.route {
                @for step in GroupStory::new(&check.matcher, &example.edition.words).route {
                    @let (state, label) = match step.found {
                        Some(true) => ("found", &labels.route_found),
                        Some(false) => ("missing", &labels.route_missing),
                        None => ("skipped", &labels.route_skipped),
                    };
                    li.(state) { span { code { (step.token) } small { (label) } } }
                }
            }
        }
    })
}

/// The lines at both ends and around the cut, and the size against the limit.
pub fn size(example: &Example<'_>) -> Result<Markup> {
    let (labels, bytes) = (&example.edition.labels, example.robots.bytes().len());
    let lines: Vec<Line<'_>> = example.robots.lines().collect();
    let cut = lines.iter().position(|line| !line.is_read()).filter(|&cut| cut > 3).context("the file is not cut")?;
    let shown = |lines: &[Line<'_>]| html! { @for line in lines { (marks::line(line, tone(example, line))) } };
    let kib = |bytes: usize| format!("{} KiB", example.edition.words.lang.number(bytes.div_ceil(1024) as u64));
    let picture = html! {
        div.file.long {
            (shown(&lines[..2])) (marks::gap()) (shown(&lines[cut - 2..cut]))
            p.cut { (kib(SIZE_LIMIT)) ": " (labels.size_cut) }
            (marks::gap()) (shown(&lines[lines.len() - 1..]))
        }
        div.picture.size {
            svg viewBox={ "0 0 " (bytes) " 1" } preserveAspectRatio="none" aria-hidden="true" {
                rect width=(SIZE_LIMIT) height="1" {}
                rect.lost x=(SIZE_LIMIT) width=(bytes - SIZE_LIMIT) height="1" {}
            }
            p {
                span { b { (kib(SIZE_LIMIT)) } " " (labels.size_read) }
                span.lost { b { (kib(bytes - SIZE_LIMIT)) } " " (labels.size_lost) }
            }
        }
    };
    Ok(figure(example, &picture, |_| html! {}))
}

fn figure(example: &Example<'_>, picture: &Markup, detail: impl Fn(&Check) -> Markup) -> Markup {
    let edition = example.edition;
    html! {
        figure.example {
            figcaption { span { "robots.txt" } (marks::open(&example.checks[0].link, &edition.labels.open)) }
            (picture)
            ul.checks {
                @for check in &example.checks {
                    @let result = &check.story.result;
                    li data-verdict=(result.outcome.verdict.code()) {
                        p.asked { b { (result.agent) } " " a href=(check.link) { (result.url) } }
                        (marks::verdict(result.outcome.verdict, edition))
                        small.cause { (sentence(&result.outcome.cause(&edition.words))) }
                        (detail(check))
                    }
                }
            }
            @if let Some(finding) = &example.finding {
                p.finding-link {
                    (edition.labels.finding) ": "
                    a href={ (edition.address("findings")) "#" (finding.code.code()) } { (sentence(&finding.title)) }
                }
            }
        }
    }
}

fn file(example: &Example<'_>) -> Markup {
    html! { div.file { @for line in example.robots.lines() { (marks::line(&line, tone(example, &line))) } } }
}

/// A line that decides a check takes that verdict's colour.
fn tone(example: &Example<'_>, line: &Line<'_>) -> Option<&'static str> {
    let mut rules = example.checks.iter().filter_map(|check| check.story.result.outcome.rule.as_ref());
    rules.find(|rule| rule.line == line.number).map(|rule| rule.kind.verdict().code())
}

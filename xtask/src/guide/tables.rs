//! Tables from the product's own data: who reads which directive, and the crawler catalogue.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use maud::{Markup, html};
use whybot_core::{Crawler, Purpose, Stance, Verdict};
use whybot_report::{DirectiveReaders, Support};

use super::{Edition, marks};

pub fn directives(edition: &Edition) -> Markup {
    let cell = |support: Support| {
        let tone = match support {
            Support::Reads => Verdict::Allowed,
            Support::Ignores => Verdict::Blocked,
            Support::Unverified => Verdict::Unknown,
        };
        marks::tag(tone, &support.name(&edition.words))
    };
    let rows = DirectiveReaders::ALL
        .iter()
        .map(|row| (html! { code { (row.directive.code()) } }, [row.google, row.bing, row.yandex].map(cell)));
    matrix(&edition.labels.directive, &["Google", "Bing", "Yandex"].map(String::from), rows)
}

/// The tokens of the block's operators, one a line, by their job.
pub fn ai_tokens(operators: &str, edition: &Edition) -> Result<Markup> {
    const JOBS: [Purpose; 3] = [Purpose::AiTraining, Purpose::AiAnswers, Purpose::UserFetch];
    let words = &edition.words;
    for operator in operators.lines() {
        ensure!(Crawler::all().any(|crawler| crawler.operator == operator), "no crawler belongs to `{operator}`");
    }
    let cell = |operator: &str, job: Purpose| {
        let crawlers: Vec<_> = Crawler::all().filter(|it| it.operator == operator && it.purpose == job).collect();
        html! {
            @for crawler in &crawlers {
                code { (crawler.token) }
                @if crawler.stance != Stance::Obeys { small { (words.name("stance", crawler.stance.code())) } }
            }
            @if crawlers.is_empty() { small { (edition.labels.none) } }
        }
    };
    let rows = operators.lines().map(|operator| (html! { (operator) }, JOBS.map(|job| cell(operator, job))));
    let table = matrix(&edition.labels.operator, &JOBS.map(|job| words.name("purpose", job.code())), rows);
    Ok(html! { div.tokens { (table) } })
}

/// Each operator's crawlers, as links to the pages that describe them.
pub fn operators() -> Markup {
    let mut operators: BTreeMap<&str, Vec<(&str, &str)>> = BTreeMap::new();
    for crawler in Crawler::all() {
        if let Some(url) = crawler.doc_url {
            operators.entry(crawler.operator).or_default().push((crawler.token, url));
        }
    }
    html! {
        dl.operators {
            @for (operator, pages) in operators {
                div { dt { (operator) } dd { @for (token, url) in pages { a href=(url) { (token) } " " } } }
            }
        }
    }
}

/// On a narrow screen, a row's cells go under its name.
fn matrix(corner: &str, columns: &[String; 3], rows: impl Iterator<Item = (Markup, [Markup; 3])>) -> Markup {
    html! {
        table.table.matrix {
            thead { tr { th { (corner) } @for column in columns { th { (column) } } } }
            tbody {
                @for (name, cells) in rows {
                    tr {
                        th scope="row" { (name) }
                        @for (column, cell) in columns.iter().zip(cells) { td data-column=(column) { div { (cell) } } }
                    }
                }
            }
        }
    }
}

//! The small parts that figures share: a verdict, a sentence of the engine's, a file's lines.

use maud::{Markup, html};
use whybot_analysis::Severity;
use whybot_core::{Directive, Line, SIZE_LIMIT, Verdict};
use whybot_report::printable;

use super::Edition;

/// A verdict has its icon and its word, never colour alone.
pub fn verdict(verdict: Verdict, edition: &Edition) -> Markup {
    tag(verdict, &edition.words.name("verdict", verdict.code()))
}

/// Any word in a verdict's colour.
pub fn tag(tone: Verdict, word: &str) -> Markup {
    let path = match tone {
        Verdict::Allowed => "M5 12.5l4.5 4.5L19 7.5",
        Verdict::Blocked => "M6.5 6.5l11 11M17.5 6.5l-11 11",
        Verdict::Unknown => "M8.5 9a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.4M12 18.5h.01",
    };
    html! { span.tag.(tone.code()) { (icon(path)) (word) } }
}

pub fn severity(severity: Severity, edition: &Edition) -> Markup {
    html! { span.tag.(severity.code()) { (edition.words.name("lint", severity.code())) } }
}

/// A link into the tester.
pub fn open(address: &str, label: &str) -> Markup {
    html! { a.open href=(address) { (label) (icon("M5 12h14M13 6l6 6-6 6")) } }
}

fn icon(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

/// A sentence in the engine's marked style.
pub fn sentence(marked: &str) -> Markup {
    html! {
        @for (at, part) in marked.replace('\u{2}', "").split('\u{1}').enumerate() {
            @if at % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// One numbered line of a file. `tone` is the class that highlights it. What lies past the size limit is struck out.
pub fn line(line: &Line<'_>, tone: Option<&str>) -> Markup {
    let read = SIZE_LIMIT.saturating_sub(line.span.start).min(line.text().len());
    let [text, lost] = [&line.text()[..read], &line.text()[read..]].map(String::from_utf8_lossy);
    let (key, rest) = text.split_at(text.find(':').map_or(0, |colon| colon + 1));
    let colour = match line.directive {
        Some(Directive::Allow) => "allowed",
        Some(Directive::Disallow) => "blocked",
        Some(Directive::UserAgent) => "note",
        _ => "unknown",
    };
    html! {
        div.line.lit[tone.is_some()].(tone.unwrap_or_default()) {
            span.number { (line.number) }
            span { b.(colour) { (printable(key)) } (printable(rest)) @if !lost.is_empty() { s { (printable(&lost)) } } }
        }
    }
}

/// Stands for lines that are left out.
pub fn gap() -> Markup {
    html! { div.line aria-hidden="true" { span.number { "⋮" } } }
}

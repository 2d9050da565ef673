//! What an edit changes, as text.

use std::io::{self, Write};

use whybot_core::Verdict;
use whybot_report::{DiffReport, Outcome, UrlGroup, Words, printable, say};

use super::paint::{self, labelled, paint};

/// Text and Markdown show this many changes, and count the rest.
pub(super) const CHANGES_SHOWN: usize = 20;
/// And this many URLs of each group.
pub const URLS_SHOWN: usize = 5;

pub fn diff_text(out: &mut impl Write, report: &DiffReport, words: &Words) -> io::Result<()> {
    let style = report.equivalent.map_or(paint::UNSURE, |same| if same { paint::GOOD } else { paint::STRONG });
    writeln!(out, "{}", paint(style, &report.message))?;
    for change in report.changes.iter().take(CHANGES_SHOWN) {
        let mark = if change.verbatim { format!(" {}", say!(words, "cli-verbatim")) } else { String::new() };
        writeln!(
            out,
            "\n{}  {}{mark}",
            now(change.after.verdict, words),
            paint(paint::STRONG, &printable(&change.path))
        )?;
        sides(out, &change.message, [&change.before, &change.after], words)?;
    }
    if report.changes.len() > CHANGES_SHOWN {
        writeln!(out, "\n{}", say!(words, "cli-more-changes", count = report.changes.len() - CHANGES_SHOWN))?;
    }
    if !report.directives.is_empty() {
        writeln!(out, "\n{}", paint(paint::STRONG, &say!(words, "cli-other-lines")))?;
        report.directives.iter().try_for_each(|line| labelled(out, "", 2, &line.message))?;
    }
    let Some(urls) = &report.urls else { return Ok(()) };
    writeln!(out, "\n{}", paint(paint::STRONG, &urls.message))?;
    for group in &urls.groups {
        writeln!(out, "\n{}  {}", now(group.after.verdict, words), paint(paint::STRONG, &size(group, words)))?;
        sides(out, &group.message, [&group.before, &group.after], words)?;
        group.urls.iter().try_for_each(|url| writeln!(out, "    {}", printable(url)))?;
        if group.count > group.urls.len() {
            writeln!(out, "    {}", say!(words, "cli-more-urls", count = group.count - group.urls.len()))?;
        }
    }
    Ok(())
}

/// How many URLs a group has, and how many clicks.
pub(super) fn size(group: &UrlGroup, words: &Words) -> String {
    let clicks = group.clicks.map(|clicks| format!(", {}", say!(words, "cli-click-count", count = clicks)));
    say!(words, "cli-url-count", count = group.count) + &clicks.unwrap_or_default()
}

/// The label and the sentence for before, and for after.
pub(super) fn before_and_after(outcomes: [&Outcome; 2], words: &Words) -> [(String, String); 2] {
    [("before", outcomes[0]), ("after", outcomes[1])].map(|(side, outcome)| {
        (
            words.name("cli-label", side),
            format!("{}: {}", words.name("verdict", outcome.verdict.code()), outcome.cause(words)),
        )
    })
}

fn now(verdict: Verdict, words: &Words) -> String {
    paint(paint::of_verdict(verdict), &words.name("cli-now", verdict.code()))
}

fn sides(out: &mut impl Write, audience: &str, outcomes: [&Outcome; 2], words: &Words) -> io::Result<()> {
    labelled(out, "", 2, audience)?;
    before_and_after(outcomes, words)
        .iter()
        .try_for_each(|(label, text)| labelled(out, &format!("  {label}"), 10, text))
}

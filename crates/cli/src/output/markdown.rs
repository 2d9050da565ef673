//! What an edit changes, as Markdown for a pull request. The sentences come escaped.

use std::io::{self, Write};

use whybot_report::{DiffReport, Outcome, Words, say};

use super::diff::{CHANGES_SHOWN, before_and_after, size};

pub fn diff_markdown(out: &mut impl Write, report: &DiffReport, words: &Words) -> io::Result<()> {
    writeln!(out, "## {}\n\n{}\n", say!(words, "cli-diff-title"), report.message)?;
    for change in report.changes.iter().take(CHANGES_SHOWN) {
        let mark = if change.verbatim { format!(" {}", say!(words, "cli-verbatim")) } else { String::new() };
        item(out, &(words.code(&change.path) + &mark), &change.message, [&change.before, &change.after], words)?;
    }
    if report.changes.len() > CHANGES_SHOWN {
        writeln!(out, "- {}", say!(words, "cli-more-changes", count = report.changes.len() - CHANGES_SHOWN))?;
    }
    if !report.directives.is_empty() {
        writeln!(out, "\n### {}\n", say!(words, "cli-other-lines"))?;
        report.directives.iter().try_for_each(|line| writeln!(out, "- {}", line.message))?;
    }
    let Some(urls) = &report.urls else { return Ok(()) };
    writeln!(out, "\n### {}\n", urls.message)?;
    for group in &urls.groups {
        item(out, &size(group, words), &group.message, [&group.before, &group.after], words)?;
        group.urls.iter().try_for_each(|url| writeln!(out, "  - {}", words.code(url)))?;
        if group.count > group.urls.len() {
            writeln!(out, "  - {}", say!(words, "cli-more-urls", count = group.count - group.urls.len()))?;
        }
    }
    Ok(())
}

fn item(out: &mut impl Write, subject: &str, audience: &str, outcomes: [&Outcome; 2], words: &Words) -> io::Result<()> {
    writeln!(out, "- **{}**: {subject}\n  - {audience}", words.name("cli-now", outcomes[1].verdict.code()))?;
    before_and_after(outcomes, words).iter().try_for_each(|(label, text)| writeln!(out, "  - *{label}* {text}"))
}

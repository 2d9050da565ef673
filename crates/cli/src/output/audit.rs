//! An audit as text and Markdown, grouped by rule, and as JSON, with every URL.

use std::io::{self, Write};

use whybot_report::{AuditFinding, AuditGroup, AuditReport, Words, printable, say};

use super::{
    Out,
    paint::{self, labelled, paint},
    raw_out,
};

pub fn audit_text(out: &mut impl Write, title: &str, report: &AuditReport, words: &Words) -> io::Result<()> {
    writeln!(out, "{}", paint(paint::FAINT, title))?;
    for (group, help) in with_help(report) {
        let style = paint::of_severity(group.severity);
        let (severity, size) = heading(group, words);
        writeln!(out, "\n{}  {}", paint(style, &format!("{severity}[{}]", group.code)), paint(paint::STRONG, &size))?;
        labelled(out, "", 2, &group.message)?;
        group.urls.iter().try_for_each(|url| writeln!(out, "    {}", printable(url)))?;
        more(group, words).iter().try_for_each(|more| writeln!(out, "    {more}"))?;
        help.iter().try_for_each(|help| writeln!(out).and_then(|()| labelled(out, "", 2, help)))?;
    }
    if !report.untold.is_empty() {
        writeln!(out, "\n{}", paint(paint::UNSURE, &say!(words, "audit-label-untold")))?;
        report.untold.iter().try_for_each(|untold| labelled(out, "  -", 4, untold))?;
    }
    let style = if report.groups.is_empty() && report.untold.is_empty() { paint::GOOD } else { paint::STRONG };
    writeln!(out, "\n{}", paint(style, &report.message))?;
    [&report.scope].into_iter().chain(&report.notes).try_for_each(|note| labelled(out, "", 0, note))
}

/// The sentences come escaped.
pub fn audit_markdown(out: &mut impl Write, title: &str, report: &AuditReport, words: &Words) -> io::Result<()> {
    writeln!(out, "## {title}\n\n**{}** {}", report.message, report.scope)?;
    report.notes.iter().try_for_each(|note| writeln!(out, "\n{note}"))?;
    for (group, help) in with_help(report) {
        let (severity, size) = heading(group, words);
        writeln!(out, "\n### `{}` ({severity}): {size}\n\n{}\n", group.code, group.message)?;
        let urls = group.urls.iter().map(|url| words.code(url));
        urls.chain(more(group, words)).try_for_each(|item| writeln!(out, "- {item}"))?;
        help.iter().try_for_each(|help| writeln!(out, "\n{help}"))?;
    }
    if !report.untold.is_empty() {
        writeln!(out, "\n### {}\n", say!(words, "audit-label-untold"))?;
    }
    report.untold.iter().try_for_each(|untold| writeln!(out, "- {untold}"))
}

/// Advice that several groups in a row share is given once, after the last.
fn with_help(report: &AuditReport) -> impl Iterator<Item = (&AuditGroup, Option<&str>)> {
    report.groups.iter().enumerate().map(|(number, group)| {
        let is_repeated = report.groups.get(number + 1).is_some_and(|next| next.help == group.help);
        (group, (!is_repeated).then_some(group.help.as_str()))
    })
}

fn heading(group: &AuditGroup, words: &Words) -> (String, String) {
    (words.name("lint", group.severity.code()), say!(words, "cli-url-count", count = group.count))
}

fn more(group: &AuditGroup, words: &Words) -> Option<String> {
    (group.count > group.urls.len()).then(|| say!(words, "cli-more-urls", count = group.count - group.urls.len()))
}

/// Streams `{"findings": […], "untold": […], "notes": […]}`, one finding a line.
pub struct AuditJson {
    out: Out,
    is_first: bool,
}

impl AuditJson {
    pub fn new() -> io::Result<Self> {
        let mut out = raw_out();
        out.write_all(b"{\"findings\": [").map(|()| Self { out, is_first: true })
    }

    pub fn add(&mut self, finding: &AuditFinding<'_>) -> io::Result<()> {
        self.out.write_all(if std::mem::take(&mut self.is_first) { b"\n" } else { b",\n" })?;
        Ok(serde_json::to_writer(&mut self.out, finding)?)
    }

    pub fn finish(mut self, report: &AuditReport) -> io::Result<()> {
        let (untold, notes) = (serde_json::to_string(&report.untold)?, serde_json::to_string(&report.notes)?);
        writeln!(self.out, "\n], \"untold\": {untold}, \"notes\": {notes}}}")?;
        self.out.flush()
    }
}

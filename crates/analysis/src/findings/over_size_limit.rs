//! The file goes on past the point where crawlers stop reading.

use whybot_core::SIZE_LIMIT;

use super::{Found, Severity, Specimen, Subject, subject::is_rule};

pub(super) const SPECIMEN: Specimen = Specimen::Size(510);

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let Some(line) = file.lines.last().filter(|_| file.size() > SIZE_LIMIT) else { return };
    let lost = file.robots.lines().skip(file.lines.len()).filter(is_rule).count();
    let is_cut = line.span.end > SIZE_LIMIT && !line.content.is_empty();
    found
        .at(Severity::Error, if is_cut { "cut" } else { "" }, line, &line.content)
        .count("bytes", file.size() - SIZE_LIMIT)
        .count("count", lost)
        .text("text", file.content(line));
}

//! A line that crawlers skip.

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nRequest-rate: 1/5\nDisallow: /cart/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in file.lines.iter().filter(|line| line.directive.is_none() && !line.content.is_empty()) {
        if !found.is_flagged(line.number) {
            found.at(Severity::Note, "", line, &line.content).text("text", file.content(line));
        }
    }
}

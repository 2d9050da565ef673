//! A Noindex or Nofollow line, which Google dropped in 2019.

use whybot_core::Directive;

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nNoindex: /drafts/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in
        file.lines.iter().filter(|line| matches!(line.directive, Some(Directive::Noindex | Directive::Nofollow)))
    {
        found.at(Severity::Warning, "", line, &line.key).text("text", file.content(line));
    }
}

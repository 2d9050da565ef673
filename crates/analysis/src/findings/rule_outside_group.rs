//! A rule comes before any User-agent line.

use whybot_core::Directive;

use super::{Found, Severity, Specimen, Subject};
use crate::Edit;

pub(super) const SPECIMEN: Specimen = Specimen::File("Disallow: /cart/\n\nUser-agent: *\nDisallow: /search/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let first_group = file.with(Directive::UserAgent).next().map_or(u32::MAX, |line| line.number);
    for (place, line) in file.rules().take_while(|line| line.number < first_group).enumerate() {
        let head = || Edit::new(&(line.span.start..line.span.start), format!("User-agent: *{}", file.ending(line)));
        found
            .at(Severity::Error, "", line, &line.content)
            .text("rule", file.content(line))
            .suggest((place == 0).then(head));
    }
}

//! The site has no file, so everything may be crawled.

use whybot_core::Access;

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::Answer(404, "text/html");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    if file.robots.access() == Access::Absent {
        found.whole(Severity::Note, "");
    }
}

//! The site fails to serve its file, which closes it.

use whybot_core::Access;

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::Answer(503, "text/html");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    if file.robots.access() == Access::Unreachable {
        found.whole(Severity::Error, "");
    }
}

//! The file is served as something other than plain text.

use whybot_core::Access;

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::Answer(200, "text/html");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let Some(header) = file.options.content_type.filter(|_| file.robots.access() == Access::Rules) else { return };
    let media_type = header.split(';').next().unwrap_or(header).trim();
    if !media_type.eq_ignore_ascii_case("text/plain") {
        found.whole(Severity::Warning, "").text("value", media_type);
    }
}

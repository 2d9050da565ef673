//! The file is close to the point where crawlers stop reading.

use whybot_core::SIZE_LIMIT;

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::Size(460);

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    if (450 * 1024 + 1..=SIZE_LIMIT).contains(&file.size()) {
        found.whole(Severity::Warning, "").count("size", file.size().div_ceil(1024));
    }
}

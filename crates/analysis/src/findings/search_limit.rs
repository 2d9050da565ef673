//! A search for another finding ran out of budget, so that one may be missing.

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File(
    "User-agent: *\n\
     Disallow: /*b*b*b*b*b*b*b*b*b*b*b*b\n\
     Allow: /*a*a*a*a*a*a*a*a*a*a*a*a*\n\
     Disallow: /*a*b************************\n\
     Disallow: /*b*a************************\n",
);

pub(super) fn check(_: &Subject<'_>, found: &mut Found) {
    let codes = std::mem::take(&mut found.unfinished);
    if !codes.is_empty() {
        found.whole(Severity::Note, "").texts("codes", codes.iter().map(|code| code.code()));
    }
}

//! A path holds a space, which no URL does.

use super::{Found, Severity, Specimen, Subject};
use crate::Edit;

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow: /cart/ /checkout/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in file.rules().filter(|line| line.value().iter().any(u8::is_ascii_whitespace)) {
        if found.is_flagged(line.number) {
            continue;
        }
        let value = String::from_utf8_lossy(line.value());
        let paths = value.split_ascii_whitespace().map(|path| path.trim_end_matches(','));
        let (case, edit) = if paths.clone().all(|path| path.len() > 1 && path.starts_with(['/', '*'])) {
            ("several", file.split(line, paths))
        } else {
            ("", Edit::new(&line.value, value.replace(' ', "%20").replace('\t', "%09")))
        };
        found.at(Severity::Warning, case, line, &line.value).text("value", &*value).suggest([edit]);
    }
}

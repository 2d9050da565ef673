//! A path starts with neither a slash nor a star, so it matches nothing.

use whybot_core::Target;

use super::{Found, Severity, Specimen, Subject};
use crate::Edit;

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow: admin/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in file.rules().filter(|line| !matches!(line.value()[0], b'/' | b'*')) {
        let value = String::from_utf8_lossy(line.value());
        // The slash is there, behind a character that another finding points to.
        if found.is_flagged(line.number) && value.trim_start_matches(|first: char| !first.is_ascii()).starts_with('/') {
            continue;
        }
        let url = Target::parse(&value).ok().filter(|target| target.site.is_some_and(|site| !site.bare));
        let (case, path) = match url {
            Some(target) => ("url", String::from_utf8_lossy(target.path.as_bytes()).into_owned()),
            None if value.starts_with(['?', '&']) || is_extension(&value) => ("", format!("/*{value}")),
            None => ("", format!("/{}", value.trim_start_matches("./").trim_start_matches(['^', '/', '\\']))),
        };
        // A slash alone would close the whole site.
        let edit = (path != "/").then(|| Edit::new(&line.value, &path));
        let case = if edit.is_some() { case } else { "root" };
        found.at(Severity::Error, case, line, &line.value).text("value", &*value).text("path", &path).suggest(edit);
    }
}

fn is_extension(value: &str) -> bool {
    let letters = value.trim_end_matches('$').strip_prefix('.');
    letters.is_some_and(|letters| {
        (2..=4).contains(&letters.len()) && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

//! A pattern is written as a regular expression.

use super::{Found, Severity, Specimen, Subject};
use crate::Edit;

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow: /.*\\.pdf$\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in file.rules() {
        let value = line.value();
        let Some((at, length)) = (0..value.len()).find_map(|at| Some((at, syntax_at(value, at)?))) else { continue };
        let text = String::from_utf8_lossy(value);
        let plain = text
            .trim_start_matches('^')
            .replace("/.*", "/*")
            .replace("\\.", ".")
            .replace("\\?", "?")
            .replace("\\/", "/");
        let is_mended = (0..plain.len()).all(|at| syntax_at(plain.as_bytes(), at).is_none());
        found
            .at(Severity::Warning, "", line, &(line.value.start + at..line.value.start + at + length))
            .text("value", value)
            .text("syntax", &value[at..at + length])
            .suggest(is_mended.then(|| Edit::new(&line.value, plain)));
    }
}

/// The length of the regular expression's syntax that starts here.
fn syntax_at(value: &[u8], at: usize) -> Option<usize> {
    match value[at..] {
        [b'^', ..] if at == 0 => Some(1),
        [b'/', b'.', b'*', ..] => Some(3),
        [b'[', from, b'-', to, b']', ..] if from.is_ascii_alphanumeric() && to.is_ascii_alphanumeric() => Some(5),
        [b'\\', b'.' | b'?' | b'd' | b'w' | b'/', ..] => Some(2),
        _ => None,
    }
}

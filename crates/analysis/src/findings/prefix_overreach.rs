//! A Disallow with no final slash also blocks every path that merely begins like it.

use std::collections::BTreeMap;

use whybot_core::{Directive, Kind};

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow: /admin\n");

/// A longer word seldom begins another.
const LONGEST_WORD: usize = 6;

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let mut caught: BTreeMap<u32, &[u8]> = BTreeMap::new();
    for path in file.options.listed {
        if let Some(rule) = file.googlebot.decide(path).rule().filter(|rule| rule.kind == Kind::Disallow)
            && rule.value.last().is_some_and(u8::is_ascii_alphanumeric)
            && !rule.value.contains(&b'?')
            && let Some([next, ..]) = path.as_bytes().strip_prefix(rule.value)
            && (next.is_ascii_alphanumeric() || matches!(next, b'-' | b'_'))
        {
            caught.entry(rule.line).or_insert(path.as_bytes());
        }
    }
    for line in file.with(Directive::Disallow) {
        let word = line.value().strip_prefix(b"/").unwrap_or_default();
        let is_short = (1..=LONGEST_WORD).contains(&word.len()) && word.iter().all(u8::is_ascii_alphabetic);
        let listed = caught.get(&line.number);
        if (!is_short && listed.is_none()) || found.is_flagged(line.number) {
            continue;
        }
        let value = String::from_utf8_lossy(line.value());
        let longer = [line.value(), if word == b"admin" { b"istrator" } else { b"-guide" }].concat();
        found
            .at(Severity::Note, if listed.is_some() { "listed" } else { "" }, line, &line.value)
            .text("value", &*value)
            .text("path", listed.copied().unwrap_or(&longer))
            .suggest([file.split(line, ["/", "$", "?"].map(|end| format!("{value}{end}")))]);
    }
}

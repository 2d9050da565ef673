//! A group names a token that its operator renamed or dropped.

use foldhash::HashSet;
use whybot_core::{Directive, RetiredToken};

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: anthropic-ai\nDisallow: /\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let agents = || file.with(Directive::UserAgent);
    let mut named: Option<HashSet<Vec<u8>>> = None;
    for line in agents() {
        let Some(retired) = str::from_utf8(line.value()).ok().and_then(RetiredToken::find) else { continue };
        let named = named.get_or_insert_with(|| agents().map(|line| line.value().to_ascii_lowercase()).collect());
        let is_missing = |token: &&&str| !named.contains(token.to_ascii_lowercase().as_bytes());
        let missing: Vec<&&str> = retired.successors.iter().filter(is_missing).collect();
        let case = match retired.successors {
            [] => "dropped",
            _ if missing.is_empty() => "covered",
            _ => "",
        };
        let added = missing.iter().map(|token| format!("User-agent: {token}"));
        found
            .at(Severity::Note, case, line, &line.value)
            .text("agent", retired.token)
            .text("operator", retired.operator)
            .texts("successors", retired.successors)
            .suggest((!missing.is_empty()).then(|| file.insert_after(line, added)));
    }
}

//! The value of a Crawl-delay, Clean-param, Content-Signal or Content-Usage line is malformed.

use whybot_core::Directive;

use super::{Fact, Found, Severity, Specimen, Subject};
use crate::signals::{Signal, Syntax};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nCrawl-delay: 10s\nDisallow: /cart/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in &file.lines {
        let Some(directive) = line.directive.filter(|_| !line.is_lenient()) else { continue };
        let signal = Syntax::of(directive).map(|syntax| Signal::parse(syntax, line.value()));
        let is_valid = match directive {
            Directive::CrawlDelay => Directive::parse_delay(line.value()).is_some(),
            Directive::CleanParam => is_clean_param(line.value()),
            _ => signal.as_ref().is_none_or(|signal| signal.fault.is_none()),
        };
        if !is_valid && !found.is_flagged(line.number) {
            let span = if line.value.is_empty() { &line.content } else { &line.value };
            let mut hit = found.at(Severity::Warning, directive.code(), line, span);
            hit.text("text", file.content(line));
            if let Some(signal) = signal {
                hit.fact("signal", || Fact::Signal(signal.into()));
            }
        }
    }
}

/// Names joined by ampersands, then perhaps one path, in at most 500 characters.
fn is_clean_param(value: &[u8]) -> bool {
    let value = String::from_utf8_lossy(value);
    let mut words = value.split_ascii_whitespace();
    words.next().is_some_and(|names| !names.starts_with('/') && !names.contains(['=', ',', '?']))
        && words.next().is_none_or(|path| !path.contains('&'))
        && words.next().is_none()
        && value.chars().count() <= 500
}

//! A line that is no crawl rule, and that only some crawlers read.

use whybot_core::Directive::{CleanParam, ContentSignal, ContentUsage, CrawlDelay, Host, License};

use super::{Fact, Found, Severity, Specimen, Subject};
use crate::signals::{Signal, Syntax};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nCrawl-delay: 10\nDisallow: /cart/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for line in &file.lines {
        if let Some(directive @ (CrawlDelay | CleanParam | Host | ContentSignal | ContentUsage | License)) =
            line.directive
            && !found.is_flagged(line.number)
        {
            let mut hit = found.at(Severity::Note, directive.code(), line, &line.content);
            hit.text("value", line.value());
            if let Some(syntax) = Syntax::of(directive) {
                hit.fact("signal", || Fact::Signal(Signal::parse(syntax, line.value()).into()));
            }
        }
    }
}

//! A group restricts a fetcher whose operator says that it may ignore the file.

use whybot_core::{Crawler, Kind, Reading, Stance};

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: ChatGPT-User\nDisallow: /\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let groups = file.robots.groups(Reading::Google);
    let restricting =
        groups.filter(|group| group.rules().any(|rule| rule.kind == Kind::Disallow && !rule.value.is_empty()));
    for agent in restricting.flat_map(|group| group.agents()) {
        let crawler = str::from_utf8(agent.value).ok().and_then(Crawler::find);
        if let Some(crawler) = crawler.filter(|crawler| matches!(crawler.stance, Stance::MayIgnore | Stance::Ignores)) {
            let line = file.line(agent.line);
            found
                .at(Severity::Note, "", line, &line.value)
                .text("agent", crawler.token)
                .text("operator", crawler.operator);
        }
    }
}

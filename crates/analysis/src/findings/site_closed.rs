//! The rules close the whole site to a search crawler.

use whybot_core::{Agent, Purpose, UrlPath, sort_by_number};

use super::{Found, Severity, Specimen, Subject, subject::is_closed};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow: /\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let mut budget = file.budget();
    let is_search = |agent: &&Agent| agent.crawler().is_some_and(|crawler| crawler.purpose == Purpose::Search);
    let mut closed: Vec<(u32, &str)> = Vec::new();
    for class in file.classes().iter().filter(|class| class.agents.iter().any(|agent| is_search(&agent))) {
        let [matcher] = &class.matchers;
        if let Some(rule) = matcher.decide(&UrlPath::verbatim(b"/")).rule()
            && is_closed(matcher, &mut budget)
        {
            closed.extend(class.agents.iter().filter(is_search).map(|agent| (rule.line, agent.token())));
        }
    }
    sort_by_number(&mut closed, |(line, _)| u64::from(*line));
    let is_major = |(_, token): &(u32, &str)| matches!(*token, "Googlebot" | "bingbot");
    let (severity, case) = if closed.iter().any(is_major) {
        closed.retain(is_major);
        (Severity::Error, "")
    } else {
        (Severity::Note, "others")
    };
    for &(number, _) in &closed {
        let line = file.line(number);
        let agents = closed.iter().filter(|(other, _)| *other == number).map(|(_, token)| token);
        found.at(severity, case, line, &line.content).text("rule", file.content(line)).texts("agents", agents);
    }
}

//! A User-agent line with no rule under it runs on into the next group.

use foldhash::HashMap;
use whybot_core::{AgentLine, Kind, Reading};

use super::{Found, Severity, Specimen, Subject};

pub(super) const SPECIMEN: Specimen =
    Specimen::File("User-agent: bingbot\nCrawl-delay: 5\n\nUser-agent: BadBot\nDisallow: /\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    for group in file.robots.groups(Reading::Google).filter(|group| group.agents().nth(1).is_some()) {
        let agents: Vec<AgentLine<'_>> = group.agents().collect();
        let last_between = |before: &AgentLine<'_>, after: &AgentLine<'_>| {
            let between = &file.lines[before.line as usize..after.line as usize - 1];
            between.iter().rfind(|line| line.has_colon && !line.key.is_empty())
        };
        let runs: Vec<_> = agents.chunk_by(|before, after| last_between(before, after).is_none()).collect();
        if runs.len() == 1 {
            continue;
        }
        let taken = group.rules().find(|rule| rule.kind == Kind::Disallow && !rule.value.is_empty());
        let last_named: HashMap<Vec<u8>, u32> =
            agents.iter().map(|agent| (agent.value.to_ascii_lowercase(), agent.line)).collect();
        for pair in runs.windows(2) {
            let (last, next) = (&pair[0][pair[0].len() - 1], &pair[1][0]);
            let comes_later = |value: &[u8]| last_named.get(value).is_some_and(|&line| line >= next.line);
            let stranger = pair[0].iter().find(|agent| !comes_later(&agent.value.to_ascii_lowercase()));
            let harm = taken.filter(|_| stranger.is_some() && !comes_later(b"*"));
            let line = file.line(stranger.unwrap_or(last).line);
            let (severity, case) = if harm.is_some() { (Severity::Error, "") } else { (Severity::Note, "harmless") };
            let mut hit = found.at(severity, case, line, &line.content);
            hit.text("agent", line.value()).text("next", next.value).related(next.line);
            if let Some(rule) = harm {
                hit.text("rule", file.content(file.line(rule.line)));
                hit.suggest(last_between(last, next).map(|end| file.insert_after(end, ["Disallow:"])));
            }
        }
    }
}

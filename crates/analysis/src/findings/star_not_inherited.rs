//! A crawler with a group of its own no longer reads the rules for everyone.

use std::iter::once;

use foldhash::HashSet;
use whybot_core::{Agent, Claim, Kind, Matcher, Purpose, Rule, UrlPath, Verdict, Via, sort_by_number};

use super::{Fact, Found, Severity, Specimen, Subject, subject::is_closed};
use crate::{
    Budget, Undecided,
    search::{entries, find},
};

pub(super) const SPECIMEN: Specimen =
    Specimen::File("User-agent: *\nDisallow: /cart/\n\nUser-agent: Googlebot\nDisallow: /search/\n");

/// A fix repeats no more rules than this. Past it, joining the groups by hand is the better cure.
const MOST_REPEATED: usize = 500;

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    let mut budget = file.budget();
    let mut named: Vec<Matcher> = (file.classes().iter())
        .filter_map(|class| class.agents.iter().find(|agent| would_read_star(agent)))
        .map(|agent| file.robots.matcher(agent))
        .filter(|matcher| matcher.chosen().is_some_and(|(_, via)| via != Via::Star))
        .collect();
    sort_by_number(&mut named, |matcher| matcher.group_ids().first().map_or(0, |&id| u64::from(id) + 1));
    for own in &named {
        if examine(file, own, found, &mut budget).is_err() {
            return;
        }
    }
}

fn would_read_star(agent: &Agent) -> bool {
    agent.crawler().is_some_and(|crawler| {
        !crawler.is_usage()
            && crawler.skips_star != Claim::Yes
            && !matches!(crawler.purpose, Purpose::Ads | Purpose::Social)
    })
}

fn examine(file: &Subject<'_>, own: &Matcher, found: &mut Found, budget: &mut Budget) -> Result<(), Undecided> {
    let is_whole_site = |rule: &Rule<'_>| matches!(rule.value, b"/" | b"/*" | b"*");
    let opens = |rule: Rule<'_>| rule.value.is_empty() || (rule.kind == Kind::Allow && is_whole_site(&rule));
    if (own.rules().next().is_some() && own.rules().all(opens))
        || !own.allows(&UrlPath::verbatim(b"/")) && own.rules().any(|rule| is_whole_site(&rule))
    {
        return Ok(());
    }
    let star = file.robots.matcher(&Agent::unnamed().with_reading(own.agent().reading()));
    if is_closed(&star, budget) {
        return Ok(());
    }
    let repeated: HashSet<(Kind, &[u8])> = own.rules().map(|rule| (rule.kind, rule.value)).collect();
    let shared: Vec<Rule<'_>> = star.rules().filter(|rule| rule.pattern().can_match()).collect();
    budget.spend(50 * (repeated.len() + shared.len()))?;
    let missing: Vec<&Rule<'_>> = shared.iter().filter(|rule| !repeated.contains(&(rule.kind, rule.value))).collect();
    // Where the crawler's own Allow names the path, letting it in is meant.
    let gets_in = |path: &UrlPath<'_>, budget: &mut Budget| {
        let decision = budget.ask(own, path, None)?;
        Ok(decision.rule().is_none_or(opens) && budget.ask(&star, path, None)?.verdict == Verdict::Blocked)
    };
    let (mut lost, mut example) = (Vec::new(), None);
    for &&rule in missing.iter().filter(|rule| rule.kind == Kind::Disallow) {
        let Some(entry) = entries(rule).next() else { continue };
        if gets_in(&entry.glob.generic_path(), budget)? {
            lost.push(rule.line);
            if example.is_none() {
                example = find(&entry.glob, once(&entry.glob), budget, gets_in)?;
            }
        }
    }
    let (severity, case) = match example {
        Some(_) if 2 * missing.len() > shared.len() => (Severity::Warning, ""),
        Some(_) => (Severity::Note, ""),
        None => {
            lost = missing.iter().filter(|rule| rule.kind == Kind::Allow).map(|rule| rule.line).collect();
            (Severity::Note, "allow")
        }
    };
    let (Some(&first), Some(&number), Some(group)) =
        (lost.first(), own.agent_line_numbers().first(), own.groups().last())
    else {
        return Ok(());
    };
    let line = file.line(number);
    let mut hit = found.at(severity, case, line, &line.content);
    hit.text("agent", own.agent().token()).related(first).count("count", lost.len()).fact("lost", || Fact::Lines(lost));
    if let Some(example) = example {
        let copies = missing.iter().map(|rule| file.content(file.line(rule.line)));
        let edit = (missing.len() <= MOST_REPEATED).then(|| file.insert_after(file.line(group.lines().1), copies));
        hit.text("path", example.text()).suggest(edit);
    }
    Ok(())
}

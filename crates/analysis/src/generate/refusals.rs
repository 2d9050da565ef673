//! Groups for single crawlers: those that are refused, and those that are spared.

use std::collections::BTreeSet;

use whybot_core::{Agent, AgentLine, Directive, Group, Kind, Matcher, Purpose, Reading, Robots, Via};

use super::{
    Comment, Fault, Plan,
    draft::{Draft, line},
};
use crate::{Budget, Coverage, coverage};

/// Closes the site to each refused crawler in a group that names it.
pub(super) fn add(draft: &mut Draft<'_>, plan: &Plan, budget: &mut Budget) -> Result<(), Fault> {
    let missed = plan.missed_by_star();
    let all = [&plan.refused[..], &missed].concat();
    for &reading in Reading::ALL {
        // A crawler that reads only its first group may come to a second once it is out of the first.
        while clear_the_way(draft, &all, reading, budget) {
            budget.spend(draft.robots().bytes().len() * 100)?;
        }
    }
    let mut append = |comment: Comment, agents: Vec<&Agent>| {
        let robots = draft.robots();
        let mut is_open = |agent: &&Agent| readings(agent).any(|own| !is_shut_out(&robots.matcher(&own), budget));
        let tokens: Vec<&str> = agents.into_iter().filter(&mut is_open).map(Agent::token).collect();
        if !tokens.is_empty() {
            draft.append_group(comment, tokens, [line(Directive::Disallow, "/")]);
        }
    };
    for purpose in Purpose::ALL.iter().copied().map(Some).chain([None]) {
        let has_it = |agent: &&Agent| agent.crawler().map(|crawler| crawler.purpose) == purpose;
        append(Comment::Refused(purpose), plan.refused.iter().filter(has_it).collect());
    }
    append(Comment::SkipStar, missed.iter().collect());
    Ok(())
}

/// Gives each spared crawler that a refusal would reach a group of its own, with the lines that it reads now.
pub(super) fn spare(draft: &mut Draft<'_>, plan: &Plan) {
    for agent in &plan.spared {
        let robots = draft.robots();
        let matcher = robots.matcher(agent);
        let is_own = matches!(matcher.chosen(), Some((_, Via::Own)));
        let follows_refused = !is_own && agent.fallback_tokens().iter().any(|token| plan.refuses(token));
        let would_be_closed = plan.closed && matcher.chosen().is_some_and(|(token, _)| is_own || !plan.spares(token));
        let spared_lines = own_lines(&robots, &plan.spared, agent.reading());
        let is_shared = |group: &Group<'_>| !is_own || group.agents().any(|own| !spared_lines.contains(&own.line));
        let shared: Vec<Group<'_>> = matcher.groups().filter(is_shared).collect();
        if !(follows_refused || (would_be_closed && !shared.is_empty())) {
            continue;
        }
        let named = shared.iter().flat_map(|group| group.agents());
        named
            .filter(|own| is_own && matcher.agent_line_numbers().contains(&own.line))
            .for_each(|own| draft.retire(own.line));
        let extents: Vec<(u32, u32)> = shared.iter().map(|group| group.lines()).collect();
        let is_inside = |number: u32| {
            extents.get(extents.partition_point(|extent| extent.1 < number)).is_some_and(|extent| extent.0 <= number)
        };
        let body = robots.lines().filter(|own| is_inside(own.number)).filter_map(|own| {
            let directive = own.directive_under(agent.reading())?;
            (directive != Directive::UserAgent && !directive.is_site_wide()).then(|| line(directive, own.value()))
        });
        draft.append_group(Comment::Spared, [agent.token()], body);
        draft.end_last_group();
    }
}

/// The crawler under each reading in which a line can name it. Google's cannot name `MJ12bot`.
pub(super) fn readings(agent: &Agent) -> impl Iterator<Item = Agent> {
    let own = AgentLine { line: 0, value: agent.token().as_bytes() };
    let naming = Reading::ALL.iter().filter(move |&&reading| own.names(agent.token(), reading));
    naming.map(|&reading| agent.clone().with_reading(reading))
}

/// The User-agent lines that name any of these crawlers themselves.
pub(super) fn own_lines(robots: &Robots, agents: &[Agent], reading: Reading) -> BTreeSet<u32> {
    let matchers = agents.iter().map(|agent| robots.matcher(&agent.clone().with_reading(reading)));
    matchers.filter(is_named).flat_map(|matcher| matcher.agent_line_numbers().to_vec()).collect()
}

/// Edits the groups that already name refused crawlers, and says whether it did.
fn clear_the_way(draft: &mut Draft<'_>, refused: &[Agent], reading: Reading, budget: &mut Budget) -> bool {
    let robots = draft.robots();
    let refused_lines = own_lines(&robots, refused, reading);
    for agent in refused.iter().flat_map(readings).filter(|agent| agent.reading() == reading) {
        let matcher = robots.matcher(&agent);
        if !is_named(&matcher) || is_shut_out(&matcher, budget) {
            continue;
        }
        let merges = agent.crawler().is_none_or(|crawler| !crawler.first_group_only);
        for group in matcher.groups() {
            let opening = group.rules().filter(|rule| rule.kind == Kind::Allow && rule.pattern().can_match());
            let opening: Vec<u32> = opening.map(|rule| rule.line).collect();
            if group.agents().all(|own| refused_lines.contains(&own.line)) {
                opening.into_iter().for_each(|number| draft.retire(number));
                if !group.rules().any(|rule| rule.kind == Kind::Disallow && rule.value == b"/") {
                    draft.add_rule(&group, line(Directive::Disallow, "/"));
                }
            } else if !opening.is_empty() || !merges {
                // Others need this group as it is, so the crawler leaves it.
                let own = group.agents().filter(|own| matcher.agent_line_numbers().binary_search(&own.line).is_ok());
                own.for_each(|own| draft.retire(own.line));
            }
        }
    }
    draft.apply()
}

fn is_named(matcher: &Matcher) -> bool {
    matches!(matcher.chosen(), Some((_, Via::Own)))
}

/// By its own group, so that no later change to `*` lets it back in.
fn is_shut_out(matcher: &Matcher, budget: &mut Budget) -> bool {
    is_named(matcher) && coverage(matcher, budget) == Coverage::None
}

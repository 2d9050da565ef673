//! The check of a result against its plan. It trusts none of the edits, and asks the ordinary matcher.

use whybot_core::{Agent, Kind, Reading, Robots, UrlPath, Verdict};

use super::{
    Fault, Plan,
    paths::{leak, wish},
    refusals::{own_lines, readings},
};
use crate::{Budget, Diff, Example, classes, everyone, find_under};

/// Proves that what is to be closed is closed, and checks that each change in `diff` was asked for.
pub(super) fn prove(
    plan: &Plan,
    start: &Robots,
    result: &Robots,
    diff: &Diff,
    budget: &mut Budget,
) -> Result<(), Fault> {
    let unproved = |agent: &Agent, example: &Example| {
        Err(Fault::Unproved { agent: agent.token().to_owned(), example: example.text() })
    };
    let refused = [plan.refused.clone(), plan.missed_by_star()].concat();
    for class in classes([result], refused.iter().flat_map(readings)) {
        if let Some(example) = find_under(&class.matchers[0], &UrlPath::verbatim(b"/"), Kind::Allow, budget)? {
            return unproved(&class.agents[0], &example);
        }
    }
    let is_closed_to = |agent: &Agent| plan.closed && !plan.spares_reader(&result.matcher(agent));
    for &reading in Reading::ALL {
        let wishes = [false, true].map(|closing| wish(plan, closing, reading));
        let mut agents = everyone(&[result], Some(reading));
        agents.retain(|agent| plan.addresses(agent));
        for class in classes([result], agents) {
            let closed = class.agents.iter().find(|agent| is_closed_to(agent));
            let wish = &wishes[usize::from(closed.is_some())];
            for rule in wish.rules().filter(|rule| rule.kind == Kind::Disallow) {
                if let Some(example) = leak(wish, rule, &class.matchers[0], budget)? {
                    return unproved(closed.unwrap_or(&class.agents[0]), &example);
                }
            }
        }
    }

    if diff.undecided {
        return Err(Fault::Undecided);
    }
    let files = [start, result].map(|file| (file, own_lines(file, &refused, Reading::Rfc9309)));
    // A line such as `Screaming Frog SEO Spider` also names its first word, which is no other crawler.
    let is_alias = |agent: &Agent| {
        agent.crawler().is_none()
            && files
                .iter()
                .any(|(file, lines)| file.matcher(agent).agent_line_numbers().iter().any(|own| lines.contains(own)))
    };
    let is_refused = |agent: &Agent| {
        let matcher = result.matcher(agent);
        matcher.chosen().is_some_and(|(token, _)| refused.iter().any(|own| own.token().eq_ignore_ascii_case(token)))
    };
    let wishes = [Reading::Google, Reading::Rfc9309].map(|reading| wish(plan, false, reading));
    for change in &diff.changes {
        let verdict = change.after().verdict;
        let is_asked = |agent: &&Agent| {
            let wished = wishes[agent.reading() as usize].decide(&change.example.path);
            wished.rule().is_some_and(|rule| rule.kind.verdict() == verdict)
                || (verdict == Verdict::Blocked && (is_refused(agent) || is_closed_to(agent)))
                || is_alias(agent)
        };
        budget.spend(change.agents.len() * 1000)?;
        if let Some(agent) = change.agents.iter().find(|agent| !is_asked(agent)) {
            return unproved(agent, &change.example);
        }
    }
    Ok(())
}

//! An Allow is as long as a Disallow, matches all that it does, and so wins.

use std::collections::BTreeMap;

use foldhash::HashSet;
use whybot_core::{Directive, Kind, Matcher};

use super::{Found, Severity, Specimen, Subject};
use crate::{Budget, Edit, Undecided, search::entries};

pub(super) const SPECIMEN: Specimen =
    Specimen::File("User-agent: *\nAllow: /cart/\n\nUser-agent: *\nDisallow: /cart/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    if file.with(Directive::Allow).next().is_none() {
        return;
    }
    let (mut budget, mut ties) = (file.budget(), BTreeMap::new());
    for class in file.classes() {
        if find_ties(&class.matchers[0], &mut ties, &mut budget).is_err() {
            break;
        }
    }
    for (disallow, allow) in ties {
        let (line, winner) = (file.line(disallow), file.line(allow));
        found
            .at(Severity::Warning, "", line, &line.content)
            .text("rule", file.content(line))
            .text("allow", file.content(winner))
            .related(allow)
            // The Allow stays as an empty rule, since a group that lost its only rule would join the next.
            .suggest([Edit::new(&(winner.value.start..winner.value.start), "# ")]);
    }
}

/// Adds the line of each cancelled Disallow, with that of its Allow.
fn find_ties(matcher: &Matcher, ties: &mut BTreeMap<u32, u32>, budget: &mut Budget) -> Result<(), Undecided> {
    let lengths: HashSet<u32> =
        matcher.rules().filter(|rule| rule.kind == Kind::Allow).map(|rule| rule.length).collect();
    for rule in matcher.rules() {
        budget.spend(50)?;
        if rule.kind == Kind::Disallow
            && lengths.contains(&rule.length)
            && let Some(entry) = entries(rule).next()
            && let Some(winner) = budget.ask(matcher, &entry.glob.generic_path(), None)?.rule()
            && (winner.kind, winner.length) == (Kind::Allow, rule.length)
        {
            ties.insert(rule.line, winner.line);
        }
    }
    Ok(())
}

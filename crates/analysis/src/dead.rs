//! Rules whose removal changes no verdict, for any crawler, in either reading.

use std::collections::BTreeMap;

use foldhash::HashSet;
use whybot_core::{Matcher, Reading, Robots, Rule, UrlPath};

use crate::{
    classes, everyone,
    search::{Budget, Rivals, Undecided, entries, find},
};

/// A rule that can go. Two rules can each be dead only because of the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadRule {
    /// Its line.
    pub line: u32,
    /// The lines of the rules that match all it matches, and decide with it gone. Empty for an
    /// Allow that has nothing to open.
    pub covered_by: Vec<u32>,
}

/// The dead rules, in order. One that could not be decided within the budget is not among them, nor
/// is a group's only rule, whose removal would join two groups, nor one that matches nothing.
pub fn dead_rules(robots: &Robots, budget: &mut Budget) -> Vec<DeadRule> {
    let mut live: HashSet<u32> = HashSet::default();
    let mut dead: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    for &reading in Reading::ALL {
        for group in robots.groups(reading).filter(|group| group.rules().nth(1).is_none()) {
            live.extend(group.rules().map(|rule| rule.line));
        }
    }
    for &reading in Reading::ALL {
        for class in classes([robots], everyone(&[robots], Some(reading))) {
            let [matcher] = &class.matchers;
            let mut rivals = Rivals::new(matcher);
            for rule in matcher.rules() {
                // With no budget left, the crawlers still to come might need any of the rules.
                if budget.spend(50).is_err() {
                    return Vec::new();
                }
                if live.contains(&rule.line) {
                    continue;
                }
                match budget.share(|budget| judge(matcher, rule, &mut rivals, budget)) {
                    Ok(Life::Dead(covers)) => dead.entry(rule.line).or_default().extend(covers),
                    Ok(Life::MatchesNothing) => {}
                    Ok(Life::Live) | Err(Undecided) => drop(live.insert(rule.line)),
                }
            }
        }
    }
    let dead = dead.into_iter().filter(|(line, _)| !live.contains(line));
    dead.map(|(line, mut covered_by)| {
        covered_by.sort_unstable();
        covered_by.dedup();
        DeadRule { line, covered_by }
    })
    .collect()
}

enum Life {
    Live,
    Dead(Vec<u32>),
    MatchesNothing,
}

fn judge<'a>(
    matcher: &'a Matcher,
    rule: Rule<'a>,
    rivals: &mut Rivals<'a>,
    budget: &mut Budget,
) -> Result<Life, Undecided> {
    let mut life = Life::MatchesNothing;
    for entry in entries(rule) {
        // Whatever matches the generic path matches all that the rule does.
        let path = entry.glob.generic_path();
        let with = budget.ask(matcher, &path, None)?;
        let without = budget.ask(matcher, &path, Some(rule.line))?;
        if with.verdict != without.verdict {
            return Ok(Life::Live);
        }
        if with != without {
            let partners = rivals.of(rule.kind, budget)?;
            let floor = without.rule().map_or(0, |next| next.strength());
            let between = partners.near(&entry.glob, floor..entry.rule.strength()).map(|partner| &partner.glob);
            let flips = |path: &UrlPath<'_>, budget: &mut Budget| {
                Ok(budget.ask(matcher, path, None)?.verdict != budget.ask(matcher, path, Some(rule.line))?.verdict)
            };
            if find(&entry.glob, between, budget, flips)?.is_some() {
                return Ok(Life::Live);
            }
        }
        let mut covers = if let Life::Dead(covers) = life { covers } else { Vec::new() };
        covers.extend(without.rule().map(|cover| cover.line));
        life = Life::Dead(covers);
    }
    Ok(life)
}

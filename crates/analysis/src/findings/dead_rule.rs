//! A rule whose removal changes no verdict.

use foldhash::HashSet;
use whybot_core::{Directive, Reading, SIZE_LIMIT};

use super::{Found, Severity, Specimen, Subject, subject::STEPS};
use crate::{Budget, DeadRule, Edit, Grade, dead_rules, fix::is_proved};

pub(super) const SPECIMEN: Specimen = Specimen::File("User-agent: *\nDisallow: /shop/\nDisallow: /shop/cart/\n");

pub(super) fn check(file: &Subject<'_>, found: &mut Found) {
    if file.rules().nth(1).is_none() {
        return;
    }
    let mut dead = dead_rules(file.robots, &mut file.budget());
    dead.retain(|rule| {
        let line = file.line(rule.line);
        let opens_site = line.directive == Some(Directive::Allow) && line.value() == b"/";
        !opens_site && !found.is_flagged(rule.line)
    });
    let (removed, needed) = removable(file, &dead);
    let edits: Vec<Edit> =
        file.lines.iter().filter(|line| removed.contains(&line.number)).map(|line| file.remove(line)).collect();
    // With no Allow, a rule that stays blocks all that the removed ones did, unless text moves in from past the limit.
    let is_plain = file.with(Directive::Allow).next().is_none() && file.size() <= SIZE_LIMIT;
    let is_safe = edits.is_empty() || is_plain || is_proved(file.robots, &edits, Reading::ALL, &Budget::new(STEPS));
    for rule in &dead {
        // Of two rules that cover each other, the one that stays is no finding.
        if needed.contains(&rule.line) && rule.covered_by.iter().any(|cover| removed.contains(cover)) {
            continue;
        }
        let line = file.line(rule.line);
        let mut hit =
            found.at(Severity::Note, if rule.covered_by.is_empty() { "idle" } else { "" }, line, &line.content);
        hit.text("rule", file.content(line));
        if let Some(&cover) = rule.covered_by.first() {
            let grade = if is_safe { Grade::Safe } else { Grade::Suggestion };
            hit.text("cover", file.content(file.line(cover))).related(cover);
            hit.fix(grade, removed.contains(&rule.line).then(|| file.remove(line)));
        }
    }
}

/// The lines that can go together, and those that must stay for it.
fn removable(file: &Subject<'_>, dead: &[DeadRule]) -> (HashSet<u32>, HashSet<u32>) {
    let (mut removed, mut needed) = (HashSet::default(), HashSet::default());
    // From the end, so that the first of two equal rules stays.
    for rule in dead.iter().rev().filter(|rule| !rule.covered_by.is_empty()) {
        if !needed.contains(&rule.line) && !rule.covered_by.iter().any(|cover| removed.contains(cover)) {
            removed.insert(rule.line);
            needed.extend(&rule.covered_by);
        }
    }
    // A group that lost all its rules would join the next.
    for group in Reading::ALL.iter().flat_map(|&reading| file.robots.groups(reading)) {
        if let Some(first) = group.rules().next()
            && group.rules().all(|rule| removed.contains(&rule.line))
        {
            removed.remove(&first.line);
        }
    }
    (removed, needed)
}

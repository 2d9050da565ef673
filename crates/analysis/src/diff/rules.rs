//! The comparison for one class of crawlers.
//!
//! If a URL changes verdict, two rules of opposite kinds decide it, and one of them is missing from
//! the other file. So only added and removed rules are searched, each with its possible partners.

use std::iter::once;

use foldhash::HashSet;
use whybot_core::{Kind, Matcher, Pattern, Rule, UrlPath, Verdict};

use super::CHANGE_LIMIT;
use crate::search::{Budget, Example, Glob, Rivals, Undecided, find};

/// An example for each rule that changes a verdict, and whether none can have been missed.
pub(super) fn compare(matchers: &[Matcher; 2], budget: &mut Budget) -> (Vec<Example>, bool) {
    let root = UrlPath::verbatim(b"/");
    let [old, new] = matchers.each_ref().map(|matcher| matcher.fixed_decision().map(|fixed| fixed.verdict));
    if old != new && [old, new].contains(&Some(Verdict::Unknown)) {
        return (vec![Example { path: root, verbatim: false }], true);
    }
    let (Ok(old), Ok(new)) = (Side::new(&matchers[0], budget), Side::new(&matchers[1], budget)) else {
        return (Vec::new(), false);
    };
    let (mut examples, mut is_whole) = (Vec::new(), true);
    let mut shown = HashSet::default();
    for (own, other) in [(&new, &old), (&old, &new)] {
        let mut rivals = Rivals::new(other.matcher);
        for &rule in own.rules.iter().filter(|rule| !other.has(rule)) {
            if examples.len() > CHANGE_LIMIT {
                return (examples, is_whole);
            }
            match budget.share(|budget| change_by(rule, own, other, &mut rivals, budget)) {
                Ok(Some(example)) => {
                    // A rule that was replaced by its opposite is found from both sides.
                    let lines = matchers.each_ref().map(|side| side.decide(&example.path).rule().map(|rule| rule.line));
                    if shown.insert(lines) {
                        examples.push(example);
                    }
                }
                Ok(None) => {}
                Err(Undecided) => is_whole = false,
            }
        }
    }
    (examples, is_whole)
}

/// The distinct rules that a class reads in one file.
struct Side<'a> {
    matcher: &'a Matcher,
    rules: Vec<Rule<'a>>,
    known: HashSet<(Kind, Pattern<'a>)>,
}

impl<'a> Side<'a> {
    fn new(matcher: &'a Matcher, budget: &mut Budget) -> Result<Self, Undecided> {
        let mut side = Self { matcher, rules: Vec::new(), known: HashSet::default() };
        for written in matcher.rules() {
            // This pays for the matcher's index too.
            budget.spend(400 + 10 * written.value.len())?;
            for rule in once(written).chain(written.implied_rule()) {
                if side.known.insert((rule.kind, rule.pattern())) {
                    side.rules.push(rule);
                }
            }
        }
        Ok(side)
    }

    fn has(&self, rule: &Rule<'a>) -> bool {
        self.known.contains(&(rule.kind, rule.pattern()))
    }
}

/// A URL that this rule decides in its own file, and that has the opposite verdict in the other.
fn change_by<'a>(
    rule: Rule<'a>,
    own: &Side<'a>,
    other: &Side<'a>,
    rivals: &mut Rivals<'a>,
    budget: &mut Budget,
) -> Result<Option<Example>, Undecided> {
    let decides =
        |path: &UrlPath<'_>, budget: &mut Budget| Ok(budget.ask(own.matcher, path, None)?.rule() == Some(rule));
    let mut changes = |path: &UrlPath<'_>, budget: &mut Budget| {
        Ok(decides(path, budget)? && budget.ask(other.matcher, path, None)?.verdict != rule.kind.verdict())
    };
    let mut found = None;
    for glob in Glob::of(&rule.pattern()) {
        // Whatever matches the generic path matches all that the rule does.
        let path = glob.generic_path();
        if !decides(&path, budget)? {
            continue;
        }
        let there = budget.ask(other.matcher, &path, None)?;
        let example = if there.verdict == rule.kind.verdict() {
            let partners = rivals.of(rule.kind, budget)?;
            let floor = there.rule().map_or(0, |rule| rule.strength());
            let mut passed = 0;
            let able = partners.near(&glob, floor..u64::MAX).filter(|partner| {
                passed += 1;
                // One that is in both files and outranks the rule decides in both.
                (partner.rule.length, partner.rule.kind) < (rule.length, rule.kind) || !own.has(&partner.rule)
            });
            let example = find(&glob, able.map(|partner| &partner.glob), budget, changes)?;
            example.map_or_else(|| budget.spend(passed * 60).map(|()| None), |example| Ok(Some(example)))?
        } else {
            Some(Example::of(&glob, budget, &mut changes)?)
        };
        match example {
            Some(example) if !example.verbatim => return Ok(Some(example)),
            example => found = example.or(found),
        }
    }
    Ok(found)
}

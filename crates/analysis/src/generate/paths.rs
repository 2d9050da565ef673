//! The chosen paths, written into every group that needs them: a named group does not read `*`.

use std::iter::once;

use whybot_core::{Agent, Kind, Matcher, Reading, Reason, Robots, Rule, UrlPath, Via};

use super::{
    Fault, Note, Plan,
    draft::{Draft, line},
};
use crate::{
    Budget, Coverage, Example, Undecided, classes, coverage, everyone,
    search::{Glob, entries, find},
};

/// Adds the plan's paths. With `closing`, that includes `Disallow: /`, for all who are not spared.
pub(super) fn add(draft: &mut Draft<'_>, plan: &Plan, closing: bool, budget: &mut Budget) -> Result<(), Fault> {
    if plan.rules.is_empty() && !closing {
        return Ok(());
    }
    for &reading in Reading::ALL {
        let wish = wish(plan, closing, reading);
        for matcher in addressed(&draft.robots(), plan, closing, reading, budget) {
            add_missing(draft, &wish, &matcher, budget)?;
        }
        draft.apply();
        // Each round settles every Allow that it sees win. One that another hid shows in the next.
        loop {
            for matcher in addressed(&draft.robots(), plan, closing, reading, budget) {
                overrule(draft, &wish, &matcher, budget)?;
            }
            budget.spend(draft.robots().bytes().len() * 100)?;
            if !draft.apply() {
                break;
            }
        }
    }
    Ok(())
}

/// The plan's rules alone, as a matcher, so that the ordinary precedence says what was asked for.
pub(super) fn wish(plan: &Plan, closing: bool, reading: Reading) -> Matcher {
    let rules = plan.rules.iter().map(|(kind, path)| line(kind.directive(), path));
    let head = [b"User-agent: *".to_vec()].into_iter().chain(closing.then(|| b"Disallow: /".to_vec()));
    Robots::parse(head.chain(rules).collect::<Vec<_>>().join(&b'\n')).matcher(&Agent::unnamed().with_reading(reading))
}

/// A matcher for each class of crawlers that the choices are for. A named group that is closed stays so.
pub(super) fn addressed(
    robots: &Robots,
    plan: &Plan,
    closing: bool,
    reading: Reading,
    budget: &mut Budget,
) -> Vec<Matcher> {
    let is_spared = |agent: &Agent| closing && !plan.spared.is_empty() && plan.spares_reader(&robots.matcher(agent));
    let mut agents = everyone(&[robots], Some(reading));
    agents.retain(|agent| plan.addresses(agent) && !is_spared(agent));
    let mut classes = classes([robots], agents);
    classes.retain(|class| {
        let reads_star = |agent: &Agent| matches!(robots.matcher(agent).chosen(), Some((_, Via::Star)));
        class.agents.iter().any(reads_star) || coverage(&class.matchers[0], budget) != Coverage::None
    });
    classes.into_iter().flat_map(|class| class.matchers).collect()
}

/// A URL that the wish blocks by this rule's pattern, and that the file allows.
pub(super) fn leak(
    wish: &Matcher,
    rule: Rule<'_>,
    file: &Matcher,
    budget: &mut Budget,
) -> Result<Option<Example>, Undecided> {
    let rivals = file.rules().filter(|rule| rule.kind == Kind::Allow).flat_map(entries).map(|entry| entry.glob);
    let rivals: Vec<Glob> = once(Glob::under(b"/")).chain(rivals).collect();
    search(rule, &rivals, budget, |path, budget| is_leak(wish, file, path, budget))
}

/// Where a longer Disallow outranks a chosen Allow. It stays: to drop it could open what was meant to be closed.
pub(super) fn outranked_allows(plan: &Plan, robots: &Robots, budget: &mut Budget) -> Result<Vec<Note>, Undecided> {
    let mut notes = Vec::new();
    let wish = wish(plan, plan.closed, Reading::Rfc9309);
    let files = addressed(robots, plan, false, Reading::Rfc9309, budget);
    for allow in wish.rules().filter(|rule| rule.kind == Kind::Allow) {
        for file in &files {
            budget.spend(file.rules().count() * 100)?;
            let longer = file.rules().filter(|rule| rule.kind == Kind::Disallow && rule.length > allow.length);
            let longer: Vec<Glob> = longer.flat_map(entries).map(|entry| entry.glob).collect();
            let found = search(allow, &longer, budget, |path, budget| is_leak(file, &wish, path, budget))?;
            if let Some(example) = found
                && let Some(disallow) = file.decide(&example.path).rule()
            {
                notes.push(Note::StillClosed { allow: text(allow), disallow: text(disallow), example: example.text() });
                break;
            }
        }
    }
    Ok(notes)
}

fn add_missing(draft: &mut Draft<'_>, wish: &Matcher, file: &Matcher, budget: &mut Budget) -> Result<(), Undecided> {
    let Some(first) = file.groups().next() else { return Ok(()) };
    let present: Vec<_> = file.rules().map(|rule| (rule.kind, rule.pattern(), rule.line)).collect();
    for rule in wish.rules() {
        budget.spend(present.len() * 100)?;
        let pattern = rule.pattern();
        let twins = || present.iter().filter(|own| own.1 == pattern);
        if twins().any(|own| own.0 == rule.kind) {
            continue;
        }
        let opens_around = || wish.rules().any(|own| own.kind == Kind::Allow && own.length < rule.length);
        if rule.kind == Kind::Allow {
            // The Allow would win the tie, and leave a Disallow that misleads.
            twins().for_each(|own| draft.retire(own.2));
        } else if !opens_around() && leak(wish, rule, file, budget)?.is_none() {
            continue;
        }
        draft.add_rule(&first, line(rule.kind.directive(), rule.value));
    }
    Ok(())
}

/// Settles each Allow that beats a chosen Disallow, with no effect outside that Disallow.
fn overrule(draft: &mut Draft<'_>, wish: &Matcher, file: &Matcher, budget: &mut Budget) -> Result<(), Fault> {
    let site = [Glob::under(b"/")];
    for group in file.groups() {
        for allow in group.rules().filter(|rule| rule.kind == Kind::Allow) {
            let globs: Vec<Glob> = entries(allow).map(|entry| entry.glob).collect();
            for chosen in wish.rules().filter(|rule| rule.kind == Kind::Disallow) {
                let wins = |path: &UrlPath<'_>, budget: &mut Budget| {
                    let decides =
                        |matcher: &Matcher, line| matcher.decide(path).rule().is_some_and(|own| own.line == line);
                    Ok(is_leak(wish, file, path, budget)? && decides(wish, chosen.line) && decides(file, allow.line))
                };
                let Some(example) = search(chosen, &globs, budget, wins)? else { continue };
                let is_outside = |path: &UrlPath<'_>, _: &mut Budget| {
                    Ok(!chosen.pattern().matches(path.as_compared(wish.agent().reading()).as_bytes()))
                };
                if search(allow, &site, budget, is_outside)?.is_none() {
                    draft.retire(allow.line);
                    break;
                }
                let both = overlap(chosen.value, allow.value).or_else(|| overlap(allow.value, chosen.value));
                let is_new = |pattern: &Vec<u8>| !file.rules().any(|own| own.value == pattern);
                let Some(both) = both.filter(is_new).or_else(|| lengthened(chosen, allow).filter(is_new)) else {
                    return Err(Fault::Conflict { allow: text(allow), example: example.text() });
                };
                let added = line(Kind::Disallow.directive(), both);
                let note = Note::Narrowed { allow: text(allow), added: String::from_utf8_lossy(&added).into() };
                if !draft.notes.contains(&note) {
                    draft.notes.push(note);
                }
                draft.add_after(allow.line, added);
            }
        }
    }
    Ok(())
}

/// A longer pattern for what a plain prefix and a pattern with a star both match: `/a/` and `/*.css` give `/a/*.css`.
fn overlap(prefix: &[u8], starred: &[u8]) -> Option<Vec<u8>> {
    let (head, tail) = starred.split_at(starred.iter().position(|&byte| byte == b'*')?);
    let is_plain = !prefix.contains(&b'*') && !prefix.ends_with(b"$");
    (is_plain && prefix.starts_with(head)).then(|| [prefix, tail].concat())
}

/// The same pattern with enough stars to outrank a rival. They add to its length, and not to what it matches.
fn lengthened(rule: Rule<'_>, rival: Rule<'_>) -> Option<Vec<u8>> {
    let star = || rule.value.iter().position(|&byte| byte == b'*');
    let (head, tail) = rule.value.split_at(if rule.value.ends_with(b"$") { star()? } else { rule.value.len() });
    Some([head, &vec![b'*'; (rival.length + 1).saturating_sub(rule.length) as usize], tail].concat())
}

/// Whether one matcher blocks a path that the other allows.
fn is_leak(closing: &Matcher, opening: &Matcher, path: &UrlPath<'_>, budget: &mut Budget) -> Result<bool, Undecided> {
    let kind = |reason| if let Reason::Rule(rule) = reason { rule.kind } else { Kind::Allow };
    Ok(kind(budget.ask(closing, path, None)?.reason) == Kind::Disallow
        && kind(budget.ask(opening, path, None)?.reason) == Kind::Allow)
}

/// A path that the rule and one of the globs both match, and that passes the test.
fn search(
    rule: Rule<'_>,
    globs: &[Glob],
    budget: &mut Budget,
    mut test: impl FnMut(&UrlPath<'_>, &mut Budget) -> Result<bool, Undecided>,
) -> Result<Option<Example>, Undecided> {
    budget.spend(100 + globs.len() * 100)?;
    for entry in entries(rule) {
        if let Some(example) = find(&entry.glob, globs.iter(), budget, &mut test)? {
            return Ok(Some(example));
        }
    }
    Ok(None)
}

fn text(rule: Rule<'_>) -> String {
    String::from_utf8_lossy(&line(rule.kind.directive(), rule.value)).into()
}

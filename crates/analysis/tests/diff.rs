//! The comparison, coverage and dead rules, by example.

use whybot_analysis::*;
use whybot_core::{Access, Agent, Directive, Robots, Verdict};

fn star(rules: &str) -> Robots {
    Robots::parse(format!("User-agent: *\n{rules}"))
}

fn compare(old: &Robots, new: &Robots) -> Diff {
    diff(old, new, &DiffOptions::default())
}

#[test]
fn examples_read_naturally() {
    for (old, new, example) in [
        ("", "Disallow: /", "/"),
        ("", "Disallow: /*?sort=", "/page?sort="),
        ("Disallow: /*/edit", "", "/files/edit"),
        ("Disallow: /a$", "Disallow: /a", "/apage"),
        ("Disallow: /*ab", "Disallow: /*ab\nAllow: /x*bc", "/xbcab"),
    ] {
        let diff = compare(&star(old), &star(new));
        assert_eq!(diff.changes[0].example.text(), example, "{old} / {new}");
    }
}

#[test]
fn a_change_that_no_prepared_url_shows_is_marked_verbatim() {
    let diff = compare(&star(""), &star("Disallow: /a/../b"));
    assert_eq!((diff.changes[0].example.text(), diff.changes[0].example.verbatim), ("/a/../b".into(), true));
}

#[test]
fn newly_blocked_search_crawlers_come_first() {
    let old = Robots::parse("User-agent: *\nDisallow: /a\nUser-agent: GPTBot\nAllow: /");
    let new = Robots::parse("User-agent: GPTBot\nDisallow: /\nUser-agent: *\nDisallow: /b");
    let diff = compare(&old, &new);
    let order: Vec<_> = diff.changes.iter().map(|change| (change.agents[0].token(), change.after().verdict)).collect();
    assert_eq!(order, [("Googlebot", Verdict::Blocked), ("GPTBot", Verdict::Blocked), ("Googlebot", Verdict::Allowed)]);
}

#[test]
fn the_usage_token_gaining_a_group_is_a_change() {
    let diff = compare(&star("Allow: /"), &star("Allow: /\nUser-agent: __usage_ai-training\nAllow: /"));
    let [change] = &diff.changes[..] else { panic!("{diff:?}") };
    assert_eq!([change.before().verdict, change.after().verdict], [Verdict::Unknown, Verdict::Allowed]);
}

#[test]
fn other_directives_are_listed_apart() {
    let diff = compare(
        &star("Crawl-delay: 1\nSitemap: https://a.example/s"),
        &star("Sitemap: https://a.example/s\nCrawl-delay: 2"),
    );
    assert_eq!(diff.equivalent(), Some(true));
    let listed: Vec<_> = diff.directives.iter().map(|line| (line.added, line.directive, line.value.as_str())).collect();
    assert_eq!(listed, [(false, Directive::CrawlDelay, "1"), (true, Directive::CrawlDelay, "2")]);
}

#[test]
fn an_absent_file_is_empty_and_a_failed_one_is_no_answer() {
    assert_eq!(compare(&Robots::with_access(Access::Absent, ""), &star("Disallow:")).equivalent(), Some(true));
    assert_eq!(compare(&Robots::with_access(Access::Unreachable, ""), &star("Disallow: /")).equivalent(), None);
}

#[test]
fn past_a_thousand_changes_it_stops() {
    let rules: String = (0..1100).map(|n| format!("Disallow: /{n}/\n")).collect();
    let diff = compare(&star(""), &star(&rules));
    assert_eq!((diff.changes.len(), diff.truncated), (CHANGE_LIMIT, true));
}

#[test]
fn past_the_budget_the_answer_is_undecided_and_nothing_is_dead() {
    // Only the two rules together match, and a third always outranks them there.
    let (a, b) = ("*a".repeat(30), "*b".repeat(30));
    let stronger: String = ["a*b", "b*a"].map(|pair| format!("Disallow: /*{pair}{}\n", "*".repeat(99))).concat();
    let (old, new) = (format!("{stronger}Disallow: /{b}"), format!("{stronger}Disallow: /{b}\nAllow: /{a}"));
    let options = DiffOptions { budget: Budget::new(1_000_000), ..Default::default() };
    assert_eq!(diff(&star(&old), &star(&new), &options).equivalent(), None);
    assert_eq!(dead_rules(&star(&new), &mut Budget::new(1_000_000)), []);
}

#[test]
fn coverage_is_all_part_or_none() {
    for (rules, wanted) in [
        ("Disallow: /a\nAllow: /a", Coverage::All),
        ("Disallow: /\nAllow: /$", Coverage::Part),
        ("Disallow: /**\nAllow: /a\nAllow: /robots.txt$", Coverage::None),
    ] {
        assert_eq!(coverage(&star(rules).matcher(&Agent::new("Bot")), &mut Budget::default()), wanted, "{rules}");
    }
}

#[test]
fn a_dead_rule_names_its_cover() {
    let dead = dead_rules(&star("Disallow: /a\nDisallow: /ab\nAllow: /c\nDisallow: broken"), &mut Budget::default());
    assert_eq!(dead, [DeadRule { line: 3, covered_by: vec![2] }, DeadRule { line: 4, covered_by: vec![] }]);
}

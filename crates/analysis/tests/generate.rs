//! Generated files do what was asked, judged path by path with the ordinary matcher.

use proptest::{collection::vec, prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner};
use whybot_analysis::{
    Code, LintOptions, Severity,
    generate::{Fault, Generated, Note, Plan, Preset, generate},
    lint,
    signals::{Syntax, Usage},
};
use whybot_core::{Agent, Kind, Purpose, Robots, UrlPath};

fn edit(start: &str, choose: impl FnOnce(&mut Plan) -> Result<(), Fault>) -> Result<Generated, Fault> {
    let mut plan = Plan::default();
    choose(&mut plan)?;
    generate(&plan, Some(&Robots::parse(start)), &|_| String::new())
}

fn text(made: Result<Generated, Fault>) -> String {
    String::from_utf8(made.unwrap().robots.bytes().to_vec()).unwrap()
}

fn allows(robots: &Robots, token: &str, path: &str) -> bool {
    robots.matcher(&Agent::from_token(token)).allows(&UrlPath::new(path).unwrap())
}

#[test]
fn a_refusal_edits_only_what_must_change() {
    for (start, result) in [
        ("User-agent: CCBot\r\nAllow: /a", "User-agent: CCBot\r\n# Allow: /a\r\nDisallow: /\r\n"),
        (
            "User-agent: x\nCrawl-delay: 1\n",
            "User-agent: x\nCrawl-delay: 1\nDisallow:\n\nUser-agent: CCBot\nDisallow: /\n",
        ),
        (
            "User-agent: x\nUser-agent: CCBot\nAllow: /a\n",
            "User-agent: x\n# User-agent: CCBot\nAllow: /a\n\nUser-agent: CCBot\nDisallow: /\n",
        ),
        ("user-agent:ccbot\ndisallow:/", "user-agent:ccbot\ndisallow:/"),
    ] {
        assert_eq!(text(edit(start, |plan| plan.refuse("CCBot"))), result);
    }
}

#[test]
fn an_allow_that_would_win_is_retired_or_narrowed() {
    let made = edit("User-agent: *\nAllow: /a/b\nAllow: /*.css\n", |plan| plan.rule(Kind::Disallow, "/a/"));
    assert_eq!(text(made), "User-agent: *\n# Allow: /a/b\nAllow: /*.css\nDisallow: /a/*.css\nDisallow: /a/\n");
}

#[test]
fn where_no_pattern_is_the_overlap_the_disallow_is_lengthened() {
    let made = edit("User-agent: *\nAllow: /*.css\n", |plan| plan.rule(Kind::Disallow, "/*?a"));
    assert_eq!(text(made), "User-agent: *\nAllow: /*.css\nDisallow: /*?a***\nDisallow: /*?a\n");
    let exact = edit("User-agent: *\nAllow: /*a*\n", |plan| plan.rule(Kind::Disallow, "/a$"));
    assert!(matches!(exact, Err(Fault::Conflict { .. })));
}

#[test]
fn followers_are_named_and_can_be_spared() {
    let start = "User-agent: *\nDisallow: /a\n";
    let notes = edit(start, |plan| plan.refuse("Googlebot")).unwrap().notes;
    assert!(matches!(&notes[0], Note::Followers { followers, .. } if followers.contains(&"Applebot".to_owned())));
    let robots = edit(start, |plan| plan.spare("Applebot").and(plan.refuse("Googlebot"))).unwrap().robots;
    assert_eq!([allows(&robots, "Applebot", "/"), allows(&robots, "Applebot", "/a")], [true, false]);
}

#[test]
fn signals_are_corrected_and_reach_named_groups() {
    let start = "User-agent: *\nContent-Signal: search=yes,ai-train=yes\nAllow: /\nUser-agent: x\nAllow: /\n";
    let made = edit(start, |plan| {
        plan.signal(Syntax::ContentSignal, Usage::AiTrain, false);
        Ok(())
    });
    let corrected = "# Content-Signal: search=yes,ai-train=yes\nContent-Signal: search=yes, ai-train=no";
    assert_eq!(
        text(made),
        format!("User-agent: *\n{corrected}\nAllow: /\nUser-agent: x\nAllow: /\nContent-Signal: ai-train=no\n")
    );
}

#[test]
fn what_cannot_be_kept_is_refused() {
    let mut plan = Plan::default();
    for value in ["/a\nDisallow: /", "/a\rb", "/a#b", "/\0"] {
        let results = [plan.rule(Kind::Allow, value), plan.refuse(value), plan.spare(value), plan.sitemap(value)];
        assert!(results.iter().all(|result| matches!(result, Err(Fault::BreaksLine(_)))), "{value}");
    }
    assert!(matches!(plan.refuse("*"), Err(Fault::NotAToken(_))));
    assert!(matches!(plan.sitemap("example.com/map.xml"), Err(Fault::NotASitemap(_))));
    let refusal = |start: &str| edit(start, |plan| plan.refuse("CCBot")).err();
    assert_eq!(refusal("\n<!DOCTYPE html>\n<html>"), Some(Fault::NotRobotsTxt));
    assert_eq!(refusal(&"#".repeat(512_001)), Some(Fault::StartTooLarge));
    assert_eq!(refusal(&"#".repeat(511_990)), Some(Fault::ResultTooLarge));
}

const TOKENS: &[&str] = &["Googlebot", "Applebot", "GPTBot", "Slurp", "MJ12bot", "AdsBot-Google", "msnbot", "Own"];
const PATTERNS: &[&str] = &["/a", "/a/", "/a/b", "/b", "/*.css", "/b$", "/ğ"];
const PATHS: &[&str] = &["/", "/a", "/a/", "/a/b", "/a/b.css", "/a/c.css", "/b", "/bb", "/c.css", "/ğ", "/z"];

#[test]
fn random_choices_over_random_files() {
    let line = prop_oneof![
        3 => select([TOKENS, &["*", "*", "*", "Yahoo! Slurp"]].concat()).prop_map(|token| format!("User-agent: {token}")),
        4 => (select(&["Allow", "Disallow"][..]), select([PATTERNS, &["/", ""]].concat()))
            .prop_map(|(key, path)| format!("{key}: {path}")),
        1 => select(&["", "# a", "Crawl-delay: 2", "Disalow: /b"][..]).prop_map(String::from),
    ];
    let rules = vec((select(Kind::ALL), select(PATTERNS)), 0..3);
    let names = (vec(select(TOKENS), 0..3), vec(select(TOKENS), 0..2));
    let cases = (vec(line, 0..10), select(&["\n", "\r\n", "\r"][..]), rules, names, prop::bool::weighted(0.2));
    let (mut runner, mut made_count, mut declined) = (TestRunner::deterministic(), 0, Vec::new());
    for _ in 0..400 {
        let (lines, ending, rules, (refused, spared), closed) = cases.new_tree(&mut runner).unwrap().current();
        let mut plan = Plan::default();
        let planned = (spared.iter().try_for_each(|token| plan.spare(token)))
            .and(refused.iter().try_for_each(|token| plan.refuse(token)))
            .and(rules.iter().try_for_each(|&(kind, path)| plan.rule(kind, path)))
            .and(plan.preset(if closed { Preset::Staging } else { Preset::Open }));
        if planned.is_err() {
            continue;
        }
        let start = Robots::parse(lines.join(ending));
        let case = format!("{lines:?} {rules:?} refused {refused:?} spared {spared:?} closed {closed}");
        let result = match generate(&plan, Some(&start), &|_| "note".into()) {
            Ok(made) => made.robots,
            Err(fault) => {
                assert!(!lines.is_empty(), "{case}: {fault:?}");
                declined.push(format!("{case}: {fault:?}"));
                continue;
            }
        };
        made_count += 1;
        let mut written = result.lines().map(|line| line.text());
        let is_kept = |old: &[u8]| written.any(|new| new == old || new.strip_prefix(b"# ") == Some(old));
        assert!(start.lines().map(|line| line.text()).all(is_kept), "{case}");
        let endings = result.lines().map(|line| &result.bytes()[line.span.end..line.next]);
        assert!(lines.len() < 2 || endings.filter(|own| !own.is_empty()).all(|own| own == ending.as_bytes()), "{case}");

        let wish: String = rules.iter().map(|(kind, path)| format!("\n{}: {path}", kind.code())).collect();
        let wish = Robots::parse(format!("User-agent: *{wish}")).matcher(&Agent::unnamed());
        for (&token, &path) in
            [TOKENS, &["*"]].concat().iter().flat_map(|token| PATHS.iter().map(move |path| (token, path)))
        {
            let wished = wish.decide(&UrlPath::new(path).unwrap()).rule().map(|rule| rule.kind);
            let matcher = result.matcher(&Agent::from_token(token));
            let goes_by = matcher.chosen().map_or(token, |(chosen, _)| chosen);
            let is_spared = spared.contains(&token) || spared.contains(&goes_by);
            let expected = match wished {
                _ if refused.contains(&token) || refused.contains(&goes_by) => false,
                Some(Kind::Disallow) if token != "AdsBot-Google" => false,
                Some(_) => continue,
                None => (is_spared || !closed) && allows(&start, token, path),
            };
            assert_eq!(allows(&result, token, path), expected, "{token} {path} {case}");
        }
        let again = generate(&plan, Some(&result), &|_| "note".into()).expect(&case).robots;
        assert_eq!(String::from_utf8_lossy(again.bytes()), String::from_utf8_lossy(result.bytes()), "{case}");
    }
    assert!(made_count > 250 && declined.len() < 10, "{made_count} {declined:#?}");
}

#[test]
fn plain_choices_give_no_error_or_warning_but_those_they_demand() {
    let names = || select([TOKENS, &Purpose::ALL.iter().map(|purpose| purpose.code()).collect::<Vec<_>>()].concat());
    let rules = vec((select(Kind::ALL), select(&["/a", "/a/b/", "/*.pdf$", "/ğ", "/two words"][..])), 0..4);
    let cases = (vec(select(Preset::ALL), 0..3), rules, vec(names(), 0..3), vec(names(), 0..2), any::<bool>());
    let (mut runner, mut made) = (TestRunner::deterministic(), 0);
    for _ in 0..200 {
        let case = cases.new_tree(&mut runner).unwrap().current();
        let (presets, rules, refused, spared, signal) = &case;
        let mut plan = Plan::default();
        let planned = (spared.iter().try_for_each(|name| plan.spare(name)))
            .and(refused.iter().try_for_each(|name| plan.refuse(name)))
            .and(rules.iter().try_for_each(|&(kind, path)| plan.rule(kind, path)))
            .and(presets.iter().try_for_each(|&preset| plan.preset(preset)));
        let is_staging = presets.contains(&Preset::Staging);
        let closes_search = is_staging || ["Googlebot", "msnbot"].iter().any(|token| plan.refuses(token));
        if planned.is_err() {
            continue;
        }
        if !closes_search {
            plan.sitemap("https://example.com/sitemap.xml").unwrap();
        }
        if *signal {
            Syntax::ALL.iter().for_each(|&syntax| plan.signal(syntax, Usage::AiTrain, false));
        }
        let robots =
            generate(&plan, None, &|_| "note".into()).unwrap_or_else(|fault| panic!("{case:?}: {fault:?}")).robots;
        made += 1;
        for finding in lint(&robots, &LintOptions::default()) {
            let is_demanded = finding.code == Code::SiteClosed && closes_search;
            let file = String::from_utf8_lossy(robots.bytes());
            assert!(finding.severity == Severity::Note || is_demanded, "{case:?}: {finding:?}\n{file}");
        }
    }
    assert!(made > 120, "{made}");
}

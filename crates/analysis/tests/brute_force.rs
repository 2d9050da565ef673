//! Every "for all URLs" answer, held to trying all short URLs over a small alphabet.

use std::sync::LazyLock;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use whybot_analysis::*;
use whybot_core::{Agent, Kind, Reading, Robots, UrlPath, Verdict};

/// `x` is in no pattern, and stands for every other byte.
static PATHS: LazyLock<Vec<UrlPath<'static>>> = LazyLock::new(|| {
    let mut paths = vec!["/".to_owned()];
    let mut next = 0;
    while paths[next].len() < 5 {
        paths.extend(["a", "b", "/", "x"].map(|byte| paths[next].clone() + byte));
        next += 1;
    }
    paths.extend(["/index.html", "/a/index.html", "/x/index.html", "/a$", "/*", "/%61"].map(str::to_owned));
    paths.iter().map(|path| UrlPath::new(path).unwrap().into_owned()).collect()
});

const TOKENS: &[&str] = &["Googlebot", "Googlebot-Image", "Applebot", "Slurp", "AdsBot-Google", "Mine", "*"];

fn line() -> impl Strategy<Value = String> {
    let pieces = prop::collection::vec(select(&["a", "a", "b", "b", "/", "*", "*", "%61"][..]), 0..4);
    let rule = (
        select(&["Allow", "Allow", "Allow", "Disallow", "Disallow", "Disallow", "Disalow"][..]),
        select(&["/", "/", "/", "*"][..]),
        pieces,
        select(&["", "", "", "", "$", "$", "/index.html", "$$"][..]),
    );
    prop_oneof![
        12 => rule.prop_map(|(key, start, rest, end)| format!("{key}: {start}{}{end}", rest.concat())),
        3 => select(TOKENS).prop_map(|token| format!("User-agent: {token}")),
        1 => select(&["Crawl-delay: 1", "Disallow:", "useragent: Mine"][..]).prop_map(str::to_owned),
    ]
}

fn parse(lines: &[String]) -> Robots {
    Robots::parse(format!("User-agent: *\n{}", lines.join("\n")))
}

fn verdicts(robots: &Robots, agent: &Agent) -> Vec<Verdict> {
    let matcher = robots.matcher(agent);
    PATHS.iter().map(|path| matcher.decide(path).verdict).collect()
}

fn agents(reading: Option<Reading>) -> impl Iterator<Item = Agent> {
    TOKENS.iter().map(move |token| Agent::from_token(token).with_reading(reading))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(9309), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_change_is_missed_and_every_example_is_true(
        lines in prop::collection::vec(line(), 1..9),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::option::of(line())), 1..3),
        reading in prop::option::of(select(Reading::ALL)),
    ) {
        let mut edited = lines.clone();
        for (place, line) in edits {
            match line {
                Some(line) => edited.insert(place.index(edited.len() + 1), line),
                None if !edited.is_empty() => drop(edited.remove(place.index(edited.len()))),
                None => {}
            }
        }
        let (old, new) = (parse(&lines), parse(&edited));
        let diff = diff(&old, &new, &DiffOptions { reading, ..Default::default() });
        prop_assert!(!diff.undecided);
        for change in &diff.changes {
            prop_assert!(!change.example.verbatim);
            let text = change.example.text();
            for agent in &change.agents {
                let verdict = |file: &Robots| file.matcher(agent).decide(&UrlPath::new(&text).unwrap()).verdict;
                prop_assert_eq!([verdict(&old), verdict(&new)], [change.before().verdict, change.after().verdict]);
                prop_assert_ne!(verdict(&old), verdict(&new));
            }
        }
        for agent in agents(reading) {
            // A token that neither file names is covered by `*`.
            let listed = if everyone(&[&old, &new], reading).contains(&agent) { agent.token() } else { "*" };
            for (before, after) in verdicts(&old, &agent).into_iter().zip(verdicts(&new, &agent)) {
                let told = |change: &Change| change.after().verdict == after && change.agents.iter().any(|a| a.token() == listed);
                prop_assert!(before == after || diff.changes.iter().any(told), "missed for {agent:?}");
            }
        }
    }

    #[test]
    fn a_rule_is_dead_exactly_when_removing_it_changes_nothing(lines in prop::collection::vec(line(), 1..7)) {
        let robots = parse(&lines);
        let dead = dead_rules(&robots, &mut Budget::default());
        for (place, number) in (0..lines.len()).zip(2..) {
            let mut fewer = lines.clone();
            fewer[place].clear();
            let fewer = parse(&fewer);
            if dead.iter().any(|rule| rule.line == number) {
                for agent in agents(Some(Reading::Google)).chain(agents(Some(Reading::Rfc9309))) {
                    prop_assert_eq!(verdicts(&robots, &agent), verdicts(&fewer, &agent));
                }
            } else if lines.iter().all(|line| line.contains("llow: ")) && lines.len() > 1 {
                let differs = |&reading| !diff(&robots, &fewer, &DiffOptions { reading: Some(reading), ..Default::default() }).changes.is_empty();
                prop_assert!(Reading::ALL.iter().any(differs), "line {number} is dead");
            }
        }
    }

    #[test]
    fn a_verdict_under_a_prefix_is_found_if_there_is_one(
        lines in prop::collection::vec(line(), 1..9),
        prefix in select(&["/", "/a", "/a/", "/ba"][..]),
        agent in select(TOKENS),
    ) {
        let matcher = parse(&lines).matcher(&Agent::from_token(agent));
        for &kind in Kind::ALL {
            let has = |path: &UrlPath| path.as_text().starts_with(prefix) && matcher.decide(path).verdict == kind.verdict();
            match find_under(&matcher, &UrlPath::new(prefix).unwrap(), kind, &mut Budget::default()).unwrap() {
                Some(example) => prop_assert!(has(&example.path)),
                None => prop_assert!(!PATHS.iter().any(has)),
            }
        }
    }
}

//! Verdicts against recorded answers. `cases.jsonl` is model-labelled, with its `google` column
//! checked against Google's matcher. The other two files come from the folder in `WHYBOT_DATA`.

use whybot_core::{Agent, Reading, Robots, UrlPath};
use whybot_testdata::{Case, corpus, load, parse};

#[test]
fn cases_in_both_readings() {
    assert_eq!(run(parse(include_str!("cases.jsonl")), prepared), 226);
}

#[test]
#[ignore = "needs a data folder: cargo xtask conformance DIR"]
fn googles_own_suite() {
    assert_eq!(run(load("google-suite.jsonl.gz"), verbatim), 400);
}

#[test]
#[ignore = "needs a data folder: cargo xtask conformance DIR"]
fn real_files_with_googles_answers() {
    run(corpus(), prepared);
}

fn prepared(agent: &str, url: &str) -> (Agent, UrlPath<'static>) {
    (Agent::new(agent), UrlPath::new(url).unwrap().into_owned())
}

fn verbatim(agent: &str, url: &str) -> (Agent, UrlPath<'static>) {
    let path = url.splitn(4, '/').nth(3).unwrap_or_default();
    (Agent::from_token(agent), UrlPath::verbatim(format!("/{path}").into_bytes()))
}

/// Checks each answer by a scan and by the index, and returns how many there were.
fn run(cases: Vec<Case>, ask: fn(&str, &str) -> (Agent, UrlPath<'static>)) -> usize {
    let (mut count, mut wrong) = (0, Vec::new());
    for Case { id, bytes, checks, .. } in cases {
        let indexed = Robots::parse(bytes.clone());
        let warm = indexed.matcher(&Agent::unnamed());
        for _ in 0..10 {
            warm.matching_rules(&UrlPath::new("/").unwrap());
        }
        for check in checks {
            let (agent, path) = ask(&check.agent, &check.url);
            for (reading, verdict) in [(Reading::Google, &check.google), (Reading::Rfc9309, &check.rfc9309)] {
                let Some(verdict) = verdict else { continue };
                count += 1;
                for robots in [&Robots::parse(bytes.clone()), &indexed] {
                    let matcher = robots.matcher(&agent.clone().with_reading(reading));
                    let decision = matcher.decide(&path);
                    let line = decision.rule().map(|rule| rule.line);
                    if decision.verdict.code() != verdict || check.line.is_some_and(|wanted| wanted != line) {
                        wrong.push(format!("{id} {check:?} under {reading:?}: {decision:?}"));
                    }
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong[..wrong.len().min(20)].join("\n"));
    println!("{count} of {count} answers agree");
    count
}

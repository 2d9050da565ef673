//! One check, told in sentences.

mod group;

pub use group::{GroupSpan, GroupStory, RouteStep};
use serde::Serialize;
use whybot_core::{Agent, Explanation, Matcher, Reason, Rule, Stance, UrlPath, WonBy};

use crate::{Arg, CheckResult, Outcome, RuleRef, Words, say};

/// Why one URL got its verdict. [`GroupStory`] tells the part that is the same for every URL.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Story {
    pub result: CheckResult,
    /// The verdict as a sentence.
    pub headline: String,
    /// What decided.
    pub decision: String,
    /// The rule that it beat.
    pub rival: Option<RuleRef>,
    /// Why it beat that rule.
    pub contest: Option<String>,
    /// The path as it was compared, cut where the deciding rule matches.
    pub compared: Vec<PathPart>,
    /// What else the deciding rule catches.
    pub catches: Vec<SampleRef>,
    /// Near paths that it misses.
    pub misses: Vec<String>,
    /// The other reading, the operator's stance and the like, where they matter.
    pub notes: Vec<String>,
}

/// A stretch of the compared path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PathPart {
    pub text: String,
    /// Whether the rule's own letters match it.
    pub matched: bool,
}

/// A path that a rule catches.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SampleRef {
    pub path: String,
    /// The rule of the opposite kind that decides it all the same.
    pub overridden_by: Option<RuleRef>,
}

impl Story {
    /// Explains a URL, given as typed and as prepared.
    pub fn new(url: &str, path: &UrlPath<'_>, matcher: &Matcher, words: &Words) -> Self {
        let why = matcher.explain(path);
        let result = CheckResult::explained(url, path, matcher, &why);
        let (agent, rule) = (matcher.agent(), why.decision.rule());
        let compared = &path.as_compared(agent.reading());
        let reach = rule.map(|rule| matcher.reach(&rule)).unwrap_or_default();
        let catches = reach.catches.into_iter().filter(|sample| sample.path != result.path);

        let subject = match agent.crawler() {
            Some(crawler) if crawler.is_usage() => "usage",
            Some(crawler) if crawler.stance == Stance::TokenOnly => "token",
            _ => "crawler",
        };
        let headline = format!("headline-{subject}-{}", why.decision.verdict.code());
        Self {
            headline: say!(words, &headline, agent = agent.token(), path = &result.path),
            decision: match &result.outcome.rule {
                Some(rule) => {
                    let (line, count) = (Arg::Line(rule.line), result.beaten.len() + 1);
                    say!(words, "decision-rule", rule = rule.text(), line = line, count = count)
                }
                None => say!(words, &format!("decision-{}", result.outcome.reason), agent = agent.token()),
            },
            rival: why.rival().map(RuleRef::from),
            contest: contest(&why, words),
            compared: parts(compared, rule),
            catches: catches
                .map(|sample| SampleRef { path: sample.path, overridden_by: sample.overridden_by.map(RuleRef::from) })
                .collect(),
            misses: reach.misses,
            notes: notes(&why, url, path, compared, matcher, words),
            result,
        }
    }
}

fn contest(why: &Explanation<'_>, words: &Words) -> Option<String> {
    let (winner, rival) = (why.decision.rule()?, RuleRef::from(why.rival()?));
    let id = if why.won_by()? == WonBy::Tie { "contest-tie" } else { "contest-length" };
    Some(say!(
        words,
        id,
        rule = rival.text(),
        line = Arg::Line(rival.line),
        length = winner.length,
        other = rival.length
    ))
}

fn parts(path: &UrlPath<'_>, rule: Option<Rule<'_>>) -> Vec<PathPart> {
    let bytes = path.as_bytes();
    let matched = rule.and_then(|rule| rule.pattern().matched_parts(bytes)).unwrap_or_default();
    let (mut parts, mut at) = (Vec::new(), 0);
    for range in matched {
        parts.extend([(at..range.start, false), (range.clone(), true)]);
        at = range.end;
    }
    parts.push((at..bytes.len(), false));
    let parts = parts.into_iter().filter(|(range, _)| !range.is_empty());
    parts.map(|(range, matched)| PathPart { text: String::from_utf8_lossy(&bytes[range]).into(), matched }).collect()
}

fn notes(
    why: &Explanation<'_>,
    url: &str,
    path: &UrlPath<'_>,
    compared: &UrlPath<'_>,
    matcher: &Matcher,
    words: &Words,
) -> Vec<String> {
    let agent = matcher.agent();
    let mut notes = Vec::new();
    if let Reason::Rule(rule @ Rule { implied: true, .. }) = why.decision.reason {
        let pattern = format!("{}$", String::from_utf8_lossy(&rule.pattern().text));
        notes.push(say!(words, "note-implied", line = Arg::Line(rule.line), pattern = pattern));
    }
    if path.as_bytes() != b"/" && !url.contains(&*compared.as_text()) {
        notes.push(say!(words, "note-compared-as", path = compared.as_bytes()));
    }
    if let Some(other) = why.other_reading {
        let (reading, verdict) = (agent.reading().other().code(), other.verdict.code());
        let sentence = say!(words, "note-other-reading", reading = reading, verdict = verdict);
        notes.push(format!("{sentence} {}.", Outcome::from(other).cause(words)));
    }
    match agent.crawler() {
        Some(crawler) if crawler.stance != Stance::Obeys && !crawler.is_usage() => {
            let id = format!("note-stance-{}", crawler.stance.code());
            notes.push(say!(words, &id, agent = crawler.token, operator = crawler.operator));
            if let Some(fetcher) = crawler.fetched_by {
                let verdict = matcher.robots().matcher(&Agent::from_token(fetcher)).decide(path).verdict;
                notes.push(say!(words, "note-fetched-by", agent = fetcher, verdict = verdict.code()));
            }
        }
        None if agent.token() != "*" => notes.push(say!(words, "note-unknown-agent", agent = agent.token())),
        _ => {}
    }
    notes
}

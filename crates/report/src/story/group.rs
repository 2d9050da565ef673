//! Which groups a crawler reads and which it ignores, told in sentences.

use serde::Serialize;
use whybot_core::{Access, Claim, Group, Ignored, Matcher, Via, sort_by_number};

use crate::{Arg, Words, say};

/// How a crawler came to its groups. It is the same for every URL.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct GroupStory {
    /// The tokens that the crawler tries, in order.
    pub route: Vec<RouteStep>,
    /// Which groups it reads, and why. Empty where there is no file.
    pub read: Vec<String>,
    /// Why it ignores the others: one sentence for each reason.
    pub ignored: Vec<String>,
    /// Every group of the file.
    pub groups: Vec<GroupSpan>,
}

/// One token that a crawler tries.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RouteStep {
    pub token: String,
    pub via: Via,
    /// Whether a group names it. Null if the crawler never gets this far.
    pub found: Option<bool>,
}

/// Where a group lies, and whether it is read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct GroupSpan {
    pub first_line: u32,
    pub last_line: u32,
    /// The value of its first User-agent line.
    pub agent: String,
    /// How many User-agent lines it has.
    pub agents: usize,
    /// Null if it is read.
    pub ignored: Option<Ignored>,
}

impl GroupStory {
    /// Explains a matcher's choice of groups.
    pub fn new(matcher: &Matcher, words: &Words) -> Self {
        if matcher.robots().access() != Access::Rules {
            return Self::default();
        }
        let read = matcher.groups().map(|group| span(&group, None));
        let mut groups: Vec<GroupSpan> =
            read.chain(matcher.ignored_groups().map(|(group, why)| span(&group, Some(why)))).collect();
        sort_by_number(&mut groups, |group| group.first_line.into());
        let ignored = Ignored::ALL.iter().filter_map(|&reason| {
            let these = || groups.iter().filter(|group| group.ignored == Some(reason));
            let lines: Vec<u32> = these().map(|group| group.first_line).collect();
            let id = format!("ignored-{}", reason.code());
            let agent = matcher.agent().token();
            (!lines.is_empty())
                .then(|| say!(words, &id, agent = agent, count = lines.len(), lines = Arg::Lines(&lines)))
        });
        Self { route: route(matcher), read: why_read(matcher, words), ignored: ignored.collect(), groups }
    }
}

fn span(group: &Group<'_>, ignored: Option<Ignored>) -> GroupSpan {
    let (first_line, last_line) = group.lines();
    let agent = String::from_utf8_lossy(group.agents().next().map_or(&[], |line| line.value)).into();
    GroupSpan { first_line, last_line, agent, agents: group.agents().count(), ignored }
}

fn route(matcher: &Matcher) -> Vec<RouteStep> {
    let mut is_over = false;
    let steps = matcher.agent().route().map(|(token, via)| {
        let found = (!is_over).then_some(matcher.chosen() == Some((token, via)));
        is_over |= found == Some(true);
        RouteStep { token: token.to_owned(), via, found }
    });
    steps.collect()
}

fn why_read(matcher: &Matcher, words: &Words) -> Vec<String> {
    let agent = matcher.agent();
    let Some((token, via)) = matcher.chosen() else {
        let id = if agent.route().any(|(_, via)| via == Via::Star) { "group-none" } else { "group-none-own" };
        return vec![say!(words, id, agent = agent.token())];
    };
    let (lines, count) = (Arg::Lines(matcher.agent_line_numbers()), matcher.group_ids().len());
    let id = format!("group-{}", via.code());
    let mut sentences = vec![say!(words, &id, agent = agent.token(), token = token, count = count, lines = lines)];
    let crawler = agent.crawler();
    if via == Via::Fallback {
        let verified = crawler.is_some_and(|crawler| crawler.fallback_verified);
        sentences.push(say!(words, if verified { "group-fallback-own-doing" } else { "group-fallback-unverified" }));
    }
    if via == Via::Star && crawler.is_some_and(|crawler| crawler.skips_star == Claim::Unverified) {
        sentences.push(say!(words, "group-star-unverified", agent = agent.token()));
    }
    if let Some(delay) = matcher.crawl_delay() {
        let honoured = crawler.map_or(Claim::Unverified, |crawler| crawler.crawl_delay).code();
        let seconds = delay.as_secs_f64().to_string();
        sentences.push(say!(words, "group-crawl-delay", agent = agent.token(), seconds = seconds, honoured = honoured));
    }
    sentences
}

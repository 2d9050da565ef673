//! Which groups a crawler reads, and why it ignores the others.

use std::collections::HashMap;

use crate::{Agent, AgentLine, Directive, Group, Reading, Robots};

/// The groups that one crawler reads.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    /// How it came to them, and the fallback token if by one. `None` if there are none.
    pub(crate) way: Option<(Via, &'static str)>,
    pub(crate) groups: Vec<u32>,
}

coded_enum! {
    /// How a crawler came to the groups that it reads.
    pub enum Via {
        /// They name its token.
        Own = "own",
        /// They name a token that it falls back to.
        Fallback = "fallback",
        /// They are the `*` groups.
        Star = "star",
    }
}

coded_enum! {
    /// Why a crawler does not read a group.
    pub enum Ignored {
        /// It would read this one, had another not named it more closely.
        NamedGroupExists = "named-group-exists",
        /// This is a `*` group, and the crawler reads none.
        SkipsStar = "skips-star",
        /// The crawler reads only the first group that fits.
        NotFirstGroup = "not-first-group",
        /// The group is for other crawlers.
        OtherCrawler = "other-crawler",
    }
}

impl Selection {
    pub(crate) fn new(robots: &Robots, agent: &Agent) -> Self {
        let own = (agent.token() != "*").then_some((Via::Own, ""));
        let fallbacks = agent.fallback_tokens().iter().map(|&token| (Via::Fallback, token));
        let star = (!agent.skips_star()).then_some((Via::Star, "*"));
        for way in own.into_iter().chain(fallbacks).chain(star) {
            let groups = groups_naming(robots, agent, token_of(way, agent));
            if !groups.is_empty() {
                return Self { way: Some(way), groups };
            }
        }
        Self { way: None, groups: Vec::new() }
    }

    /// The token by which the groups were chosen.
    pub(crate) fn token<'a>(&self, agent: &'a Agent) -> Option<&'a str> {
        self.way.map(|way| token_of(way, agent))
    }

    pub(crate) fn why_ignored(&self, group: &Group<'_>, agent: &Agent) -> Option<Ignored> {
        if self.groups.binary_search(&group.id).is_ok() {
            return None;
        }
        let has = |token: &str| group.agents().any(|line| fits(&line, token, agent));
        Some(if self.token(agent).is_some_and(has) {
            Ignored::NotFirstGroup
        } else if agent.fallback_tokens().iter().any(|token| has(token)) {
            Ignored::NamedGroupExists
        } else if !has("*") {
            Ignored::OtherCrawler
        } else if agent.skips_star() {
            Ignored::SkipsStar
        } else {
            Ignored::NamedGroupExists
        })
    }
}

fn token_of<'a>((via, token): (Via, &'static str), agent: &'a Agent) -> &'a str {
    if via == Via::Own { agent.token() } else { token }
}

/// Whether this crawler takes a User-agent line to name one of its tokens.
pub(crate) fn fits(line: &AgentLine<'_>, token: &str, agent: &Agent) -> bool {
    if agent.first_group_only() && token != "*" {
        return line.value.windows(token.len()).any(|part| part.eq_ignore_ascii_case(token.as_bytes()));
    }
    line.names(token, agent.reading())
}

fn groups_naming(robots: &Robots, agent: &Agent, token: &str) -> Vec<u32> {
    let reading = agent.reading();
    if agent.first_group_only() {
        let first = robots.groups(reading).find(|group| group.agents().any(|line| fits(&line, token, agent)));
        return first.map(|group| group.id).into_iter().collect();
    }
    if let Some(names) = robots.names(reading) {
        return names.0.get(token.to_ascii_lowercase().as_bytes()).cloned().unwrap_or_default();
    }
    let (file, initial) = (robots.bytes(), token.bytes().next().unwrap_or_default());
    let mut groups = Vec::new();
    for (id, extent) in robots.extents(reading).iter().enumerate() {
        let named = robots.records()[extent.head()].iter().any(|record| {
            // Most lines are ruled out by their first letter, before they are cleaned.
            record.raw(file).first().is_some_and(|first| *first <= b' ' || first.eq_ignore_ascii_case(&initial))
                && record.is(Directive::UserAgent, reading)
                && AgentLine { line: record.line, value: record.value(file) }.names(token, reading)
        });
        if named {
            groups.push(id as u32);
        }
    }
    groups
}

/// The groups that name each token, by the token in lower case.
pub(crate) struct Names(HashMap<Vec<u8>, Vec<u32>>);

impl Names {
    pub(crate) fn new(robots: &Robots, reading: Reading) -> Self {
        let mut names: HashMap<Vec<u8>, Vec<u32>> = HashMap::new();
        for group in robots.groups(reading) {
            for token in group.agents().flat_map(|line| line.tokens(reading)) {
                let groups = names.entry(token.to_ascii_lowercase()).or_default();
                if groups.last() != Some(&group.id) {
                    groups.push(group.id);
                }
            }
        }
        Self(names)
    }
}

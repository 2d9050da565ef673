//! Which groups a crawler reads, and why it ignores the others.

use std::collections::HashMap;

use crate::{Agent, AgentLine, Directive, Group, Reading, Robots};

/// The groups that one crawler reads.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    /// The step of its route at which it found them.
    step: usize,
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
        let steps = agent.route().enumerate();
        let mut found = steps.map(|(step, (token, _))| Self { step, groups: groups_naming(robots, agent, token) });
        found.find(|selection| !selection.groups.is_empty()).unwrap_or(Self { step: usize::MAX, groups: Vec::new() })
    }

    /// The token by which the groups were chosen.
    pub(crate) fn chosen<'a>(&self, agent: &'a Agent) -> Option<(&'a str, Via)> {
        agent.route().nth(self.step)
    }

    pub(crate) fn why_ignored(&self, group: &Group<'_>, agent: &Agent) -> Option<Ignored> {
        if self.groups.binary_search(&group.id).is_ok() {
            return None;
        }
        let has = |token: &str| group.agents().any(|line| fits(&line, token, agent));
        Some(if self.chosen(agent).is_some_and(|(token, _)| has(token)) {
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

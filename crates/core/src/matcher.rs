//! One crawler's view of one file, and its verdicts.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use crate::{
    Access, Agent, Directive, Group, Ignored, Reading, Robots, Rule, UrlPath, Via,
    byte_set::ByteSet,
    index::{Builder, Index},
    rule::{Matches, Rank, each_pattern},
    selection::{Selection, fits},
};

/// The rules that one crawler reads in one file. It owns a share of the file, so it can be stored
/// for each site and used from any thread.
#[derive(Clone, Debug)]
pub struct Matcher {
    robots: Robots,
    agent: Agent,
    selection: Selection,
    /// Why every URL has the same verdict, if it does.
    fixed: Option<Reason<'static>>,
    index: OnceLock<Arc<Index>>,
    other: OnceLock<Box<Matcher>>,
    agent_lines: OnceLock<Box<[u32]>>,
}

coded_enum! {
    /// What the file says of a URL.
    pub enum Verdict {
        /// The crawler may fetch it.
        Allowed = "allowed",
        /// The crawler may not.
        Blocked = "blocked",
        /// Nothing says.
        Unknown = "unknown",
    }
}

/// A verdict with its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision<'a> {
    /// What the file says.
    pub verdict: Verdict,
    /// Why.
    pub reason: Reason<'a>,
}

/// The cause of a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<'a> {
    /// This is the strongest rule that matches.
    Rule(Rule<'a>),
    /// No rule of the groups read matches.
    NoMatchingRule,
    /// No group applies to the crawler.
    NoGroup,
    /// The standard always allows `/robots.txt`.
    RobotsTxtItself,
    /// The token names a use, and no group names it.
    NoPreference,
    /// The file's status decides for the whole site.
    Access(Access),
}

impl<'a> Decision<'a> {
    /// The deciding rule, if a rule decided.
    pub fn rule(&self) -> Option<Rule<'a>> {
        match self.reason {
            Reason::Rule(rule) => Some(rule),
            _ => None,
        }
    }
}

impl<'a> From<Reason<'a>> for Decision<'a> {
    fn from(reason: Reason<'a>) -> Self {
        let verdict = match reason {
            Reason::Rule(rule) => rule.kind.verdict(),
            Reason::Access(Access::Unreachable) => Verdict::Blocked,
            Reason::NoPreference | Reason::Access(Access::NoSuchHost | Access::NotFetched) => Verdict::Unknown,
            Reason::NoMatchingRule | Reason::NoGroup | Reason::RobotsTxtItself | Reason::Access(_) => Verdict::Allowed,
        };
        Self { verdict, reason }
    }
}

impl Reason<'_> {
    /// The stable code, which is the same in every language.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Rule(_) => "rule",
            Self::NoMatchingRule => "no-matching-rule",
            Self::NoGroup => "no-group",
            Self::RobotsTxtItself => "robots-txt-itself",
            Self::NoPreference => "no-preference",
            Self::Access(access) => access.code(),
        }
    }
}

impl Matcher {
    pub(crate) fn new(robots: Robots, agent: Agent) -> Self {
        let selection = Selection::new(&robots, &agent);
        let fixed = match robots.access() {
            Access::Rules if !selection.groups.is_empty() => None,
            Access::Rules | Access::Absent if agent.is_usage() => Some(Reason::NoPreference),
            Access::Rules => Some(Reason::NoGroup),
            access => Some(Reason::Access(access)),
        };
        Self {
            robots,
            agent,
            selection,
            fixed,
            index: OnceLock::new(),
            other: OnceLock::new(),
            agent_lines: OnceLock::new(),
        }
    }

    /// Whether the crawler may fetch this path. Where the file could not be fetched at all, it may not.
    #[inline]
    pub fn allows(&self, path: &UrlPath<'_>) -> bool {
        match self.fixed {
            None => self.search(path, Rank::NONE).is_none_or(Rank::allows),
            Some(reason) => reason == Reason::NoPreference || Decision::from(reason).verdict == Verdict::Allowed,
        }
    }

    /// The verdict and its cause.
    pub fn decide(&self, path: &UrlPath<'_>) -> Decision<'_> {
        self.decision(self.search(path, Rank::NONE))
    }

    pub(crate) fn decision(&self, strongest: Option<Rank>) -> Decision<'_> {
        Decision::from(self.fixed.unwrap_or_else(|| match strongest {
            None => Reason::RobotsTxtItself,
            Some(Rank::NONE) => Reason::NoMatchingRule,
            Some(rank) => Reason::Rule(self.rule(rank)),
        }))
    }

    /// Every rule that matches, strongest first. The first decides.
    pub fn matching_rules(&self, path: &UrlPath<'_>) -> Vec<Rule<'_>> {
        let mut ranks = self.search(path, Vec::new()).unwrap_or_default();
        ranks.sort_unstable_by(|a, b| b.cmp(a));
        ranks.dedup();
        ranks.into_iter().map(|rank| self.rule(rank)).collect()
    }

    /// The decision, where no path can change it: there is no file, or no group applies.
    pub fn fixed_decision(&self) -> Option<Decision<'static>> {
        self.fixed.map(Decision::from)
    }

    /// The file.
    pub fn robots(&self) -> &Robots {
        &self.robots
    }

    /// The crawler.
    pub fn agent(&self) -> &Agent {
        &self.agent
    }

    /// The same crawler and file under the other reading.
    pub fn other_reading(&self) -> &Self {
        let other = || self.agent.clone().with_reading(self.agent.reading().other());
        self.other.get_or_init(|| Box::new(Self::new(self.robots.clone(), other())))
    }

    /// The token by which its groups were chosen, and how it came to that token.
    pub fn chosen(&self) -> Option<(&str, Via)> {
        self.selection.chosen(&self.agent)
    }

    /// The ids of the groups that it reads, in order.
    pub fn group_ids(&self) -> &[u32] {
        &self.selection.groups
    }

    /// The groups that it reads, in order.
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        self.group_ids().iter().map(|&id| self.robots.group(id, self.agent.reading()))
    }

    /// The Allow and Disallow lines of those groups, in order.
    pub fn rules(&self) -> impl Iterator<Item = Rule<'_>> {
        self.groups().flat_map(|group| group.rules())
    }

    /// The User-agent lines that named the chosen token.
    pub fn agent_line_numbers(&self) -> &[u32] {
        self.agent_lines.get_or_init(|| {
            let token = self.chosen().map_or("", |(token, _)| token);
            let lines = self.groups().flat_map(|group| group.agents());
            lines.filter(|line| fits(line, token, &self.agent)).map(|line| line.line).collect()
        })
    }

    /// The groups that it does not read, each with the reason.
    pub fn ignored_groups(&self) -> impl Iterator<Item = (Group<'_>, Ignored)> {
        let groups = self.robots.groups(self.agent.reading());
        groups.filter_map(|group| Some((group, self.selection.why_ignored(&group, &self.agent)?)))
    }

    /// The first valid Crawl-delay that follows a line naming the crawler, within that line's group.
    pub fn crawl_delay(&self) -> Option<Duration> {
        let (token, _) = self.chosen()?;
        self.groups().find_map(|group| {
            let named = group.agents().find(|line| fits(line, token, &self.agent))?;
            let records = self.robots.records()[group.extent.whole()].iter();
            records
                .filter(|record| record.line > named.line && record.is(Directive::CrawlDelay, group.reading))
                .find_map(|record| Directive::parse_delay(record.value(self.robots.bytes())))
        })
    }

    fn rule(&self, rank: Rank) -> Rule<'_> {
        Rule::ranked(rank, self.robots.records(), self.robots.bytes(), self.agent.reading())
    }

    /// `None` for the one path that no rule can touch.
    #[inline]
    pub(crate) fn search<M: Matches>(&self, path: &UrlPath<'_>, matches: M) -> Option<M> {
        if path.may_differ_for(self.agent.reading()) {
            return self.search_rewritten(path, matches);
        }
        self.search_compared(path, matches)
    }

    #[inline(never)]
    fn search_rewritten<M: Matches>(&self, path: &UrlPath<'_>, matches: M) -> Option<M> {
        self.search_compared(&path.as_compared(self.agent.reading()), matches)
    }

    #[inline(always)]
    fn search_compared<M: Matches>(&self, path: &UrlPath<'_>, mut matches: M) -> Option<M> {
        if self.agent.reading() == Reading::Rfc9309 && path.as_bytes() == b"/robots.txt" {
            return None;
        }
        match self.index.get() {
            Some(index) => index.search(path, &mut matches),
            None => self.search_first_times(path, &mut matches),
        }
        Some(matches)
    }

    #[inline(never)]
    fn search_first_times(&self, path: &UrlPath<'_>, matches: &mut impl Matches) {
        if self.robots.deserves_index() {
            let shared = || self.robots.shared_index(self.agent.reading(), self.group_ids(), || self.build_index());
            self.index.get_or_init(shared).search(path, matches);
            return;
        }
        let (file, reading) = (self.robots.bytes(), self.agent.reading());
        for group in self.groups() {
            let body = group.extent.body();
            for (record, place) in self.robots.records()[body.clone()].iter().zip(body) {
                if may_match(record.raw(file), path) && record.is_rule(reading) {
                    each_pattern(record, place, file, reading, |pattern, rank| {
                        if matches.wants(rank) && pattern.matches(path.as_bytes()) {
                            matches.add(rank);
                        }
                    });
                }
            }
        }
    }

    fn build_index(&self) -> Index {
        let (file, reading) = (self.robots.bytes(), self.agent.reading());
        let mut builder = Builder::with_capacity(self.groups().map(|group| group.extent.body().len()).sum());
        for place in self.groups().flat_map(|group| group.extent.body()) {
            let record = &self.robots.records()[place];
            if record.is_rule(reading) {
                each_pattern(record, place, file, reading, |pattern, rank| builder.add(pattern, rank));
            }
        }
        builder.finish()
    }
}

/// Rules out most values before they are cleaned, by a plain byte that differs from the path's.
#[inline]
fn may_match(raw: &[u8], path: &UrlPath<'_>) -> bool {
    let is_special = |byte: u8| ByteSet::of_byte(byte).meets(ByteSet::SPECIAL);
    for (&byte, &wanted) in raw.iter().zip(path.as_bytes()) {
        if is_special(byte) {
            return true;
        }
        if byte != wanted {
            return false;
        }
    }
    // An `i` may begin the `index.htm` that lets a longer rule match its directory.
    raw.get(path.as_bytes().len()).is_none_or(|&byte| is_special(byte) || byte == b'i')
}

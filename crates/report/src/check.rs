//! The result of one check, as JSON has it. It holds no sentence.

use serde::Serialize;
use whybot_core::{Decision, Explanation, Ignored, Kind, Matcher, Reading, Rule, Stance, UrlPath, Verdict, Via, WonBy};

use crate::{Words, say};

/// One URL for one crawler.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CheckResult {
    /// As given.
    pub url: String,
    /// As a crawler sends it.
    pub path: String,
    pub agent: String,
    pub reading: Reading,
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The other rules that match, strongest first.
    pub beaten: Vec<RuleRef>,
    pub won_by: Option<WonBy>,
    pub group: Option<GroupRead>,
    /// Left out for the rows of a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub ignored_groups: Option<Vec<IgnoredGroup>>,
    /// Null for a crawler outside the catalogue.
    pub stance: Option<Stance>,
    pub other_reading: Option<OtherReading>,
}

/// A verdict and its cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Outcome {
    pub verdict: Verdict,
    pub reason: &'static str,
    pub rule: Option<RuleRef>,
}

/// A rule, by its line.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RuleRef {
    pub line: u32,
    pub kind: Kind,
    /// As written.
    pub pattern: String,
    /// In octets, as it is ranked.
    pub length: u32,
}

/// The groups that the crawler reads.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct GroupRead {
    pub token: String,
    pub via: Via,
    /// The User-agent lines that named the token.
    pub lines: Vec<u32>,
}

/// A group that the crawler does not read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct IgnoredGroup {
    /// Its User-agent lines.
    pub lines: Vec<u32>,
    pub reason: Ignored,
}

/// The other reading's answer, where its verdict differs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct OtherReading {
    pub reading: Reading,
    pub verdict: Verdict,
    pub rule: Option<RuleRef>,
}

impl CheckResult {
    /// The result for a row of a list.
    pub fn new(url: &str, path: &UrlPath<'_>, matcher: &Matcher) -> Self {
        Self::explained(url, path, matcher, &matcher.explain(path))
    }

    /// The same, with the groups that were ignored.
    #[must_use]
    pub fn with_ignored_groups(mut self, matcher: &Matcher) -> Self {
        let ignored = matcher
            .ignored_groups()
            .map(|(group, reason)| IgnoredGroup { lines: group.agents().map(|agent| agent.line).collect(), reason });
        self.ignored_groups = Some(ignored.collect());
        self
    }

    pub(crate) fn explained(url: &str, path: &UrlPath<'_>, matcher: &Matcher, why: &Explanation<'_>) -> Self {
        let agent = matcher.agent();
        Self {
            url: url.to_owned(),
            path: path.as_text().into_owned(),
            agent: agent.token().to_owned(),
            reading: agent.reading(),
            outcome: why.decision.into(),
            beaten: why.beaten.iter().copied().map(RuleRef::from).collect(),
            won_by: why.won_by(),
            group: GroupRead::of(matcher),
            ignored_groups: None,
            stance: agent.crawler().map(|crawler| crawler.stance),
            other_reading: why.other_reading.map(|other| OtherReading {
                reading: agent.reading().other(),
                verdict: other.verdict,
                rule: other.rule().map(RuleRef::from),
            }),
        }
    }
}

impl GroupRead {
    /// `None` if the crawler reads no group.
    pub fn of(matcher: &Matcher) -> Option<Self> {
        let (token, via) = matcher.chosen()?;
        Some(Self { token: token.to_owned(), via, lines: matcher.agent_line_numbers().to_vec() })
    }
}

impl Outcome {
    /// The cause in a few words: the rule and its line, or why no rule decided.
    pub fn cause(&self, words: &Words) -> String {
        match &self.rule {
            Some(rule) => say!(words, "reason-rule", rule = rule.text(), line = crate::Arg::Line(rule.line)),
            None => words.name("reason", self.reason),
        }
    }
}

impl From<Decision<'_>> for Outcome {
    fn from(decision: Decision<'_>) -> Self {
        Self { verdict: decision.verdict, reason: decision.reason.code(), rule: decision.rule().map(RuleRef::from) }
    }
}

impl RuleRef {
    /// Such as `Disallow: /admin/`.
    pub fn text(&self) -> String {
        format!("{}: {}", self.kind.directive().code(), self.pattern)
    }
}

impl From<Rule<'_>> for RuleRef {
    fn from(rule: Rule<'_>) -> Self {
        Self {
            line: rule.line,
            kind: rule.kind,
            pattern: String::from_utf8_lossy(rule.value).into(),
            length: rule.length,
        }
    }
}

/// How many checks ended each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Totals {
    pub allowed: usize,
    pub blocked: usize,
    /// Those that could not be told. "No preference" is an answer, and is not among them.
    pub unknown: usize,
    pub no_preference: usize,
}

impl Totals {
    /// Counts one more.
    pub fn add(&mut self, decision: &Decision<'_>) {
        *match decision.verdict {
            Verdict::Allowed => &mut self.allowed,
            Verdict::Blocked => &mut self.blocked,
            Verdict::Unknown if decision.reason == whybot_core::Reason::NoPreference => &mut self.no_preference,
            Verdict::Unknown => &mut self.unknown,
        } += 1;
    }

    /// In one sentence.
    pub fn message(&self, words: &Words) -> String {
        let unknown = self.unknown + self.no_preference;
        let count = self.allowed + self.blocked + unknown;
        say!(words, "totals", count = count, allowed = self.allowed, blocked = self.blocked, unknown = unknown)
    }
}

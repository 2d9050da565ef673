//! What an audit found, as JSON has it.

use serde::Serialize;
use whybot_analysis::Severity;

use crate::RuleRef;

/// The result of an audit or a page check.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct AuditReport {
    /// The result in one sentence.
    pub message: String,
    /// How much was looked at, in one sentence.
    pub scope: String,
    /// By code, and then the largest first.
    pub groups: Vec<AuditGroup>,
    /// What could not be told, and why. If there is any, the audit has not passed.
    pub untold: Vec<String>,
    pub notes: Vec<String>,
}

/// The URLs that have one problem for one cause.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct AuditGroup {
    /// `blocked-in-sitemap`, `noindex-hidden`, `blocked-resource` or `broken-sitemap`.
    pub code: &'static str,
    pub severity: Severity,
    /// None for a broken sitemap.
    pub agents: Vec<String>,
    pub rule: Option<RuleRef>,
    /// The robots.txt that holds the rule.
    pub source: Option<String>,
    pub message: String,
    pub help: String,
    /// How many URLs there are.
    pub count: usize,
    /// The first of them.
    pub urls: Vec<String>,
}

/// One URL's problem, for one crawler.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct AuditFinding<'a> {
    pub code: &'static str,
    pub severity: Severity,
    pub url: &'a str,
    pub agent: Option<&'a str>,
    pub rule: Option<&'a RuleRef>,
    pub source: Option<&'a str>,
    pub message: &'a str,
    pub help: &'a str,
}

impl AuditGroup {
    pub(super) fn findings<'a>(&'a self, url: &'a str) -> impl Iterator<Item = AuditFinding<'a>> {
        (0..self.agents.len().max(1)).map(move |agent| AuditFinding {
            code: self.code,
            severity: self.severity,
            url,
            agent: self.agents.get(agent).map(String::as_str),
            rule: self.rule.as_ref(),
            source: self.source.as_deref(),
            message: &self.message,
            help: &self.help,
        })
    }
}

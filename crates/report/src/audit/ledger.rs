//! Gathers an audit's findings into groups, each worded once. It judges nothing.

use std::collections::HashMap;

use whybot_analysis::Severity;
use whybot_core::{Agent, Rule, sort_by_number};
use whybot_formats::{ResourceKind, RobotsTag};

use super::{AuditFinding, AuditGroup};
use crate::{Arg, RuleRef, Words, say};

#[derive(Debug)]
pub(super) struct Ledger {
    pub groups: Vec<AuditGroup>,
    numbers: HashMap<Cause, usize>,
    kept: usize,
    /// Findings that wait to be streamed, if they are.
    pub fresh: Option<Vec<(usize, String)>>,
}

/// What the URLs of a group have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cause {
    pub problem: Problem,
    pub file: usize,
    pub line: u32,
    /// The crawlers that the line blocks, by number.
    pub agents: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Problem {
    Listed,
    NoindexTag,
    NoindexHeader,
    Resource(ResourceKind),
}

const ORDER: [&str; 4] = ["blocked-in-sitemap", "noindex-hidden", "blocked-resource", "broken-sitemap"];

impl Ledger {
    pub fn new(kept: usize) -> Self {
        Self { groups: Vec::new(), numbers: HashMap::new(), kept, fresh: None }
    }

    /// Adds a blocked URL, and says how many its group had before. `new_group` is called for the first.
    pub fn add_blocked(&mut self, cause: &Cause, url: &str, new_group: impl FnOnce() -> AuditGroup) -> usize {
        let number = self.numbers.get(cause).copied().unwrap_or_else(|| {
            self.numbers.insert(cause.clone(), self.groups.len());
            self.groups.push(new_group());
            self.groups.len() - 1
        });
        self.add(number, url)
    }

    pub fn add_broken(&mut self, url: &str, severity: Severity, message: String, words: &Words) {
        let number = self.groups.iter().position(|group| group.rule.is_none() && group.message == message);
        let number = number.unwrap_or_else(|| {
            self.groups.push(AuditGroup {
                code: "broken-sitemap",
                severity,
                agents: Vec::new(),
                rule: None,
                source: None,
                message,
                help: say!(words, "audit-broken-help"),
                count: 0,
                urls: Vec::new(),
            });
            self.groups.len() - 1
        });
        self.add(number, url);
    }

    pub fn drain<E>(&mut self, mut each: impl FnMut(AuditFinding<'_>) -> Result<(), E>) -> Result<(), E> {
        let Some(fresh) = &mut self.fresh else { return Ok(()) };
        fresh.drain(..).try_for_each(|(number, url)| self.groups[number].findings(&url).try_for_each(&mut each))
    }

    pub fn sorted(&self) -> Vec<AuditGroup> {
        let mut groups = self.groups.clone();
        sort_by_number(&mut groups, |group| u64::MAX - group.count as u64);
        sort_by_number(&mut groups, |group| ORDER.iter().take_while(|&&code| code != group.code).count() as u64);
        groups
    }

    fn add(&mut self, number: usize, url: &str) -> usize {
        let group = &mut self.groups[number];
        if group.urls.len() < self.kept {
            group.urls.push(url.to_owned());
        }
        if let Some(fresh) = &mut self.fresh {
            fresh.push((number, url.to_owned()));
        }
        group.count += 1;
        group.count - 1
    }
}

impl Problem {
    pub fn hidden(tag: &RobotsTag) -> Self {
        match tag {
            RobotsTag::Meta { .. } => Self::NoindexTag,
            RobotsTag::Header { .. } => Self::NoindexHeader,
        }
    }
}

impl Cause {
    /// Its group, with no URL yet.
    pub fn group(&self, rule: Rule<'_>, source: &str, agents: &[Agent], words: &Words) -> AuditGroup {
        let (code, severity, what, help) = match self.problem {
            Problem::Listed => ("blocked-in-sitemap", Severity::Error, "listed", "listed"),
            Problem::NoindexTag => ("noindex-hidden", Severity::Error, "noindex-tag", "noindex"),
            Problem::NoindexHeader => ("noindex-hidden", Severity::Error, "noindex-header", "noindex"),
            Problem::Resource(ResourceKind::StyleSheet) => {
                ("blocked-resource", Severity::Warning, "style-sheet", "render")
            }
            Problem::Resource(ResourceKind::Script) => ("blocked-resource", Severity::Warning, "script", "render"),
            Problem::Resource(ResourceKind::Image) => ("blocked-resource", Severity::Warning, "image", "image"),
            Problem::Resource(ResourceKind::PreviewImage) => {
                ("blocked-resource", Severity::Warning, "preview", "preview")
            }
        };
        let agents: Vec<String> = self.agents.iter().map(|&agent| agents[agent].token().to_owned()).collect();
        let rule = RuleRef::from(rule);
        // The line may be another origin's, so it must not become a link into the page's editor.
        let message = say!(
            words,
            &format!("audit-{what}"),
            rule = rule.text(),
            line = rule.line.to_string(),
            source = source,
            agents = Arg::Codes(agents.iter().map(Into::into).collect()),
        );
        let (help, source) = (say!(words, &format!("audit-{help}-help")), Some(source.to_owned()));
        AuditGroup { code, severity, agents, rule: Some(rule), source, message, help, count: 0, urls: Vec::new() }
    }
}

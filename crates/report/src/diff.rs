//! What an edit changes, as JSON and in sentences.

use std::borrow::Cow;

use serde::Serialize;
use whybot_analysis::{CHANGE_LIMIT, Change, Diff, DirectiveChange};
use whybot_core::{Agent, Crawler, sort_by_number};

use crate::{Arg, Outcome, UrlChanges, Words, say};

/// The comparison of two files.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct DiffReport {
    /// Null if it could not be told.
    pub equivalent: Option<bool>,
    /// Whether the list stops at 1,000 changes.
    pub truncated: bool,
    /// Whether there may be changes that are not listed, because the search gave up.
    pub undecided: bool,
    /// The answer in a sentence.
    pub message: String,
    pub changes: Vec<ChangeReport>,
    /// Sitemaps and other lines that differ. They decide no verdict.
    pub directives: Vec<DirectiveReport>,
    /// Which of the user's own URLs change.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub urls: Option<UrlChanges>,
}

/// One change of verdict.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ChangeReport {
    /// `*` is any crawler that no group names.
    pub agents: Vec<String>,
    /// An example.
    pub path: String,
    /// Whether the example holds only if it is sent exactly so.
    pub verbatim: bool,
    pub before: Outcome,
    pub after: Outcome,
    /// The crawlers, in a phrase.
    pub message: String,
}

/// A line that only one file has.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct DirectiveReport {
    /// Whether it is the new file that has it.
    pub added: bool,
    pub line: u32,
    pub key: &'static str,
    pub value: String,
    pub message: String,
}

impl DiffReport {
    /// `chosen` holds the crawlers that were compared for, and is empty for all.
    pub fn new(diff: &Diff, chosen: &[Agent], words: &Words) -> Self {
        let count = diff.changes.len();
        let message = match diff.equivalent() {
            Some(true) if chosen.is_empty() => say!(words, "diff-same"),
            Some(true) => say!(words, "diff-same-for", agents = tokens(chosen.iter())),
            None => say!(words, "diff-undecided"),
            Some(false) if diff.truncated => say!(words, "diff-truncated", count = CHANGE_LIMIT),
            Some(false) if diff.undecided => say!(words, "diff-changes-undecided", count = count),
            Some(false) => say!(words, "diff-changes", count = count),
        };
        Self {
            equivalent: diff.equivalent(),
            truncated: diff.truncated,
            undecided: diff.undecided,
            message,
            changes: diff.changes.iter().map(|change| ChangeReport::new(change, words)).collect(),
            directives: diff.directives.iter().map(|line| DirectiveReport::new(line, words)).collect(),
            urls: None,
        }
    }
}

impl ChangeReport {
    fn new(change: &Change, words: &Words) -> Self {
        Self {
            agents: change.agents.iter().map(|agent| agent.token().to_owned()).collect(),
            path: change.example.text(),
            verbatim: change.example.verbatim,
            before: change.before().into(),
            after: change.after().into(),
            message: audience(&change.agents, words),
        }
    }
}

impl DirectiveReport {
    fn new(change: &DirectiveChange, words: &Words) -> Self {
        let DirectiveChange { added, line, directive, ref value, ref agents } = *change;
        let message = say!(
            words,
            if added { "diff-directive-added" } else { "diff-directive-removed" },
            text = format!("{}: {value}", directive.code()),
            count = agents.len().min(1),
            agent = agents.first().map_or("", String::as_str),
        );
        Self { added, line, key: directive.code(), value: value.clone(), message }
    }
}

/// Names some crawlers, the best known first.
pub(crate) fn audience(agents: &[Agent], words: &Words) -> String {
    let mut named: Vec<&Agent> = agents.iter().filter(|agent| agent.token() != "*").collect();
    // Each operator's first entry is its main crawler, and says more than a row of Googlebot-… would.
    let is_main = |crawler: &Crawler| Crawler::all().find(|other| other.operator == crawler.operator) == Some(crawler);
    sort_by_number(&mut named, |agent| u64::from(!agent.crawler().is_some_and(is_main)));
    let id = match (named.len(), agents.len() - named.len()) {
        (0, _) => "audience-unnamed",
        (_, 0) => "audience-named",
        _ => "audience-both",
    };
    say!(words, id, agents = tokens(named.into_iter()))
}

fn tokens<'a>(agents: impl Iterator<Item = &'a Agent>) -> Arg<'a> {
    Arg::Codes(agents.map(|agent| Cow::Borrowed(agent.token())).collect())
}

//! Which of a user's own URLs an edit changes, grouped by the rules that decide them.

use std::collections::HashMap;

use serde::Serialize;
use whybot_analysis::{Class, DiffOptions, changed_classes};
use whybot_core::{Agent, Robots, UrlPath, Verdict};

use crate::{Outcome, Words, diff::audience, say};

/// What an edit does to a list of URLs.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct UrlChanges {
    /// How many URLs were compared.
    pub total: usize,
    /// How many of them change for some crawler.
    pub changed: usize,
    /// The clicks on URLs that Googlebot is newly blocked from. Null if the list has no clicks.
    pub blocked_clicks: Option<u64>,
    pub message: String,
    /// Newly blocked first, then by size.
    pub groups: Vec<UrlGroup>,
}

/// The URLs that change in one way.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct UrlGroup {
    pub agents: Vec<String>,
    pub before: Outcome,
    pub after: Outcome,
    pub count: usize,
    pub clicks: Option<u64>,
    /// In the list's order.
    pub urls: Vec<String>,
    /// The crawlers, in a phrase.
    pub message: String,
}

/// Takes URLs one at a time, and keeps only those that change.
#[derive(Debug)]
pub struct UrlComparer {
    classes: Vec<Class<2>>,
    kept: usize,
    /// By the outcomes, and the classes that have them.
    places: HashMap<([Outcome; 2], Vec<usize>), usize>,
    changes: UrlChanges,
}

impl UrlComparer {
    /// Each group keeps its first `kept` URLs, and counts the rest.
    pub fn new(old: &Robots, new: &Robots, options: &DiffOptions, kept: usize) -> Self {
        Self {
            classes: changed_classes(old, new, options),
            kept,
            places: HashMap::new(),
            changes: UrlChanges::default(),
        }
    }

    /// Compares one more URL.
    pub fn add(&mut self, url: &str, path: &UrlPath<'_>, clicks: Option<u64>) {
        let mut ways: Vec<([Outcome; 2], Vec<usize>)> = Vec::new();
        let mut blocks_google = false;
        for (number, class) in self.classes.iter().enumerate() {
            let [before, after] = class.matchers.each_ref().map(|matcher| matcher.decide(path));
            if before.verdict == after.verdict {
                continue;
            }
            blocks_google |=
                after.verdict == Verdict::Blocked && class.agents.iter().any(|agent| agent.token() == "Googlebot");
            let outcomes = [before.into(), after.into()];
            match ways.iter_mut().find(|(known, _)| *known == outcomes) {
                Some((_, classes)) => classes.push(number),
                None => ways.push((outcomes, vec![number])),
            }
        }
        self.changes.total += 1;
        self.changes.changed += usize::from(!ways.is_empty());
        add_clicks(&mut self.changes.blocked_clicks, clicks.map(|clicks| if blocks_google { clicks } else { 0 }));
        for way in ways {
            let groups = &mut self.changes.groups;
            let place = *self.places.entry(way).or_insert_with_key(|([before, after], _)| {
                let (before, after) = (before.clone(), after.clone());
                let (agents, urls, message) = Default::default();
                groups.push(UrlGroup { agents, before, after, count: 0, clicks: None, urls, message });
                groups.len() - 1
            });
            let group = &mut groups[place];
            group.count += 1;
            add_clicks(&mut group.clicks, clicks);
            group.urls.extend((group.count <= self.kept).then(|| url.to_owned()));
        }
    }

    /// The groups, with their sentences.
    pub fn finish(self, words: &Words) -> UrlChanges {
        let mut changes = self.changes;
        for ((_, classes), place) in self.places {
            let agents: Vec<Agent> = classes.iter().flat_map(|&class| self.classes[class].agents.clone()).collect();
            changes.groups[place].agents = agents.iter().map(|agent| agent.token().to_owned()).collect();
            changes.groups[place].message = audience(&agents, words);
        }
        changes.groups.sort_by_key(|group| (group.after.verdict != Verdict::Blocked, std::cmp::Reverse(group.count)));
        changes.message = say!(words, "diff-urls", total = changes.total, changed = changes.changed);
        if let Some(clicks) = changes.blocked_clicks.filter(|&clicks| clicks > 0) {
            changes.message += &format!(" {}", say!(words, "diff-clicks", clicks = clicks));
        }
        changes
    }
}

fn add_clicks(sum: &mut Option<u64>, clicks: Option<u64>) {
    *sum = clicks.map(|clicks| sum.unwrap_or(0).saturating_add(clicks)).or(*sum);
}

//! Sitemaps and other lines that differ between two files. They decide no verdict.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use whybot_core::{Directive, Reading, Robots, sort_by_number};

/// A line that only one of the files has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DirectiveChange {
    /// Whether it is the new file that has it.
    pub added: bool,
    /// Its line in that file.
    pub line: u32,
    /// Its key.
    pub directive: Directive,
    /// Its value.
    pub value: String,
    /// For a line that belongs to a group, that group's User-agent values.
    pub agents: Arc<[String]>,
}

pub(super) fn compare(old: &Robots, new: &Robots) -> Vec<DirectiveChange> {
    let mut audiences = HashMap::default();
    let [old, new] = [(old, false), (new, true)].map(|(file, added)| lines(file, added, &mut audiences));
    let mut changes = Vec::new();
    for (own, other) in [(&old, &new), (&new, &old)] {
        let mut seen: HashSet<_> =
            other.iter().map(|(audience, line)| (audience, line.directive, &line.value)).collect();
        let only_here = own.iter().filter(|(audience, line)| seen.insert((audience, line.directive, &line.value)));
        changes.extend(only_here.map(|(_, line)| line.clone()));
    }
    changes
}

/// Each line with a number for the crawlers that it addresses, 0 for all.
fn lines(file: &Robots, added: bool, audiences: &mut HashMap<Vec<String>, usize>) -> Vec<(usize, DirectiveChange)> {
    let groups: Vec<(u32, usize, Arc<[String]>)> = file
        .groups(Reading::Google)
        .map(|group| {
            let agents: Arc<[String]> = group.agents().map(|line| String::from_utf8_lossy(line.value).into()).collect();
            let mut key: Vec<String> = agents.iter().map(|agent| agent.to_ascii_lowercase()).collect();
            key.sort_unstable();
            let next = audiences.len() + 1;
            (group.lines().0, *audiences.entry(key).or_insert(next), agents)
        })
        .collect();
    let mut lines = Vec::new();
    for &directive in Directive::ALL {
        if matches!(directive, Directive::UserAgent | Directive::Allow | Directive::Disallow) {
            continue;
        }
        for (line, value) in file.values(directive, Reading::Google) {
            let group =
                groups[..groups.partition_point(|group| group.0 < line)].last().filter(|_| !directive.is_site_wide());
            let (audience, agents) = group.map(|(_, audience, agents)| (*audience, agents.clone())).unwrap_or_default();
            let value = String::from_utf8_lossy(value).into();
            lines.push((audience, DirectiveChange { added, line, directive, value, agents }));
        }
    }
    sort_by_number(&mut lines, |(_, change)| change.line.into());
    lines
}

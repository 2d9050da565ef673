//! A crawler's rules of one kind, arranged to find those that can share a path with a glob.

use std::ops::Range;

use whybot_core::{Kind, Matcher, Rule};

use super::{Budget, Glob, Undecided};

/// One glob of one rule.
#[derive(Debug)]
pub(crate) struct Entry<'a> {
    pub(crate) rule: Rule<'a>,
    pub(crate) glob: Glob,
}

/// The globs of a line, with those of the rule that Google reads into it.
pub(crate) fn entries(rule: Rule<'_>) -> impl Iterator<Item = Entry<'_>> {
    let rules = [Some(rule), rule.implied_rule()].into_iter().flatten();
    rules.flat_map(|rule| Glob::of(&rule.pattern()).map(move |glob| Entry { rule, glob }))
}

/// A matcher's rules of each kind, arranged when first needed: most searches never need them.
pub(crate) struct Rivals<'a> {
    matcher: &'a Matcher,
    by_kind: [Option<Partners<'a>>; 2],
}

impl<'a> Rivals<'a> {
    pub(crate) fn new(matcher: &'a Matcher) -> Self {
        Self { matcher, by_kind: [None, None] }
    }

    /// The rules of the kind opposite to this one.
    pub(crate) fn of(&mut self, kind: Kind, budget: &mut Budget) -> Result<&Partners<'a>, Undecided> {
        let partners = self.by_kind[kind as usize].get_or_insert_with(|| Partners::new(self.matcher, kind.opposite()));
        budget.spend(std::mem::take(&mut partners.unpaid)).map(|()| &*partners)
    }
}

#[derive(Debug)]
pub(crate) struct Partners<'a> {
    /// By literal beginning, and within one from weakest to strongest.
    entries: Vec<Entry<'a>>,
    runs: Vec<Run>,
    /// The work of arranging them, until a budget has been charged with it.
    unpaid: usize,
}

/// The entries with one literal beginning.
#[derive(Debug)]
struct Run {
    entries: Range<usize>,
    /// The run with the longest beginning that this one's starts with.
    parent: Option<usize>,
}

impl<'a> Partners<'a> {
    fn new(matcher: &'a Matcher, kind: Kind) -> Self {
        let mut all: Vec<Entry<'a>> = matcher.rules().filter(|rule| rule.kind == kind).flat_map(entries).collect();
        all.sort_by(|a, b| a.glob.head().cmp(b.glob.head()).then(a.rule.strength().cmp(&b.rule.strength())));
        let lengths: Vec<usize> = all.chunk_by(|a, b| a.glob.head() == b.glob.head()).map(<[_]>::len).collect();
        let mut partners = Self { unpaid: all.len() * 400, entries: all, runs: Vec::new() };
        let mut start = 0;
        for length in lengths {
            let parent = partners.ancestor(partners.runs.len(), partners.entries[start].glob.head());
            partners.runs.push(Run { entries: start..start + length, parent });
            start += length;
        }
        partners
    }

    /// The entries with a strength in this range whose literal beginning fits the glob's.
    pub(crate) fn near<'s>(&'s self, glob: &'s Glob, strength: Range<u64>) -> impl Iterator<Item = &'s Entry<'a>> {
        let head = glob.head();
        let first = self.runs.partition_point(|run| self.head(run) < head);
        let longer = self.runs[first..].iter().take_while(move |run| self.head(run).starts_with(head));
        let shorter = std::iter::successors(self.ancestor(first, head), |&run| self.runs[run].parent);
        shorter.map(|run| &self.runs[run]).chain(longer).flat_map(move |run| {
            let entries = &self.entries[run.entries.clone()];
            let place = |bound: u64| entries.partition_point(|entry| entry.rule.strength() < bound);
            entries.get(place(strength.start)..place(strength.end)).unwrap_or_default()
        })
    }

    fn head(&self, run: &Run) -> &[u8] {
        self.entries[run.entries.start].glob.head()
    }

    /// Among the runs before `place`, the one with the longest beginning that `head` starts with.
    fn ancestor(&self, place: usize, head: &[u8]) -> Option<usize> {
        std::iter::successors(place.checked_sub(1), |&run| self.runs[run].parent)
            .find(|&run| head.starts_with(self.head(&self.runs[run])))
    }
}

//! Checks for searches that ask thousands of questions, and so must know what each one cost.

use crate::{
    Decision, Matcher, UrlPath,
    record::Record,
    rule::{Matches, Rank},
};

impl Matcher {
    /// Like [`Self::decide`], as if the rule on line `without` were not there. Also gives the work
    /// done, in steps of about a nanosecond, so that a caller with no clock can keep to a budget.
    pub fn probe(&self, path: &UrlPath<'_>, without: Option<u32>) -> (Decision<'_>, u64) {
        let steps = 50 + 2 * path.as_bytes().len();
        let found = self.search(path, Probe { records: self.robots().records(), without, best: Rank::NONE, steps });
        let steps = found.as_ref().map_or(steps, |probe| probe.steps);
        (self.decision(found.map(|probe| probe.best)), steps as u64)
    }
}

struct Probe<'a> {
    records: &'a [Record],
    without: Option<u32>,
    best: Rank,
    steps: usize,
}

impl Matches for Probe<'_> {
    const ALL: bool = true;

    fn wants(&self, rank: Rank) -> bool {
        rank > self.best
    }

    fn add(&mut self, rank: Rank) {
        if self.without != Some(self.records[rank.record()].line) {
            self.best.add(rank);
        }
    }

    fn count(&mut self, steps: usize) {
        self.steps += steps;
    }
}

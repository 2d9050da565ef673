//! A limit on work. It counts steps and not time, so an answer is the same on every machine.

use whybot_core::{Decision, Matcher, UrlPath};

/// How much work a search may still do, in steps of about a nanosecond.
#[derive(Clone, Debug)]
pub struct Budget {
    left: u64,
    ran_out: bool,
}

/// The budget ran out. This never stands for "no".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

impl Default for Budget {
    /// A second or two.
    fn default() -> Self {
        Self::new(1_500_000_000)
    }
}

impl Budget {
    /// A budget of this many steps.
    pub fn new(steps: u64) -> Self {
        Self { left: steps, ran_out: false }
    }

    /// Whether any search on it, or on a share of it, was left undecided.
    pub(crate) fn ran_out(&self) -> bool {
        self.ran_out
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Undecided> {
        self.left = self.left.saturating_sub(steps as u64);
        self.ran_out |= self.left == 0;
        if self.left == 0 { Err(Undecided) } else { Ok(()) }
    }

    /// Runs a search on half of what is left, so that one hard question does not starve the rest.
    pub(crate) fn share<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut half = Self::new(self.left / 2);
        self.left -= half.left;
        let result = search(&mut half);
        self.left += half.left;
        self.ran_out |= half.ran_out;
        result
    }

    /// The matcher's decision, as if line `without` were not there.
    pub(crate) fn ask<'a>(
        &mut self,
        matcher: &'a Matcher,
        path: &UrlPath<'_>,
        without: Option<u32>,
    ) -> Result<Decision<'a>, Undecided> {
        let (decision, steps) = matcher.probe(path, without);
        self.spend(steps as usize).map(|()| decision)
    }
}

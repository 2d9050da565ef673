//! A limit on work. It counts steps and not time, so an answer is the same on every machine.

use whybot_core::{Decision, Matcher, UrlPath};

/// How much work a search may still do, in steps of about a nanosecond.
#[derive(Clone, Debug)]
pub struct Budget(u64);

/// The budget ran out. This never stands for "no".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

impl Default for Budget {
    /// A second or two.
    fn default() -> Self {
        Self(1_500_000_000)
    }
}

impl Budget {
    /// A budget of this many steps.
    pub fn new(steps: u64) -> Self {
        Self(steps)
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Undecided> {
        self.0 = self.0.saturating_sub(steps as u64);
        if self.0 == 0 { Err(Undecided) } else { Ok(()) }
    }

    /// Runs a search on half of what is left, so that one hard question does not starve the rest.
    pub(crate) fn share<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut half = Self(self.0 / 2);
        self.0 -= half.0;
        let result = search(&mut half);
        self.0 += half.0;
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

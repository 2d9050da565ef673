//! A decision together with the rules that lost, and the other reading's answer.

use std::collections::HashSet;

use crate::{Decision, Matcher, Reason, Rule, UrlPath};

/// How a verdict came about. The groups read and ignored are the same for every path, so
/// [`Matcher`] gives those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation<'a> {
    /// The verdict and its cause.
    pub decision: Decision<'a>,
    /// The other rules that match, strongest first.
    pub beaten: Vec<Rule<'a>>,
    /// The other reading's decision, if its verdict differs.
    pub other_reading: Option<Decision<'a>>,
}

coded_enum! {
    /// Why the deciding rule beat the strongest rule of the opposite kind.
    pub enum WonBy {
        /// It is longer.
        Length = "length",
        /// They are as long, and Allow wins.
        Tie = "tie",
    }
}

impl<'a> Explanation<'a> {
    /// The rule that it beat: the strongest of the opposite kind.
    pub fn rival(&self) -> Option<Rule<'a>> {
        let winner = self.decision.rule()?;
        self.beaten.iter().copied().find(|rule| rule.kind != winner.kind)
    }

    /// Why it beat that rule.
    pub fn won_by(&self) -> Option<WonBy> {
        let tie = self.rival()?.length == self.decision.rule()?.length;
        Some(if tie { WonBy::Tie } else { WonBy::Length })
    }
}

impl Matcher {
    /// The verdict with every rule that had a say.
    pub fn explain(&self, path: &UrlPath<'_>) -> Explanation<'_> {
        let mut beaten = self.matching_rules(path);
        if beaten.iter().any(|rule| rule.implied) {
            // A line that matches as written and as implied is still one line.
            let mut lines = HashSet::new();
            beaten.retain(|rule| lines.insert(rule.line));
        }
        let decision = if beaten.is_empty() { self.decide(path) } else { Reason::Rule(beaten.remove(0)).into() };
        let other = self.other_reading().decide(path);
        Explanation { decision, beaten, other_reading: (other.verdict != decision.verdict).then_some(other) }
    }
}

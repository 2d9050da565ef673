//! What must stay allowed and blocked, and whether it does.

mod parse;

pub use parse::{ExpectationsError, ExpectationsFault};
use whybot_core::{Agent, Kind, Matcher, UrlPath, Verdict};

use crate::{Budget, Example, Undecided, find_under};

/// A file of expectations. It holds at least one.
#[derive(Clone, Debug)]
pub struct Expectations {
    /// The robots.txt that it names, as written.
    pub robots: Option<String>,
    /// In the file's order.
    pub expectations: Vec<Expectation>,
}

/// One URL or prefix, and what some crawlers must get for it.
#[derive(Clone, Debug)]
pub struct Expectation {
    /// Its line in the file.
    pub line: u32,
    /// The purposes and tokens as written.
    pub names: Vec<String>,
    /// The crawlers that they stand for.
    pub agents: Vec<Agent>,
    /// The URL as written.
    pub url: String,
    /// The same, prepared.
    pub path: UrlPath<'static>,
    /// Allow if it must be allowed.
    pub kind: Kind,
    /// Whether it must hold for every URL that starts so.
    pub under: bool,
}

/// What became of an expectation for one crawler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It holds.
    Holds,
    /// It fails for this URL.
    Fails(Example),
    /// The site gave no file to judge, or the search ran out of budget.
    Undecided,
}

impl Expectation {
    /// Checks it for the matcher's crawler.
    pub fn check(&self, matcher: &Matcher, budget: &mut Budget) -> Outcome {
        // A site that is down blocks everything, which must not pass for a rule that does.
        if !matcher.robots().access().is_answered() {
            return Outcome::Undecided;
        }
        let verdict = matcher.decide(&self.path).verdict;
        if !self.under || verdict == Verdict::Unknown {
            let example = Example { path: self.path.clone(), verbatim: false };
            return if verdict == self.kind.verdict() { Outcome::Holds } else { Outcome::Fails(example) };
        }
        match budget.share(|budget| find_under(matcher, &self.path, self.kind.opposite(), budget)) {
            Ok(None) => Outcome::Holds,
            Ok(Some(example)) => Outcome::Fails(example),
            Err(Undecided) => Outcome::Undecided,
        }
    }
}

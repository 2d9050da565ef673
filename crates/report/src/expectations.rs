//! The outcome of a file of expectations, as JSON and in sentences.

use std::borrow::Cow;

use serde::Serialize;
use whybot_analysis::{
    Budget, Expectation, Expectations, ExpectationsError, ExpectationsFault, Outcome as Checked, classes,
};
use whybot_core::{Reading, Robots, Verdict};

use crate::{Arg, FileReport, Outcome, Words, diff::audience, say};

/// Every expectation, checked.
#[derive(Clone, Debug, Serialize)]
pub struct TestReport {
    pub passed: usize,
    pub failed: usize,
    pub undecided: usize,
    pub message: String,
    pub results: Vec<TestResult>,
    pub file: FileReport,
}

/// One expectation, for crawlers that fare alike.
#[derive(Clone, Debug, Serialize)]
pub struct TestResult {
    /// Its line in the file of expectations.
    pub line: u32,
    pub agents: Vec<String>,
    /// As written.
    pub url: String,
    /// Whether it is about every URL that starts so.
    pub under: bool,
    pub expected: Verdict,
    pub status: TestStatus,
    /// The URL that fails.
    pub path: Option<String>,
    /// What that URL got.
    pub actual: Option<Outcome>,
    /// The expectation in a sentence.
    pub message: String,
    /// Why it failed or could not be told.
    pub help: Option<String>,
}

/// How an expectation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TestStatus {
    Passed,
    Failed,
    Undecided,
}

impl TestReport {
    /// Checks every expectation. `reading` overrides each crawler's own.
    pub fn new(
        expected: &Expectations,
        file: &FileReport,
        robots: &Robots,
        reading: Option<Reading>,
        words: &Words,
    ) -> Self {
        let mut budget = Budget::default();
        let mut results = Vec::new();
        for expectation in &expected.expectations {
            let agents = expectation.agents.iter().map(|agent| agent.clone().with_reading(reading));
            let mut ways: Vec<(TestResult, Vec<_>)> = Vec::new();
            for class in classes([robots], agents) {
                let [matcher] = &class.matchers;
                let mut result = TestResult::unworded(expectation);
                match expectation.check(matcher, &mut budget) {
                    Checked::Holds => {}
                    Checked::Undecided => result.status = TestStatus::Undecided,
                    Checked::Fails(example) => {
                        result.status = TestStatus::Failed;
                        result.actual = Some(matcher.decide(&example.path).into());
                        result.path = Some(example.text());
                    }
                }
                let is_same = |known: &TestResult| {
                    (known.status, &known.path, &known.actual) == (result.status, &result.path, &result.actual)
                };
                match ways.iter_mut().find(|(known, _)| is_same(known)) {
                    Some((_, agents)) => agents.extend(class.agents),
                    None => ways.push((result, class.agents)),
                }
            }
            results.extend(ways.into_iter().map(|(result, agents)| result.worded(&agents, file, words)));
        }
        let count = |status| results.iter().filter(|result: &&TestResult| result.status == status).count();
        let (passed, failed, undecided) =
            (count(TestStatus::Passed), count(TestStatus::Failed), count(TestStatus::Undecided));
        let message = say!(words, "test-totals", passed = passed, failed = failed, undecided = undecided);
        Self { passed, failed, undecided, message, results, file: file.clone() }
    }
}

impl TestResult {
    fn unworded(expectation: &Expectation) -> Self {
        Self {
            line: expectation.line,
            agents: Vec::new(),
            url: expectation.url.clone(),
            under: expectation.under,
            expected: expectation.kind.verdict(),
            status: TestStatus::Passed,
            path: None,
            actual: None,
            message: String::new(),
            help: None,
        }
    }

    fn worded(mut self, agents: &[whybot_core::Agent], file: &FileReport, words: &Words) -> Self {
        self.agents = agents.iter().map(|agent| agent.token().to_owned()).collect();
        let id = format!("test-{}{}", self.expected.code(), if self.under { "-under" } else { "" });
        self.message = format!("{} {}", say!(words, &id, url = &self.url), audience(agents, words));
        self.help = match (self.status, &self.path, &self.actual) {
            (_, Some(path), Some(actual)) => {
                let sentence = say!(words, "test-actual", path = path, verdict = actual.verdict.code());
                Some(format!("{sentence} {}.", actual.cause(words)))
            }
            (TestStatus::Undecided, ..) if file.is_answered() => Some(say!(words, "test-out-of-budget")),
            (TestStatus::Undecided, ..) => Some(file.cause(words)),
            _ => None,
        };
        self
    }
}

/// What is wrong with a file of expectations, without the line.
pub fn expectations_error(error: &ExpectationsError, words: &Words) -> String {
    match &error.fault {
        ExpectationsFault::Syntax(detail) => say!(words, "expect-syntax", detail = detail),
        ExpectationsFault::UnknownKey(key, keys) => {
            say!(
                words,
                "expect-unknown-key",
                key = key,
                keys = Arg::Codes(keys.iter().copied().map(Cow::from).collect())
            )
        }
        ExpectationsFault::WrongType(key) => say!(words, "expect-wrong-type", key = key),
        ExpectationsFault::Mistyped(slip) => words.mistyped(slip),
        ExpectationsFault::Url(url, error) => words.url_error(url, *error),
        ExpectationsFault::Pattern(url) => say!(words, "expect-pattern", url = url),
        ExpectationsFault::NoAgents => say!(words, "expect-no-agents"),
        ExpectationsFault::NothingExpected => say!(words, "expect-nothing"),
    }
}

impl Words {
    /// Why a purpose or token was refused.
    pub fn mistyped(&self, slip: &whybot_analysis::Mistyped) -> String {
        say!(self, "agent-mistyped", name = &slip.name, suggestion = slip.suggestion)
    }
}

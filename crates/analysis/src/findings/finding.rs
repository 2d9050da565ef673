//! A finding, and how many hits fold into one. Nothing here looks at a file.

use std::ops::Range;

use foldhash::HashSet;
use whybot_core::{Line, coded_enum, sort_by_number};

use super::{Code, Subject};
use crate::{Edit, Fix, Grade, signals::Signal};

/// One problem, on one line or many. Its place and facts are those of its first hit.
#[derive(Clone, Debug)]
pub struct Finding {
    pub code: Code,
    pub severity: Severity,
    /// Which of the code's messages applies. Empty for the usual one.
    pub case: &'static str,
    /// `None` for the whole file.
    pub line: Option<u32>,
    /// Byte offsets into the file, within that line.
    pub span: Option<Range<usize>>,
    /// Every line with this problem, in order.
    pub lines: Vec<u32>,
    /// The other line that takes part, such as the rule that covers a dead one.
    pub related: Option<u32>,
    /// The values of the message's variables.
    pub facts: Vec<(&'static str, Fact)>,
    /// The edits for all the lines that have one.
    pub fix: Option<Fix>,
}

coded_enum! {
    /// How much a finding matters. A greater one matters more.
    pub enum Severity {
        /// It explains.
        Note = "note",
        /// The file probably does not do what it says.
        Warning = "warning",
        /// The file does not do what it says, or shuts out search.
        Error = "error",
    }
}

/// Something that a message names.
#[derive(Clone, Debug)]
pub enum Fact {
    Text(String),
    Texts(Vec<String>),
    Count(usize),
    Lines(Vec<u32>),
    Signal(Box<Signal>),
}

/// The findings so far.
#[derive(Default)]
pub(super) struct Found {
    findings: Vec<Finding>,
    running: Option<Code>,
    flagged: HashSet<u32>,
    /// The findings whose searches ran out of budget.
    pub(super) unfinished: Vec<Code>,
}

/// A hit that was just added, to be given its facts and its fix.
pub(super) struct Hit<'a> {
    finding: &'a mut Finding,
    is_first: bool,
}

impl Found {
    pub(super) fn run(&mut self, code: Code, file: &Subject<'_>) {
        self.running = Some(code);
        code.check(file, self);
        self.unfinished.extend(file.renew_budget().then_some(code));
    }

    /// Adds a hit that is about the whole file.
    pub(super) fn whole(&mut self, severity: Severity, case: &'static str) -> Hit<'_> {
        let code = self.running.expect("a check is running");
        let same = |other: &Finding| (other.code, other.severity, other.case) == (code, severity, case);
        let earlier = self.findings.iter().rposition(same);
        let place = earlier.unwrap_or_else(|| {
            let (lines, facts) = (Vec::new(), Vec::new());
            let finding =
                Finding { code, severity, case, line: None, span: None, lines, related: None, facts, fix: None };
            self.findings.push(finding);
            self.findings.len() - 1
        });
        Hit { finding: &mut self.findings[place], is_first: earlier.is_none() }
    }

    /// Adds a hit on this span of a line.
    pub(super) fn at(
        &mut self,
        severity: Severity,
        case: &'static str,
        line: &Line<'_>,
        span: &Range<usize>,
    ) -> Hit<'_> {
        if severity > Severity::Note {
            self.flagged.insert(line.number);
        }
        let hit = self.whole(severity, case);
        hit.finding.lines.push(line.number);
        if hit.is_first {
            (hit.finding.line, hit.finding.span) = (Some(line.number), Some(span.clone()));
        }
        hit
    }

    /// Whether the line already has an error or a warning.
    pub(super) fn is_flagged(&self, line: u32) -> bool {
        self.flagged.contains(&line)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.findings.is_empty()
    }

    pub(super) fn finish(mut self) -> Vec<Finding> {
        for finding in &mut self.findings {
            finding.lines.sort_unstable();
            finding.lines.dedup();
            if let Some(fix) = &mut finding.fix {
                fix.edits.sort_by(|a, b| (a.start, &a.text).cmp(&(b.start, &b.text)));
                fix.edits.dedup();
            }
        }
        sort_by_number(&mut self.findings, |finding| finding.line.unwrap_or(0).into());
        sort_by_number(&mut self.findings, |finding| u64::MAX - finding.severity as u64);
        self.findings
    }
}

impl Hit<'_> {
    /// Only the first hit's facts are kept, so only they are made.
    pub(super) fn fact(&mut self, name: &'static str, fact: impl FnOnce() -> Fact) -> &mut Self {
        if self.is_first {
            self.finding.facts.push((name, fact()));
        }
        self
    }

    pub(super) fn text(&mut self, name: &'static str, text: impl AsRef<[u8]>) -> &mut Self {
        self.fact(name, || Fact::Text(String::from_utf8_lossy(text.as_ref()).into_owned()))
    }

    pub(super) fn texts<T: ToString>(&mut self, name: &'static str, texts: impl IntoIterator<Item = T>) -> &mut Self {
        self.fact(name, || Fact::Texts(texts.into_iter().map(|text| text.to_string()).collect()))
    }

    pub(super) fn count(&mut self, name: &'static str, count: usize) -> &mut Self {
        self.fact(name, || Fact::Count(count))
    }

    /// The message knows this line as `other`.
    pub(super) fn related(&mut self, line: u32) -> &mut Self {
        if self.is_first {
            self.finding.related = Some(line);
        }
        self.fact("other", || Fact::Lines(vec![line]))
    }

    pub(super) fn suggest(&mut self, edits: impl IntoIterator<Item = Edit>) -> &mut Self {
        self.fix(Grade::Suggestion, edits)
    }

    pub(super) fn fix(&mut self, grade: Grade, edits: impl IntoIterator<Item = Edit>) -> &mut Self {
        for edit in edits {
            let fix = self.finding.fix.get_or_insert_with(|| Fix { grade, edits: Vec::new() });
            fix.grade = fix.grade.max(grade);
            fix.edits.push(edit);
        }
        self
    }
}

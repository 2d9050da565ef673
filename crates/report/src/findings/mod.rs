//! A file's findings, as JSON and in sentences. What is found is decided in `whybot-analysis`.

mod readers;

use std::{borrow::Cow, ops::Range};

pub use readers::{DirectiveReaders, Support};
use serde::Serialize;
use whybot_analysis::{Code, DiffOptions, Edit, Fact, Finding, Grade, LintOptions, Severity, apply_edits, diff, lint};
use whybot_core::{Directive, Robots, UrlPath};

use crate::{Arg, DiffReport, FileReport, Words, say};

/// Every finding of a file, the most severe first. `listed` holds URLs of the site, and may be empty.
pub fn findings(robots: &Robots, file: &FileReport, words: &Words, listed: &[UrlPath<'_>]) -> Vec<FindingReport> {
    let options = LintOptions {
        url: file.is_fetched().then_some(&file.source),
        content_type: file.content_type.as_deref(),
        size: file.bytes,
        listed,
    };
    lint(robots, &options).into_iter().map(|finding| FindingReport::new(finding, robots, file, words)).collect()
}

/// What some edits would change, by the exact comparison. It costs more than linting, so ask when it is shown.
pub fn fix_effect(robots: &Robots, edits: &[Edit], words: &Words) -> DiffReport {
    let edited = Robots::parse(apply_edits(robots.bytes(), edits));
    DiffReport::new(&diff(robots, &edited, &DiffOptions::default()), &[], words)
}

/// One problem, on one line or many.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct FindingReport {
    /// The file's URL or name.
    pub source: String,
    pub code: Code,
    pub severity: Severity,
    /// The line that the message speaks of. Null for the whole file.
    pub line: Option<u32>,
    pub span: Option<Span>,
    /// Every line with this problem, `line` included, in order.
    pub lines: Vec<u32>,
    /// The other line that takes part, such as the rule that covers a dead one.
    pub related: Option<u32>,
    /// The problem in a few words.
    pub title: String,
    /// What really happens.
    pub message: String,
    /// What to do.
    pub help: String,
    pub fix: Option<FixReport>,
}

/// A stretch of one line. Its end is not part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Span {
    /// A byte offset into the file.
    pub start: usize,
    pub end: usize,
    /// In UTF-16 units, from 1. A byte order mark is not counted.
    pub column: usize,
    pub end_column: usize,
}

/// The edits that mend all of a finding's lines.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct FixReport {
    pub title: String,
    pub grade: Grade,
    pub edits: Vec<Edit>,
}

impl FindingReport {
    fn new(finding: Finding, robots: &Robots, file: &FileReport, words: &Words) -> Self {
        let Finding { code, severity, case, line, span, lines, related, facts, fix } = finding;
        let args: Vec<(&str, Arg<'_>)> = facts.iter().filter_map(|(name, fact)| Some((*name, arg(fact)?))).collect();
        // A case has only the messages in which it differs from the usual one.
        let say = |kind: &str| {
            let usual = format!("{kind}-{}", code.code());
            let own = (!case.is_empty()).then(|| format!("{usual}-{case}")).filter(|id| words.has(id));
            words.say(&own.unwrap_or(usual), &args)
        };
        let signal =
            facts.iter().find_map(|(_, fact)| if let Fact::Signal(signal) = fact { Some(signal) } else { None });
        let (mut message, mut help) = (say("finding"), say("finding-help"));
        match signal.map(|signal| (signal, &signal.fault)) {
            Some((signal, Some(fault))) => help = words.signal_fault(signal.syntax, fault),
            Some((signal, None)) => message = format!("{message} {}", words.signal(signal)),
            None if matches!(code, Code::Unreachable | Code::NoFile) && file.is_fetched() => {
                message = format!("{} {message}", file.cause(words))
            }
            None => {}
        }
        if let (Code::OtherDirective, Some(readers)) = (code, Directive::from_code(case).and_then(DirectiveReaders::of))
        {
            message = format!("{message} {}", readers.sentence(words));
        }
        Self {
            source: file.source.clone(),
            code,
            severity,
            line,
            span: span.map(|span| Span::new(robots.bytes(), span)),
            lines,
            related,
            title: words.name("finding-title", code.code()),
            message,
            help,
            fix: fix.map(|fix| FixReport { title: say("finding-fix"), grade: fix.grade, edits: fix.edits }),
        }
    }

    /// A sentence that lists the folded lines, if there are any.
    pub fn also(&self, words: &Words) -> Option<String> {
        let others: Vec<u32> = self.lines.iter().copied().filter(|&line| Some(line) != self.line).collect();
        (!others.is_empty()).then(|| say!(words, "lint-also", count = others.len(), lines = Arg::Lines(&others)))
    }
}

fn arg(fact: &Fact) -> Option<Arg<'_>> {
    Some(match fact {
        Fact::Text(text) => text.into(),
        Fact::Texts(texts) => Arg::Codes(texts.iter().map(Cow::from).collect()),
        Fact::Count(count) => (*count).into(),
        Fact::Lines(lines) => Arg::Lines(lines),
        Fact::Signal(_) => return None,
    })
}

impl Span {
    fn new(file: &[u8], Range { start, end }: Range<usize>) -> Self {
        let before = file[..start].strip_prefix(b"\xef\xbb\xbf").unwrap_or(&file[..start]);
        let before = before.rsplit(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or_default();
        let units = |bytes| String::from_utf8_lossy(bytes).encode_utf16().count();
        let column = 1 + units(before);
        Self { start, end, column, end_column: column + units(&file[start..end]) }
    }
}

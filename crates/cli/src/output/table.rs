//! Many URLs or crawlers, as text. Rows stream, so column widths are fixed and the URL comes last.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use whybot_core::{Access, Agent, Stance, Verdict};
use whybot_report::{FileReport, Totals, Words, printable, say};

use super::{Checked, Out, Results, paint, raw_out, text_out};

const REASON_WIDTH: usize = 36;

/// Whether colours are off. Then none are written, which spares a pass over every row to strip them.
fn is_plain() -> bool {
    anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never
}

fn cell(style: anstyle::Style, text: &str) -> String {
    if is_plain() { text.to_owned() } else { paint::paint(style, text) }
}

pub struct Table {
    out: Out,
    words: Words,
    /// Each verdict's cell, painted and padded.
    verdicts: Vec<String>,
    /// The cells for stances and for reasons other than a rule, by code, each worded once.
    worded: HashMap<&'static str, String>,
    agent_width: usize,
    header: Option<String>,
    /// What there is to say about files, kept for after the table.
    remarks: Vec<String>,
}

impl Table {
    pub fn new(words: Words, agents: &[Agent]) -> Self {
        let [verdict, agent, reason, url] =
            ["verdict", "agent", "reason", "url"].map(|column| words.name("cli-column", column));
        let name = |verdict: &Verdict| words.name("verdict", verdict.code());
        let width = paint::widest(Verdict::ALL.iter().map(name));
        let agent_width = paint::widest(agents.iter().map(Agent::token).chain([agent.as_str()]));
        Self {
            out: if is_plain() { raw_out() } else { text_out() },
            words,
            verdicts: Verdict::ALL
                .iter()
                .map(|each| cell(paint::of_verdict(*each), &format!("{:width$}", name(each))))
                .collect(),
            worded: HashMap::new(),
            agent_width,
            header: Some(cell(
                paint::STRONG,
                &format!("{verdict:width$}  {agent:agent_width$}  {reason:REASON_WIDTH$}  {url}"),
            )),
            remarks: Vec::new(),
        }
    }
}

impl Results for Table {
    fn file(&mut self, file: &FileReport, bare: bool) -> io::Result<()> {
        if file.access == Access::Rules && file.ignored_bytes == 0 {
            return Ok(());
        }
        let status = file.status(&self.words, bare);
        let source = cell(paint::FAINT, &printable(&file.source));
        self.remarks.push(match file.access {
            Access::Rules => format!("{source}  {}", status.notes.join(" ")),
            _ => format!("{source}  {} {}", status.headline, status.cause),
        });
        Ok(())
    }

    fn add(&mut self, checked: &Checked<'_>) -> io::Result<()> {
        if let Some(header) = self.header.take() {
            writeln!(self.out, "{header}")?;
        }
        let Checked { url, path, matcher, decision, .. } = *checked;
        let (words, agent, width) = (self.words, matcher.agent(), self.agent_width);
        write!(self.out, "{}  {:width$}  ", self.verdicts[decision.verdict as usize], printable(agent.token()))?;
        if let Some(rule) = decision.rule() {
            let cell = format!(
                "{:>3} {}: {}",
                rule.line,
                rule.kind.directive().code(),
                printable(&String::from_utf8_lossy(rule.value))
            );
            write!(self.out, "{cell:REASON_WIDTH$}")?;
        } else {
            let code = decision.reason.code();
            let worded = || cell(paint::FAINT, &format!("{:REASON_WIDTH$}", words.name("reason", code)));
            self.out.write_all(self.worded.entry(code).or_insert_with(worded).as_bytes())?;
        }
        write!(self.out, "  {}", printable(url))?;
        let other = matcher.other_reading().decide(path).verdict;
        if other != decision.verdict {
            let (reading, verdict) = (agent.reading().other().code(), words.name("verdict", other.code()));
            write!(self.out, "  ({})", say!(words, "cli-other-reading", reading = reading, verdict = verdict))?;
        }
        if let Some(crawler) = agent.crawler().filter(|crawler| crawler.stance != Stance::Obeys) {
            let code = crawler.stance.code();
            let worded = || cell(paint::FAINT, &format!("  ({})", words.name("stance", code)));
            self.out.write_all(self.worded.entry(code).or_insert_with(worded).as_bytes())?;
        }
        writeln!(self.out)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn finish(&mut self, totals: &Totals) -> io::Result<()> {
        writeln!(self.out)?;
        self.remarks.iter().try_for_each(|remark| writeln!(self.out, "{remark}"))?;
        writeln!(self.out, "{}", cell(paint::STRONG, &totals.message(&self.words)))?;
        self.flush()
    }
}

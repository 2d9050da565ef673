//! Checked expectations, as text.

use std::io::{self, Write};

use whybot_report::{TestReport, TestStatus, Words};

use super::{
    paint::{self, labelled, paint},
    status_text,
};

/// `name` is that of the expectations file.
pub fn test_text(out: &mut impl Write, report: &TestReport, name: &str, words: &Words) -> io::Result<()> {
    status_text(out, &report.file, false, words)?;
    writeln!(out)?;
    let labels = ["passed", "failed", "undecided"].map(|status| words.name("cli-test", status));
    let indent = paint::widest(report.results.iter().map(|result| &labels[result.status as usize])) + 2;
    for result in &report.results {
        let style = match result.status {
            TestStatus::Passed => paint::GOOD,
            TestStatus::Failed => paint::BAD,
            TestStatus::Undecided => paint::UNSURE,
        };
        let label = paint(style, &format!("{:indent$}", labels[result.status as usize]));
        labelled(out, &label, indent, &format!("{name}:{}: {}", result.line, result.message))?;
        result.help.iter().try_for_each(|help| labelled(out, "", indent, help))?;
    }
    writeln!(out, "\n{}", paint(paint::STRONG, &report.message))
}

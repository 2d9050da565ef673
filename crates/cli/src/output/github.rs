//! Findings as GitHub Actions annotations.

use std::io::{self, Write};

use whybot_analysis::Severity;
use whybot_report::{FindingReport, Words, printable};

pub fn github(out: &mut impl Write, findings: &[FindingReport], words: &Words) -> io::Result<()> {
    for finding in findings {
        let level = match finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "notice",
        };
        write!(out, "::{level} file={}", property(&finding.source))?;
        if let (Some(line), Some(span)) = (finding.line, finding.span) {
            write!(out, ",line={line},col={},endColumn={}", span.column, span.end_column)?;
        }
        let also = finding.also(words).map(|also| format!(" {also}")).unwrap_or_default();
        let message = data(&format!("{}{also} {}", finding.message, finding.help));
        writeln!(out, ",title={}::{message}", property(finding.code.code()))?;
    }
    Ok(())
}

/// With no line break left, a file's text cannot start a command of its own.
fn data(text: &str) -> String {
    printable(text).replace('%', "%25")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

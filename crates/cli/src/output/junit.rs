//! Checked expectations, as JUnit XML.

use std::io::{self, Write};

use quick_xml::escape::escape;
use whybot_report::{TestReport, TestStatus};

/// `name` is that of the expectations file. What could not be told is an error, never a skip, which would pass.
pub fn junit(out: &mut impl Write, report: &TestReport, name: &str) -> io::Result<()> {
    let name = escape(name);
    let counts =
        format!(r#"tests="{}" failures="{}" errors="{}""#, report.results.len(), report.failed, report.undecided);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, "<testsuites name=\"whybot\" {counts}>\n  <testsuite name=\"{name}\" {counts}>")?;
    for result in &report.results {
        let (title, line) = (escape(&result.message), result.line);
        write!(out, r#"    <testcase name="{title}" classname="{name}" file="{name}" line="{line}""#)?;
        let help = escape(result.help.as_deref().unwrap_or_default());
        match result.status {
            TestStatus::Passed => writeln!(out, "/>")?,
            TestStatus::Failed => writeln!(out, r#"><failure message="{help}"/></testcase>"#)?,
            TestStatus::Undecided => writeln!(out, r#"><error message="{help}"/></testcase>"#)?,
        }
    }
    writeln!(out, "  </testsuite>\n</testsuites>")
}

//! Results as CSV, for the terminal and the page's download.

use std::io::{self, Write};

use whybot_core::{Decision, Matcher};

/// Writes one row for each check.
#[derive(Debug)]
pub struct CsvRows<W: Write> {
    writer: csv::Writer<W>,
    row: csv::ByteRecord,
    cell: Vec<u8>,
}

impl<W: Write> CsvRows<W> {
    /// Starts with the header.
    pub fn new(out: W) -> io::Result<Self> {
        let writer = csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(out);
        let row = ["url", "agent", "verdict", "reason", "line", "rule", "group", "reading"].iter().collect();
        let mut rows = Self { writer, row, cell: Vec::new() };
        rows.write_row().map(|()| rows)
    }

    /// Adds a row.
    pub fn add(&mut self, url: &str, matcher: &Matcher, decision: &Decision<'_>) -> io::Result<()> {
        self.row.clear();
        self.push_text(url);
        self.push_text(matcher.agent().token());
        self.row.push_field(decision.verdict.code().as_bytes());
        self.row.push_field(decision.reason.code().as_bytes());
        if let Some(rule) = decision.rule() {
            self.cell.clear();
            write!(self.cell, "{}", rule.line)?;
            self.row.push_field(&self.cell);
            self.cell.clear();
            self.cell.extend(rule.kind.directive().code().bytes().chain(*b": "));
            self.cell.extend(crate::printable(&String::from_utf8_lossy(rule.value)).bytes());
            self.row.push_field(&self.cell);
        } else {
            self.row.extend(["", ""]);
        }
        self.push_text(matcher.chosen().map_or("", |(token, _)| token));
        self.row.push_field(matcher.agent().reading().code().as_bytes());
        self.write_row()
    }

    /// Writes out what is buffered.
    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    /// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
    fn push_text(&mut self, text: &str) {
        let text = crate::printable(text);
        if text.trim_start().starts_with(['=', '+', '-', '@']) {
            self.row.push_field(format!("'{text}").as_bytes());
        } else {
            self.row.push_field(text.as_bytes());
        }
    }

    fn write_row(&mut self) -> io::Result<()> {
        // The library's own conversion would hide a closed pipe behind `ErrorKind::Other`.
        self.writer.write_byte_record(&self.row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }
}

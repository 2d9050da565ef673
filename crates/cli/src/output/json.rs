//! JSON and JSON Lines.

use std::io::{self, Write};

use serde::Serialize;
use whybot_report::{CheckResult, FileReport, Totals};

use super::{Checked, Out, Results, raw_out};

/// Prints one whole value.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    let mut out = raw_out();
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out).and_then(|()| out.flush())
}

/// The results of `check`, one a line, streamed either bare or inside `{"results": […], "files": […]}`.
pub struct JsonResults {
    out: Out,
    bare: bool,
    is_first: bool,
    files: Vec<FileReport>,
}

const OPENING: &[u8] = b"{\"results\": [\n";

impl JsonResults {
    pub fn new(bare: bool) -> Self {
        Self { out: raw_out(), bare, is_first: true, files: Vec::new() }
    }
}

impl Results for JsonResults {
    fn file(&mut self, file: &FileReport, _: bool) -> io::Result<()> {
        if !self.bare {
            self.files.push(file.clone());
        }
        Ok(())
    }

    fn add(&mut self, checked: &Checked<'_>) -> io::Result<()> {
        let result = CheckResult::new(checked.url, checked.path, checked.matcher);
        let result = if checked.listed { result } else { result.with_ignored_groups(checked.matcher) };
        if !self.bare {
            self.out.write_all(if std::mem::take(&mut self.is_first) { OPENING } else { b",\n" })?;
        }
        serde_json::to_writer(&mut self.out, &result)?;
        if self.bare { writeln!(self.out) } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn finish(&mut self, _: &Totals) -> io::Result<()> {
        if !self.bare {
            self.out.write_all(if self.is_first { OPENING } else { b"\n" })?;
            self.out.write_all(b"], \"files\": ")?;
            serde_json::to_writer(&mut self.out, &self.files)?;
            self.out.write_all(b"}\n")?;
        }
        self.flush()
    }
}
